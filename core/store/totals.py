"""The statistics, kept added up so that they open as quickly after 10,000 games as after 10."""

import sqlite3
from collections.abc import Iterable
from functools import reduce

import msgspec

from parlour.core.game.errors import printable
from parlour.core.game.tally import Tally
from parlour.core.games import GAMES
from parlour.core.play.players import JOINERS, SPACES
from parlour.core.store.stats import PlayerTotals

_KEY = "player = ? AND kind = ? AND level = ?"


def read(db: sqlite3.Connection) -> list[PlayerTotals]:
    rows = db.execute("SELECT player, kind, level, tally FROM totals ORDER BY player, kind, level")
    return [
        PlayerTotals(
            printable(str(player), SPACES + JOINERS), kind, printable(str(level)), _tally(tally)
        )
        for player, kind, level, tally in rows
        if kind in GAMES
    ]


def add(db: sqlite3.Connection, game: int, results: Iterable[PlayerTotals]) -> None:
    for *key, tally in results:
        db.execute("INSERT INTO results VALUES (?, ?, ?, ?, ?)", (game, *key, _text(tally)))
        row = db.execute(f"SELECT tally FROM totals WHERE {_KEY}", key).fetchone()
        total = (_tally(row[0]) if row else Tally()).then(tally)
        db.execute("REPLACE INTO totals VALUES (?, ?, ?, ?)", (*key, _text(total)))


def remove(db: sqlite3.Connection, game: int) -> None:
    """A streak cannot be subtracted from, so what the game was part of is added up again."""
    keys = db.execute("SELECT player, kind, level FROM results WHERE game = ?", (game,)).fetchall()
    db.execute("DELETE FROM results WHERE game = ?", (game,))
    for key in keys:
        rows = db.execute(f"SELECT tally FROM results WHERE {_KEY} ORDER BY rowid", key)
        total = reduce(Tally.then, (_tally(row[0]) for row in rows), Tally())
        db.execute(f"DELETE FROM totals WHERE {_KEY}", key)
        if total.games:
            db.execute("INSERT INTO totals VALUES (?, ?, ?, ?)", (*key, _text(total)))


def _text(tally: Tally) -> str:
    return msgspec.json.encode(tally).decode()


def _tally(text: str) -> Tally:
    try:
        return msgspec.json.decode(text, type=Tally)
    except (msgspec.DecodeError, TypeError, ValueError):  # one bad row must not hide the others
        return Tally()
