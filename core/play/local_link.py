"""The link to a table in this process, where every person shares the keyboard."""

from collections.abc import Callable, Mapping, Sequence

from parlour.core.game.errors import IllegalMove
from parlour.core.game.protocols import Move
from parlour.core.play.clock import Clock
from parlour.core.play.history import History
from parlour.core.play.link import News, Refused, Status, ToldSoFar, Update, viewers
from parlour.core.play.players import Player
from parlour.core.play.runner import Runner
from parlour.core.play.table import Table


class LocalLink:
    """A `Link` that runs its own table. Saved games and lessons build on it."""

    def __init__(self, table: Table, clock: Clock, think_seconds: float) -> None:
        self.table = table
        self.game = table.header.game
        self.options = table.header.options
        self.players: Sequence[Player] = table.header.players
        self.seats: Sequence[int] = table.header.people
        self.notes: Mapping[int, object] = {}
        self.tell: Callable[[News], object] = lambda news: None
        self._runner = Runner(table, clock, think_seconds, self.publish)
        self._told = ToldSoFar()

    def open(self, tell: Callable[[News], object]) -> None:
        self.tell = tell
        self._runner.start()

    def submit(self, seat: int, prompt: int, move: Move, at: float) -> None:
        try:
            self._runner.submit(seat, prompt, move, at)
        except IllegalMove as error:
            self.tell(Refused(error.phrase))

    def shown(self, seat: int, prompt: int) -> None:
        self._runner.shown(seat, prompt)

    def undo(self) -> None:
        try:
            self.table.undo()
        except IllegalMove as error:
            self.tell(Refused(error.phrase))
        else:
            self._runner.start()

    def note(self, seat: int, value: object) -> None:
        """Drop the note, since only a saved game has anywhere to keep one."""

    def hold(self, held: bool) -> None:
        for seat in self.seats if held else ():
            self.table.stop_clock(seat)
        self._runner.hold(held)

    def wake(self) -> None:
        """Do nothing, since nobody is ever away from a table that waits for them."""

    def set_pace(self, think_seconds: float) -> None:
        self._runner.think_seconds = think_seconds

    def history(self) -> History:
        return self.table

    def close(self) -> None:
        self._runner.close()

    def publish(self) -> None:
        """Tell of a change at the table. Each kind of link gives its own status."""
        self.tell_update(Status(can_undo=self.table.can_undo))

    def tell_update(self, status: Status, advised: Move | None = None) -> None:
        since, kept = self._told.advance(self.table)
        steps = {viewer: self.table.told(viewer, since) for viewer in viewers(self.seats)}
        prompts = {seat: asked for seat, asked in self.table.prompts.items() if seat in self.seats}
        self.tell(Update(steps, prompts, status, kept, advised))
