"""The ways to open the SQLite file. None of them waits for a lock."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from parlour.core.store import schema

CACHE_KB = 256  # the system caches the file too, and a server would else grow by 2 MB for each


def for_writing(path: Path) -> sqlite3.Connection:
    """Makes the file and its folder if need be, and brings the file up to today's format."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    db = _connect(path.as_uri())
    try:
        if not db.execute("PRAGMA page_count").fetchone()[0]:
            with suppress(OSError):  # it will hold hidden hands; some disks have no modes
                path.chmod(0o600)
            db.execute("PRAGMA journal_mode = WAL")
        if db.execute("PRAGMA journal_mode").fetchone()[0] == "wal":
            # No move waits for the disk. A power cut can lose the last commits, but not the file.
            db.execute("PRAGMA synchronous = NORMAL")
        db.execute(f"PRAGMA cache_size = -{CACHE_KB}")
        schema.migrate(db)
    except BaseException:
        db.close()
        raise
    return db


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
    with closing(_connect(path.as_uri())) as db:
        db.execute("PRAGMA locking_mode = EXCLUSIVE")  # the log's index is then in our own memory
        schema.version(db)  # refuses a file that is not ours to change
        db.execute("PRAGMA journal_mode = DELETE")


def _frozen(path: Path) -> sqlite3.Connection:
    # Immutable needs no lock file beside it, which a read-only folder cannot hold. But it
    # overlooks the log or journal of a Parlour that was killed, and so would misread the file.
    companions = (Path(f"{path}{ending}") for ending in ("-wal", "-journal"))
    unfinished = any(file.exists() and file.stat().st_size for file in companions)
    how = "mode=ro&readonly_shm=1" if unfinished else "immutable=1"
    return _connect(f"{path.as_uri()}?{how}")


def _connect(uri: str) -> sqlite3.Connection:
    db = sqlite3.connect(uri, timeout=0, isolation_level=None, uri=True)
    db.text_factory = lambda data: data.decode(errors="replace")
    return db
