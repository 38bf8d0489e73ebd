"""The time left before a bot plays for someone who keeps a shared table waiting."""

import math
from collections.abc import Callable

from parlour.core.play.clock import Clock, Timer

CLOSE = 15  # from here it counts every second; before, it keeps the line quiet


class TimeLimit:
    def __init__(self, clock: Clock, changed: Callable[[], object]) -> None:
        self._clock, self._changed = clock, changed
        self._end: float | None = None
        self._timer: Timer | None = None

    def set(self, seconds: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._end = None if seconds is None else self._clock.now() + seconds
        self._wait()

    def remark(self) -> list[str]:
        return [f"a bot moves in {self._shown()} s"] if self._shown() else []

    def _shown(self) -> int:
        left = 0 if self._end is None else max(self._end - self._clock.now() - 0.01, 0)
        return math.ceil(left) if left <= CLOSE else 5 * math.ceil(left / 5)

    def _wait(self) -> None:
        if self._end is not None and (shown := self._shown()):
            left = shown - (5 if shown > CLOSE else 1)
            self._timer = self._clock.after(self._end - left - self._clock.now(), self._tick)

    def _tick(self) -> None:
        self._changed()
        self._wait()
