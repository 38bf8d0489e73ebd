"""A table in play at the hub. Each guest is sent their own seat's events, and no others."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

import msgspec

from parlour.core.game.phrases import Phrase
from parlour.core.hub import limits
from parlour.core.hub import messages as say
from parlour.core.hub.guest_seat import GuestSeat, MoveTimer
from parlour.core.hub.guests import Guest, Reservation
from parlour.core.hub.phrases import Happening
from parlour.core.hub.results import Identity
from parlour.core.hub.table_notes import GameNotes
from parlour.core.play.clock import Clock
from parlour.core.play.link import PartyStatus, Status, ToldSoFar
from parlour.core.play.pace import PACES
from parlour.core.play.players import Player, read_players
from parlour.core.play.rivalry import Rivalries
from parlour.core.play.runner import Runner
from parlour.core.play.sitting import Sitting
from parlour.core.play.table import Table
from parlour.core.records import record


class OwningParty(Protocol):
    """What a hosted table asks of the party whose game it is."""

    id: int
    update_lobby: Callable[[], object]
    rivalries: Callable[[Identity, str], Rivalries]

    @property
    def unsaved(self) -> bool: ...

    def write(self) -> None:
        """Save the table, with its game."""

    def game_ended(self, hosted: "HostedTable") -> None: ...

    def end_taken_back(self, hosted: "HostedTable") -> None: ...

    def sitting(self, hosted: "HostedTable") -> Sitting: ...

    def hand_dealt(self, hosted: "HostedTable") -> None:
        """Take note of a match's next hand. It is not called for the first."""

    def name_of(self, guest: Guest) -> str: ...

    def status_for(self, guest: Guest) -> PartyStatus: ...


