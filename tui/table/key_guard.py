"""Keeps a key that was typed ahead, held down or doubled from answering the wrong question."""

import math

from parlour.tui.widgets.stroke import DOUBLED, Stroke, event_time


class KeyGuard:
    def __init__(self) -> None:
        self.questions = 0  # how many there have been
        self._first_of_deal = 1
        self._painted_at = math.inf

    def new_deal(self) -> None:
        self._first_of_deal = self.questions + 1

    def new_question(self) -> None:
        self.questions += 1
        self._painted_at = math.inf

    def painted(self) -> None:
        self._painted_at = min(self._painted_at, event_time())

    def admits(self, stroke: Stroke) -> bool:
        began = stroke.arrived
        if self.questions == self._first_of_deal and stroke.gap < DOUBLED:
            began -= stroke.gap  # it may double the one that dealt
        return began >= self._painted_at and not stroke.held
