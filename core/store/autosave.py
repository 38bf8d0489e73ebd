"""Keeps one game's save level with its table."""

import json
import secrets
import sqlite3
import time
from typing import Any

from parlour.core.game.errors import Conflict
from parlour.core.play.history import Step
from parlour.core.play.table import Table
from parlour.core.records import record
from parlour.core.store import stats, totals
from parlour.core.store.database import WRITE_PATIENCE, Database
from parlour.core.store.saves import CLOCK_NOTE, Saved, erase, time_after_others


class Autosave:
    def __init__(self, database: Database, table: Table, saved: Saved | None = None) -> None:
        """`saved` is what the table was read from. Without it, this is a new game."""
        self.table = table
        self.id = saved.id if saved else None
        self.notes: dict[str, Any] = dict(saved.notes) if saved else {}  # the screens' own
        self._database = database
        # An id can mean another game once a damaged file has been replaced. A token cannot.
        self._token = saved.token if saved else secrets.token_hex(16)
        self._revision = saved.revision if saved else 0
        self._steps: list[Step] = list(table.steps) if saved else []
        self._notes = dict(self.notes)

    def sync(self, patience: float = WRITE_PATIENCE) -> None:
        """Write whatever is new, or raise `StoreError` and write it the next time."""
        steps = self.table.steps
        kept = min(len(steps), len(self._steps))
        while kept and steps[kept - 1] is not self._steps[kept - 1]:
            kept -= 1
        if not kept == len(steps) == len(self._steps):
            self.id = self._database.write(lambda db: self._write(db, kept), patience)
            self._revision += 1
            self._steps[kept:] = steps[kept:]
        elif self.notes != self._notes:
            query = "UPDATE games SET notes = ? WHERE token = ? AND revision = ?"
            values = json.dumps(self.notes), self._token, self._revision
            self._database.write(lambda db: db.execute(query, values), patience)
        self._notes = dict(self.notes)

    def fork(self) -> None:
        """Be a new game from now on, since another Parlour has gone on with the old one."""
        self._token, self._steps = secrets.token_hex(16), []

    def delete(self, patience: float = WRITE_PATIENCE) -> None:
        def work(db: sqlite3.Connection) -> None:
            if row := db.execute("SELECT id FROM games WHERE token = ?", (self._token,)).fetchone():
                erase(db, row[0])

        if self.id is not None:
            self._database.write(work, patience)

    def _write(self, db: sqlite3.Connection, kept: int) -> int:
        table, header = self.table, self.table.header
        query = "SELECT id, CAST(revision AS INTEGER), over FROM games WHERE token = ?"
        if row := db.execute(query, (self._token,)).fetchone():
            number, revision, was_over = row
            if revision != self._revision:
                raise Conflict("This game has moved on in another Parlour.")
        else:
            number, kept, was_over = self._insert(db), 0, False
        db.execute("DELETE FROM steps WHERE game = ? AND step >= ?", (number, kept))
        lines = (record.line(header, step) for step in table.steps[kept:])
        rows = [(number, step, line) for step, line in enumerate(lines, kept)]
        db.executemany("INSERT INTO steps VALUES (?, ?, ?)", rows)
        winner = table.whole_board.winner
        played = self._stamp(db, number)
        db.execute(
            "UPDATE games SET revision = ?, played = ?, moves = ?, over = ?, winner = ?,"
            " practice = ?, notes = ? WHERE id = ?",
            (
                *(self._revision + 1, played, len(table.steps) - 1, table.over, winner),
                *(table.practice, json.dumps(self.notes), number),
            ),
        )
        if was_over:
            totals.remove(db, number)
        totals.add(db, number, stats.results(table))
        return int(number)

    def _stamp(self, db: sqlite3.Connection, number: int) -> float:
        """The game's `played`: now, unless the clock has gone back since another was played."""
        now = time.time()
        played = max(now, time_after_others(db, number))
        if played > now:
            self.notes[CLOCK_NOTE] = now
        else:
            self.notes.pop(CLOCK_NOTE, None)
        return played

    def _insert(self, db: sqlite3.Connection) -> int | None:
        header = self.table.header
        players = json.dumps([str(player) for player in header.players])
        return db.execute(
            "INSERT INTO games (token, revision, game, players, started, played, moves, over,"
            " practice) VALUES (?, 0, ?, ?, ?, 0, 0, 0, 0)",
            (self._token, header.game.name, players, time.time()),
        ).lastrowid
