"""Saves every game in play, and catches up after the disk has failed or the file was locked."""

from collections.abc import Callable
from typing import Protocol

from parlour.core.game.errors import Conflict, StoreError
from parlour.core.game.phrases import Phrase
from parlour.core.play.clock import Clock, Delay
from parlour.core.store.database import WRITE_PATIENCE, Locked
from parlour.core.store.phrases import Storage

RETRY = 5.0  # seconds from one attempt to the next
BRIEF_LOCK = 0.5  # a lock that is gone within this many seconds is not worth a warning
CLOSING_PATIENCE = 2.0


class Save(Protocol):
    """Something that is kept level with the disk, such as a game's `Autosave`."""

    discarded: bool

    def sync(self, patience: float) -> None: ...

    def fork(self) -> None:
        """Called after `sync` has raised `Conflict`."""


class SaveRetry:
    def __init__(
        self,
        clock: Clock,
        warn: Callable[[Phrase], object],
        failing: Storage = Storage.NOT_SAVING,
        working_again: Storage = Storage.SAVING_AGAIN,
    ) -> None:
        self.caught_up: Callable[[], object] | None = None  # called when a retry has worked
        self._warn = warn
        self._failing = failing
        self._working_again = working_again
        self._pending: list[Save] = []  # the games that are yet to be written or deleted
        self._warned = False  # whether the last warning was that saving fails
        self._closed = False
        self._delay = Delay(clock)

    @property
    def behind(self) -> list[Save]:
        """The games with moves that are not on disk."""
        return [game for game in self._pending if not game.discarded]

    def save(self, game: Save) -> None:
        """Raises only `Conflict`: whatever else fails, the game goes on."""
        if game in self._pending:
            self._catch_up(patience=0)
            return
        try:
            # Once a write has failed, none waits, or each of a server's tables would in its turn.
            game.sync(0 if self._pending else WRITE_PATIENCE)
        except StoreError as error:
            if not self.behind:
                self._delay.cancel()  # one left from earlier trouble would warn of a brief lock
            self._pending.append(game)
            if not isinstance(error, Locked):
                self._warn_once(error)
            if not self._delay.pending:
                self._delay.set(RETRY if self._warned else BRIEF_LOCK, self._retry)

    def discard(self, game: Save) -> None:
        """Delete a game's save, now or as soon as that can be done."""
        game.discarded = True
        self._warned = self._warned and bool(self.behind)
        self.save(game)

    def close(self) -> None:
        if error := self.last_chance():
            self._warn_once(error)

    def last_chance(self) -> StoreError | None:
        """It waits longer for a lock, though only the first time. Returns what failed."""
        error = self._catch_up(0 if self._closed else CLOSING_PATIENCE)
        self._closed = True
        self._delay.cancel()
        return error

    def _catch_up(self, patience: float) -> StoreError | None:
        """Write what is pending, moves first, up to the first failure. Returns that failure."""
        while self._pending:
            game = (self.behind or self._pending)[0]
            try:
                game.sync(patience)
                self._pending.remove(game)
            except StoreError as error:
                return error
            except Conflict:
                game.fork()  # these moves have been shown, so they are kept as a game of their own
                self._warn(Storage.SAVE_COPIED())
            if self._warned and not self.behind:
                self._warned = False
                self._warn(self._working_again())
        return None

    def _retry(self) -> None:
        if error := self._catch_up(WRITE_PATIENCE):
            self._warn_once(error)
            self._delay.set(RETRY, self._retry)
        # A later save may have caught up already, but the other games' screens do not know that.
        if not self.behind and self.caught_up:
            self.caught_up()

    def _warn_once(self, error: StoreError) -> None:
        if self.behind and not self._warned:
            self._warned = True
            self._warn(self._failing(cause=error.phrase))
