"""Reviews worked through a little at a time, so that the keys still answer."""

from collections.abc import Callable
from itertools import islice

from parlour.core.play.clock import Clock
from parlour.core.practice.review import Decisions

SLICE = 8  # the most steps that the coach reviews between two looks at the keyboard
REST = 0.5  # after a slice, as a share of the time that it took


class Reviewing:
    """The work on some reviews, which begins at the clock's next turn."""

    def __init__(
        self,
        clock: Clock,
        unfinished: Callable[[], Decisions | None],
        advanced: Callable[[Decisions], object],
    ) -> None:
        """`unfinished` gives the review to work on now, or None once there is none."""
        self._clock = clock
        self._unfinished = unfinished
        self._advanced = advanced
        self._timer = clock.after(0, self._work)

    def cancel(self) -> None:
        self._timer.cancel()

    def _work(self) -> None:
        review = self._unfinished()
        if review is None:
            return
        began = self._clock.now()
        before = round(review.done, 2)
        any(islice(review.work, SLICE))  # it stops at a step that the coach thought about
        # A key takes many turns of the event loop, and must not wait for a slice at each.
        self._timer = self._clock.after((self._clock.now() - began) * REST, self._work)
        # A redraw costs more than a slice, so it waits for another hundredth of the review.
        if review.done == 1 or round(review.done, 2) != before:
            self._advanced(review)
