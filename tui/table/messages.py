"""What a screen tells the widgets of its table. Each widget handles those that concern it.

A message is never compared or printed, and making those methods would delay the first frame.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from textual.message import Message

from parlour.core.game.protocols import BoardT
from parlour.core.play.history import Seen
from parlour.core.play.link import Status
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.paint.text import Line

HandT = TypeVar("HandT")


class Curtain(NamedTuple):
    """What is shown in place of a hand that nobody may see."""

    words: str
    liftable: bool = False
    drawn: bool = True  # False for a watcher, who is shown only the words


class TableMessage(Message):
    """A message for the widgets of a game's view."""


@dataclass(eq=False, repr=False)
class BoardChanged(TableMessage, Generic[BoardT]):
    """The game has moved on or back, or another person is looking at it."""

    view: Viewpoint[BoardT]
    steps: Sequence[Seen] = ()  # those that have just been played
    guidance: str = ""  # shown in place of the log
    comment: Line = ()  # shown under the log
    live: bool = False  # as opposed to a replay
    opens: bool = False  # a game or its next hand has just been opened, or play was taken back


@dataclass(eq=False, repr=False)
class HandChanged(TableMessage, Generic[HandT]):
    """The viewer's pieces have changed, or the cursor among them."""

    hand: HandT | Curtain


@dataclass(eq=False, repr=False)
class CoversChanged(TableMessage):
    """All hands or the scores have been laid over the table, or taken off it."""

    all_hands: bool
    ended: bool  # whether the hand has
    scores: bool = False


@dataclass(eq=False, repr=False)
class SeatsChanged(TableMessage):
    """Who is away from a table that is being played, and how long the player to move has left."""

    status: Status
    seconds_left: int  # 0 if there is no limit


@dataclass(eq=False, repr=False)
class ClockTicked(TableMessage):
    """The player to move has less time left before a bot plays for them."""

    seconds_left: int


class PromptChanged(TableMessage):
    """There is a new prompt, with no clock on it."""


@dataclass(eq=False, repr=False)
class CallDue(TableMessage, Generic[BoardT]):
    """There is a new prompt, to be answered against the clock."""

    view: Viewpoint[BoardT]
    seconds: float


class PromptSeen(TableMessage):
    """The prompt has been painted, so any clock on it is running."""


class LookedAway(TableMessage):
    """The table is out of sight, so any clock has stopped and will start again."""


class Dismissed(TableMessage):
    """The person has gone on with a key or a click, so what was left on show may go."""


class LogGrew(TableMessage):
    """The log has a new line that is no part of the game, such as one of chat."""


@dataclass(eq=False, repr=False)
class LogScrolled(TableMessage):
    """The person has scrolled the log."""

    sentences: int | None  # None goes back to the latest


@dataclass(eq=False, repr=False)
class SheetScrolled(TableMessage):
    """The person has scrolled the score sheet."""

    hands: int
