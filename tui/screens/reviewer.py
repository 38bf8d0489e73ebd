"""Works through a review a little at a time, so that the keys still answer."""

from collections.abc import Callable, Iterator

from parlour.core.play.clock import Clock, Timer
from parlour.core.practice.review import Review

SLICE = 8  # steps between two looks at the keyboard


class Reviewer:
    def __init__(self, review: Review, clock: Clock, changed: Callable[[], object]) -> None:
        self.review, self._changed = review, changed
        self._clock = clock
        self._work: Iterator[None] = review.work()
        self._timer: Timer = clock.after(0, self._go_on)

    def stop(self) -> None:
        self._timer.cancel()

    def _go_on(self) -> None:
        shown = round(self.review.done, 2)
        for _ in zip(range(SLICE), self._work, strict=False):
            pass
        if self.review.done < 1:
            self._timer = self._clock.after(0, self._go_on)
        # A redraw costs more than a slice, so it waits for another hundredth of the game.
        if self.review.done == 1 or round(self.review.done, 2) != shown:
            self._changed()
