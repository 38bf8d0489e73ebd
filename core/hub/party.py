"""The people at one table, who stay together from game to game."""

import time
from collections.abc import Callable, Iterable
from copy import deepcopy
from typing import NamedTuple

from parlour.core.game.errors import SetupError
from parlour.core.game.options import TableOptions
from parlour.core.game.phrases import Phrase
from parlour.core.hub import limits
from parlour.core.hub import messages as say
from parlour.core.hub.guests import Guest, Reservation
from parlour.core.hub.hosted_table import HostedTable
from parlour.core.hub.phrases import Happening, HubNotice
from parlour.core.hub.results import Identity
from parlour.core.hub.roster import KeptSeats, Roster
from parlour.core.hub.running_score import RunningScore
from parlour.core.hub.seating import Seating
from parlour.core.hub.table_notes import GameNotes, TableNotes
from parlour.core.hub.table_save import TableSave
from parlour.core.play.clock import Clock
from parlour.core.play.link import PartyStatus
from parlour.core.play.rivalry import Rivalries
from parlour.core.play.sitting import Score, Sitting
from parlour.core.play.table import Table
from parlour.core.store.saves import Saved
from parlour.core.store.store import Store


class HubServices(NamedTuple):
    """What a hub provides for each of its parties."""

    store: Store
    clock: Clock
    keep_result: Callable[[HostedTable], object]
    update_lobby: Callable[[], object]
    rivalries: Callable[[Identity, str], Rivalries]


