"""Who is here, and the tables. It speaks in messages, and knows nothing of SSH."""

from itertools import count

import msgspec

from parlour.core.game.errors import ParlourError, SetupError, StoreError
from parlour.core.hub import limits
from parlour.core.hub import messages as say
from parlour.core.hub.guests import Claim, Guest, new_code
from parlour.core.hub.hosted_table import Arrangement, Room
from parlour.core.hub.phrases import HubNotice
from parlour.core.hub.waiting_table import Gathering
from parlour.core.play.clock import Clock
from parlour.core.play.players import YOU, numbered, read_name, same_name
from parlour.core.play.table import Table
from parlour.core.store.autosave import Autosave
from parlour.core.store.store import Store

STOPPING = "The server is stopping."


class Hub:
    def __init__(self, store: Store, clock: Clock) -> None:
        self.guests: list[Guest] = []
        self.gatherings: dict[int, Gathering] = {}
        self.rooms: dict[int, Room] = {}
        self._store, self._clock = store, clock
        self._numbers = count(1)
        store.save_retry.caught_up = self._tell_rooms
        self._reopen_rooms()

    def arrive(self, guest: Guest) -> None:
        """Raises `SetupError` for a name that cannot be shown."""
        guest.login = read_name(guest.name.capitalize() if guest.name.islower() else guest.name)
        for other in self.guests[:]:
            if guest.key and (other.key, other.login) == (guest.key, guest.login):
                self.depart(other)
                other.send(say.Farewell("You have come in from another terminal."))
        guest.name = self._free_name(guest.login)
        self.guests.append(guest)
        self._show_hall()
        own = [room for room in self.rooms.values() if self._holds_seat(room, guest)]
        if own:
            self._enter(guest, max(own, key=lambda room: room.used).id)
            self._show_hall()

    def depart(self, guest: Guest) -> None:
        if guest in self.guests:
            self.guests.remove(guest)
            self._get_up(guest)
            self._show_hall()

    def hear(self, guest: Guest, message: say.FromGuest) -> None:
        if guest not in self.guests:
            return
        room = self._room_of(guest)
        try:
            if isinstance(message, say.AtTable):
                if room:
                    room.hear(guest, message)
                return
            self._hear_in_hall(guest, message, room)
        except ParlourError as error:
            guest.send(say.Refused(str(error)))
        self._show_hall()

    def close(self) -> None:
        for room in self.rooms.values():
            room.close()

    def stop(self) -> None:
        """Try once more to save, and then tell each guest the truth about their tables."""
        self.close()
        save_retry = self._store.save_retry
        save_retry.close()
        unfinished = [room for room in self.rooms.values() if not room.table.over]
        unsaved = [room for room in unfinished if room.save in save_retry.behind]
        if unsaved:
            self._store.warn(HubNotice.STOPPING_UNSAVED(count=len(unsaved), of=len(unfinished)))
        for guest in self.guests[:]:
            own = [room for room in unfinished if room.seat_of(guest) is not None]
            if any(room in unsaved for room in own):
                reason = f"{STOPPING} Your table is not saved: some or all of it is lost."
            elif own and not self._gathering_of(guest):
                reason = f"{STOPPING} Your table is kept for when it is back."
            else:
                reason = STOPPING
            guest.send(say.Farewell(reason))

    def _hear_in_hall(self, guest: Guest, message: say.FromGuest, room: Room | None) -> None:
        gathering = self._gathering_of(guest)
        match message:
            case say.Open():
                self._open(guest, message.plan)
            case say.Enter():
                self._enter(guest, message.table)
            case say.Begin() if gathering:
                self._begin(gathering)
            case say.Leave() if (table := room or gathering) and table.id == message.table:
                self._get_up(guest)
            case say.Again() if room and room.table.over:
                if room.guests[guest] is None:
                    self._get_up(guest)  # the players' seats are not a watcher's to take
                elif room.sequel is not None and room.sequel in self.gatherings:
                    self._enter(guest, room.sequel)
                else:
                    room.sequel = self._open(guest, room.plan)
            case say.Rejoin():
                self._rejoin(guest, message.code)

    def _open(self, guest: Guest, plan: say.Plan) -> int:
        gathering = Gathering(next(self._numbers), plan)
        self._get_up(guest)
        self._make_room(guest)
        self.gatherings[gathering.id] = gathering
        self._enter(guest, gathering.id)
        return gathering.id

    def _enter(self, guest: Guest, number: int) -> None:
        if (table := self.gatherings.get(number) or self.rooms.get(number)) is None:
            raise SetupError("That table has closed.")
        if guest in table.guests:
            return
        self._get_up(guest)
        if isinstance(table, Room):
            table.enter(guest, table.seat_of(guest))
        else:
            table.guests.append(guest)
            if not table.empty:
                self._begin(table)

    def _begin(self, gathering: Gathering) -> None:
        header = gathering.header()
        by_name = {guest.name: guest for guest in gathering.guests}
        guests = {seat: by_name[header.players[seat].name] for seat in header.people}
        claims = {seat: Claim(g.name, g.key, new_code(), g.login) for seat, g in guests.items()}
        del self.gatherings[gathering.id]
        save = Autosave(self._store.database, Table(header))
        room = self._add_room(gathering.id, save, Arrangement(gathering.plan, claims))
        for seat, guest in guests.items():
            room.enter(guest, seat)

    def _rejoin(self, guest: Guest, code: str) -> None:
        for room in self.rooms.values():
            for number, seat in room.seats.items():
                if seat.claim.opens_to(code) and not room.table.over:
                    self._get_up(guest)
                    room.enter(guest, number)
                    return
        guest.guessed_wrong()
        raise SetupError("No seat has that code. It stood in the top line of your table.")

    def _get_up(self, guest: Guest) -> None:
        if gathering := self._gathering_of(guest):
            gathering.guests.remove(guest)
            if not gathering.guests:
                del self.gatherings[gathering.id]
        if room := self._room_of(guest):
            room.leave(guest)
            if room.table.over and not room.guests:
                self._clear_away(room)

    def _make_room(self, guest: Guest) -> None:
        """A table that nobody is at gives way: first the guest's own, then the least played."""
        deserted = [room for room in self.rooms.values() if not room.guests]
        own = [r for r in deserted if all(seat.belongs_to(guest) for seat in r.seats.values())]
        if len(own) >= limits.TABLES_A_GUEST:
            self._clear_away(min(own, key=lambda room: room.used))
        elif len(self.rooms) + len(self.gatherings) >= limits.TABLES:
            if not deserted:
                raise SetupError(f"All {limits.TABLES} tables are in use. Join one, or watch.")
            self._clear_away(min(deserted, key=lambda room: (len(room.table.steps), room.used)))

    def _clear_away(self, room: Room) -> None:
        room.close()
        del self.rooms[room.id]
        self._store.save_retry.discard(room.save)

    def _tell_rooms(self) -> None:
        for room in list(self.rooms.values()):
            room.tell_guests()

    def _add_room(self, number: int, save: Autosave, arrangement: Arrangement) -> Room:
        room = Room(number, save, arrangement, self._store.save_retry, self._clock, self._show_hall)
        self.rooms[number] = room
        return room

    def _reopen_rooms(self) -> None:
        store = self._store
        for entry in reversed(store.saves.entries(count=limits.TABLES, unfinished=True)):
            try:
                saved = store.saves.get(entry.id)
                table = saved.read()
                arrangement = msgspec.convert(saved.notes.get("table"), Arrangement, str_keys=True)
                if not isinstance(table, Table):
                    raise StoreError(table.objection or "")
            except (ParlourError, msgspec.ValidationError) as error:
                why = error.phrase if isinstance(error, ParlourError) else str(error)
                store.warn(HubNotice.TABLE_NOT_REOPENED(number=entry.id, why=why))
            else:
                self._add_room(
                    next(self._numbers), Autosave(store.database, table, saved), arrangement
                )

    def _show_hall(self) -> None:
        here = [guest.name for guest in self.guests]
        for guest in self.guests:
            if self._room_of(guest):
                guest.hall = None
            elif (hall := say.Hall(guest.name, here, self._listings(guest))) != guest.hall:
                guest.hall = hall
                guest.send(hall)

    def _listings(self, guest: Guest) -> list[say.Listing]:
        """Their own tables first. One that nobody is at is shown only to its players."""
        tables = [gathering.listing(guest) for gathering in self.gatherings.values()]
        for room in self.rooms.values():
            if not room.table.over and (room.guests or room.seat_of(guest) is not None):
                tables.append(room.listing(guest))
        return sorted(tables, key=lambda table: not table.yours)

    def _free_name(self, name: str) -> str:
        taken = [YOU, *(guest.name for guest in self.guests)]
        names = (numbered(name, number) if number > 1 else name for number in count(1))
        return next(new for new in names if not any(same_name(new, old) for old in taken))

    def _holds_seat(self, room: Room, guest: Guest) -> bool:
        seat = room.seat_of(guest)
        if seat is None or room.table.over:
            return False
        return room.seats[seat].claim.login == guest.login

    def _room_of(self, guest: Guest) -> Room | None:
        return next((room for room in self.rooms.values() if guest in room.guests), None)

    def _gathering_of(self, guest: Guest) -> Gathering | None:
        return next((table for table in self.gatherings.values() if guest in table.guests), None)
