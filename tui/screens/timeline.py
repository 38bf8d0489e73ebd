"""A place in a game that is being watched again, and the eyes that it is seen through."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from parlour.core.game.protocols import Viewer
from parlour.core.play.history import History, Seen, Step
from parlour.core.play.players import YOU, read_players
from parlour.core.play.table import Table
from parlour.core.records import record
from parlour.tui.table.story import Narrator, Story


class Stop(NamedTuple):
    place: int  # among the game's steps
    seen: Seen


class Timeline:
    at: int
    story: Story

    def __init__(self, history: History, narrator: Narrator) -> None:
        self.history = history
        people = history.header.people
        # A game that is not over shows only what everyone at this keyboard may know.
        self.open = history.over
        self.viewer: Viewer = people[0] if len(people) == 1 else None
        if self.open and self.viewer is None:
            self.viewer = next(iter(people), 0)
        self._narrator = narrator
        self.stops = [
            Stop(place, seen)
            for place, step in enumerate(history.steps)
            for seen in self._parts(step)
        ]
        self._rewind()
        self.seek(0)

    @property
    def last(self) -> int:
        return len(self.stops) - 1

    def seek(self, stop: int) -> Sequence[Seen]:
        """Returns the steps that were played through."""
        stop = min(max(stop, 0), self.last)
        if stop < self.at:
            self._rewind()
        steps = [stop.seen for stop in self.stops[self.at + 1 : stop + 1]]
        for step in steps:
            self.story.add(step)
        self.at = stop
        return steps

    def stop_before(self, step: int) -> int:
        return max(number for number, stop in enumerate(self.stops) if stop.place < step)

    def look_from(self, seat: int) -> None:
        self.viewer, stop = seat % len(self.history.header.players), self.at
        self._rewind()
        self.seek(stop)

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

    def _rewind(self) -> None:
        header, self.at = self.history.header, -1
        board = header.board(self.viewer)
        self.story = Story(board, header.players, self.viewer, self._narrator, self.viewer or 0)

    def _parts(self, step: Step) -> list[Seen]:
        history = self.history
        return history.parts(step, step.events if self.open else history.seen(step, self.viewer))
