"""The SQLite file, and all that can go wrong with it."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from parlour.core.game.errors import StoreError
from parlour.core.game.phrases import Phrase
from parlour.core.store import connections, damage, schema
from parlour.core.store.flusher import Flusher
from parlour.core.store.phrases import Storage

if TYPE_CHECKING:
    from parlour.core.store.mending import Mended

# Seconds to wait for a lock. The screen waits too, and on a server so does every guest.
WRITE_PATIENCE = 0.05  # enough for another Parlour to save a move
READ_PATIENCE = 0.5  # a reader is seldom kept out, and nothing tries again for it

# What SQLite says when the log's shared memory cannot be mapped, locked or opened.
_NO_SHARED_MEMORY = {
    sqlite3.SQLITE_IOERR_SHMMAP,
    sqlite3.SQLITE_IOERR_SHMLOCK,
    sqlite3.SQLITE_CANTOPEN,
}
# A spoiled length can make SQLite ask for more memory than there is.
_FAILURES = sqlite3.Error, OSError, UnicodeDecodeError, MemoryError

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]


class Locked(StoreError):
    """Another program is using the file, most likely for only a moment."""


class Database:
    """The SQLite file: opened when first needed, mended if damaged, failing only by `StoreError`.

    Work may be begun more than once, so it must be safe to repeat.
    """

    def __init__(self, path: Path, warn: Callable[[Phrase], object]) -> None:
        self.path = path.absolute()
        self._warn = warn
        self._connection: sqlite3.Connection | None = None
        self._flusher: Flusher | None = None
        self._inode: int | None = None
        self._checked = False  # whether the whole file has been checked, which is done only once
        self._mended: Mended | None = None  # while there is no way to put it in the file's place

    def read(self, work: Work[T]) -> T:
        try:
            return self._run(partial(self._read, work), READ_PATIENCE, Storage.CANNOT_READ)
        except StoreError:
            if not self._mended:
                raise
        return work(self._mended.db)

    def write(self, work: Work[T], patience: float = WRITE_PATIENCE) -> T:
        """Do this work in one transaction: all of it is kept, or none."""
        return self._run(partial(self._write, work), patience, Storage.CANNOT_WRITE)

    def suspect_damage(self) -> None:
        """Have the file checked, since rows are missing. The work is then begun again."""
        if not self._checked:
            raise damage.Suspected

    def close(self) -> None:
        if self._flusher and self._flusher.stop():
            self._flusher.flush_now()  # closing does so only if no other Parlour has the file open
        self._disconnect()
        self._forget_mended()

    def _disconnect(self) -> None:
        if self._flusher:
            self._flusher.stop()
        if self._connection:
            self._connection.close()
        self._connection = self._flusher = None

    def _run(self, attempt: Callable[[], T], patience: float, failure: Storage) -> T:
        # SQLite's own timeout counts afresh for each statement, and some locks ignore it.
        deadline = time.monotonic() + patience
        while True:
            try:
                return self._surviving_damage(attempt)
            except schema.Unusable as refusal:
                self._disconnect()
                raise StoreError(refusal.args[0](path=str(self.path))) from None
            except _FAILURES as error:
                if not _is_lock(error):
                    self._disconnect()
                    raise StoreError(failure(path=str(self.path), cause=_cause(error))) from None
            if time.monotonic() >= deadline:
                raise Locked(failure(path=str(self.path), cause=Storage.FILE_LOCKED()))
            time.sleep(0.002)

    def _surviving_damage(self, attempt: Callable[[], T]) -> T:
        # Another Parlour may have mended the file, or a person removed it.
        if (inode := self._current_inode()) != self._inode:
            self._disconnect()
            self._forget_mended()
            self._inode, self._checked = inode, False
        if not self._mended:
            try:
                return attempt()
            except (*_FAILURES, schema.Unusable, damage.Suspected) as error:
                if not self._is_damage(error):
                    if not isinstance(error, damage.Suspected):
                        raise
                    return self._surviving_damage(attempt)
        self._mend()
        return attempt()

    def _is_damage(self, error: Exception) -> bool:
        if damage.is_certain(error):
            return True
        if self._checked or not damage.is_possible(error):
            return False
        self._disconnect()
        found = self._current_inode() is not None and damage.is_found(self.path)
        self._checked = True
        return found

    def _mend(self) -> None:
        from parlour.core.store.mending import Mended  # Few files ever need it.

        self._disconnect()
        self._checked = True
        # If another Parlour has been quicker, the file is a new one.
        while self._current_inode() == self._inode:
            if is_new := not self._mended or self._mended.is_outdated:
                self._forget_mended()
            mended = self._mended = self._mended or Mended(self.path)
            try:
                aside = mended.replace_file()
            except (sqlite3.Error, OSError) as error:
                if is_new:
                    facts = {"path": str(self.path), "cause": _cause(error)}
                    self._warn(Storage.DATABASE_NOT_MENDED(**facts, outcome=mended.outcome))
                raise
            if aside:
                self._warn(Storage.DATABASE_MENDED(to=str(aside), outcome=mended.outcome))
                break
        self._forget_mended()
        self._inode = self._current_inode()

    def _forget_mended(self) -> None:
        if self._mended:
            self._mended.db.close()
            self._mended = None

    def _read(self, work: Work[T]) -> T:
        if self._current_inode() is not None:
            try:
                return _transact(self._connection or self._open(), "BEGIN", work)
            except sqlite3.OperationalError as error:
                if self._connection or _is_lock(error):
                    raise
                if connections.failure(error) == sqlite3.SQLITE_ERROR:
                    self.suspect_damage()
        with connections.for_reading(self.path) as db:
            return work(db)

    def _write(self, work: Work[T]) -> T:
        db = self._connection or self._open()
        with self._flusher.writing() if self._flusher else nullcontext():
            return _transact(db, "BEGIN IMMEDIATE", work)

    def _open(self) -> sqlite3.Connection:
        try:
            db = connections.for_writing(self.path, self._glance)
        except sqlite3.OperationalError as error:
            if getattr(error, "sqlite_errorcode", 0) not in _NO_SHARED_MEMORY:
                raise
            connections.give_up_log(self.path)
            db = connections.for_writing(self.path, self._glance)
        self._connection = db
        self._inode = self._current_inode()
        if connections.has_log(db):
            self._flusher = Flusher(db, self.path)
        return db

    def _glance(self, db: sqlite3.Connection) -> None:
        if not self._checked and damage.shows_at_a_glance(db, self.path):
            raise damage.Suspected

    def _current_inode(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except (FileNotFoundError, NotADirectoryError):
            return None


def _transact(db: sqlite3.Connection, begin: str, work: Work[T]) -> T:
    with db:
        db.execute(begin)
        schema.version(db)  # refuses a file that a newer Parlour has since migrated
        return work(db)


def _is_lock(error: Exception) -> bool:
    return connections.failure(error) == sqlite3.SQLITE_BUSY


def _cause(error: Exception) -> str:
    return str(error.strerror if isinstance(error, OSError) else error)
