"""A server's writes of results and settings, which are made in their order."""

from collections.abc import Callable, Hashable

from parlour.core.game.phrases import Phrase
from parlour.core.play.clock import Clock
from parlour.core.store.database import Database, Work
from parlour.core.store.phrases import Storage
from parlour.core.store.save_retry import SaveRetry


class Backlog:
    """All of it is one `Save`, which `SaveRetry` writes now or as soon as the disk allows."""

    discarded = False

    def __init__(self, database: Database, clock: Clock, warn: Callable[[Phrase], object]) -> None:
        self._database = database
        self._warn = warn
        self._waiting: dict[Hashable, tuple[Work[None], Callable[[], object]]] = {}
        self._retry = SaveRetry(
            clock, warn, Storage.RESULTS_NOT_SAVING, Storage.RESULTS_SAVING_AGAIN
        )
        self._is_syncing = False

    def __len__(self) -> int:
        return len(self._waiting)

    def __contains__(self, name: Hashable) -> bool:
        return name in self._waiting

    def add(self, name: Hashable, work: Work[None], done: Callable[[], object]) -> None:
        """It takes the place of any waiting work of that name. Never raises."""
        self._waiting[name] = work, done
        if not (self._is_syncing or self._retry.behind):
            self._retry.save(self)

    def close(self) -> None:
        if error := self._retry.last_chance():
            self._warn(Storage.RESULTS_LOST(count=len(self), cause=error.phrase))
            self._waiting.clear()

    def sync(self, patience: float) -> None:
        """Write up to the first failure, and raise that."""
        self._is_syncing = True  # what a `done` adds is written by this same loop
        try:
            while self._waiting:
                name, (work, done) = next(iter(self._waiting.items()))
                self._database.write(work, patience)
                del self._waiting[name]
                done()
        finally:
            self._is_syncing = False

    def fork(self) -> None:
        """Its writes raise no `Conflict`, so there is never anything to do."""
