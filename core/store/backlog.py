"""Writes that must be made in their order, now or as soon as the disk allows."""

from collections.abc import Callable, Hashable

from parlour.core.game.errors import StoreError
from parlour.core.game.phrases import Phrase
from parlour.core.play.clock import Clock, Delay
from parlour.core.store.database import WRITE_PATIENCE, Database, Locked, Work
from parlour.core.store.phrases import Storage
from parlour.core.store.save_retry import BRIEF_LOCK, CLOSING_PATIENCE, RETRY


class Backlog:
    def __init__(self, database: Database, clock: Clock, warn: Callable[[Phrase], object]) -> None:
        self._database = database
        self._warn = warn
        self._waiting: dict[Hashable, tuple[Work[None], Callable[[], object]]] = {}
        self._warned = False  # whether the last warning was that writing fails
        self._delay = Delay(clock)

    def __len__(self) -> int:
        return len(self._waiting)

    def __contains__(self, name: Hashable) -> bool:
        return name in self._waiting

    def add(self, name: Hashable, work: Work[None], done: Callable[[], object]) -> None:
        """It takes the place of any waiting work of that name. Never raises."""
        self._waiting[name] = work, done
        if self._delay.pending or not (error := self._catch_up(WRITE_PATIENCE)):
            return
        if not isinstance(error, Locked):
            self._warn_once(error)
        self._delay.set(RETRY if self._warned else BRIEF_LOCK, self._retry)

    def close(self) -> None:
        """The last chance, so it waits longer for a lock."""
        self._delay.cancel()
        if error := self._catch_up(CLOSING_PATIENCE):
            self._warn(Storage.RESULTS_LOST(count=len(self), cause=error.phrase))
            self._waiting.clear()

    def _retry(self) -> None:
        if error := self._catch_up(WRITE_PATIENCE):
            self._warn_once(error)
            self._delay.set(RETRY, self._retry)

    def _catch_up(self, patience: float) -> StoreError | None:
        """Write up to the first failure, and return that."""
        while self._waiting:
            name, (work, done) = next(iter(self._waiting.items()))
            try:
                self._database.write(work, patience)
            except StoreError as error:
                return error
            del self._waiting[name]
            done()
        if self._warned:
            self._warned = False
            self._warn(Storage.RESULTS_SAVING_AGAIN())
        return None

    def _warn_once(self, error: StoreError) -> None:
        if not self._warned:
            self._warned = True
            self._warn(Storage.RESULTS_NOT_SAVING(cause=error.phrase))
