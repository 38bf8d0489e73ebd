"""Reviews worked through in another thread, a little at a time, so that no key waits."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from threading import Lock
from typing import Generic, Protocol, TypeVar

from parlour.core.play.clock import Clock

SLICE = 8  # the most steps that the coach reviews between two rests
REST = 0.5  # after a slice, as a share of the time that it took

# A slice that is under way cannot be called off, and the next may be of the same review.
_ONE_AT_A_TIME = Lock()


class Job(Protocol):
    """A review, or work like it."""

    done: float  # from 0 to 1
    work: Iterator[bool]  # pauses after each step to say if the coach had to think


JobT = TypeVar("JobT", bound=Job)


class Reviewing(Generic[JobT]):
    """The work on some reviews, which begins at the clock's next turn."""

    def __init__(
        self,
        clock: Clock,
        unfinished: Callable[[], JobT | None],
        advanced: Callable[[JobT], object],
    ) -> None:
        """`unfinished` gives the review to work on now, or None once there is none."""
        self._clock = clock
        self._unfinished = unfinished
        self._advanced = advanced
        self._cancelled = False
        self._timer = clock.after(0, self._work)

    def cancel(self) -> None:
        self._cancelled = True
        self._timer.cancel()

    def _work(self) -> None:
        review = self._unfinished()
        if review is None:
            return
        began = self._clock.now()
        before = round(review.done, 2)

        def go_on(_: None) -> None:
            if self._cancelled:
                return
            # A key takes many turns of the event loop, and must not share each with the coach.
            self._timer = self._clock.after((self._clock.now() - began) * REST, self._work)
            # A redraw costs more than a slice, so it waits for another hundredth of the review.
            if review.done == 1 or round(review.done, 2) != before:
                self._advanced(review)

        self._clock.aside(partial(_advance, review), go_on)


def _advance(job: Job) -> None:
    with _ONE_AT_A_TIME:
        any(islice(job.work, SLICE))  # it stops at a step that the coach thought about
