"""Keeps one table's save level with it: its notes and its game, which are written together."""

import sqlite3
from collections.abc import Callable
from functools import partial

import msgspec

from parlour.core.game.errors import Conflict
from parlour.core.hub import kept_tables
from parlour.core.hub.table_notes import TableNotes
from parlour.core.play.table import Table
from parlour.core.store.autosave import Autosave
from parlour.core.store.database import Database
from parlour.core.store.saves import Saved


class TableSave:
    """The `Save` of a table at the hub."""

    def __init__(self, database: Database, number: int, notes: Callable[[], TableNotes]) -> None:
        self.discarded = False  # if so, `sync` deletes the save
        self.is_deleted = False
        self._database = database
        self._number = number
        self._notes = notes
        self._game: Autosave | None = None
        self._written = b""  # the notes

    def follow(self, table: Table | None, saved: Saved | None = None) -> None:
        """Keep this game from now on, in place of the last. `saved` is what it was read from."""
        self._game = None
        if table:
            self._game = Autosave(self._database, table, saved, beside=self._write_notes)
            if saved and saved.goes_beyond(table):
                self.fork()  # the notes will name the new save, so it cannot wait for a move

    def note_use(self) -> None:
        """Have the time written at the next save, since a table is not idle once somebody sits."""
        self._written = b""

    def sync(self, patience: float) -> None:
        """Write whatever is new, or raise `StoreError` and write it the next time."""
        if self.discarded:
            self._database.write(partial(kept_tables.erase, number=self._number), patience)
            self.is_deleted = True
            return
        if self._game:
            try:
                self._game.sync(patience)
            except Conflict:  # only one server has this home, so the game in play is the true one
                self.fork()
                self._game.sync(patience)
        if (notes := msgspec.json.encode(self._notes())) != self._written:
            self._database.write(self._write_notes_and_time, patience)
            self._written = notes

    def fork(self) -> None:
        if self._game:
            self._game.fork()

    def _write_notes_and_time(self, db: sqlite3.Connection) -> None:
        self._write_notes(db)
        kept_tables.mark_used(db, self._number)

    def _write_notes(self, db: sqlite3.Connection) -> None:
        kept_tables.write(db, self._number, self._notes(), self._game.token if self._game else None)
