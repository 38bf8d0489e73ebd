"""The tables, indexes and triggers that a sound file of each format has."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress

from parlour.core.store import schema

_MANY_FORMATS = 100


def is_newer(stated: int) -> bool:
    """Whether a file that states this format is to be left alone, as a newer Parlour's.

    A number that is far too high, and one byte away from a known format, is a spoiled one.
    """
    known = range(1, len(schema.MIGRATIONS) + 1)
    is_spoiled = stated >= _MANY_FORMATS and any(one_byte_apart(stated, each) for each in known)
    return stated > known[-1] and not is_spoiled


def one_byte_apart(one: int, other: int) -> bool:
    """Whether two numbers of a file's header differ in just one byte."""
    return ((one ^ other) & 0xFFFFFFFF).to_bytes(4).count(0) == 3


def empty(version: int) -> sqlite3.Connection:
    """A database of this format, in memory."""
    db = sqlite3.connect(":memory:", isolation_level=None)
    try:
        for migration in schema.MIGRATIONS[:version]:
            for statement in migration:
                if callable(statement):
                    statement(db)
                else:
                    db.execute(statement)
        db.execute(f"PRAGMA application_id = {schema.APPLICATION}")
        db.execute(f"PRAGMA user_version = {version}")
    except BaseException:
        db.close()
        raise
    return db


def of(db: sqlite3.Connection) -> set[str]:
    """The statements that made a database's tables, indexes and triggers."""
    return evenly_spaced(sql for (sql,) in db.execute("SELECT sql FROM sqlite_master"))


def expected(version: int) -> set[str]:
    with closing(empty(version)) as db:
        return of(db)


def evenly_spaced(statements: Iterable[object]) -> set[str]:
    return {" ".join(sql.split()) for sql in statements if isinstance(sql, str)}


def likeliest_version(layout: set[str], stated: int) -> int:
    """The format that a file says it has, unless its layout is more like another's."""
    if not layout:
        return stated if 0 < stated <= len(schema.MIGRATIONS) else len(schema.MIGRATIONS)
    unlike: dict[int, int] = {}
    with suppress(sqlite3.Error):  # no file has got past a migration that fails
        for version in range(1, len(schema.MIGRATIONS) + 1):
            unlike[version] = len(layout ^ expected(version))
    # One spoiled statement is two differences: one that is missing, and one too many.
    if stated in unlike and min(unlike.values()) > 0:
        unlike[stated] -= 2
    return min(unlike, key=lambda version: (unlike[version], version != stated, -version))
