"""A place in a game that is being watched again, and the seat that it is seen from."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from parlour.core.game.protocols import Viewer
from parlour.core.play.clock import Clock, Timer
from parlour.core.play.history import History, Seen
from parlour.core.play.players import YOU, read_players
from parlour.core.play.table import Table
from parlour.core.play.viewpoint import Viewpoint
from parlour.core.practice.review import Decision, Review
from parlour.core.records import record

SLICE = 8  # the steps that the coach reviews between two looks at the keyboard


class Stop(NamedTuple):
    place: int  # among the game's steps
    seen: Seen


class Timeline:
    def __init__(self, history: History) -> None:
        self.history = history
        header = history.header
        viewer: Viewer = header.people[0] if len(header.people) == 1 else None
        if history.over and viewer is None:
            viewer = next(iter(header.people), 0)
        self.stops: list[Stop] = []
        for place, step in enumerate(history.steps):
            # A game that is not over shows only what everyone at this keyboard may know.
            events = step.events if history.over else history.seen(step, viewer)
            self.stops += [Stop(place, seen) for seen in history.parts(step, events)]
        self.viewpoint = Viewpoint(header.board(viewer), header.players, own_seats=())
        for stop in self.stops:
            self.viewpoint.add(stop.seen)
        self.seek(0)
        self._reviews: dict[int, Review] = {}
        self._slips: dict[int, list[int]] = {}
        self._reviewing: Timer | None = None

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
        """Returns the step that was played, if the stop is the next one."""
        stop = min(max(stop, 0), self.last)
        played = [self.stops[stop].seen] if stop == self.at + 1 else []
        self.viewpoint.turn_to(stop + 1)
        return played

    def stop_before(self, step: int) -> int:
        return bisect_left(self.stops, step, key=lambda stop: stop.place) - 1

    def look_from(self, seat: int) -> None:
        self.viewpoint.board.viewer = seat % len(self.history.header.players)

    @property
    def review(self) -> Review | None:
        """Of the viewer's play, as far as it has been worked through."""
        if self.viewer is None or self.history.objection:
            return None
        if self.viewer not in self._reviews:
            self._reviews[self.viewer] = Review(self.history, self.viewer)
        return self._reviews[self.viewer]

    def start_review(self, clock: Clock, advanced: Callable[[], object]) -> None:
        """Work through the viewer's review a little at a time, so that the keys still answer."""

        def work(review: Review) -> None:
            before = round(review.done, 2)
            list(islice(review.work(), SLICE))
            if review.done < 1:
                self._reviewing = clock.after(0, lambda: work(review))
            # A redraw costs more than a slice, so it waits for another hundredth of the game.
            if review.done == 1 or round(review.done, 2) != before:
                advanced()

        self.stop_review()
        if review := self.review:
            self._reviewing = clock.after(0, lambda: work(review))

    def stop_review(self) -> None:
        if self._reviewing:
            self._reviewing.cancel()

    @property
    def slips(self) -> Sequence[int]:
        """The stops before the viewer's mistakes, in order, once the review is done."""
        review = self.review
        if not review or review.done < 1:
            return ()
        if review.seat not in self._slips:
            stops = (self.stop_before(mistake.step) for mistake in review.mistakes)
            self._slips[review.seat] = sorted(stops)
        return self._slips[review.seat]

    @property
    def decision(self) -> Decision | None:
        """The one that the viewer faces at this stop, if it has been judged."""
        if not self.review or self.at == self.last:
            return None
        decision = self.review.decision_after(self.stops[self.at].place)
        return decision if decision and decision.step <= self.stops[self.at + 1].place else None

    def branch(self, steps: int | None = None) -> Table:
        """A new game that goes on from here, or after this many steps. It is practice."""
        header = replace(self.history.header, practice=True)
        if self.viewer is not None and self.viewer not in header.people:
            # Whoever plays on takes the seat that they were watching.
            entries = [str(player) if player.is_bot else "bot" for player in header.players]
            entries[self.viewer] = YOU
            header = replace(header, players=read_players(header.game, entries))
        kept = self.history.steps[: steps or self.stops[self.at].place + 1]
        return record.load(record.write(History(header, kept)).encode())
