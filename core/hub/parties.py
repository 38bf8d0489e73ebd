"""A hub's tables. One is awake while it is used, rests on disk, and wakes for its members."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from parlour.core.game.errors import SetupError
from parlour.core.hub import limits
from parlour.core.hub.guests import Guest, Reservation
from parlour.core.hub.messages import Plan
from parlour.core.hub.party import HubServices, Party
from parlour.core.hub.phrases import HubNotice
from parlour.core.hub.resting import RestingSeat, RestingTables
from parlour.core.hub.seating import Seating
from parlour.core.hub.table_save import TableSave


class HeldSeat(NamedTuple):
    """A seat that is a guest's, or was during this visit, at a table awake or resting."""

    table_id: int
    plan: Plan
    member: Reservation


class Parties:
    """All the tables of a hub. Iterating gives those that are awake."""

    def __init__(self, hub: HubServices) -> None:
        self._hub = hub
        self._awake: dict[int, Party] = {}
        self._resting = RestingTables(hub.store)
        self._closing: dict[int, TableSave] = {}  # closed, but a failing disk still has them
        self._ids = count(self._resting.last_number + 1)

    def __iter__(self) -> Iterator[Party]:
        return iter(list(self._awake.values()))

    def __len__(self) -> int:
        return len(self._awake)

    # Finding a table

    def get(self, table_id: int) -> Party:
        """The table of that number, woken if need be."""
        return self._awake.get(table_id) or self._wake(table_id)

    def of(self, guest: Guest) -> Party | None:
        """The table that a guest is at."""
        return next((party for party in self._awake.values() if guest in party.attendees), None)

    def open_to(self, guest: Guest, table_id: int) -> Party:
        """The table, if they may enter. A private or deserted one is only for its members."""
        party = self._awake.get(table_id)
        if party and (party.is_listed or guest in party.attendees):
            return party
        if table_id in self.tables_of(guest):
            return self.get(table_id)
        raise SetupError(HubNotice.TABLE_CLOSED())

    def with_code(self, code: str) -> tuple[Party, Reservation] | None:
        """The table and the seat that have a rejoin code."""
        for party in self:
            if member := party.member_with(code):
                return party, member
        for table_id in filter(self._is_resting, self._resting.with_code(code)):
            party = self._wake(table_id)
            if member := party.member_with(code):
                return party, member
        return None

    def resting_seats(self, guest: Guest) -> list[RestingSeat]:
        return [seat for seat in self._resting.seats_of(guest) if self._is_resting(seat.table_id)]

    def seats_held_by(self, guest: Guest) -> list[HeldSeat]:
        """Their seats at every table, the latest first."""
        latest_first = sorted(self, key=lambda party: (party.last_left, party.id), reverse=True)
        awake = [
            HeldSeat(party.id, party.seating.plan, member)
            for party in latest_first
            for member in party.seating.members
            if member.was_held_by(guest)
        ]
        resting = self.resting_seats(guest)
        return awake + [HeldSeat(seat.table_id, seat.notes.plan, seat.member) for seat in resting]

    def tables_of(self, guest: Guest) -> list[int]:
        """The tables that keep a seat for them, the latest first."""
        seats = self.seats_held_by(guest)
        return list(dict.fromkeys(s.table_id for s in seats if s.member.belongs_to(guest)))

    # Opening and closing

    def check_room(self, opener: Guest) -> None:
        """Raise `SetupError` if a limit forbids a new table. No old one gives way."""
        if len(self.tables_of(opener)) >= limits.TABLES_A_GUEST:
            raise SetupError(HubNotice.TOO_MANY_OWN_TABLES(count=limits.TABLES_A_GUEST))
        if max(self._resting.count(), len(self._awake)) >= limits.TABLES:
            raise SetupError(HubNotice.NO_FREE_TABLE(count=limits.TABLES))

    def open(self, seating: Seating) -> Party:
        party = Party(next(self._ids), seating, self._hub)
        self._awake[party.id] = party
        return party

    def abandon(self, guest: Guest, table_id: int) -> None:
        """Give up their seat for good. It needs no waking, so a damaged game can be given up."""
        seats = (seat for seat in self.seats_held_by(guest) if seat.table_id == table_id)
        own = [seat.member for seat in seats if seat.member.belongs_to(guest)]
        if party := self._awake.get(table_id):
            for member in own:
                party.abandon(member)
            self.close_if_finished(party)
        elif own:
            self._resting.abandon(table_id, [member.code for member in own])

    def close_if_finished(self, party: Party) -> None:
        """Close a table that nobody can come back to. Between games a watcher may take it on."""
        if not party.notes().owners and (party.in_play or not party.attendees):
            self._close(party)

    def tidy(self) -> bool:
        """Close what the host has removed, and let what has been deserted a while rest.

        Returns whether the lobby may have changed.
        """
        was_failing = self._resting.failing
        were_awake = len(self._awake)
        self._resting.mend_index()
        removed = self._resting.newly_removed()
        for table_id in removed:
            if party := self._awake.get(table_id):
                party.send_away(list(party.attendees), HubNotice.TABLE_REMOVED())
                self._close(party)
        self._closing = {n: save for n, save in self._closing.items() if not save.is_deleted}
        crowded = len(self._awake) > limits.TABLES_AWAKE
        long_ago = self._hub.clock.now() - limits.AWAKE_SECONDS
        for party in self:
            if not (party.attendees or party.unsaved) and (crowded or party.last_left <= long_ago):
                del self._awake[party.id]
                party.close()
                self._resting.changed(party.id, party.seating.members)
        return bool(removed) or was_failing or len(self._awake) < were_awake

    def _is_resting(self, table_id: int) -> bool:
        return table_id not in self._awake and table_id not in self._closing

    def _wake(self, table_id: int) -> Party:
        kept = self._resting.get(table_id) if self._is_resting(table_id) else None
        if not (kept and kept.notes):
            raise SetupError(HubNotice.TABLE_CLOSED())
        game = self._resting.game(kept)
        party = Party(table_id, Seating(kept.notes.plan, kept.notes.members), self._hub)
        party.restore(kept.notes, game)
        self._awake[table_id] = party
        return party

    def _close(self, party: Party) -> None:
        del self._awake[party.id]
        party.send_away(list(party.attendees), HubNotice.TABLE_CLOSED())
        party.close()
        self._hub.store.save_retry.discard(party.save)
        self._closing[party.id] = party.save
        self._resting.changed(party.id, [])
