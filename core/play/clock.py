"""The time, as something that a test can replace."""

import time
from collections.abc import Callable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Timer(Protocol):
    """An action that waits for its time, and can be called off."""

    def cancel(self) -> None: ...


class Clock(Protocol):
    """What tells the time, and does things later or out of the way."""

    def now(self) -> float: ...

    def after(self, seconds: float, action: Callable[[], object]) -> Timer: ...

    def aside(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        """Do the work without holding anything up, and then pass on its result."""

    def at_once(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        """Do work that is being waited for, and pass on its result, perhaps before returning."""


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
    """The event loop's clock. It loads asyncio late: that is slow, and few commands wait."""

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
