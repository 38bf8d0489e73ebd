"""The people at one table, who stay together from game to game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from parlour.core.game.errors import SetupError
from parlour.core.hub import messages as say
from parlour.core.hub.guests import Guest, Reservation, free_name
from parlour.core.hub.hosted_table import HostedTable, TableNotes
from parlour.core.hub.phrases import Happening, HubNotice
from parlour.core.hub.running_score import RunningScore, Score
from parlour.core.hub.seating import Seating
from parlour.core.play.clock import Clock
from parlour.core.play.link import Company
from parlour.core.play.players import Player
from parlour.core.play.table import Table
from parlour.core.store.autosave import Autosave
from parlour.core.store.store import Store


class Venue(NamedTuple):
    """What a hub provides for each of its parties."""

    store: Store
    clock: Clock
    keep_result: Callable[[HostedTable], object]
    update_lobby: Callable[[], object]


@dataclass(eq=False)
class Attendee:
    """A guest who is at the table now."""

    name: str  # at this table, where a seat may have been kept under another
    reservation: Reservation | None = None  # None for a watcher
    ready: bool = False
    wants_seat: bool = False


class Party:
    """An attendee is either shown the latest game, or is in the waiting room for the next."""

    def __init__(self, table_id: int, seating: Seating, venue: Venue) -> None:
        self.id = table_id
        self.seating = seating
        self.attendees: dict[Guest, Attendee] = {}
        self.score = RunningScore()
        self.hosted: HostedTable | None = None  # a finished game stays while somebody looks at it
        self._venue = venue

    @property
    def in_play(self) -> HostedTable | None:
        return self.hosted if self.hosted and not self.hosted.table.over else None

    def is_waiting(self, guest: Guest) -> bool:
        return not (self.hosted and guest in self.hosted.guests)

    def host(self, save: Autosave, notes: TableNotes) -> HostedTable:
        self._put_game_away()
        self.score = notes.score
        self.hosted = HostedTable(self.id, save, notes, self._venue.store, self._venue.clock, self)
        return self.hosted

    def close(self) -> None:
        """For good: its game is deleted."""
        self._put_game_away()

    # Coming and going

    def enter(self, guest: Guest, seat: int | None = None) -> None:
        """During a game they take this seat back, or watch. Between games they take a free one."""
        hosted = self.in_play
        if hosted and seat is not None:
            self._return_to_seat(guest, hosted, seat)
        else:
            names = [member.name for member in self.seating.members]
            names += (attendee.name for attendee in self.attendees.values())
            attendee = self.attendees[guest] = Attendee(free_name(guest.name, names))
            if hosted:
                hosted.announce(Happening.BEGAN_TO_WATCH(name=attendee.name))
                hosted.enter(guest, None)
            elif self.seating.free_seats:
                self._give_seat(guest)
        self._go_on()

    def leave(self, guest: Guest, *, dropped: bool = False) -> None:
        attendee = self.attendees.pop(guest)
        self._free_unused_seats()
        if hosted := self.hosted:
            hosted.leave(guest)
            how = Happening.DROPPED if dropped and attendee.reservation else Happening.LEFT
            hosted.announce(how(name=attendee.name))
        self._go_on()

    def _return_to_seat(self, guest: Guest, hosted: HostedTable, number: int) -> None:
        seat = hosted.seats[number]
        if seat.owner and seat.owner in self.attendees:
            del self.attendees[seat.owner]
            hosted.leave(seat.owner)
            seat.owner.send(say.Farewell(HubNotice.SEAT_TAKEN_ELSEWHERE()))
        seat.reservation.pass_to(guest)
        self.attendees[guest] = Attendee(seat.reservation.name, seat.reservation)
        hosted.announce(Happening.CAME_BACK(name=seat.reservation.name))
        hosted.enter(guest, number)

    # Getting the next game together

    def set_ready(self, guest: Guest, ready: bool) -> None:
        """Either way they leave a finished game for the waiting room."""
        attendee = self.attendees[guest]
        if self.in_play and not self.is_waiting(guest):
            return
        attendee.ready = ready and attendee.reservation is not None
        if self.hosted:
            self.hosted.look_away(guest)
        self._go_on()

    def want_seat(self, guest: Guest, wanted: bool) -> None:
        attendee = self.attendees[guest]
        if attendee.reservation or attendee.wants_seat == wanted:
            return
        attendee.wants_seat = wanted
        if wanted and (hosted := self.in_play):
            hosted.announce(Happening.WANTS_SEAT(name=attendee.name))
        elif wanted and self.hosted:
            self.hosted.look_away(guest)
        self._go_on()

    def begin(self, guest: Guest) -> None:
        self._check_opener(guest)
        self.seating.give_free_seats_to_bots()
        self._deal()

    def change(self, guest: Guest, plan: say.Plan) -> None:
        """Whoever was ready had agreed to something else, and must say so again."""
        self._check_opener(guest)
        self.seating = Seating(plan, self.seating.members)
        for attendee in self.attendees.values():
            attendee.ready = False
            if attendee.reservation not in self.seating.members:
                attendee.reservation = None
        self._go_on()

    def _check_opener(self, guest: Guest) -> None:
        members = self.seating.members
        if self.in_play:
            raise SetupError(HubNotice.GAME_GOES_ON())
        if not members or self.attendees[guest].reservation is not members[0]:
            raise SetupError(HubNotice.ONLY_THE_OPENER())

    def _go_on(self) -> None:
        if not self.in_play:
            self._seat_watchers()
            players = [each for each in self.attendees.values() if each.reservation]
            if not self.seating.free_seats and all(each.ready for each in players):
                self._deal()
            elif self.hosted and not self.hosted.guests:
                self._put_game_away()
        if self.hosted:
            self.hosted.tell_guests()

    def _free_unused_seats(self) -> None:
        """A seat is kept for someone who has gone only while they have a game to come back to."""
        kept = [attendee.reservation for attendee in self.attendees.values()]
        kept += self.in_play.notes.reservations.values() if self.in_play else ()
        self.seating.members = [member for member in self.seating.members if member in kept]

    def _seat_watchers(self) -> None:
        for guest, attendee in self.attendees.items():
            if attendee.wants_seat and self.seating.has_room:
                self._give_seat(guest)

    def _give_seat(self, guest: Guest, bot_level: str | None = None) -> Reservation:
        attendee = self.attendees[guest]
        attendee.reservation = guest.reserve(attendee.name)
        attendee.wants_seat = False
        self.seating.add(attendee.reservation, bot_level)
        return attendee.reservation

    def _deal(self) -> None:
        header = self.seating.header()
        seats = {header.players[seat].name: seat for seat in header.people}
        for member in self.seating.members:
            member.note = None
        reserved = {seats[member.name]: member for member in self.seating.members}
        save = Autosave(self._venue.store.database, Table(header))
        hosted = self.host(save, TableNotes(self.seating.plan, reserved, score=self.score))
        for attendee in self.attendees.values():
            attendee.ready = False
        hosted.gather({guest: seats.get(each.name) for guest, each in self.attendees.items()})

    def _put_game_away(self) -> None:
        if self.hosted:
            self.hosted.discard()
        self.hosted = None

    # What its game tells and asks

    def game_ended(self, hosted: HostedTable) -> None:
        """It can end again after an undo, but counts once."""
        if not hosted.notes.counted:
            hosted.notes.counted = True
            players = hosted.table.header.players
            self.score.add(hosted.table, dict(enumerate(map(self._scorer, players))))
            self._venue.keep_result(hosted)
        self._free_unused_seats()
        self._seat_watchers()

    def hand_dealt(self, hosted: HostedTable) -> None:
        """The last bot gives way, which leaves the others their names."""
        for guest, attendee in list(self.attendees.items()):
            players = hosted.table.header.players
            bots = [seat for seat, player in enumerate(players) if player.is_bot]
            level = players[bots[-1]].level if bots else None
            if attendee.wants_seat and level and level in self.seating.plan.levels:
                reservation = self._give_seat(guest, level)
                hosted.notes.plan = self.seating.plan
                hosted.hand_over(bots[-1], guest, reservation)
                self._venue.update_lobby()

    def update_lobby(self) -> None:
        self._venue.update_lobby()

    def name_of(self, guest: Guest) -> str:
        return self.attendees[guest].name

    def company(self, guest: Guest) -> Company:
        attendees = self.attendees.values()
        own = self.attendees[guest]
        played = self.score.games.get(self.seating.game.name)
        return Company(
            watchers=[each.name for each in attendees if not each.reservation],
            ready=[each.name for each in attendees if each.ready],
            wins={p.name: self.score_of(p).wins for p in self.seating.players()} if played else {},
            plays_next=own.wants_seat or own.reservation is not None,
        )

    def score_of(self, player: Player) -> Score:
        return self.score.of(self.seating.game.name, self._scorer(player))

    def _scorer(self, player: Player) -> str:
        """A name alone does not get a person's score."""
        people = (member.identity for member in self.seating.members if member.name == player.name)
        who = None if player.is_bot else next(people, None)
        return f"{who.key} {who.name}" if who else player.name
