"""A server's tables in its database. Those that nobody is at are nowhere else."""

import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import msgspec

from parlour.core.game.errors import ParlourError
from parlour.core.hub.results import Identity
from parlour.core.hub.seating import Seating
from parlour.core.hub.table_notes import TableNotes
from parlour.core.store import saves

DATABASE = "tables.sqlite"

_TABLES = """SELECT tables.id, max(used, coalesce(played, 0)) AS latest, tables.notes, games.id,
    moves FROM tables LEFT JOIN games ON token = tables.game AND NOT over
    WHERE {which} ORDER BY latest DESC, tables.id DESC"""


class KeptTable(NamedTuple):
    """A table as it was last saved. If that is damaged, it has no notes."""

    id: int
    used: float = 0  # seconds since 1970
    notes: TableNotes | None = None
    game_id: int | None = None  # the save of its unfinished game
    moves: int = 0  # in that game


def every(db: sqlite3.Connection) -> list[KeptTable]:
    """All the tables. The one used last comes first, here and in `with_seats`."""
    return _select(db, "1")


def get(db: sqlite3.Connection, number: int) -> KeptTable | None:
    return next(iter(_select(db, "tables.id = ?", number)), None) if 0 < number < 2**63 else None


def with_seats(
    db: sqlite3.Connection, who: Identity | None, codes: Sequence[str]
) -> list[KeptTable]:
    """The tables that keep a seat for this person, or under one of these codes."""
    which = """tables.id IN (
        SELECT table_id FROM seats WHERE key = ? AND name = ?
        UNION SELECT table_id FROM seats WHERE code IN (SELECT value FROM json_each(?))
    )"""
    key, name = (who.key, who.name) if who else (None, None)
    return _select(db, which, key, name, msgspec.json.encode(codes).decode())


def count(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT count(*) FROM tables").fetchone()[0])


def last_number(db: sqlite3.Connection) -> int:
    """The highest number that a table has had, so that none comes to mean another table."""
    query = """SELECT max(
        (SELECT coalesce(max(id), 0) FROM tables),
        (SELECT coalesce(max(table_id), 0) FROM removed_tables),
        (SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'tables')
    )"""
    return int(db.execute(query).fetchone()[0])


def moves_by(db: sqlite3.Connection, game_id: int, seat: int) -> int:
    query = """SELECT count(*) FROM steps
        WHERE game = ? AND iif(json_valid(line), json_extract(line, '$.seat'), NULL) = ?"""
    return int(db.execute(query, (game_id, seat)).fetchone()[0])


def write(db: sqlite3.Connection, number: int, notes: TableNotes, game: str | None) -> None:
    """Save a table, whose game's save has the token `game`. The game before is deleted."""
    text = msgspec.json.encode(notes).decode()
    before = db.execute("SELECT game, notes FROM tables WHERE id = ?", (number,)).fetchone()
    if before == (game, text):
        return
    if before and before[0] != game:
        _erase_game(db, before[0])
    db.execute("REPLACE INTO tables VALUES (?, ?, ?, ?)", (number, game, time.time(), text))
    _index_seats(db, number, notes)
    # The host may have removed it a moment ago, and the server not have noticed yet.
    if db.execute("SELECT 1 FROM removed_tables WHERE table_id = ?", (number,)).fetchone():
        erase(db, number)


def mark_used(db: sqlite3.Connection, number: int) -> None:
    db.execute("UPDATE tables SET used = ? WHERE id = ?", (time.time(), number))


def abandon(db: sqlite3.Connection, number: int, codes: Sequence[str]) -> None:
    """Give up these seats of a resting table. With its last seat, the table goes."""
    if (table := get(db, number)) and (notes := table.notes):
        for member in notes.members:
            member.abandoned |= member.code in codes
        if notes.owners:
            (game,) = db.execute("SELECT game FROM tables WHERE id = ?", (number,)).fetchone()
            write(db, number, notes, game)
        else:
            erase(db, number)


def erase(db: sqlite3.Connection, number: int) -> None:
    if row := db.execute("SELECT game FROM tables WHERE id = ?", (number,)).fetchone():
        _erase_game(db, row[0])
    db.execute("DELETE FROM seats WHERE table_id = ?", (number,))
    db.execute("DELETE FROM tables WHERE id = ?", (number,))


def remove(db: sqlite3.Connection, number: int) -> None:
    """Erase a table for the host, and leave word for a server that may have it in memory."""
    erase(db, number)
    db.execute("INSERT OR IGNORE INTO removed_tables (table_id) VALUES (?)", (number,))


def removed_since(db: sqlite3.Connection, serial: int) -> dict[int, int]:
    """The tables that the host has removed, each by the serial number of its removal."""
    return dict(db.execute("SELECT id, table_id FROM removed_tables WHERE id > ?", (serial,)))


def unindexed(db: sqlite3.Connection) -> list[KeptTable]:
    """The tables that keep no seat, or of whose seats damage has taken some from the index."""
    which = """json_valid(tables.notes) AND (SELECT count(*) FROM seats WHERE table_id = tables.id)
        < max(1, json_array_length(tables.notes, '$.members'))"""
    return _select(db, which)


def reindex(db: sqlite3.Connection) -> None:
    """List again the seats that the index lacks, and erase the tables that keep none."""
    for table in unindexed(db):
        if table.notes and table.notes.owners:
            _index_seats(db, table.id, table.notes)
        elif table.notes:
            erase(db, table.id)


def _select(db: sqlite3.Connection, which: str, *values: object) -> list[KeptTable]:
    rows = db.execute(_TABLES.format(which=which), values).fetchall()
    return [_table(*row) for row in rows]


def _table(number: int, used: object, text: str, game_id: int | None, moves: object) -> KeptTable:
    with suppress(msgspec.DecodeError, ParlourError, RecursionError, TypeError, ValueError):
        notes = msgspec.json.decode(text, type=TableNotes)
        Seating(notes.plan, notes.members)  # refuses a table that cannot be
        time_used, move_count = msgspec.convert((used, moves or 0), tuple[saves.Time, int])
        return KeptTable(number, time_used, notes, game_id, move_count)
    return KeptTable(number)


def _index_seats(db: sqlite3.Connection, number: int, notes: TableNotes) -> None:
    db.execute("DELETE FROM seats WHERE table_id = ?", (number,))
    seats = ((number, member.key, member.login, member.code) for member in notes.members)
    db.executemany("INSERT INTO seats VALUES (?, ?, ?, ?)", seats)


def _erase_game(db: sqlite3.Connection, token: str | None) -> None:
    if row := db.execute("SELECT id FROM games WHERE token = ?", (token,)).fetchone():
        saves.erase(db, row[0])
