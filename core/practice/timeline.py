"""A place in a game that is being watched again, and the seat that it is seen from."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from typing import NamedTuple

from parlour.core.game.protocols import Viewer
from parlour.core.play.clock import Clock
from parlour.core.play.history import History, Seen
from parlour.core.play.players import Naming, stored_name
from parlour.core.play.table import Table
from parlour.core.play.viewpoint import Viewpoint
from parlour.core.practice.review import Decision, Review
from parlour.core.practice.reviewing import Reviewing
from parlour.core.practice.second_try import branch


class Stop(NamedTuple):
    """A point at which a replay can rest. A step that ends a hand and deals the next has two."""

    place: int  # among the game's steps
    seen: Seen


class Timeline:
    """A game's stops, the one that is shown, and the reviews of its seats."""

    def __init__(
        self, history: History, naming: Naming = stored_name, *, viewer: Viewer = None
    ) -> None:
        """It is seen from the seat of `viewer` or, if that is None, of the game's one person."""
        self.history = history
        header = history.header
        if viewer is None:
            viewer = header.lone_person
        if history.over and viewer is None:
            viewer = next(iter(header.people), 0)
        self.stops: list[Stop] = []
        for place, step in enumerate(history.steps):
            # A game that is not over shows only what everyone at this keyboard may know.
            events = step.events if history.over else history.seen(step, viewer)
            self.stops += [Stop(place, seen) for seen in history.parts(step, events)]
        self.viewpoint = Viewpoint(
            header.board(viewer), header.players, own_seats=(), naming=naming
        )
        self.viewpoint.you = header.lone_person  # from whichever seat they look
        for stop in self.stops:
            self.viewpoint.add(stop.seen)
        ends = self.viewpoint.hand_ends
        # The stop at which each hand begins.
        self.deals = [0, *(end + 1 for end in ends if end < self.last)]
        # By the stop at which a tile was given, how the hand then ended.
        self.dealt_in = {end - 1: hand for end, hand in ends.items() if hand.giver is not None}
        self.seek(0)
        self._reviews: dict[int, Review] = {}
        self._reviewing: Reviewing[Review] | None = None

    @property
    def viewer(self) -> Viewer:
        return self.viewpoint.viewer

    @property
    def at(self) -> int:
        return self.viewpoint.shown - 1

    @property
    def last(self) -> int:
        return len(self.stops) - 1

    def seek(self, stop: int) -> Sequence[Seen]:
        """Go to a stop. Returns the step that was played, if the stop is the next one."""
        stop = min(max(stop, 0), self.last)
        played = [self.stops[stop].seen] if stop == self.at + 1 else []
        self.viewpoint.turn_to(stop + 1)
        return played

    def stop_of_hand(self, direction: int) -> int:
        """The deal after this stop, or with a negative direction the one before it."""
        if direction < 0:
            return self.deals[max(bisect_left(self.deals, self.at) - 1, 0)]
        place = bisect_right(self.deals, self.at)
        return self.deals[place] if place < len(self.deals) else self.last

    def stop_before(self, step: int) -> int:
        return bisect_left(self.stops, step, key=lambda stop: stop.place) - 1

    def look_from(self, seat: int) -> None:
        self.viewpoint.board.viewer = seat % len(self.history.header.players)

    @property
    def review(self) -> Review | None:
        """The review of the viewer's play, as far as it has been worked through."""
        if self.viewer is None or self.history.objection:
            return None
        return self._review_of(self.viewer)

    @property
    def accuracies(self) -> list[float | None]:
        """Each seat's accuracy, once its review is done. Empty unless all may be reviewed."""
        if not self.history.over:
            return []
        reviews = map(self._review_of, range(len(self.history.header.players)))
        return [review.accuracy if review.done == 1 else None for review in reviews]

    def _review_of(self, seat: int) -> Review:
        if seat not in self._reviews:
            self._reviews[seat] = Review(self.history, seat)
        return self._reviews[seat]

    def start_review(
        self, clock: Clock, advanced: Callable[[], object], *, every_seat: bool = False
    ) -> None:
        """Review a little at a time, so that the keys still answer. The viewer comes first."""
        others = range(len(self.history.header.players) if every_seat and self.history.over else 0)

        def unfinished() -> Review | None:
            reviews = filter(None, [self.review, *map(self._review_of, others)])
            return next((review for review in reviews if review.done < 1), None)

        def tell(review: Review) -> None:
            if review.done == 1 or review is self.review:
                advanced()

        self.stop_review()
        self._reviewing = Reviewing(clock, unfinished, tell)

    def stop_review(self) -> None:
        if self._reviewing:
            self._reviewing.cancel()

    def mistake_stops(self, most: int) -> Sequence[int]:
        """The stops before the viewer's worst mistakes, in order, once the review is done."""
        review = self.review
        if not review or review.done < 1:
            return ()
        return sorted(self.stop_before(mistake.step) for mistake in review.mistakes[:most])

    @property
    def decision(self) -> Decision | None:
        """The decision that the viewer faces at this stop, if it has been judged."""
        if not self.review or self.at == self.last:
            return None
        decision = self.review.decision_after(self.stops[self.at].place)
        return decision if decision and decision.step <= self.stops[self.at + 1].place else None

    def branch(self, steps: int | None = None) -> Table:
        """A new game that goes on from here, or after this many steps. It is practice."""
        return branch(self.history, steps or self.stops[self.at].place + 1, self.viewer)
