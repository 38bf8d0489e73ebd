"""A place in a game that is being watched again, and the eyes that it is seen through."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from parlour.core.game.protocols import Viewer
from parlour.core.play.history import History, Seen, Step
from parlour.core.play.players import YOU, read_players
from parlour.core.play.table import Table
from parlour.core.practice.review import Decision, Review
from parlour.core.records import record
from parlour.tui.table.story import Narrator, Story


class Stop(NamedTuple):
    place: int  # among the game's steps
    seen: Seen


class Timeline:
    def __init__(self, history: History, narrator: Narrator) -> None:
        self.history = history
        people = history.header.people
        # A game that is not over shows only what everyone at this keyboard may know.
        self.open = history.over
        self.viewer: Viewer = people[0] if len(people) == 1 else None
        if self.open and self.viewer is None:
            self.viewer = next(iter(people), 0)
        self.stops = [
            Stop(place, seen)
            for place, step in enumerate(history.steps)
            for seen in self._parts(step)
        ]
        board = history.header.board(self.viewer)
        self.story = Story(board, history.header.players, self.viewer, narrator, self.viewer or 0)
        for stop in self.stops:
            self.story.add(stop.seen)
        self.seek(0)
        self._reviews: dict[int, Review] = {}
        self._slips: dict[int, list[int]] = {}

    @property
    def at(self) -> int:
        return self.story.shown - 1

    @property
    def last(self) -> int:
        return len(self.stops) - 1

    def seek(self, stop: int) -> Sequence[Seen]:
        """Returns the step that was played, if the stop is the next one."""
        stop = min(max(stop, 0), self.last)
        played = [self.stops[stop].seen] if stop == self.at + 1 else []
        self.story.turn_to(stop + 1)
        return played

    def stop_before(self, step: int) -> int:
        return bisect_left(self.stops, step, key=lambda stop: stop.place) - 1

    def look_from(self, seat: int) -> None:
        self.viewer = seat % len(self.history.header.players)
        self.story.look_from(self.viewer)

    @property
    def review(self) -> Review | None:
        """Of the viewer's play, as far as it has been worked through."""
        if self.viewer is None or self.history.objection:
            return None
        if self.viewer not in self._reviews:
            self._reviews[self.viewer] = Review(self.history, self.viewer)
        return self._reviews[self.viewer]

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

    def _parts(self, step: Step) -> list[Seen]:
        history = self.history
        return history.parts(step, step.events if self.open else history.seen(step, self.viewer))
