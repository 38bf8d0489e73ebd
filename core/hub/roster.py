"""Who is at a table now, and which of them have a seat for its next game."""

from collections.abc import Iterable
from dataclasses import dataclass

from parlour.core.hub.guests import Guest, Reservation, free_name
from parlour.core.hub.messages import Plan
from parlour.core.hub.seating import Seating


@dataclass(eq=False)
class Attendee:
    name: str  # at this table, where a seat may have been kept under another
    reservation: Reservation | None = None  # None for a watcher
    ready: bool = False
    wants_seat: bool = False


class Roster:
    """An attendee is here now. A member has a seat, and may be away for a while."""

    def __init__(self, seating: Seating) -> None:
        self.seating = seating
        self.attendees: dict[Guest, Attendee] = {}

    @property
    def opener(self) -> Attendee | None:
        """Of the members who are here, the first to have joined."""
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

    def holder(self, member: Reservation) -> Guest | None:
        attendees = self.attendees.items()
        return next((guest for guest, each in attendees if each.reservation is member), None)

    def add_watcher(self, guest: Guest, other_names: Iterable[str]) -> Attendee:
        names = [player.name for player in self.seating.players()]
        names += (attendee.name for attendee in self.attendees.values())
        self.attendees[guest] = Attendee(free_name(guest.name, [*names, *other_names]))
        return self.attendees[guest]

    def add_member(self, guest: Guest, member: Reservation) -> None:
        member.pass_to(guest)
        self.attendees[guest] = Attendee(member.name, member)

    def give_seat(self, guest: Guest, bot_level: str | None = None) -> Reservation:
        attendee = self.attendees[guest]
        attendee.reservation = guest.reserve(attendee.name)
        attendee.wants_seat = False
        self.seating.add(attendee.reservation, bot_level)
        return attendee.reservation

    def seat_watchers(self) -> None:
        for guest, attendee in self.attendees.items():
            if attendee.wants_seat and self.seating.has_room:
                self.give_seat(guest)

    def free_seats_of_absent(self, but: Iterable[Reservation] = ()) -> None:
        kept = list(but)
        for member in self.seating.members[:]:
            if not self.holder(member) and member not in kept:
                self.seating.remove(member)

    def change(self, plan: Plan) -> None:
        """Whoever was ready had agreed to something else, and must say so again."""
        self.seating = Seating(plan, self.seating.members)
        for attendee in self.attendees.values():
            attendee.ready = False
            if attendee.reservation not in self.seating.members:
                attendee.reservation = None
