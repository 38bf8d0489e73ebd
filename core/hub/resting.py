"""The tables that rest on disk, as a hub reads them. A failing disk shows no path to a guest."""

import sqlite3
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from parlour.core.game.errors import ParlourError, SetupError, StoreError
from parlour.core.hub import kept_tables
from parlour.core.hub.guests import Guest, Reservation
from parlour.core.hub.kept_tables import KeptTable
from parlour.core.hub.phrases import HubNotice
from parlour.core.hub.table_notes import TableNotes
from parlour.core.play.table import Table
from parlour.core.store.database import Work
from parlour.core.store.phrases import Storage
from parlour.core.store.saves import Saved
from parlour.core.store.store import Store

T = TypeVar("T")


class RestingSeat(NamedTuple):
    """A guest's seat at a table that is on disk."""

    table_id: int
    used: float  # when the table last was, in seconds since 1970
    notes: TableNotes
    member: Reservation
    moves: int | None  # their own, since all of them would count the sealed answers. None: no game


class RestingTables:
    """The tables on disk. Those that are awake are among them, so the hub leaves those out."""

    def __init__(self, store: Store) -> None:
        """Raises `StoreError` if the database cannot be read."""
        self._store = store
        self._database = store.database
        self._seats: WeakKeyDictionary[Guest, list[RestingSeat]] = WeakKeyDictionary()
        self.failing = False  # whether the latest read failed
        self.last_number = self._database.read(kept_tables.last_number)
        self._last_removal = 0
        self.newly_removed()
        self._warnings_seen: int | None = None
        self.mend_index()

    def mend_index(self) -> None:
        """Mend the index of seats: at the start, and after any warning, which may be of damage."""
        if self._warnings_seen != len(self._store.warnings):
            self._warnings_seen = len(self._store.warnings)
            with suppress(StoreError):  # the next warning or start tries again
                if self._database.read(kept_tables.unindexed):
                    self._database.write(kept_tables.reindex)
                    self._seats.clear()

    def seats_of(self, guest: Guest) -> list[RestingSeat]:
        """Their seats, the latest first. The lobby asks at each change, so they are read once."""
        if guest not in self._seats:
            self._seats[guest] = []
            if not self.failing:
                with suppress(SetupError):
                    self._seats[guest] = self._read(partial(_seats_of, guest))
        return self._seats[guest]

    def changed(self, table_id: int, members: list[Reservation]) -> None:
        """Take note that a table has come to rest with these members, or has closed."""
        for guest, seats in list(self._seats.items()):
            was_theirs = any(seat.table_id == table_id for seat in seats)
            if was_theirs or any(member.was_held_by(guest) for member in members):
                del self._seats[guest]

    def count(self) -> int:
        """How many there are, or 0 on a failing disk, which must keep nobody from playing."""
        with suppress(SetupError):
            return 0 if self.failing else self._read(kept_tables.count)
        return 0

    def with_code(self, code: str) -> list[int]:
        tables = self._read(lambda db: kept_tables.with_seats(db, None, [code]))
        owned = ((table.id, table.notes.owners) for table in tables if table.notes)
        return [number for number, owners in owned if any(each.has_code(code) for each in owners)]

    def get(self, table_id: int) -> KeptTable | None:
        return self._read(lambda db: kept_tables.get(db, table_id))

    def game(self, kept: KeptTable) -> tuple[Table, Saved] | None:
        """Its unfinished game, played through again. Only the host is told why that fails."""
        if kept.game_id is None or not (kept.notes and (notes := kept.notes.game)):
            return None
        try:
            saved = self._store.saves.get(kept.game_id)
            table = saved.read_sound_part(self._store.warn)
        except ParlourError as error:
            why = error.phrase
        else:
            codes = {member.code for member in kept.notes.members}
            seats = sorted(seat for seat, code in notes.codes.items() if code in codes)
            if isinstance(table, Table) and seats == table.header.people:
                if saved.goes_beyond(table):  # a table has only one save, so this one will go
                    self._store.keep_as_record(saved.token, saved.text, Storage.DAMAGED_KEPT)
                return table, saved
            why = table.objection or HubNotice.SEATS_DAMAGED()
        warning = HubNotice.TABLE_NOT_REOPENED(number=kept.id, why=why)
        if warning not in self._store.warnings:
            self._store.warn(warning)
        raise SetupError(HubNotice.TABLE_UNREADABLE())

    def abandon(self, table_id: int, codes: list[str]) -> None:
        try:
            self._database.write(lambda db: kept_tables.abandon(db, table_id, codes))
        except StoreError:
            raise SetupError(HubNotice.DISK_FAILS()) from None
        self.changed(table_id, [])

    def newly_removed(self) -> list[int]:
        """The tables that the host has removed since this was last asked."""
        try:
            removed = self._read(lambda db: kept_tables.removed_since(db, self._last_removal))
        except SetupError:
            return []
        self._last_removal = max(removed, default=self._last_removal)
        if removed:
            self._seats.clear()
        return list(removed.values())

    def _read(self, work: Work[T]) -> T:
        try:
            found = self._database.read(work)
        except StoreError as error:
            if not self.failing:
                self._store.warn(error.phrase)
            self.failing = True
            raise SetupError(HubNotice.DISK_FAILS()) from None
        if self.failing:
            self.failing = False
            self._seats.clear()
        return found


def _seats_of(guest: Guest, db: sqlite3.Connection) -> list[RestingSeat]:
    seats = []
    for table in kept_tables.with_seats(db, guest.identity, guest.codes):
        if notes := table.notes:
            numbers = {code: seat for seat, code in notes.game.codes.items()} if notes.game else {}
            for member in notes.members:
                if member.was_held_by(guest):
                    moves = None
                    if table.game_id and member.code in numbers:
                        moves = kept_tables.moves_by(db, table.game_id, numbers[member.code])
                    seats.append(RestingSeat(table.id, table.used, notes, member, moves))
    return seats
