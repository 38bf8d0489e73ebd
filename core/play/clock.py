"""The time, as something that a test can replace."""

import time
from collections.abc import Callable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float: ...

    def after(self, seconds: float, action: Callable[[], object]) -> Timer: ...

    def aside(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        """Do the work without holding anything up, and then pass on its result."""

    def at_once(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        """The same for work that is waited for. It may all be done before this returns."""


class Delay:
    """One action at a time that waits to be done. A new one takes the place of the last."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._timer: Timer | None = None

    @property
    def pending(self) -> bool:
        return self._timer is not None

    def set(self, seconds: float, action: Callable[[], object]) -> None:
        def run() -> None:
            self._timer = None
            action()

        self.cancel()
        self._timer = self._clock.after(seconds, run)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None


class RealClock:
    """It imports asyncio late, since that is slow to load and most commands never wait."""

    def now(self) -> float:
        return time.monotonic()

    def after(self, seconds: float, action: Callable[[], object]) -> Timer:
        from asyncio import get_running_loop

        return get_running_loop().call_later(seconds, action)

    def aside(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        from asyncio import get_running_loop

        future = get_running_loop().run_in_executor(None, work)
        future.add_done_callback(lambda _: future.cancelled() or done(future.result()))

    def at_once(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        done(work())
