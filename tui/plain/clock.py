"""A clock that stands still, so that a game does not depend on how fast its input arrives."""

from collections import deque
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class _Job:
    """An action that waits for its turn, and can be called off."""

    def __init__(self, action: Callable[[], object]) -> None:
        self.action = action

    def cancel(self) -> None:
        self.action = lambda: None


class StillClock:
    """A clock on which what is due at once waits for `run_next`, and the rest never happens."""

    def __init__(self) -> None:
        self._due: deque[_Job] = deque()

    def now(self) -> float:
        return 0.0

    def after(self, seconds: float, action: Callable[[], object]) -> _Job:
        job = _Job(action)
        if seconds <= 0:
            self._due.append(job)
        return job

    def aside(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        self.after(0, lambda: done(work()))

    def at_once(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        done(work())

    def run_next(self) -> bool:
        """Do the next thing that is due. Returns whether there was one."""
        if not self._due:
            return False
        self._due.popleft().action()
        return True
