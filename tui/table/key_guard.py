"""Keeps a key that was typed ahead, held down or doubled from answering the wrong question."""

import math

from textual.message import Message

from parlour.tui.widgets.stroke import DOUBLED, Stroke


def event_time() -> float:
    """Now, on the clock that stamps each key as it arrives."""
    return Message().time


class KeyGuard:
    def __init__(self) -> None:
        self.questions = 0  # how many there have been
        self._painted_at = math.inf

    def new_question(self) -> None:
        self.questions += 1
        self._painted_at = math.inf

    def painted(self) -> None:
        self._painted_at = min(self._painted_at, event_time())

    def admits(self, stroke: Stroke) -> bool:
        if self.questions == 1 and stroke.gap < DOUBLED:  # it may double the one that dealt
            return stroke.arrived - stroke.gap >= self._painted_at and not stroke.held
        return stroke.arrived >= self._painted_at and not stroke.held
