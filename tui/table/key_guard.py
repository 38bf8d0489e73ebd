"""Keeps a key that was typed ahead, held down or doubled from answering the wrong question."""

import math
from collections.abc import Hashable
from typing import NamedTuple

from textual.message import Message

HELD = 0.1  # a keyboard repeats at least this fast, and a finger does not
DOUBLED = 0.3


def event_time() -> float:
    """Now, on the clock that stamps each key as it arrives."""
    return Message().time


class Stroke(NamedTuple):
    """A key or a click."""

    spot: Hashable = None
    arrived: float = 0
    clicked: bool = False
    gap: float = math.inf  # since the stroke before, if that was the same one

    @property
    def held(self) -> bool:
        return not self.clicked and self.gap < HELD

    def then(self, spot: Hashable, arrived: float, clicked: bool) -> "Stroke":
        gap = arrived - self.arrived if spot == self.spot else math.inf
        return Stroke(spot, arrived, clicked, gap)


class Gate:
    def __init__(self) -> None:
        self._opened = math.inf

    def shut(self) -> None:
        """There is a new question."""
        self._opened = math.inf

    def open(self) -> None:
        """It has been painted."""
        self._opened = min(self._opened, event_time())

    def admits(self, stroke: Stroke) -> bool:
        return stroke.arrived >= self._opened and not stroke.held
