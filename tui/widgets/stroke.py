"""A key or a click, and how soon it came after the same one."""

import math
from collections.abc import Hashable
from typing import NamedTuple

from textual.message import Message

HELD = 0.1  # seconds: a keyboard repeats at least this fast, and a finger does not
DOUBLED = 0.3  # seconds within which a second stroke is taken for a slip


def event_time() -> float:
    """Now, on the clock that stamps each key as it arrives."""
    return Message().time


class Stroke(NamedTuple):
    spot: Hashable = None
    arrived: float = 0
    clicked: bool = False
    gap: float = math.inf  # since the stroke before, if this one repeats it

    @property
    def held(self) -> bool:
        return not self.clicked and self.gap < HELD

    def then(self, spot: Hashable, arrived: float, clicked: bool) -> "Stroke":
        """The stroke that follows this one."""
        gap = arrived - self.arrived
        # The first of a double click may have put another button under the mouse.
        repeats = spot == self.spot or (clicked and self.clicked and gap < DOUBLED)
        return Stroke(spot, arrived, clicked, gap if repeats else math.inf)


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
