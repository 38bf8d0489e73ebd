"""The link to a table of one's own, where each step is saved before it is told."""

from collections.abc import Callable

from parlour.core.game.errors import Conflict
from parlour.core.play.clock import Clock
from parlour.core.play.link import Halted, Status
from parlour.core.play.local_link import LocalLink
from parlour.core.play.rivalry import Rivalries
from parlour.core.play.sitting import Sitting
from parlour.core.store.autosave import Autosave
from parlour.core.store.save_retry import SaveRetry
from parlour.core.store.saves import Saves


class SavedLink(LocalLink):
    """A link that keeps its game, and each seat's note, in a save."""

    def __init__(
        self,
        save: Autosave,
        save_retry: SaveRetry,
        clock: Clock,
        think_seconds: float,
        reopen: Callable[[int], object],
        earlier: Sitting | None = None,
    ) -> None:
        """`reopen` shows a saved game as it stands, if another Parlour has gone on with it.

        `earlier` is the sitting before this game.
        """
        super().__init__(save.table, clock, think_seconds)
        self.notes = {seat: save.notes.get(f"seat {seat}") for seat in self.seats}
        self._save = save
        self._save_retry = save_retry
        self._reopen = reopen
        self._earlier = earlier or Sitting()
        self._closed = False
        self._rivalries: dict[bool, Rivalries] = {}  # by whether they count this game

    def note(self, seat: int, value: object) -> None:
        if self._save.notes.get(key := f"seat {seat}") != value:
            self._save.notes[key] = value
            self._try_to_save()

    def close(self) -> None:
        self._closed = True
        super().close()

    def publish(self) -> None:
        if self._try_to_save():
            unsaved = self._save in self._save_retry.behind
            status = Status(
                can_undo=self.table.can_undo,
                practice=self.table.practice,
                unsaved=unsaved,
                daily_deal=str(self._save.notes.get("daily_deal") or ""),
                rivalries=self._own_rivalries(unsaved),
                sitting=self._earlier.after(self.table.whole_board) if self.table.over else None,
            )
            self.tell_update(status)

    def _own_rivalries(self, unsaved: bool) -> Rivalries:
        """Those of a person who has the keyboard to themselves: read once, and again at the end."""
        seat = self.table.header.lone_person
        counted = self.table.over and not self.table.practice
        if seat is not None and counted not in self._rivalries and not unsaved:
            saves = Saves(self._save.database)
            self._rivalries[counted] = saves.rivalries(self.game, self.players[seat].name)
        return self._rivalries.get(counted, {})

    def _caught_up(self) -> None:
        if not self._closed:
            self.publish()

    def _try_to_save(self) -> bool:
        try:
            self._save_retry.save(self._save, self._caught_up)
        except Conflict as error:
            self.close()
            self.tell(Halted(error.phrase, lambda: self._reopen(self._save.id or 0)))
            return False
        return True
