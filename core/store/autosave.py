"""Keeps one game's save level with its table."""

import json
import math
import secrets
import sqlite3
import time

from parlour.core.game.errors import Conflict
from parlour.core.play.table import Table
from parlour.core.records import record
from parlour.core.store import stats
from parlour.core.store.database import WRITE_PATIENCE, Database, Work
from parlour.core.store.phrases import Storage
from parlour.core.store.saves import CLOCK_NOTE, LAST_TIME, Saved, erase

_FIND = "SELECT id, CAST(revision AS INTEGER), over, moves FROM games WHERE token = ?"
_INSERT = """INSERT INTO games (token, game, players, started, revision, played, moves, over,
    practice) VALUES (?, ?, ?, ?, 0, 0, 0, 0, 0)"""
_UPDATE = """UPDATE games SET revision = ?, played = ?, notes = ?, moves = ?, over = ?, winner = ?,
    practice = ? WHERE id = ?"""


class Autosave:
    """A game in play and its rows in the database, which `sync` brings up to date."""

    def __init__(
        self,
        database: Database,
        table: Table,
        saved: Saved | None = None,
        beside: Work[None] | None = None,
    ) -> None:
        """`saved` is what the table was read from. Without it, this is a new game.

        `beside` is written along with each move, in its transaction.
        """
        self.table = table
        self.id = saved.id if saved else None
        self.notes = dict(saved.notes) if saved else {}  # whatever else is kept with the game
        self.discarded = False  # if so, `sync` deletes the save
        self.database = database
        self._beside = beside
        # An id can mean another game once a damaged file has been replaced. A token cannot.
        self.token = saved.token if saved else secrets.token_hex(16)
        if saved and saved.goes_beyond(table):
            # Its next move begins a new save, since the old one has moves after a spoiled one.
            self.token = secrets.token_hex(16)
        self._revision = saved.revision if saved else 0
        self._saved_steps = list(table.steps) if saved else []
        self._saved_notes = dict(self.notes)

    def sync(self, patience: float = WRITE_PATIENCE) -> None:
        """Write whatever is new, or raise `StoreError` and write it the next time."""
        steps = self.table.steps
        kept = min(len(steps), len(self._saved_steps))
        while kept and steps[kept - 1] is not self._saved_steps[kept - 1]:
            kept -= 1
        if self.discarded:
            if self.id is not None:
                self.database.write(self._delete, patience)
        elif not kept == len(steps) == len(self._saved_steps):
            self.id = self.database.write(lambda db: self._write(db, kept), patience)
            self._revision += 1
            self._saved_steps[kept:] = steps[kept:]
        elif self.notes != self._saved_notes:
            query = "UPDATE games SET notes = ? WHERE token = ? AND revision = ?"
            values = json.dumps(self.notes), self.token, self._revision
            self.database.write(lambda db: db.execute(query, values), patience)
        self._saved_notes = dict(self.notes)

    def fork(self) -> None:
        """Be a new game from now on, since another Parlour has gone on with the old one."""
        self.token = secrets.token_hex(16)
        self._saved_steps = []

    def _delete(self, db: sqlite3.Connection) -> None:
        if row := db.execute(_FIND, (self.token,)).fetchone():
            erase(db, row[0])

    def _write(self, db: sqlite3.Connection, kept: int) -> int:
        table = self.table
        if not (row := db.execute(_FIND, (self.token,)).fetchone()):
            players = json.dumps([str(player) for player in table.header.players])
            new = db.execute(_INSERT, (self.token, table.header.game.name, players, time.time()))
            row = new.lastrowid, self._revision, False, None
        number, revision, was_over, moves = row
        if revision != self._revision:
            raise Conflict(Storage.SAVE_MOVED_ON())
        if moves != len(self._saved_steps) - 1:  # the save is new, or damage has cut it short
            kept = 0
        db.execute("DELETE FROM steps WHERE game = ? AND step >= ?", (number, kept))
        for index, step in enumerate(table.steps[kept:], kept):
            line = record.line(table.header, step)
            db.execute("INSERT INTO steps VALUES (?, ?, ?)", (number, index, line))
        played = self._played_time(db, number)
        summary = len(table.steps) - 1, table.over, table.whole_board.winner, table.practice
        db.execute(_UPDATE, (revision + 1, played, json.dumps(self.notes), *summary, number))
        if was_over:
            stats.remove(db, number)
        stats.add(db, number, stats.results(table))
        if self._beside:
            self._beside(db)
        return int(number)

    def _played_time(self, db: sqlite3.Connection, number: int) -> float:
        """Now, or just after the latest other game if the clock has gone back since that."""
        query = "SELECT played FROM games WHERE played < ? AND id != ? ORDER BY played DESC LIMIT 1"
        latest = db.execute(query, (LAST_TIME, number)).fetchone()
        now = time.time()
        if latest and latest[0] >= now:
            self.notes[CLOCK_NOTE] = now
            return math.nextafter(latest[0], math.inf)
        self.notes.pop(CLOCK_NOTE, None)
        return now