class HostedTable:
    """One game at the hub, with the guests who play it or watch it."""

    def __init__(
        self,
        table: Table,
        notes: GameNotes,
        members: Mapping[int, Reservation],
        pace: str,
        clock: Clock,
        party: OwningParty,
    ) -> None:
        self.table = table
        self.notes = notes
        self.seats = {seat: GuestSeat(member) for seat, member in members.items()}
        self.guests: dict[Guest, int | None] = {}  # who is shown it, with their seats if they play
        self._clock = clock
        self._party = party
        self._told: dict[Guest, tuple[ToldSoFar, say.Progress | None]] = {}
        self._rivalries: dict[tuple[Identity, bool], Rivalries] = {}  # before the end, and after
        self._announced: list[Phrase] = []
        self._timer = MoveTimer(self.table, self.seats, clock, self._stand_in)
        self._paused = False  # by a menu, which holds only a table with one person
        self._was_over = False
        self._deals = self.table.whole_board.deals
        self._players_before: dict[int, Sequence[Player]] = {}  # by the deal that changed them
        self.table.allowance = limits.LAG_SECONDS
        self._runner = Runner(self.table, clock, PACES[pace], self._publish)
        self._runner.hold(True)
        for number, seat in self.seats.items():
            seat.open_claim = self._runner.claim_of(number)
            if seat.reservation.abandoned:
                seat.abandon()

    @property
    def reservations(self) -> list[Reservation]:
        return [seat.reservation for seat in self.seats.values()]

    def seat_under(self, reservation: Reservation) -> int | None:
        return next((n for n, seat in self.seats.items() if seat.reservation is reservation), None)

    def moves_by(self, member: Reservation) -> int:
        number = self.seat_under(member)
        return sum(step.seat == number for step in self.table.steps[1:])

    def gather(self, guests: Mapping[Guest, int | None]) -> None:
        """Show the game to these guests, each in a seat or watching.

        All are brought in before any is told, so that nobody is seen to be missing.
        """
        if set(guests.values()) - {None} and not any(seat.present for seat in self.seats.values()):
            for seat in self.seats.values():  # a wait that begins now would be for an absent guest
                seat.open_claim = None
        for guest, number in guests.items():
            if number is not None:
                self.seats[number].sit()
                self._paused = False
            self.guests[guest] = number
            self._show_afresh(guest)
        self._run()

    def look_away(self, guest: Guest) -> None:
        """Stop showing the game to a guest, who may still be at the table."""
        self.guests.pop(guest, None)
        self._told.pop(guest, None)

    def leave(self, guest: Guest, member: Reservation | None, *, dropped: bool) -> None:
        """Let a guest go. `member` is None for a watcher."""
        self.look_away(guest)
        if member and (number := self.seat_under(member)) is not None:
            seat = self.seats[number]
            seat.present = False
            seat.dropped = dropped
            seat.left_at = self._clock.now()
            seat.open_claim = self._runner.claim_of(number)
            self.table.stop_clock(number)
            self._run()

    def abandon(self, member: Reservation) -> None:
        if (number := self.seat_under(member)) is not None:
            self.seats[number].abandon()
            self.announce(Happening.ABANDONED(name=member.name))
            self._run()

    def replace_bot(self, number: int, guest: Guest, reservation: Reservation) -> None:
        """Give a bot's seat to a watcher."""
        header = self.table.header
        self._players_before.setdefault(self._deals, header.players)
        entries = [str(player) for player in header.players]
        entries[number] = reservation.name
        self.table.reseat(read_players(header.game, entries))
        self.notes.codes[number] = reservation.code
        self.notes.people[number] = reservation.identity
        self.notes.taken_over.append(number)
        self.seats[number] = GuestSeat(reservation)
        for other in self.guests.keys() - {guest}:
            self._show_afresh(other)
        self.gather({guest: number})
        self.announce(Happening.TOOK_OVER(name=reservation.name, bot=header.players[number].name))

    def announce(self, happening: Phrase) -> None:
        for guest in list(self.guests):
            guest.send(say.Happened(happening))

    def announce_once(self, happening: Phrase) -> None:
        """Announce what has not been announced yet, so that a watcher cannot fill the log."""
        if happening not in self._announced:
            self._announced.append(happening)
            self.announce(happening)

    def hear(self, guest: Guest, message: say.AtTable) -> None:
        if (number := self.guests.get(guest)) is None:
            return
        seat = self.seats[number]
        alone = len(self.seats) == 1
        match message:
            case say.Submit():
                move = self.table.header.game.parse_move(message.move)
                self._runner.submit(number, message.prompt, move, self._clock.now())
            case say.Shown() if not seat.away:
                self._runner.shown(number, message.prompt)
            case say.Hold():
                self._paused = message.held and alone
                if message.held:
                    self.table.stop_clock(number)
                self._run()
            case say.Undo():
                self.table.undo()
                self._run()
            case say.Note():
                seat.reservation.note = message.value
                self._publish()
            case say.Pace() if alone:
                self._runner.think_seconds = message.think_seconds
            case say.Awake() if seat.away:
                seat.away = False
                self.announce(Happening.CAME_BACK(name=seat.reservation.name))
                self._run()

    def tell_guests(self) -> None:
        if self._runner.may_be_shown:
            for guest in list(self.guests):
                self._tell(guest)

    def close(self) -> None:
        self._runner.close()
        self._timer.stop()

    def _show_afresh(self, guest: Guest) -> None:
        number = self.guests[guest]
        note = None if number is None else self.seats[number].reservation.note
        header = self.table.header
        rules = msgspec.to_builtins(header.options)
        self._told[guest] = ToldSoFar(), None
        guest.show(None)
        players = list(header.players)
        you = self._party.name_of(guest)
        guest.send(say.Seated(self._party.id, header.game.name, players, rules, number, note, you))

    def _run(self) -> None:
        """Let the game go on. With nobody paying attention it waits for their return."""
        self._runner.stand_ins = {number for number, seat in self.seats.items() if seat.away}
        self._runner.absent = {
            number: seat.open_claim
            for number, seat in self.seats.items()
            if not (seat.present or seat.away)
        }
        self._runner.hold(self._paused or not any(seat.attentive for seat in self.seats.values()))
        self._runner.start()

    def _publish(self) -> None:
        """Save what has happened, and then tell the guests and the party."""
        table = self.table
        ended_or_resumed = self._was_over != table.over
        self._was_over = table.over
        if ended_or_resumed and table.over:
            self._party.game_ended(self)  # first: a save that has ended is not opened again
        elif ended_or_resumed:
            self._party.end_taken_back(self)
        self._party.write()
        self._timer.follow()
        self.tell_guests()
        if ended_or_resumed:
            self._party.update_lobby()
        deals_before = self._deals
        self._deals = table.whole_board.deals
        if self._deals > deals_before:
            self._party.hand_dealt(self)

    def _stand_in(self, overdue: list[int]) -> None:
        """Let a bot answer for the seats whose time has run out.

        It answers at once, or waking up before it moved would stall the table anew. Over a claim it
        does so in silence, since the others must not learn who was asked.
        """
        asked = dict(self.table.prompts)
        claims = [number for number in overdue if self._runner.claim_of(number)]
        for number in overdue:
            seat = self.seats[number]
            if number in claims:
                self._tell_seat(number, Happening.CLAIM_RAN_OUT())
            else:
                seat.away = True
                self.announce(Happening.BOT_STOOD_IN(name=seat.reservation.name))
            if self.table.prompts.get(number) is asked[number]:
                self.table.play_for(number, self._runner.move_for(number))
        self._run()

    def _tell_seat(self, number: int, happening: Phrase) -> None:
        for guest, seat in list(self.guests.items()):
            if seat == number:
                guest.send(say.Happened(happening))

    def _tell(self, guest: Guest) -> None:
        """Send a guest whatever is new for their seat."""
        table = self.table
        number = self.guests[guest]
        so_far, last_state = self._told[guest]
        since, kept = so_far.advance(table)
        seat = None if number is None else self.seats[number]
        prompt = None
        if number in table.prompts and seat and not seat.away:
            asked = table.prompts[number]
            prompt = say.SentPrompt(asked.id, list(map(str, asked.moves)), asked.seconds)
        # All may know whose turn it is, but not who else has been asked about a discard.
        timed = seat if prompt else self.seats.get(table.board(None).turn)
        deadline = timed.deadline if timed else None
        news = say.Progress(
            steps=[
                say.SentStep(
                    seen.events, seen.seconds, seen.undos, str(seen.lost or ""), seen.stood_in
                )
                for seen in table.told(number, since)
            ],
            prompt=prompt,
            status=self._status(seat, deadline, self._party.status_for(guest)),
            kept=kept,
            record=record.write(table) if table.over else "",
        )
        # Only a change is sent: even an empty message would tell that a sealed claim was answered.
        status = msgspec.structs.replace(news.status, time_left=deadline)
        state = msgspec.structs.replace(news, steps=[], status=status, kept=None)
        if news.steps or state != last_state:
            guest.send(news)
        self._told[guest] = so_far, state

    def _rivalries_of(self, who: Identity) -> Rivalries:
        if (key := (who, self.table.over)) not in self._rivalries:
            self._rivalries[key] = self._party.rivalries(who, self.table.header.game.name)
        return self._rivalries[key]

    def _status(self, own: GuestSeat | None, deadline: float | None, party: PartyStatus) -> Status:
        seats = self.seats.items()
        return Status(
            can_undo=bool(own) and self.table.can_undo,
            practice=self.table.practice,
            unsaved=self._party.unsaved,
            rivalries=self._rivalries_of(own.reservation.identity) if own else {},
            sitting=self._party.sitting(self) if self.table.over else None,
            rejoin_code=own.reservation.code if own else "",
            watching=own is None,
            played_by_bots=[number for number, seat in seats if seat.away],
            gone=[number for number, seat in seats if not (seat.present or seat.away)],
            time_left=None if deadline is None else deadline - self._clock.now(),
            party=party,
            last_hands_players=self._players_before.get(self.table.whole_board.deals, ()),
        )
