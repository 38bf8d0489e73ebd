"""A person's seat in a game at the hub: whether they are in it, and how long they may take."""

from dataclasses import dataclass

from parlour.core.hub import limits
from parlour.core.hub.guests import Guest, Reservation


@dataclass(eq=False)
class GuestSeat:
    reservation: Reservation
    owner: Guest | None = None  # who had it last, whether or not they are at the table now
    present: bool = False  # at the table
    dropped: bool = True  # absent, though they did not choose to leave
    away: bool = False  # their time ran out, so a bot plays for them
    left_at: float = 0
    timed_prompt: int | None = None  # the one whose answer others are waiting for
    timed_since: float = 0

    @property
    def deadline(self) -> float | None:
        """Getting up and sitting down again wins no time."""
        if self.timed_prompt is None:
            return None
        idle = self.timed_since + limits.IDLE_SECONDS
        absent = max(self.timed_since, self.left_at) + limits.ABSENT_SECONDS
        return idle if self.present else min(idle, absent)

    @property
    def attentive(self) -> bool:
        return self.present and not self.away

    def sit(self, guest: Guest) -> None:
        self.owner = guest
        self.present = True
        self.dropped = False
        self.away = False

    def belongs_to(self, guest: Guest) -> bool:
        by_key = guest.key is not None and guest.key == self.reservation.key
        # Friends who share a key do not share a seat that one of them is in.
        allowed = guest.login == self.reservation.login or not self.present
        return guest is self.owner or (by_key and allowed)
