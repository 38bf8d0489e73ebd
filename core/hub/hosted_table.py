"""A table in play at the hub. Each guest is sent their own seat's events, and no others."""

from collections.abc import Callable

import msgspec

from parlour.core.game.errors import Conflict
from parlour.core.game.options import changed
from parlour.core.hub import limits
from parlour.core.hub import messages as say
from parlour.core.hub.guests import Claim, Guest, Seat, Wait
from parlour.core.play.clock import Clock, Timer
from parlour.core.play.link import Bookmark, Status
from parlour.core.play.pace import PACES
from parlour.core.play.runner import Runner
from parlour.core.records import record
from parlour.core.store.autosave import Autosave
from parlour.core.store.save_retry import SaveRetry


class Arrangement(msgspec.Struct):
    """What is saved beside the game, so that it outlives the server."""

    plan: say.Plan
    claims: dict[int, Claim]


class Room:
    def __init__(
        self,
        number: int,
        save: Autosave,
        arrangement: Arrangement,
        save_retry: SaveRetry,
        clock: Clock,
        relist: Callable[[], object],
    ) -> None:
        self.id, self.save, self.table, self.plan = number, save, save.table, arrangement.plan
        self.seats = {seat: Seat(claim) for seat, claim in arrangement.claims.items()}
        self.guests: dict[Guest, int | None] = {}  # with their seats, or None to watch
        self.used = clock.now()
        self.sequel: int | None = None  # the table that "another game" leads to
        self._arrangement, self._save_retry = arrangement, save_retry
        self._clock, self._relist = clock, relist
        self._told: dict[Guest, tuple[Bookmark, say.Progress | None]] = {}
        self._timer: Timer | None = None
        self._covered = False
        self._listed = True  # in the hall, until the game is over
        self.table.allowance = limits.LAG_SECONDS
        self._runner = Runner(self.table, clock, PACES[self.plan.pace], self._publish)
        self._runner.hold(True)
        self._keep_notes()

    def listing(self, guest: Guest) -> say.Listing:
        header, yours = self.table.header, self.seat_of(guest) is not None
        names = [player.name for player in header.players]
        return say.Listing(
            self.id, header.game.name, names, 0, changed(header.options), True, yours
        )

    def seat_of(self, guest: Guest) -> int | None:
        own = [number for number, seat in self.seats.items() if seat.belongs_to(guest)]
        return max(own, key=lambda n: self.seats[n].claim.login == guest.login, default=None)

    def enter(self, guest: Guest, number: int | None) -> None:
        header, note = self.table.header, None
        if number is not None:
            seat = self.seats[number]
            if (other := seat.owner) and other is not guest and other in self.guests:
                self.leave(other)
                other.send(say.Farewell("Your seat has been taken up from another terminal."))
            seat.owner, seat.present, seat.away = guest, True, False
            if guest.key:
                seat.claim.key, seat.claim.login = guest.key, guest.login
            note, self._covered = seat.claim.note, False
            self._keep_notes()
        self.guests[guest], self._told[guest] = number, (Bookmark(), None)
        rules = msgspec.to_builtins(header.options)
        guest.send(say.Seated(self.id, header.game.name, list(header.players), rules, number, note))
        self._go_on()

    def leave(self, guest: Guest) -> None:
        del self._told[guest]
        if (number := self.guests.pop(guest)) is not None:
            seat = self.seats[number]
            seat.present = False
            seat.left = self.used = self._clock.now()
            self.table.stop_clock(number)
            self._go_on()

    def hear(self, guest: Guest, message: say.AtTable) -> None:
        if (number := self.guests[guest]) is None:
            return
        seat, alone = self.seats[number], len(self.seats) == 1
        match message:
            case say.Submit():
                move = self.table.header.game.parse_move(message.move)
                self._runner.submit(number, message.prompt, move, self._clock.now())
            case say.Shown() if not seat.away:
                self._runner.shown(number, message.prompt)
            case say.Hold():
                self._covered = message.held and alone
                if message.held:
                    self.table.stop_clock(number)
                self._go_on()
            case say.Undo():
                self.table.undo()
                self._go_on()
            case say.Note():
                seat.claim.note = message.value
                self._keep_notes()
                self._publish()
            case say.Pace() if alone:
                self._runner.think_seconds = message.think_seconds
            case say.Awake():
                seat.away = False
                self._go_on()

    def tell_guests(self) -> None:
        for guest in list(self.guests):
            self._tell(guest)

    def close(self) -> None:
        self._runner.close()
        if self._timer:
            self._timer.cancel()

    def _keep_notes(self) -> None:
        self.save.notes["table"] = msgspec.to_builtins(self._arrangement)

    def _go_on(self) -> None:
        """With nobody paying attention the game waits, so that it is there to come back to."""
        self._runner.stand_ins = {number for number, seat in self.seats.items() if seat.away}
        self._runner.hold(self._covered or not any(seat.attentive for seat in self.seats.values()))
        self._runner.start()

    @property
    def _unsaved(self) -> bool:
        return self.save in self._save_retry.behind

    def _publish(self) -> None:
        was_unsaved = self._unsaved
        try:
            self._save_retry.save(self.save)
        except Conflict:  # a second server on this home: each keeps a game of its own
            self.save.fork()
            self._save_retry.save(self.save)
        self._set_time_limits()
        self.tell_guests()
        if was_unsaved and not self._unsaved and self._save_retry.caught_up:
            self._save_retry.caught_up()  # the other tables have been saved along with this one
        if self._listed == self.table.over:
            self._listed = not self._listed
            self._relist()

    def _set_time_limits(self) -> None:
        """A seat is timed only while someone else is waiting for it."""
        now = self._clock.now()
        for number, seat in self.seats.items():
            prompt = self.table.prompts.get(number)
            awaited = any(other.attentive for other in self.seats.values() if other is not seat)
            if not prompt or seat.away or not awaited:
                seat.wait = None
            elif not seat.wait or seat.wait.prompt != prompt.id:
                seat.wait = Wait(prompt.id, now)
        if self._timer:
            self._timer.cancel()
        deadline = min(filter(None, (seat.deadline for seat in self.seats.values())), default=None)
        if deadline is not None:
            self._timer = self._clock.after(deadline - now, lambda: self._time_out(deadline))

    def _time_out(self, deadline: float) -> None:
        """The bot answers at once, or waking up before it moved would stall the table anew."""
        asked = dict(self.table.prompts)
        for number, seat in self.seats.items():
            if seat.deadline is not None and seat.deadline <= deadline:
                seat.away = True
                if self.table.prompts.get(number) is asked[number]:
                    self.table.play(number, self.table.bot_move(number))
        self._go_on()

    def _tell(self, guest: Guest) -> None:
        table, number = self.table, self.guests[guest]
        bookmark, last = self._told[guest]
        since, kept = bookmark.advance(table)
        seat = None if number is None else self.seats[number]
        prompt = (
            table.prompts.get(number) if number is not None and seat and not seat.away else None
        )
        # Whose turn it is, is public. Who else has been asked about a discard is not.
        timed = seat if prompt else self.seats.get(table.board(None).turn)
        deadline = timed.deadline if timed else None
        news = say.Progress(
            steps=[say.SentStep(s.events, s.seconds, s.undos) for s in table.told(number, since)],
            prompt=say.SentPrompt(prompt.id, list(map(str, prompt.moves)), prompt.seconds)
            if prompt
            else None,
            status=self._status(seat, deadline),
            kept=kept,
            record=record.write(table) if table.over else "",
        )
        # Even an empty message would tell that someone has answered a sealed claim.
        status = msgspec.structs.replace(news.status, time_left=deadline)
        gist = msgspec.structs.replace(news, steps=[], status=status, kept=None)
        if news.steps or gist != last:
            guest.send(news)
        self._told[guest] = bookmark, gist

    def _status(self, own: Seat | None, deadline: float | None) -> Status:
        seats = self.seats.items()
        return Status(
            can_undo=bool(own) and self.table.can_undo,
            practice=self.table.practice,
            unsaved=self._unsaved,
            rejoin_code=own.claim.code if own else "",
            watching=own is None,
            played_by_bots=[number for number, seat in seats if seat.away],
            gone=[number for number, seat in seats if not (seat.present or seat.away)],
            time_left=None if deadline is None else deadline - self._clock.now(),
        )
