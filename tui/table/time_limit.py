"""The time left before a bot plays for someone who keeps a shared table waiting."""

import math
from collections.abc import Callable

from parlour.core.play.clock import Clock, Delay

EVERY_SECOND_FROM = 15  # before that it counts in fives, which keeps the line quiet


class TimeLimit:
    """A countdown, which calls `changed` whenever the number that is shown changes."""

    def __init__(self, clock: Clock, changed: Callable[[], object]) -> None:
        self._clock = clock
        self._changed = changed
        self._end = 0.0
        self._next_tick = Delay(clock)

    @property
    def seconds(self) -> int:
        """The seconds left as they are shown, or 0 if there is no limit."""
        left = max(self._end - self._clock.now() - 0.01, 0)
        return math.ceil(left) if left <= EVERY_SECOND_FROM else 5 * math.ceil(left / 5)

    def set(self, seconds: float | None) -> None:
        self._next_tick.cancel()
        self._end = self._clock.now() + (seconds or 0)
        self._wait()

    def _wait(self) -> None:
        if shown := self.seconds:
            left = shown - (5 if shown > EVERY_SECOND_FROM else 1)
            self._next_tick.set(self._end - left - self._clock.now(), self._tick)

    def _tick(self) -> None:
        self._changed()
        self._wait()
