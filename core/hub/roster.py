"""Who is at a table now, and which of them have a seat for its next game."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass
from functools import partial

from parlour.core.game.errors import SetupError
from parlour.core.game.options import TableOptions
from parlour.core.hub.guests import Guest, Reservation, free_name
from parlour.core.hub.messages import Plan
from parlour.core.hub.phrases import HubNotice
from parlour.core.hub.results import Identity
from parlour.core.hub.seating import Seating
from parlour.core.play.clock import Clock, Delay


@dataclass(eq=False)
class Attendee:
    """A guest who is at a table now, with a seat or watching."""

    name: str  # at this table, where a seat may have been kept under another
    rules_seen: TableOptions | None  # those that they came in to, played by or agreed to last
    reservation: Reservation | None = None  # None for a watcher
    ready: bool = False
    wants_seat: bool = False
    let_in: bool = False  # the opener has said that they may have a bot's seat


class Roster:
    """The people of a table. An attendee is here now. A member has a seat, and may be away."""

    def __init__(self, seating: Seating) -> None:
        self.seating = seating
        self.attendees: dict[Guest, Attendee] = {}
        self._turned_down: set[Identity] = set()  # they may not ask again until the next game

    @property
    def opener(self) -> Attendee | None:
        """Whoever decides for the table: of the members who are here, the first to have joined."""
        here = filter(None, map(self.holder, self.seating.members))
        return next((self.attendees[guest] for guest in here), None)

    @property
    def watchers(self) -> list[str]:
        return [each.name for each in self.attendees.values() if not each.reservation]

    @property
    def ready(self) -> list[str]:
        return [each.name for each in self.attendees.values() if each.ready]

    @property
    def is_complete(self) -> bool:
        """Whether every seat is taken, and everybody ready."""
        return not self.seating.free_seats and len(self.ready) == len(self.seating.members)

    @property
    def asking(self) -> list[str]:
        """The watchers who want a bot's seat, and wait for the opener's answer."""
        if not any(self.seating.plan.levels):
            return []
        return [a.name for a in self.attendees.values() if a.wants_seat and not a.let_in]

    @property
    def let_in(self) -> list[Guest]:
        return [guest for guest, each in self.attendees.items() if each.wants_seat and each.let_in]

    @property
    def yet_to_see_the_rules(self) -> list[str]:
        seated = (each for each in self.attendees.values() if each.reservation)
        return [each.name for each in seated if each.rules_seen != self.seating.options]

    def holder(self, member: Reservation) -> Guest | None:
        attendees = self.attendees.items()
        return next((guest for guest, each in attendees if each.reservation is member), None)

    def add_watcher(self, guest: Guest, other_names: Iterable[str]) -> Attendee:
        names = [player.name for player in self.seating.players()]
        names += (attendee.name for attendee in self.attendees.values())
        name = free_name(guest.name, [*names, *other_names])
        self.attendees[guest] = Attendee(name, self.seating.options)
        return self.attendees[guest]

    def add_member(self, guest: Guest, member: Reservation, rules: TableOptions | None) -> None:
        member.pass_to(guest)
        self.attendees[guest] = Attendee(member.name, rules, member)

    def want_seat(self, guest: Guest, wanted: bool) -> None:
        if wanted and guest.identity in self._turned_down and not self.seating.free_seats:
            raise SetupError(HubNotice.BOTS_STAY())
        attendee = self.attendees[guest]
        attendee.wants_seat = wanted
        attendee.let_in &= wanted

    def answer(self, name: str, yes: bool) -> Guest | None:
        """Note the opener's answer, and return the watcher, unless they have stopped asking."""
        for guest, attendee in self.attendees.items():
            if attendee.name == name and name in self.asking:
                attendee.wants_seat = attendee.let_in = yes
                if not yes:
                    self._turned_down.add(guest.identity)
                return guest
        return None

    def give_seat(self, guest: Guest, bot_level: str | None = None) -> Reservation:
        attendee = self.attendees[guest]
        attendee.reservation = guest.reserve(attendee.name)
        attendee.wants_seat = attendee.let_in = False
        self.seating.add(attendee.reservation, bot_level)
        return attendee.reservation

    def seat_watchers(self, *, only_if_rules_seen: bool = False) -> None:
        """Seat those who wish it. A free seat is anybody's, and a bot's needs the opener's yes."""
        seating = self.seating
        for guest, attendee in self.attendees.items():
            has_room = seating.has_room if attendee.let_in else seating.free_seats
            held_back = only_if_rules_seen and attendee.rules_seen != seating.options
            if attendee.wants_seat and has_room and not held_back:
                self.give_seat(guest)

    def free_seats_of_absent(self, but: Container[Reservation] = ()) -> None:
        for member in self.seating.members[:]:
            if not self.holder(member) and member not in but:
                self.seating.remove(member)

    def begin_game(self) -> None:
        self._turned_down.clear()
        for attendee in self.attendees.values():
            attendee.ready = False
            if attendee.reservation:
                attendee.rules_seen = self.seating.options

    def change(self, plan: Plan) -> None:
        """Take on a new plan, to which whoever was ready must agree again.

        If there are too few seats, the members who are away are the first to lose theirs.
        """
        members = self.seating.members
        staying = sorted(members, key=lambda each: not self.holder(each))[: plan.levels.count(None)]
        self.seating = Seating(plan, [member for member in members if member in staying])
        for attendee in self.attendees.values():
            attendee.ready = False
            if attendee.reservation not in self.seating.members:
                attendee.reservation = None


class KeptSeats:
    """The seats that wait, between games, for members who have dropped."""

    def __init__(self, clock: Clock, ran_out: Callable[[], object]) -> None:
        self._clock = clock
        self._ran_out = ran_out
        self._kept: dict[str, tuple[float, Delay]] = {}  # by code, with the seconds to wait

    def __contains__(self, member: object) -> bool:
        return isinstance(member, Reservation) and member.code in self._kept

    def keep(self, member: Reservation, seconds: float) -> None:
        self._kept.setdefault(member.code, (seconds, Delay(self._clock)))

    def release(self, member: Reservation) -> None:
        if member in self:
            self._kept.pop(member.code)[1].cancel()

    def release_all(self) -> None:
        self.follow(awaited=False)
        self._kept.clear()

    def follow(self, *, awaited: bool) -> None:
        """Let their time run, which it does only while another member waits at the table."""
        for code, (seconds, delay) in self._kept.items():
            if not awaited:
                delay.cancel()
            elif not delay.pending:
                delay.set(seconds, partial(self._let_go, code))

    def _let_go(self, code: str) -> None:
        del self._kept[code]
        self._ran_out()
