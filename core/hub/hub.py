"""Who is here, and the tables. It speaks in messages, and knows nothing of SSH."""

from collections.abc import Callable
from itertools import count

import msgspec

from parlour.core.game.errors import ParlourError, SetupError
from parlour.core.game.phrases import Fact, Phrase
from parlour.core.hub import limits
from parlour.core.hub import messages as say
from parlour.core.hub.guests import Guest
from parlour.core.hub.hosted_table import HostedTable, TableNotes
from parlour.core.hub.phrases import HostNews, HubNotice
from parlour.core.hub.waiting_table import WaitingTable
from parlour.core.play.clock import Clock
from parlour.core.play.players import YOU, numbered, read_name, same_name
from parlour.core.play.table import Table
from parlour.core.store.autosave import Autosave
from parlour.core.store.store import Store


class Hub:
    def __init__(self, store: Store, clock: Clock) -> None:
        self.guests: list[Guest] = []
        self.waiting_tables: dict[int, WaitingTable] = {}
        self.hosted_tables: dict[int, HostedTable] = {}
        self.on_news: Callable[[Phrase], object] = lambda news: None
        self._store = store
        self._clock = clock
        self._ids = count(1)
        store.save_retry.caught_up = self._tell_tables
        for entry in reversed(store.saves.entries(count=limits.TABLES, unfinished=True)):
            self._reopen(entry.id)

    def arrive(self, guest: Guest) -> None:
        """Raises `SetupError` for a name that cannot be shown."""
        guest.login = read_name(guest.name.capitalize() if guest.name.islower() else guest.name)
        for other in self.guests[:]:
            if guest.key and (other.key, other.login) == (guest.key, guest.login):
                self.depart(other)
                other.send(say.Farewell(HubNotice.CAME_IN_ELSEWHERE()))
        guest.name = self._free_name(guest.login)
        self.guests.append(guest)
        self.on_news(HostNews.GUEST_ARRIVED(name=guest.name))
        self._update_lobby()
        if own := [hosted for hosted in self._unfinished() if hosted.awaits(guest)]:
            self._enter(guest, max(own, key=lambda hosted: hosted.last_used).id)
            self._update_lobby()

    def depart(self, guest: Guest) -> None:
        if guest in self.guests:
            self.guests.remove(guest)
            self.on_news(HostNews.GUEST_DEPARTED(name=guest.name))
            self._get_up(guest)
            self._update_lobby()

    def hear(self, guest: Guest, message: say.FromGuest) -> None:
        if guest not in self.guests:
            return
        table = self._table_of(guest)
        try:
            match message, table:
                case say.Open(plan), _:
                    self._open(guest, plan)
                case say.Enter(table_id), _:
                    self._enter(guest, table_id)
                case say.Rejoin(code), _:
                    self._rejoin(guest, code)
                case say.Leave(table_id), _ if table and table.id == table_id:
                    self._get_up(guest)
                case say.Begin(), WaitingTable() as waiting:
                    self._begin(waiting)
                case say.Again(), HostedTable() as hosted if hosted.table.over:
                    self._play_again(guest, hosted)
                case _, HostedTable() as hosted if isinstance(message, say.AtTable):
                    hosted.hear(guest, message)
                    return  # a move changes nothing in the lobby
        except ParlourError as error:
            guest.send(say.Refused(error.phrase))
        self._update_lobby()

    def close(self) -> None:
        for hosted in self.hosted_tables.values():
            hosted.close()

    def stop(self) -> None:
        """Try once more to save, and then tell each guest the truth about their tables."""
        self.close()
        self._store.save_retry.close()
        unfinished = self._unfinished()
        if unsaved := sum(hosted.unsaved for hosted in unfinished):
            self._store.warn(HubNotice.TABLES_NOT_SAVED(count=unsaved, of=len(unfinished)))
        for guest in self.guests[:]:
            own = [hosted for hosted in unfinished if hosted.seat_of(guest) is not None]
            if any(hosted.unsaved for hosted in own):
                guest.send(say.Farewell(HubNotice.STOPPING_LOST()))
            elif own and not isinstance(self._table_of(guest), WaitingTable):
                guest.send(say.Farewell(HubNotice.STOPPING_KEPT()))
            else:
                guest.send(say.Farewell(HubNotice.STOPPING()))

    def _open(self, guest: Guest, plan: say.Plan) -> int:
        waiting = WaitingTable(next(self._ids), plan)
        self._get_up(guest)
        self._make_space(guest)
        self.waiting_tables[waiting.id] = waiting
        self._enter(guest, waiting.id)
        return waiting.id

    def _enter(self, guest: Guest, table_id: int) -> None:
        table = self.waiting_tables.get(table_id) or self.hosted_tables.get(table_id)
        if table is None:
            raise SetupError(HubNotice.TABLE_CLOSED())
        if guest in table.guests:
            return
        self._get_up(guest)
        if isinstance(table, HostedTable):
            table.enter(guest, table.seat_of(guest))
        else:
            table.guests.append(guest)
            if not table.free_seats:
                self._begin(table)

    def _begin(self, waiting: WaitingTable) -> None:
        header = waiting.header()
        by_name = {guest.name: guest for guest in waiting.guests}
        guests = {seat: by_name[header.players[seat].name] for seat in header.people}
        reserved = {seat: guest.reserve() for seat, guest in guests.items()}
        del self.waiting_tables[waiting.id]
        save = Autosave(self._store.database, Table(header))
        self._host(waiting.id, save, TableNotes(waiting.plan, reserved))
        for seat, guest in guests.items():
            self.hosted_tables[waiting.id].enter(guest, seat)

    def _play_again(self, guest: Guest, finished: HostedTable) -> None:
        if finished.guests[guest] is None:
            self._get_up(guest)  # the players' seats are not a watcher's to take
        elif finished.next_table in self.waiting_tables:
            self._enter(guest, finished.next_table)
        else:
            finished.next_table = self._open(guest, finished.plan)

    def _rejoin(self, guest: Guest, code: str) -> None:
        for hosted in self._unfinished():
            for seat, kept in hosted.seats.items():
                if kept.reservation.has_code(code):
                    self._get_up(guest)
                    hosted.enter(guest, seat)
                    return
        guest.guessed_wrong()
        raise SetupError(HubNotice.WRONG_CODE())

    def _get_up(self, guest: Guest) -> None:
        match table := self._table_of(guest):
            case WaitingTable():
                table.guests.remove(guest)
                if not table.guests:
                    del self.waiting_tables[table.id]
            case HostedTable():
                table.leave(guest)
                if table.table.over and not table.guests:
                    self._delete(table)

    def _make_space(self, guest: Guest) -> None:
        """A table that nobody is at gives way: first the guest's own, then the least played."""
        deserted = [hosted for hosted in self.hosted_tables.values() if not hosted.guests]
        own = [t for t in deserted if all(seat.belongs_to(guest) for seat in t.seats.values())]
        if len(own) >= limits.TABLES_A_GUEST:
            self._delete(min(own, key=lambda hosted: hosted.last_used))
        elif len(self.hosted_tables) + len(self.waiting_tables) >= limits.TABLES:
            if not deserted:
                raise SetupError(HubNotice.NO_FREE_TABLE(most=limits.TABLES))
            self._delete(min(deserted, key=lambda t: (len(t.table.steps), t.last_used)))

    def _delete(self, hosted: HostedTable) -> None:
        hosted.close()
        del self.hosted_tables[hosted.id]
        self._store.save_retry.discard(hosted.save)

    def _tell_tables(self) -> None:
        for hosted in list(self.hosted_tables.values()):
            hosted.tell_guests()

    def _host(self, table_id: int, save: Autosave, notes: TableNotes) -> None:
        self.hosted_tables[table_id] = HostedTable(
            table_id, save, notes, self._store.save_retry, self._clock, self._update_lobby
        )

    def _reopen(self, save_id: int) -> None:
        try:
            saved = self._store.saves.get(save_id)
            table = saved.read()
            notes = msgspec.convert(saved.notes.get("table"), TableNotes, str_keys=True)
        except (ParlourError, msgspec.ValidationError) as error:
            why: Fact = error.phrase if isinstance(error, ParlourError) else str(error)
        else:
            if isinstance(table, Table):
                self._host(next(self._ids), Autosave(self._store.database, table, saved), notes)
                return
            why = table.objection
        self._store.warn(HubNotice.TABLE_NOT_REOPENED(number=save_id, why=why))

    def _update_lobby(self) -> None:
        here = [guest.name for guest in self.guests]
        for guest in self.guests:
            if isinstance(self._table_of(guest), HostedTable):
                guest.lobby = None
            elif (lobby := say.Lobby(guest.name, here, self._summaries(guest))) != guest.lobby:
                guest.lobby = lobby
                guest.send(lobby)

    def _summaries(self, guest: Guest) -> list[say.TableSummary]:
        """Their own tables come first. One that nobody is at is shown only to its players."""
        summaries = [waiting.summary(guest) for waiting in self.waiting_tables.values()]
        for hosted in self._unfinished():
            if hosted.guests or hosted.seat_of(guest) is not None:
                summaries.append(hosted.summary(guest))
        return sorted(summaries, key=lambda summary: not summary.yours)

    def _free_name(self, name: str) -> str:
        taken = [YOU, *(guest.name for guest in self.guests)]
        names = (numbered(name, number) if number > 1 else name for number in count(1))
        return next(new for new in names if not any(same_name(new, old) for old in taken))

    def _unfinished(self) -> list[HostedTable]:
        return [hosted for hosted in self.hosted_tables.values() if not hosted.table.over]

    def _table_of(self, guest: Guest) -> WaitingTable | HostedTable | None:
        tables = self.waiting_tables | self.hosted_tables
        return next((table for table in tables.values() if guest in table.guests), None)
