"""A server's time, which passes only while the server can hear its guests."""

from collections.abc import Callable
from typing import TypeVar

from parlour.core.play.clock import Clock, Delay, Timer

T = TypeVar("T")

BEAT_SECONDS = 0.1  # between two looks at the real time, while any timer runs
STALL_SECONDS = 0.3  # a longer gap between two looks means that the server was not running
CATCH_UP_SECONDS = 2.0  # the most that is allowed for reading what came in during a stall
_RESOLUTION = 0.001  # a timer may ring this much early, as the event loop's own do


class ListeningClock:
    """A clock that stands still through a stall, and then while the server catches up.

    A move that was sent in time waits on the network, and has still to pass through its guest's
    process when the server runs again. No timer may overtake it.
    """

    def __init__(self, real: Clock) -> None:
        self._real = real
        self._now = self._looked_at = self._caught_up_at = real.now()
        self._beat = Delay(real)
        self._watching = False  # with no timer nobody can be late, so an idle server sleeps
        self._timers: set[Delay] = set()

    def now(self) -> float:
        real = self._real.now()
        gap = real - self._looked_at
        if self._watching and gap > STALL_SECONDS:
            self._caught_up_at = max(self._caught_up_at, real + min(gap, CATCH_UP_SECONDS))
        self._now += max(real - max(self._looked_at, self._caught_up_at), 0)
        self._looked_at = real
        return self._now

    def after(self, seconds: float, action: Callable[[], object]) -> Timer:
        due = self.now() + seconds
        delay = Delay(self._real)

        def ring() -> None:
            left = due - self.now()
            if left > _RESOLUTION:
                delay.set(left + max(self._caught_up_at - self._looked_at, 0), ring)
            else:
                action()

        delay.set(seconds, ring)
        self._timers.add(delay)
        if not self._watching:
            self._watch()
        return delay

    def aside(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        self._real.aside(work, done)

    def at_once(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        self._real.at_once(work, done)

    def _watch(self) -> None:
        self.now()
        self._timers = {timer for timer in self._timers if timer.pending}
        self._watching = bool(self._timers)
        if self._watching:
            self._beat.set(BEAT_SECONDS, self._watch)
