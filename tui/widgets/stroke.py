"""A key or a click, and the one policy that decides whether it was meant.

A press is not meant if it was typed ahead of the question that it would answer, if it comes from
a key that is held down, or if it doubles the press before. The more that a slip would cost, the
more is taken for one: an action names its `Stake`, and asks `Stroke.is_meant`.
"""

import math
from collections.abc import Hashable
from enum import Enum, auto
from typing import NamedTuple

from textual.message import Message

# Each of these is in seconds.
HELD = 0.1  # a keyboard repeats at least this fast, and a finger does not
DOUBLED = 0.3  # a second press that comes sooner is taken for a slip
ECHO = 0.7  # covers a slow double too, and the wait before most keyboards repeat a held key
HANDOVER = 0.9  # no keyboard is passed to another person in less
LONGEST_REPEAT_DELAY = 2.5  # by then any keyboard has begun to repeat a held key
CONFIRMING = 5  # a second press that comes sooner says yes to what the first one asked


class Stake(Enum):
    """What a press that was not meant would cost."""

    MOVE = auto()  # a move, an answer or an undo. People make these quickly, one after another
    ONWARD = auto()  # something not yet read goes, or a yes is said or taken back
    SECRET = auto()  # another person's hand is shown


def event_time() -> float:
    """Now, on the clock that stamps each key as it arrives."""
    return Message().time


class Question:
    """What a table is asking, as far as a press must know: since when it could be seen."""

    def __init__(self) -> None:
        self.number = 0
        self.painted_at = math.inf
        self.dealt_at = -math.inf
        self.lifted_by = Stroke()  # the press that last lifted the curtain

    def new_deal(self) -> None:
        self.dealt_at = event_time()

    def ask_next(self) -> None:
        self.number += 1
        self.painted_at = math.inf

    def painted(self) -> None:
        self.painted_at = min(self.painted_at, event_time())


class Stroke(NamedTuple):
    """A key or a click, and how soon it came after the one before."""

    spot: Hashable = None  # the key, or what was clicked
    arrived: float = -math.inf
    clicked: bool = False
    pause: float = math.inf  # since the stroke before, whatever that was
    gap: float = math.inf  # the same, but only if this one repeats it
    clicks_again: bool = False  # this one and the one before are both clicks

    def then(self, spot: Hashable, arrived: float, clicked: bool) -> "Stroke":
        """The stroke that follows this one."""
        pause = arrived - self.arrived
        clicks_again = clicked and self.clicked
        # The first of a double click may have put another button under the mouse.
        repeats = spot == self.spot or (clicks_again and pause < DOUBLED)
        return Stroke(spot, arrived, clicked, pause, pause if repeats else math.inf, clicks_again)

    def is_meant(self, stake: Stake, question: Question | None = None) -> bool:
        """Whether it may act. At a table it must also be an answer to the question in view."""
        if self.held or (question and not self._answers(question)):
            return False
        match stake:
            case Stake.MOVE:
                return True
            case Stake.ONWARD:
                return self.gap >= DOUBLED
            case Stake.SECRET:
                return self.pause >= HANDOVER

    @property
    def held(self) -> bool:
        return not self.clicked and self.gap < HELD

    @property
    def may_be_held(self) -> bool:
        """Whether it may be a held key's first repeat, which only the next one would tell."""
        return not self.clicked and self.gap < LONGEST_REPEAT_DELAY

    @property
    def confirms(self) -> bool:
        """Whether it is the second press that a warning asked for."""
        return self.gap <= CONFIRMING

    def echoes(self, first: "Stroke") -> bool:
        """Whether it repeats a stroke that has since given the same key another meaning."""
        same = (self.spot, self.clicked) == (first.spot, first.clicked)
        repeats = self.clicks_again or (same and self.gap < ECHO)
        return repeats and self.arrived - first.arrived < ECHO

    def _answers(self, question: Question) -> bool:
        typed_ahead = self.arrived < question.painted_at
        doubles_the_deal = self.gap < DOUBLED and self.arrived - self.gap < question.dealt_at
        return not (typed_ahead or doubles_the_deal or self.echoes(question.lifted_by))


class Press(NamedTuple):
    """The mouse's button going down."""

    cell: tuple[int, int]
    arrived: float
    # By their `id`s, so that a closed screen is not kept.
    screen: int
    widget: int

    def falls_through(self, first: "Press") -> bool:
        """Whether it doubles a click on a widget, such as the chat, that has left the screen."""
        same_place = (self.screen, self.cell) == (first.screen, first.cell)
        return same_place and self.arrived - first.arrived < DOUBLED and self.widget != first.widget
