"""The link to a table of one's own, where each step is saved before it is told."""

from collections.abc import Callable

from parlour.core.game.errors import Conflict
from parlour.core.play.clock import Clock
from parlour.core.play.link import Halted, News, Status
from parlour.core.play.local_link import LocalLink
from parlour.core.store.autosave import Autosave
from parlour.core.store.save_retry import SaveRetry


class SavedLink(LocalLink):
    def __init__(
        self,
        save: Autosave,
        save_retry: SaveRetry,
        clock: Clock,
        think_seconds: float,
        reopen: Callable[[int], object],
    ) -> None:
        """`reopen` shows a saved game as it stands, if another Parlour has gone on with it."""
        super().__init__(save.table, clock, think_seconds)
        # Released saves have a seat's note under this key.
        self.notes = {seat: save.notes.get(f"rack {seat}") for seat in self.seats}
        self._save = save
        self._save_retry = save_retry
        self._reopen = reopen

    def open(self, tell: Callable[[News], object]) -> None:
        self._save_retry.caught_up = self.publish
        super().open(tell)

    def note(self, seat: int, value: object) -> None:
        if self._save.notes.get(key := f"rack {seat}") != value:
            self._save.notes[key] = value
            self._try_to_save()

    def close(self) -> None:
        if self._save_retry.caught_up == self.publish:
            self._save_retry.caught_up = None
        super().close()

    def publish(self) -> None:
        if self._try_to_save():
            status = Status(
                can_undo=self.table.can_undo,
                practice=self.table.practice,
                unsaved=self._save in self._save_retry.behind,
                title=str(self._save.notes.get("title") or ""),
            )
            self.tell_update(status)

    def _try_to_save(self) -> bool:
        try:
            self._save_retry.save(self._save)
        except Conflict as error:
            self.close()
            self.tell(Halted(error.phrase, lambda: self._reopen(self._save.id or 0)))
            return False
        return True
