"""The people at one table, who stay together from game to game."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from parlour.core.game.errors import SetupError
from parlour.core.hub import limits
from parlour.core.hub import messages as say
from parlour.core.hub.guests import Guest, Reservation
from parlour.core.hub.hosted_table import HostedTable, TableNotes
from parlour.core.hub.phrases import Happening, HubNotice
from parlour.core.hub.roster import Roster
from parlour.core.hub.running_score import RunningScore, Score
from parlour.core.hub.seating import Seating
from parlour.core.play.clock import Clock, Timer
from parlour.core.play.link import Company
from parlour.core.play.table import Table
from parlour.core.store.autosave import Autosave
from parlour.core.store.store import Store


class Venue(NamedTuple):
    """What a hub provides for each of its parties."""

    store: Store
    clock: Clock
    keep_result: Callable[[HostedTable], object]
    update_lobby: Callable[[], object]


class Party:
    """Each attendee is either shown the latest game, or is in the waiting room for the next."""

    def __init__(self, table_id: int, seating: Seating, venue: Venue) -> None:
        self.id = table_id
        self.roster = Roster(seating)
        self.attendees = self.roster.attendees
        self.score = RunningScore()
        self.hosted: HostedTable | None = None  # a finished game stays while somebody looks at it
        self.update_lobby = venue.update_lobby
        self._venue = venue
        self._kept: dict[str, Timer] = {}  # by code, the seats of those who dropped between games

    @property
    def seating(self) -> Seating:
        return self.roster.seating

    @property
    def in_play(self) -> HostedTable | None:
        return self.hosted if self.hosted and not self.hosted.table.over else None

    def is_waiting(self, guest: Guest) -> bool:
        return not (self.hosted and guest in self.hosted.guests)

    def seat_kept_for(self, guest: Guest) -> Reservation | None:
        if hosted := self.in_play:
            number = hosted.seat_of(guest)
            return None if number is None else hosted.seats[number].reservation
        return next((member for member in self._dropped if member.identity == guest.identity), None)

    def take_up(self, save: Autosave, notes: TableNotes) -> HostedTable:
        self._discard_game()
        self.score = notes.score
        self.hosted = HostedTable(save, notes, self._venue.store, self._venue.clock, self)
        return self.hosted

    def disband(self) -> None:
        self._let_kept_seats_go()
        self._discard_game()

    # Coming and going

    def enter(self, guest: Guest, kept: Reservation | None = None) -> None:
        """With no seat kept for them they watch a game, or between games take a free seat."""
        hosted = self.in_play
        if kept:
            self._return_to_seat(guest, kept)
        elif hosted:
            players = hosted.table.header.players
            watcher = self.roster.add_watcher(guest, (player.name for player in players))
            hosted.announce_once(Happening.BEGAN_TO_WATCH(name=watcher.name))
            hosted.gather({guest: None})
        else:
            self.roster.add_watcher(guest, ())
            if self.seating.free_seats:
                self.roster.give_seat(guest)
        self._go_on()

    def leave(self, guest: Guest, *, dropped: bool) -> None:
        attendee = self.attendees.pop(guest)
        if attendee.reservation and dropped and self.score.games and not self.in_play:
            self._keep_seat(attendee.reservation)
        if hosted := self.hosted:
            hosted.leave(guest, dropped=dropped)
            if attendee.reservation:
                how = Happening.DROPPED if dropped else Happening.LEFT
                hosted.announce(how(name=attendee.name))
        self._go_on()

    def _return_to_seat(self, guest: Guest, kept: Reservation) -> None:
        hosted = self.hosted
        if other := self.roster.holder(kept):
            del self.attendees[other]
            if hosted:
                hosted.leave(other, dropped=True)
            other.send(say.Farewell(HubNotice.SEAT_TAKEN_ELSEWHERE()))
        if timer := self._kept.pop(kept.code, None):
            timer.cancel()
        self.roster.add_member(guest, kept)
        if hosted and (number := hosted.seat_under(kept)) is not None:
            hosted.announce(Happening.CAME_BACK(name=kept.name))
            hosted.gather({guest: number})

    @property
    def _dropped(self) -> list[Reservation]:
        """The members whose seats are kept for a while between games."""
        return [member for member in self.seating.members if member.code in self._kept]

    def _keep_seat(self, member: Reservation) -> None:
        if member.code not in self._kept:
            let_go = partial(self._let_go, member)
            self._kept[member.code] = self._venue.clock.after(limits.SEAT_KEPT_SECONDS, let_go)

    def _let_go(self, member: Reservation) -> None:
        del self._kept[member.code]
        self._go_on()
        self.update_lobby()

    def _let_kept_seats_go(self) -> None:
        while self._kept:
            self._kept.popitem()[1].cancel()

    # Getting the next game together

    def set_ready(self, guest: Guest, ready: bool) -> None:
        """Ready or not, the guest leaves a finished game for the waiting room."""
        if self.hosted and not self.is_waiting(guest):
            if self.in_play:
                return
            # If the rules have been changed, they must see them before they agree.
            ready &= self.hosted.table.header.options == self.seating.options
            self.hosted.look_away(guest)
        attendee = self.attendees[guest]
        attendee.ready = ready and attendee.reservation is not None
        self._go_on()

    def want_seat(self, guest: Guest, wanted: bool) -> None:
        attendee = self.attendees[guest]
        if attendee.reservation:
            return
        attendee.wants_seat = wanted
        if wanted and (hosted := self.in_play):
            hosted.announce_once(Happening.WANTS_SEAT(name=attendee.name))
        elif wanted and self.hosted:
            self.hosted.look_away(guest)
        self._go_on()

    def begin(self, guest: Guest) -> None:
        self._check_opener(guest)
        self._let_kept_seats_go()
        self.roster.free_seats_of_absent()
        self.roster.seat_watchers()
        self.seating.give_free_seats_to_bots()
        self._deal()

    def change(self, guest: Guest, plan: say.Plan) -> None:
        self._check_opener(guest)
        self.roster.change(plan)
        self._go_on()

    def _check_opener(self, guest: Guest) -> None:
        if self.in_play:
            raise SetupError(HubNotice.GAME_GOES_ON())
        if self.attendees[guest] is not self.roster.opener:
            raise SetupError(HubNotice.ONLY_THE_OPENER())

    def _go_on(self) -> None:
        self._settle_seats()
        if not self.in_play and self.roster.is_complete:
            self._deal()
        elif self.hosted and not self.in_play and not self.hosted.guests:
            self._discard_game()
        if self.hosted:
            self.hosted.tell_guests()

    def _settle_seats(self) -> None:
        """A seat waits for one who has gone while their game goes on, or for a while after."""
        if self.in_play:
            self.roster.free_seats_of_absent(but=self.in_play.notes.reservations.values())
        else:
            self.roster.free_seats_of_absent(but=self._dropped)
            self.roster.seat_watchers()

    def _deal(self) -> None:
        header = self.seating.deal()
        seats = {header.players[seat].name: seat for seat in header.people}
        reserved = {seats[member.name]: member for member in self.seating.members}
        save = Autosave(self._venue.store.database, Table(header))
        hosted = self.take_up(save, TableNotes(self.seating.plan, reserved, score=self.score))
        for attendee in self.attendees.values():
            attendee.ready = False
        hosted.gather({guest: seats.get(each.name) for guest, each in self.attendees.items()})

    def _discard_game(self) -> None:
        if self.hosted:
            self.hosted.discard()
        self.hosted = None

    # What its game tells and asks

    def game_ended(self, hosted: HostedTable) -> None:
        if not hosted.notes.has_ended:
            hosted.notes.has_ended = True
            self.score.add(hosted.table, hosted.notes.people)
            self._venue.keep_result(hosted)
        for seat in hosted.seats.values():
            if seat.dropped:
                self._keep_seat(seat.reservation)
        self._settle_seats()

    def hand_dealt(self, hosted: HostedTable) -> None:
        """Seat the watchers who have asked. The last bot gives way, so no other is renamed."""
        for guest, attendee in list(self.attendees.items()):
            players = hosted.table.header.players
            bots = [seat for seat, player in enumerate(players) if player.is_bot]
            level = players[bots[-1]].level if bots else None
            if attendee.wants_seat and level and level in self.seating.plan.levels:
                reservation = self.roster.give_seat(guest, level)
                hosted.notes.plan = self.seating.plan
                hosted.replace_bot(bots[-1], guest, reservation)
                self.update_lobby()

    def name_of(self, guest: Guest) -> str:
        return self.attendees[guest].name

    def company(self, guest: Guest) -> Company:
        own = self.attendees[guest]
        scores = {} if self.in_play else self.scores()
        return Company(
            watchers=self.roster.watchers,
            ready=self.roster.ready,
            wins={name: score.wins for name, score in scores.items()},
            plays_next=own.wants_seat or own.reservation is not None,
        )

    def scores(self) -> dict[str, Score]:
        """By the names of those who are to play next."""
        people = dict(enumerate(member.identity for member in self.seating.members))
        return self.score.by_name(self.seating.game.name, self.seating.players(), people)
