"""The SQLite file, and all that can go wrong with it."""

import sqlite3
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from parlour.core.game.errors import StoreError
from parlour.core.game.phrases import Phrase
from parlour.core.store import connections, schema
from parlour.core.store.home import set_aside
from parlour.core.store.phrases import Storage

# Seconds to wait for a lock. The screen waits too, and on a server so does every guest.
WRITE_PATIENCE = 0.05  # enough for another Parlour to save a move
READ_PATIENCE = 0.5  # a reader is seldom kept out, and nothing tries again for it

# What SQLite says when the log's shared memory cannot be mapped, locked or opened.
_NO_SHARED_MEMORY = {
    sqlite3.SQLITE_IOERR_SHMMAP,
    sqlite3.SQLITE_IOERR_SHMLOCK,
    sqlite3.SQLITE_CANTOPEN,
}

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]


class Locked(StoreError):
    """Another program is using the file, most likely for only a moment."""


class Database:
    """Opened when first needed. Every failure comes out as a `StoreError`.

    Work may be begun more than once, so it must be safe to repeat.
    """

    def __init__(self, path: Path, warn: Callable[[Phrase], object]) -> None:
        self.path = path.absolute()
        self._warn = warn
        self._connection: sqlite3.Connection | None = None
        self._inode: int | None = None

    def read(self, work: Work[T]) -> T:
        return self._run(partial(self._read, work), READ_PATIENCE, Storage.CANNOT_READ)

    def write(self, work: Work[T], patience: float = WRITE_PATIENCE) -> T:
        """All of the work is kept, or none of it."""
        attempt = partial(self._transact, "BEGIN IMMEDIATE", work)
        return self._run(attempt, patience, Storage.CANNOT_WRITE)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _run(self, attempt: Callable[[], T], patience: float, failure: Storage) -> T:
        # SQLite's own timeout counts afresh for each statement, and some locks ignore it.
        deadline = time.monotonic() + patience
        while True:
            try:
                return self._surviving_damage(attempt)
            except schema.Unusable as refusal:
                self.close()
                raise StoreError(refusal.args[0](path=str(self.path))) from None
            except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
                if not _is_lock(error):
                    self.close()
                    cause = str(error.strerror if isinstance(error, OSError) else error)
                    raise StoreError(failure(path=str(self.path), cause=cause)) from None
            if time.monotonic() >= deadline:
                raise Locked(failure(path=str(self.path), cause=Storage.FILE_LOCKED()))
            time.sleep(0.002)

    def _surviving_damage(self, attempt: Callable[[], T]) -> T:
        # Another Parlour may have set the file aside, or a person removed it.
        if (inode := self._current_inode()) != self._inode:
            self.close()
        self._inode = inode
        try:
            return attempt()
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if not _is_damage(error):
                raise
        self._set_aside()
        return attempt()

    def _read(self, work: Work[T]) -> T:
        if self._current_inode() is not None:
            try:
                return self._transact("BEGIN", work)
            except sqlite3.OperationalError as error:
                if self._connection or _is_lock(error):
                    raise
        with connections.for_reading(self.path) as db:
            return work(db)

    def _transact(self, begin: str, work: Work[T]) -> T:
        with self._connection or self._open() as db:
            db.execute(begin)
            schema.version(db)  # refuses a file that a newer Parlour has since migrated
            return work(db)

    def _open(self) -> sqlite3.Connection:
        try:
            self._connection = connections.for_writing(self.path)
        except sqlite3.OperationalError as error:
            if _code(error) not in _NO_SHARED_MEMORY:
                raise
            connections.give_up_log(self.path)
            self._connection = connections.for_writing(self.path)
        self._inode = self._current_inode()
        return self._connection

    def _current_inode(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except (FileNotFoundError, NotADirectoryError):
            return None

    def _set_aside(self) -> None:
        if self._current_inode() == self._inode:
            companions = "-wal", "-shm", "-journal"
            # Closing first would write the log into the damaged file, and delete the log.
            try:
                aside = set_aside(self.path, *companions)
            except PermissionError:  # Windows renames no open file
                self.close()
                aside = set_aside(self.path, *companions)
            self._warn(Storage.DATABASE_SET_ASIDE(to=str(aside)))
        self.close()


def _code(error: Exception) -> int:
    """SQLite's extended result code, whose low byte is the kind of failure."""
    return getattr(error, "sqlite_errorcode", 0)


def _is_lock(error: Exception) -> bool:
    return _code(error) & 0xFF == sqlite3.SQLITE_BUSY


def _is_damage(error: Exception) -> bool:
    if isinstance(error, UnicodeDecodeError):  # SQLite's complaint quotes the garbled bytes
        return error.object.startswith(b"malformed database schema")
    return _code(error) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
