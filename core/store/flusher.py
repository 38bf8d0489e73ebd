"""Moves what was written from SQLite's write-ahead log into the file itself, and onto the disk.

A move is written to the log, which the system may hold in memory for half a minute. Flushing it
waits for the disk, so a thread does that. The thread ends as soon as there is nothing to flush.
"""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from parlour.core.store import connections

DELAY = 1.0  # seconds from a write to its flush, so that a run of moves shares one
LONG_LOG = 1_000_000  # bytes, from which the thread begins the log afresh
LONGEST_LOG = 4_000_000  # from which a write does so itself, since the thread is not keeping up


class Flusher:
    """Looks after the log of one connection, which is used only by the thread that made it."""

    def __init__(self, db: sqlite3.Connection, path: Path) -> None:
        self._db = db
        self._path = path.resolve()
        self._log = Path(f"{self._path}-wal")
        self._lock = threading.Lock()  # held for each write, and to change the two below
        self._due: float | None = None  # when to flush. None if there is nothing to flush
        self._thread: threading.Thread | None = None
        self._stopping = threading.Event()
        self._limit = 0  # bytes of log, worked out anew after each flush
        if self._log_size():  # left by a migration, or by a Parlour that was killed
            with self._lock:
                self._flush_soon()

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Goes round each write."""
        if self._due is None or not self._limit:
            self._limit = self._longest_log()
        if self._log_size() > self._limit:
            self.flush_now()
            self._limit = self._longest_log()
        with self._lock:
            yield
            self._flush_soon()

    def flush_now(self) -> None:
        """Wait for the disk, and empty the log. What cannot be flushed stays safe in the log."""
        self.stop()
        with suppress(sqlite3.Error):
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

    def stop(self) -> bool:
        """End the thread, until the next write. Returns whether anything is left to flush."""
        if thread := self._thread:
            self._stopping.set()
            thread.join()
            self._stopping.clear()
        return self._due is not None

    def _log_size(self) -> int:
        try:
            return self._log.stat().st_size
        except OSError:
            return 0

    def _longest_log(self) -> int:
        """A flush can grow the file by the size of the log, so the log must leave room for that."""
        from shutil import disk_usage  # It is slow to load, and most commands write nothing.

        try:
            return min(LONGEST_LOG, (disk_usage(self._path.parent).free + self._log_size()) // 3)
        except OSError:
            return LONGEST_LOG

    def _flush_soon(self) -> None:
        if self._due is None:
            self._due = time.monotonic() + DELAY
        if not self._thread:
            self._thread = threading.Thread(target=self._run, name="flusher", daemon=True)
            self._thread.start()

    def _run(self) -> None:
        while True:
            with self._lock:
                if self._due is None or self._stopping.is_set():
                    self._thread = None
                    return
                seconds = self._due - time.monotonic()
            if self._stopping.wait(seconds):
                continue
            with self._lock:
                self._due = None
            if self._must_try_again():
                with self._lock:
                    self._flush_soon()

    def _must_try_again(self) -> bool:
        """Flush. A lock or a full disk may pass, and the next write meets any other failure."""
        try:
            return not self._flush()
        except sqlite3.Error as error:
            return connections.failure(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL)

    def _flush(self) -> bool:
        """Move the log into the file while writes go on. Returns whether all of it is there."""
        with (
            closing(connections.existing(self._path)) as db,
            closing(connections.existing(self._path)) as reader,
        ):
            connections.tune(db)
            db.execute("PRAGMA synchronous = NORMAL")
            # While anyone is reading the log, no write begins it afresh. One that did so during a
            # flush could spoil the file, in SQLite before 3.51.3.
            reader.executescript("BEGIN; PRAGMA user_version")
            busy, logged, flushed = db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
            if busy or flushed < logged:
                return False
            if logged > 0:
                if self._log_size() > LONG_LOG:
                    reader.rollback()
                self._write_nothing_new(db)
            return True

    def _write_nothing_new(self, db: sqlite3.Connection) -> None:
        """Spares the next move a wait for the disk.

        The first write after a flush begins the log afresh and waits for the disk, unless the log
        is being read. So this is that write.
        """
        with self._lock, suppress(sqlite3.OperationalError), db:
            db.execute("BEGIN IMMEDIATE")
            (version,) = db.execute("PRAGMA user_version").fetchone()
            db.execute(f"PRAGMA user_version = {version}")
