"""The mistakes that reviews have found in saved games, and which of them are solved."""

import sqlite3
from collections.abc import Mapping
from typing import NamedTuple

from parlour.core.store.database import Database

KEPT = 10  # of one player in one game
_WHICH = "game = ? AND step = ?"
_UNSOLVED = """SELECT mistakes.game, step FROM mistakes JOIN games ON games.id = mistakes.game
    WHERE games.game = ? AND NOT solved AND typeof(step) = 'integer'
    ORDER BY tries, loss DESC, mistakes.game, step LIMIT 1"""


class Mistake(NamedTuple):
    """A move in a saved game that a review has found fault with."""

    save: int
    step: int


class Mistakes:
    """The mistakes that are kept in the database, for a person to try again."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def keep(self, save: int, losses: Mapping[int, float]) -> None:
        """Keep the worst of these losses, given by step. One that is known stays as it is."""
        worst = sorted(losses, key=lambda step: -losses[step])[:KEPT]
        insert = """INSERT OR IGNORE INTO mistakes (game, step, loss)
            SELECT game, step, ? FROM steps WHERE game = ? AND step = ?"""
        rows = [(losses[step], save, step) for step in worst]
        self._database.write(lambda db: db.executemany(insert, rows))

    def next_unsolved(self, game: str) -> Mistake | None:
        """The worst of those that have been tried least."""

        def fetch(db: sqlite3.Connection) -> Mistake | None:
            row = db.execute(_UNSOLVED, (game,)).fetchone()
            return Mistake(*row) if row else None

        return self._database.read(fetch)

    def note_try(self, mistake: Mistake, solved: bool) -> None:
        update = f"UPDATE mistakes SET tries = tries + 1, solved = ? WHERE {_WHICH}"
        self._database.write(lambda db: db.execute(update, (solved, *mistake)))

    def forget(self, mistake: Mistake) -> None:
        self._database.write(lambda db: db.execute(f"DELETE FROM mistakes WHERE {_WHICH}", mistake))
