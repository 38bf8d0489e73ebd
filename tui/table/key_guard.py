"""Keeps a key that was typed ahead, held down or doubled from answering the wrong question."""

import math

from parlour.tui.widgets.stroke import DOUBLED, Stroke, event_time


class KeyGuard:
    def __init__(self) -> None:
        self.questions = 0  # how many there have been
        self._dealt_at = -math.inf
        self._painted_at = math.inf

    def new_deal(self) -> None:
        self._dealt_at = event_time()

    def new_question(self) -> None:
        self.questions += 1
        self._painted_at = math.inf

    def painted(self) -> None:
        self._painted_at = min(self._painted_at, event_time())

    def admits(self, stroke: Stroke) -> bool:
        doubles_the_deal = stroke.gap < DOUBLED and stroke.arrived - stroke.gap < self._dealt_at
        return stroke.arrived >= self._painted_at and not (stroke.held or doubles_the_deal)
