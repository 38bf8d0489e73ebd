"""The one queue of what could not be written, because the disk failed or the file was locked."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, Protocol

from parlour.core.game.errors import Conflict, StoreError
from parlour.core.game.phrases import Phrase
from parlour.core.play.clock import Clock, Delay
from parlour.core.store.database import WRITE_PATIENCE, Database, Locked, Work
from parlour.core.store.phrases import Storage

RETRY = 5.0  # seconds from one attempt to the next
BRIEF_LOCK = 0.5  # a lock that is gone within this many seconds is not worth a warning
CLOSING_PATIENCE = 2.0


class Save(Protocol):
    """A game or a table that is kept level with the disk, such as an `Autosave`."""

    discarded: bool  # if so, `sync` deletes it

    def sync(self, patience: float) -> None:
        """Write whatever is new, or raise `StoreError`."""

    def fork(self) -> None:
        """Become a game of its own, after `sync` has raised `Conflict`."""


class _Write(NamedTuple):
    """A result or a setting of a server's guest, which is written once."""

    work: Work[None]
    done: Callable[[], object]


class SaveRetry:
    """The way to the disk for all that must not stop play. What fails waits, and is tried again.

    The person is warned once that saving fails, and told once that it works again.
    """

    def __init__(self, database: Database, clock: Clock, warn: Callable[[Phrase], object]) -> None:
        self._database = database
        self._warn = warn
        self._games: dict[Save, Callable[[], object]] = {}  # each with whom to tell once written
        self._writes: dict[Hashable, _Write] = {}  # by name, in their order
        self._warned_of_games = False
        self._warned_of_writes = False
        self._closed = False
        self._delay = Delay(clock)

    @property
    def behind(self) -> list[Save]:
        """The games with moves that are not on disk."""
        return [game for game in self._games if not game.discarded]

    def save(self, game: Save, caught_up: Callable[[], object] = lambda: None) -> None:
        """Write a game now, or else later and then call `caught_up`. Raises only `Conflict`."""
        if game in self._games:
            self._games[game] = caught_up
            self._catch_up(patience=0)
            return
        try:
            game.sync(self._patience)
        except StoreError as error:
            is_first = not (self.behind or self._writes)
            self._games[game] = caught_up
            self._retry_later(error, is_first)

    def discard(self, game: Save) -> None:
        """Delete a game's save, now or as soon as that can be done."""
        game.discarded = True
        self._warned_of_games = self._warned_of_games and bool(self.behind)
        self.save(game)

    def write(self, name: Hashable, work: Work[None], done: Callable[[], object]) -> None:
        """Do this work after any that waits, and in place of any of that name. Never raises."""
        patience, must_wait = self._patience, bool(self._writes)
        self._writes[name] = _Write(work, done)
        if not must_wait:
            try:
                self._write_next(patience)
            except StoreError as error:
                self._retry_later(error, is_first=not self.behind)

    def is_waiting(self, name: Hashable) -> bool:
        return name in self._writes

    def close(self) -> StoreError | None:
        """A last attempt, which the first time waits longer for a lock. Returns what failed."""
        patience = 0 if self._closed else CLOSING_PATIENCE
        self._closed = True
        error = self._catch_up(patience)
        self._delay.cancel()
        if error:
            self._warn_of_games(error)
        return error

    def give_up_writes(self, error: StoreError) -> None:
        if self._writes:
            self._warn(Storage.RESULTS_LOST(count=len(self._writes), cause=error.phrase))
            self._writes.clear()

    @property
    def _patience(self) -> float:
        """The seconds to wait for a lock: none after a failure, or every table would in turn."""
        return 0 if self._games or self._writes else WRITE_PATIENCE

    def _retry_later(self, error: StoreError, is_first: bool) -> None:
        if is_first:
            self._delay.cancel()  # one left from earlier trouble would warn of a brief lock
        if not isinstance(error, Locked):
            self._warn_once(error)
        if not self._delay.pending:
            has_warned = self._warned_of_games or self._warned_of_writes
            self._delay.set(RETRY if has_warned else BRIEF_LOCK, self._retry)

    def _retry(self) -> None:
        if error := self._catch_up(WRITE_PATIENCE):
            self._warn_once(error)
            self._delay.set(RETRY, self._retry)

    def _catch_up(self, patience: float) -> StoreError | None:
        """Write what waits, moves first, up to the first failure. Returns that failure."""
        try:
            while self._games or self._writes:
                if behind := self.behind:
                    self._sync(behind[0], patience)
                elif self._writes:
                    self._write_next(patience)
                else:
                    self._sync(next(iter(self._games)), patience)
        except StoreError as error:
            return error
        return None

    def _sync(self, game: Save, patience: float) -> None:
        try:
            game.sync(patience)
        except Conflict:
            game.fork()  # these moves have been shown, so they are kept as a game of their own
            self._warn(Storage.SAVE_COPIED())
            return
        caught_up = self._games.pop(game)
        if self._warned_of_games and not self.behind:
            self._warned_of_games = False
            self._warn(Storage.SAVING_AGAIN())
        if not self._closed:
            caught_up()

    def _write_next(self, patience: float) -> None:
        name, write = next(iter(self._writes.items()))
        self._database.write(write.work, patience)
        del self._writes[name]
        write.done()
        if self._warned_of_writes and not self._writes:
            self._warned_of_writes = False
            self._warn(Storage.RESULTS_SAVING_AGAIN())

    def _warn_once(self, error: StoreError) -> None:
        self._warn_of_games(error)
        if self._writes and not self._warned_of_writes:
            self._warned_of_writes = True
            self._warn(Storage.RESULTS_NOT_SAVING(cause=error.phrase))

    def _warn_of_games(self, error: StoreError) -> None:
        if self.behind and not self._warned_of_games:
            self._warned_of_games = True
            self._warn(Storage.NOT_SAVING(cause=error.phrase))
