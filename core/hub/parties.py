"""A hub's tables: which there are, which gives way to a new one, and those from before a stop."""

import math
from collections.abc import Iterator
from itertools import count

import msgspec

from parlour.core.game.errors import ParlourError, SetupError
from parlour.core.game.phrases import Fact
from parlour.core.hub import limits
from parlour.core.hub.guests import Guest
from parlour.core.hub.hosted_table import HostedTable, TableNotes
from parlour.core.hub.party import Party, Venue
from parlour.core.hub.phrases import HubNotice
from parlour.core.hub.seating import Seating
from parlour.core.play.table import Table
from parlour.core.store.autosave import Autosave


class Parties:
    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        self._by_id: dict[int, Party] = {}
        self._ids = count(1)
        for entry in reversed(venue.store.saves.entries(count=limits.TABLES, unfinished=True)):
            self._reopen(entry.id)

    def __iter__(self) -> Iterator[Party]:
        return iter(list(self._by_id.values()))

    def get(self, table_id: int) -> Party:
        if table_id not in self._by_id:
            raise SetupError(HubNotice.TABLE_CLOSED())
        return self._by_id[table_id]

    def of(self, guest: Guest) -> Party | None:
        return next((party for party in self._by_id.values() if guest in party.attendees), None)

    def awaiting(self, guest: Guest) -> Party | None:
        """The latest party at which a seat is kept under both their key and their name."""
        kept = ((party, party.seat_kept_for(guest)) for party in self)
        own = [party for party, seat in kept if seat and seat.login == guest.login]
        return max(own, key=lambda p: p.in_play.last_used if p.in_play else math.inf, default=None)

    def in_play(self) -> list[HostedTable]:
        return [hosted for party in self if (hosted := party.in_play)]

    def open(self, seating: Seating, opener: Guest) -> Party:
        self._make_space(opener)
        return self._add(seating)

    def close_if_finished(self, party: Party) -> None:
        if not party.attendees and not party.in_play:
            self._close(party.id)

    def _add(self, seating: Seating) -> Party:
        party = Party(next(self._ids), seating, self._venue)
        self._by_id[party.id] = party
        return party

    def _close(self, table_id: int) -> None:
        self._by_id.pop(table_id).disband()

    def _make_space(self, guest: Guest) -> None:
        """A table that nobody is at gives way: first the guest's own, then the least played."""
        deserted = {
            party.id: party.hosted for party in self if party.hosted and not party.attendees
        }
        own = [
            table_id
            for table_id, hosted in deserted.items()
            if all(seat.belongs_to(guest) for seat in hosted.seats.values())
        ]
        if len(own) >= limits.TABLES_A_GUEST:
            self._close(min(own, key=lambda table_id: deserted[table_id].last_used))
        elif len(self._by_id) >= limits.TABLES:
            if not deserted:
                raise SetupError(HubNotice.NO_FREE_TABLE(most=limits.TABLES))
            self._close(min(deserted, key=lambda table_id: _play_so_far(deserted[table_id])))

    def _reopen(self, save_id: int) -> None:
        store = self._venue.store
        try:
            saved = store.saves.get(save_id)
            table = saved.read()
            notes = msgspec.convert(saved.notes.get("table"), TableNotes, str_keys=True)
            seating = Seating(notes.plan, list(notes.reservations.values()))
        except (ParlourError, msgspec.ValidationError) as error:
            why: Fact = error.phrase if isinstance(error, ParlourError) else str(error)
        else:
            if isinstance(table, Table):
                seating.give_free_seats_to_bots()  # a plan of format 1 does not show them
                self._add(seating).take_up(Autosave(store.database, table, saved), notes)
                return
            why = table.objection
        store.warn(HubNotice.TABLE_NOT_REOPENED(number=save_id, why=why))


def _play_so_far(hosted: HostedTable) -> tuple[int, float]:
    return len(hosted.table.steps), hosted.last_used
