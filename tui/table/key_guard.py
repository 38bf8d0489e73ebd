"""Keeps a key that was typed ahead, held down or doubled from answering the wrong question."""

import math

from textual.message import Message

from parlour.tui.widgets.stroke import Stroke


def event_time() -> float:
    """Now, on the clock that stamps each key as it arrives."""
    return Message().time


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
