"""The ways to open the SQLite file. None of them waits for a lock."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from parlour.core.store import schema

CACHE_KB = 256  # the system caches the file too, and a server would else grow by 2 MB for each


def for_writing(path: Path, check: Callable[[sqlite3.Connection], None]) -> sqlite3.Connection:
    """A connection to the file, which is made if need be and brought up to today's format.

    `check` sees a file that holds anything before it is changed, and may raise.
    """
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    db = _connect(uri_of(path))
    try:
        tune(db)
        if db.execute("PRAGMA page_count").fetchone()[0]:
            check(db)
        else:
            with suppress(OSError):  # it will hold hidden hands; some disks have no modes
                path.chmod(0o600)
            db.execute("PRAGMA journal_mode = WAL")
        if has_log(db):
            db.execute("PRAGMA synchronous = NORMAL")  # no move waits for the disk: `Flusher` does
        schema.migrate(db)
    except BaseException:
        db.close()
        raise
    return db


def existing(path: Path) -> sqlite3.Connection:
    """Opens the file as it is, and never makes one."""
    return _connect(f"{uri_of(path)}?mode=rw")


def tune(db: sqlite3.Connection) -> None:
    """The settings of every connection that writes."""
    db.execute(f"PRAGMA cache_size = -{CACHE_KB}")
    db.execute("PRAGMA fullfsync = ON")  # or macOS leaves what is written in the drive's memory
    db.execute("PRAGMA secure_delete = ON")  # so that mending a file brings back nothing deleted
    db.execute("PRAGMA wal_autocheckpoint = 0")  # that is the work of `Flusher`
    db.execute("PRAGMA journal_size_limit = 0")  # a log that begins afresh gives its room back


def has_log(db: sqlite3.Connection) -> bool:
    return bool(db.execute("PRAGMA journal_mode").fetchone()[0] == "wal")


def uri_of(path: PurePath) -> str:
    """SQLite refuses a URI with a host, so that of a Windows share goes into the URI's path."""
    text = path.as_posix()
    return f"file://{'' if text.startswith('/') else '/'}{quote(os.fsencode(text), safe='/:')}"


def failure(error: Exception) -> int:
    """The kind of an SQLite error, such as `SQLITE_BUSY`. It is 0 for any other error."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


@contextmanager
def for_reading(path: Path) -> Iterator[sqlite3.Connection]:
    """What to read when there is no file yet, or one that cannot be opened for writing."""
    with closing(_connect("file::memory:")) as copy:
        if path.exists():
            with closing(_frozen(path)) as frozen:
                if schema.version(frozen) == len(schema.MIGRATIONS):
                    yield frozen
                    return
                frozen.backup(copy)
        schema.migrate(copy)
        yield copy


def give_up_log(path: Path) -> None:
    """Turn a file from its write-ahead log to a rollback journal, which needs no shared memory."""
    with closing(_connect(uri_of(path))) as db:
        db.execute("PRAGMA locking_mode = EXCLUSIVE")  # the log's index is then in our own memory
        schema.version(db)  # refuses a file that is not ours to change
        db.execute("PRAGMA journal_mode = DELETE")


def _frozen(path: Path) -> sqlite3.Connection:
    # Immutable needs no lock file beside it, which a read-only folder cannot hold. But it
    # overlooks the log or journal of a Parlour that was killed, and so would misread the file.
    companions = (Path(f"{path}{ending}") for ending in ("-wal", "-journal"))
    unfinished = any(file.exists() and file.stat().st_size for file in companions)
    how = "mode=ro&readonly_shm=1" if unfinished else "immutable=1"
    return _connect(f"{uri_of(path)}?{how}")


def _connect(uri: str) -> sqlite3.Connection:
    db = sqlite3.connect(uri, timeout=0, isolation_level=None, uri=True)
    db.text_factory = lambda data: data.decode(errors="replace")
    return db
