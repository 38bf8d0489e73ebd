"""The SQLite file, and all that can go wrong with it."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TypeVar

from parlour.core.game.errors import StoreError
from parlour.core.store.home import set_aside, shown

FORMAT = 1
APPLICATION = int.from_bytes(b"Prlr")
PATIENCE = 2.0  # seconds to wait for another Parlour's write

_SCHEMA = """
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    token TEXT NOT NULL UNIQUE,
    revision INTEGER NOT NULL,
    game TEXT NOT NULL,
    players TEXT NOT NULL,
    started REAL NOT NULL,
    played REAL NOT NULL,
    moves INTEGER NOT NULL,
    over INTEGER NOT NULL,
    winner INTEGER,
    practice INTEGER NOT NULL,
    notes TEXT NOT NULL DEFAULT '{}'
);
CREATE INDEX latest ON games (played);
CREATE INDEX unfinished ON games (played) WHERE NOT over;
CREATE TABLE steps (
    game INTEGER NOT NULL, step INTEGER NOT NULL, line TEXT NOT NULL, PRIMARY KEY (game, step)
);
CREATE TABLE results (
    game INTEGER NOT NULL, player TEXT NOT NULL, kind TEXT NOT NULL, level TEXT NOT NULL,
    tally TEXT NOT NULL
);
CREATE INDEX results_of ON results (game);
CREATE TABLE totals (
    player TEXT NOT NULL, kind TEXT NOT NULL, level TEXT NOT NULL, tally TEXT NOT NULL,
    PRIMARY KEY (player, kind, level)
)
"""

T = TypeVar("T")


class _Foreign(sqlite3.DatabaseError):
    """A sound database, but not one of Parlour's."""


class Database:
    """Opened when first needed. Every failure comes out as a `StoreError`."""

    def __init__(self, path: Path, warn: Callable[[str], object]) -> None:
        self.path = path.absolute()
        self.warn = warn
        self._connection: sqlite3.Connection | None = None
        self._inode: int | None = None

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        return self._run(work, writing=False)

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """All of the work is kept, or none of it."""
        return self._run(work, writing=True)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _run(self, work: Callable[[sqlite3.Connection], T], *, writing: bool) -> T:
        try:
            try:
                return self._attempt(work, writing)
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                if not _is_damage(error):
                    raise
                self._set_aside()
                return self._attempt(work, writing)
        except (sqlite3.Error, OSError) as error:
            self.close()
            cause = error.strerror if isinstance(error, OSError) else str(error)
            verb = "write" if writing else "read"
            raise StoreError(f"Cannot {verb} {shown(self.path)}: {cause}.") from None

    def _attempt(self, work: Callable[[sqlite3.Connection], T], writing: bool) -> T:
        # Another Parlour may have set the file aside, or a person removed it.
        if (inode := self._find()) != self._inode:
            self.close()
        self._inode = inode
        if not self._connection and not writing and (stand_in := self._stand_in()):
            with closing(stand_in):
                return work(stand_in)
        connection = self._connection or self._open()
        with connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            return work(connection)

    def _find(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except (FileNotFoundError, NotADirectoryError):
            return None

    def _stand_in(self) -> sqlite3.Connection | None:
        """What to read when there is no file yet, or one that cannot be opened for writing."""
        if self._inode is not None:
            try:
                self._open()
            except sqlite3.OperationalError as error:
                if _is_damage(error):
                    raise
                if frozen := self._open_frozen():
                    return frozen
            else:
                return None
        empty = _connect("file::memory:")
        empty.executescript(_SCHEMA)
        return empty

    def _open_frozen(self) -> sqlite3.Connection | None:
        """For reading only, and None if the file holds nothing yet."""
        # Immutable needs no lock file beside it, which a read-only folder cannot hold. But it
        # overlooks the log, where a Parlour that was killed has left its latest moves.
        log = Path(f"{self.path}-wal")
        how = "mode=ro&readonly_shm=1" if log.exists() and log.stat().st_size else "immutable=1"
        with ExitStack() as cleanup:
            frozen = cleanup.enter_context(closing(_connect(f"{self.path.as_uri()}?{how}")))
            if not self._version(frozen):
                return None
            cleanup.pop_all()
            return frozen

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        connection = _connect(self.path.as_uri())
        try:
            version = self._version(connection)
            if not version:
                with suppress(OSError):  # it will hold hidden hands; some disks have no modes
                    self.path.chmod(0o600)
            _start_log(connection)
            connection.execute("PRAGMA synchronous = NORMAL")
            if not version:
                self._create(connection)
        except BaseException:
            connection.close()
            raise
        self._connection, self._inode = connection, self._find()
        return connection

    def _version(self, connection: sqlite3.Connection) -> int:
        """0 for a new file."""
        application, version, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if version > FORMAT:
            raise StoreError(f"{shown(self.path)} is from a newer Parlour. Upgrade to use it.")
        if tables and (application != APPLICATION or version < 1):
            raise _Foreign
        return int(version) if tables else 0

    def _create(self, connection: sqlite3.Connection) -> None:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            if not self._version(connection):  # another Parlour may have been quicker
                for statement in _SCHEMA.split(";"):
                    connection.execute(statement)
                connection.execute(f"PRAGMA application_id = {APPLICATION}")
                connection.execute(f"PRAGMA user_version = {FORMAT}")

    def _set_aside(self) -> None:
        if self._find() == self._inode:
            # Before closing, which would write the log into the damaged file and delete it.
            try:
                aside = set_aside(self.path, ("-wal", "-shm"))
            except PermissionError:  # Windows renames no open file
                self.close()
                aside = set_aside(self.path, ("-wal", "-shm"))
            self.warn(f"The saved games were damaged. The file is now {shown(aside)}")
        self.close()


def _connect(uri: str) -> sqlite3.Connection:
    connection = sqlite3.connect(uri, timeout=PATIENCE, isolation_level=None, uri=True)
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def _start_log(connection: sqlite3.Connection) -> None:
    """With a write-ahead log, a power cut can lose the last commits but never the file."""
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            # SQLite does not wait by itself when two Parlours do this to a new file at once.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.005)
        else:
            return


def _is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    # A plain error, given that the statements are sound, is a missing table or column.
    damage = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR
    # Python cannot decode SQLite's complaint if that quotes a garbled schema.
    return isinstance(error, _Foreign | UnicodeDecodeError) or code in damage