class Party:
    """The people at one table. Each is shown its latest game, or waits for the next."""

    def __init__(self, table_id: int, seating: Seating, hub: HubServices) -> None:
        self.id = table_id
        self.roster = Roster(seating)
        self.attendees = self.roster.attendees
        self.score = RunningScore()
        self.private = seating.plan.levels.count(None) == 1  # nobody else may see it or watch
        self.hosted: HostedTable | None = None  # a finished game stays while somebody looks at it
        self.save = TableSave(hub.store.database, table_id, self.notes)
        self.last_left = hub.clock.now()
        self.last_used = time.time()  # the same moment, as a date that the lobby can show
        self.update_lobby = hub.update_lobby
        self.rivalries = hub.rivalries
        self._hub = hub
        self._score_before_the_end: RunningScore | None = None
        self._kept = KeptSeats(hub.clock, self._seat_came_free)
        self._last_rules: TableOptions | None = None  # of the latest game, which its players know

    @property
    def seating(self) -> Seating:
        return self.roster.seating

    @property
    def in_play(self) -> HostedTable | None:
        return self.hosted if self.hosted and not self.hosted.table.over else None

    @property
    def is_listed(self) -> bool:
        """Whether the lobby shows it to everybody."""
        return bool(self.attendees) and not self.private

    def is_waiting(self, guest: Guest) -> bool:
        return not (self.hosted and guest in self.hosted.guests)

    def seat_kept_for(self, guest: Guest) -> Reservation | None:
        return next((member for member in self.seating.members if member.belongs_to(guest)), None)

    def member_with(self, code: str) -> Reservation | None:
        return next((member for member in self.seating.members if member.has_code(code)), None)

    # Its save

    @property
    def unsaved(self) -> bool:
        return self.save in self._hub.store.save_retry.behind

    def notes(self) -> TableNotes:
        game = self.hosted.notes if self.hosted else None
        return TableNotes(self.seating.plan, self.seating.members, self.score, self.private, game)

    def write(self) -> None:
        self._hub.store.save_retry.save(self.save, caught_up=self._tell_guests)

    def restore(self, notes: TableNotes, game: tuple[Table, Saved] | None) -> None:
        """Be as it was saved, with nobody at it yet."""
        self.score = notes.score
        self.private = notes.private
        if game and notes.game:
            self._take_up(notes.game, *game)
        else:
            for member in notes.owners:
                self._kept.keep(member, limits.REGATHERING_SECONDS)

    def close(self) -> None:
        """Stop its clocks. Its save stays."""
        self._kept.follow(awaited=False)
        if self.hosted:
            self.hosted.close()

    # Coming and going

    def enter(self, guest: Guest, kept: Reservation | None = None) -> None:
        """Let a guest in: to their own seat, else to watch a game, or to a free seat."""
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
        self.last_left = self._hub.clock.now()
        self.last_used = time.time()
        if attendee.reservation and dropped and self.score.games and not self.in_play:
            self._kept.keep(attendee.reservation, limits.SEAT_KEPT_SECONDS)
        if hosted := self.hosted:
            hosted.leave(guest, attendee.reservation, dropped=dropped)
            if attendee.reservation:
                how = Happening.DROPPED if dropped else Happening.LEFT
                hosted.announce(how(name=attendee.name))
        self._go_on()

    def send_away(self, guests: Iterable[Guest], why: Phrase) -> None:
        """Send guests back to the lobby, where they are told why."""
        for guest in guests:
            del self.attendees[guest]
            guest.sent_away = why
            if self.hosted:
                self.hosted.look_away(guest)

    def abandon(self, member: Reservation) -> None:
        """An absent member gives up their seat for good. A bot plays it to the game's end."""
        if not self.roster.holder(member):
            member.abandoned = True
            self._kept.release(member)
            if self.hosted:
                self.hosted.abandon(member)
            self._go_on()

    def _return_to_seat(self, guest: Guest, kept: Reservation) -> None:
        hosted = self.hosted
        if other := self.roster.holder(kept):
            del self.attendees[other]
            if hosted:
                hosted.leave(other, kept, dropped=True)
            other.send(say.Farewell(HubNotice.SEAT_TAKEN_ELSEWHERE()))
        self._kept.release(kept)
        self.save.note_use()
        self.roster.add_member(guest, kept, self._last_rules)
        if hosted and (number := hosted.seat_under(kept)) is not None:
            hosted.announce(Happening.CAME_BACK(name=kept.name))
            hosted.gather({guest: number})

    def _seat_came_free(self) -> None:
        self._go_on()
        self.update_lobby()

    # Who may watch, and who may play

    def set_private(self, guest: Guest, private: bool) -> None:
        self._check_opener(guest)
        if self._is_solo and private != self.private:
            self.private = private
            watchers = [other for other in self.attendees if other is not guest]
            self.send_away(watchers, HubNotice.TABLE_MADE_PRIVATE())
            self._announce(Happening.MADE_PRIVATE() if private else Happening.OPENED_UP())
            self._go_on()

    def want_seat(self, guest: Guest, wanted: bool) -> None:
        if self.attendees[guest].reservation:
            return
        self.roster.want_seat(guest, wanted)
        if wanted and (hosted := self.in_play):
            hosted.announce_once(Happening.WANTS_SEAT(name=self.name_of(guest)))
        elif wanted and self.hosted:
            self.hosted.look_away(guest)
        self._go_on()

    def answer(self, guest: Guest, name: str, yes: bool) -> None:
        """The opener's answer to a watcher who has asked for a bot's seat."""
        self._check_opener(guest)
        if watcher := self.roster.answer(name, yes):
            if yes:
                self._announce(Happening.LET_IN(opener=self.name_of(guest), name=name))
            else:
                watcher.send(say.Refused(HubNotice.BOTS_STAY()))
            self._go_on()

    @property
    def _is_solo(self) -> bool:
        return self.seating.plan.levels.count(None) == 1

    # Getting the next game together

    def set_ready(self, guest: Guest, ready: bool) -> None:
        """Note whether a guest is ready. Either way they leave a finished game to wait."""
        attendee = self.attendees[guest]
        if self.hosted and not self.is_waiting(guest):
            if self.in_play:
                return
            # If the rules have been changed, they must see them before they agree.
            ready &= attendee.rules_seen == self.seating.options
            self.hosted.look_away(guest)
        attendee.ready = ready and attendee.reservation is not None
        if attendee.ready:
            attendee.rules_seen = self.seating.options
        self._go_on()

    def begin(self, guest: Guest) -> None:
        """Deal at the opener's word, with bots in the free seats."""
        self._check_opener_between_games(guest)
        self.attendees[guest].rules_seen = self.seating.options
        if names := self.roster.yet_to_see_the_rules:
            raise SetupError(HubNotice.RULES_NOT_SEEN(names=names))
        self._kept.release_all()
        self.roster.free_seats_of_absent()
        self.roster.seat_watchers(only_if_rules_seen=True)
        self.seating.give_free_seats_to_bots()
        self._deal()

    def change(self, guest: Guest, plan: say.Plan) -> None:
        self._check_opener_between_games(guest)
        before = self.seating.options
        self.roster.change(plan)
        self.attendees[guest].rules_seen = self.seating.options
        self.private &= self._is_solo
        if self.seating.options != before:
            self._announce(Happening.CHANGED_RULES(name=self.name_of(guest)))
        self._go_on()

    def _check_opener(self, guest: Guest) -> None:
        if self.attendees[guest] is not self.roster.opener:
            raise SetupError(HubNotice.ONLY_THE_OPENER())

    def _check_opener_between_games(self, guest: Guest) -> None:
        if self.in_play:
            raise SetupError(HubNotice.GAME_GOES_ON())
        self._check_opener(guest)

    def _announce(self, happening: Phrase) -> None:
        if self.hosted:
            self.hosted.announce(happening)

    def _go_on(self) -> None:
        """Settle what a change leads to: free seats, a deal if all are ready, and the save."""
        self._settle_seats()
        if not self.in_play and self.roster.is_complete:
            self._deal()
        elif self.hosted and not self.in_play and not self.hosted.guests:
            self.hosted.close()
            self.hosted = None
            self.save.follow(None)
        self.write()
        self._tell_guests()

    def _tell_guests(self) -> None:
        if self.hosted:
            self.hosted.tell_guests()

    def _settle_seats(self) -> None:
        """Free the seats of the absent, unless their game goes on or they have just dropped."""
        if self.in_play:
            self.roster.free_seats_of_absent(but=self.in_play.reservations)
        else:
            self.roster.free_seats_of_absent(but=self._kept)
            self.roster.seat_watchers()
        self._kept.follow(awaited=self.roster.opener is not None)

    def _deal(self) -> None:
        header = self.seating.deal()
        seats = {header.players[seat].name: seat for seat in header.people}
        members = {seats[member.name]: member for member in self.seating.members}
        codes = {seat: member.code for seat, member in members.items()}
        people = {seat: member.identity for seat, member in members.items()}
        hosted = self._take_up(GameNotes(codes, people), Table(header))
        self.roster.begin_game()
        hosted.gather({guest: seats.get(each.name) for guest, each in self.attendees.items()})

    def _take_up(self, notes: GameNotes, table: Table, saved: Saved | None = None) -> HostedTable:
        """Make this game, new or saved, the one that the table plays."""
        if self.hosted:
            self.hosted.close()
        self._last_rules = self.seating.options
        self.save.follow(table, saved)
        by_code = {member.code: member for member in self.seating.members}
        members = {seat: by_code[code] for seat, code in notes.codes.items()}
        pace = self.seating.plan.pace
        self.hosted = HostedTable(table, notes, members, pace, self._hub.clock, self)
        return self.hosted

    # What its game tells and asks

    def game_ended(self, hosted: HostedTable) -> None:
        self._score_before_the_end = None
        if hosted.notes.taken_back or not hosted.notes.has_ended:
            hosted.notes.taken_back = False
            self._score_before_the_end = deepcopy(self.score)
            self.score.add(hosted.table, hosted.notes.people)
        if not hosted.notes.has_ended:
            hosted.notes.has_ended = True
            self._hub.keep_result(hosted)
        for seat in hosted.seats.values():
            if seat.dropped:
                self._kept.keep(seat.reservation, limits.SEAT_KEPT_SECONDS)
        self._settle_seats()

    def end_taken_back(self, hosted: HostedTable) -> None:
        if self._score_before_the_end:
            self.score = self._score_before_the_end
            hosted.notes.taken_back = True

    def sitting(self, hosted: HostedTable) -> Sitting:
        return self.score.sitting(hosted.table.header, hosted.notes.people)

    def hand_dealt(self, hosted: HostedTable) -> None:
        """Seat the watchers who may play. The last bot gives way, so no other is renamed."""
        for guest in self.roster.let_in:
            players = hosted.table.header.players
            bots = [seat for seat, player in enumerate(players) if player.is_bot]
            level = players[bots[-1]].level if bots else None
            if level and level in self.seating.plan.levels:
                self.save.follow(hosted.table)  # a save names its players, so it is written anew
                hosted.replace_bot(bots[-1], guest, self.roster.give_seat(guest, level))
                self.update_lobby()

    def name_of(self, guest: Guest) -> str:
        return self.attendees[guest].name

    def status_for(self, guest: Guest) -> PartyStatus:
        """What a guest in a game is told of the others at the table."""
        own = self.attendees[guest]
        return PartyStatus(
            watchers=self.roster.watchers,
            ready=self.roster.ready,
            plays_next=own.wants_seat or own.reservation is not None,
            let_in=own.let_in,
            asking=self.roster.asking if own is self.roster.opener else [],
            private=self.private if self._is_solo and own.reservation else None,
        )

    def scores(self) -> dict[str, Score]:
        """The running score, by the names of those who are to play next."""
        people = dict(enumerate(member.identity for member in self.seating.members))
        return self.score.by_name(self.seating.game.name, self.seating.players(), people)
