"""Telling a damaged file from a sound one, which may yet be newer, foreign or altered by hand.

SQLite reports only some damage. A spoiled index hides rows without a word, a spoiled name of a
column looks like a mistake in a query, and a spoiled header like another program's file.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from parlour.core.store import connections, layouts, schema

FEW_ROWS = 1000  # a table of no more is checked whenever the file is opened
# The failures that damage can cause, apart from those that say so.
_DOUBTFUL = {
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_MISMATCH,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_TOOBIG,
}


class Suspected(Exception):
    """Raised by work that finds rows missing, to have the whole file checked."""


def is_certain(error: Exception) -> bool:
    if isinstance(error, UnicodeDecodeError):  # SQLite's complaint quotes the garbled bytes
        return error.object.startswith(b"malformed database schema")
    return connections.failure(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_possible(error: Exception) -> bool:
    doubtful = Suspected, schema.Unusable, UnicodeDecodeError, MemoryError
    return isinstance(error, doubtful) or connections.failure(error) in _DOUBTFUL


def shows_at_a_glance(db: sqlite3.Connection, path: Path) -> bool:
    """Whether there is a sign of damage, among those that are quick to see in a file of any size.

    These are the kinds that would hide many games, or that writing would spread.
    """
    with db:
        db.execute("BEGIN")
        if not (version := schema.version(db)):
            return path.stat().st_size > _length(db) or _pragma(db, "user_version") != 0
        if path.stat().st_size > _length(db) or _pragma(db, "auto_vacuum") or _shares_a_root(db):
            return True
        if not layouts.expected(version) <= layouts.of(db) or _hides_games(db):
            return True
        for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            name = '"{}"'.format(table.replace('"', '""'))
            (rows,) = db.execute(
                f"SELECT count(*) FROM (SELECT 1 FROM {name} LIMIT {FEW_ROWS + 1})"
            )
            if rows[0] <= FEW_ROWS and _pragma(db, f"integrity_check({name})") != "ok":
                return True
    return False


def is_found(path: Path) -> bool:
    """Check the whole file. No connection to it may be open: reading it would drop their locks."""
    with path.open("rb") as file:
        if file.read(19)[18:] > b"\2":  # SQLite would take the file as one that it may only read
            return True
    try:
        with closing(connections.existing(path)) as db:
            db.execute("BEGIN")
            return _is_damaged(db)
    except (UnicodeDecodeError, MemoryError):
        return True
    except sqlite3.Error as error:
        if connections.failure(error) == sqlite3.SQLITE_BUSY:
            raise
        # These statements are sound, so a plain error is the file's.
        return is_certain(error) or connections.failure(error) == sqlite3.SQLITE_ERROR


def _is_damaged(db: sqlite3.Connection) -> bool:
    query = "SELECT * FROM pragma_application_id, pragma_user_version"
    mark, stated = db.execute(query).fetchone()
    if mark != schema.APPLICATION:
        return layouts.one_byte_apart(mark, schema.APPLICATION)
    if layouts.is_newer(stated):
        return False
    layout = layouts.of(db)
    if layouts.likeliest_version(layout, stated) != stated:
        return True
    expected = layouts.expected(stated)
    if any(_is_garbled(sql, sound) for sql in layout - expected for sound in expected - layout):
        return True
    return _pragma(db, "integrity_check(1)") != "ok"


def _is_garbled(statement: str, sound: str) -> bool:
    """Whether the two differ only in one short stretch, and not as an `ALTER TABLE` leaves them."""
    same_start = next(n for n in range(len(sound) + 1) if statement[n : n + 1] != sound[n : n + 1])
    one, other = statement[same_start:], sound[same_start:]
    # A spoiled space, or a character that has become one, changes the length as well.
    return len(one) == len(other) or any(
        one[mine:] == other[theirs:] for mine in range(4) for theirs in range(4)
    )


def _hides_games(db: sqlite3.Connection) -> bool:
    """Whether the index that lists the games has more or fewer than there are."""
    query = """SELECT (SELECT count(*) FROM games NOT INDEXED)
        != (SELECT count(played) FROM games INDEXED BY latest)"""
    return bool(db.execute(query).fetchone()[0])


def _shares_a_root(db: sqlite3.Connection) -> bool:
    query = "SELECT count(*) > count(DISTINCT rootpage) FROM sqlite_master WHERE rootpage"
    return bool(db.execute(query).fetchone()[0])


def _length(db: sqlite3.Connection) -> int:
    """The file's length by its header. SQLite would cut off whatever lies beyond."""
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return int(db.execute(query).fetchone()[0])


def _pragma(db: sqlite3.Connection, name: str) -> object:
    return db.execute(f"PRAGMA {name}").fetchall()[0][0]
