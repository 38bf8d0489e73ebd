"""A person's seat in a game at the hub: whether they are in it, and how long they may take."""

from dataclasses import dataclass

from parlour.core.hub import limits
from parlour.core.hub.guests import Reservation


@dataclass(eq=False)
class GuestSeat:
    reservation: Reservation
    present: bool = False  # at the table
    dropped: bool = True  # absent, though they did not choose to leave
    away: bool = False  # their time ran out, so a bot plays for them
    left_at: float = 0
    open_claim: int | None = None  # the prompt of a claim that they left unanswered
    timed_prompt: int | None = None  # the one whose answer others are waiting for
    timed_since: float = 0

    @property
    def deadline(self) -> float | None:
        """Getting up and sitting down again wins no time.

        Leaving does not cut a claim's time short, which would tell whose claim it was.
        """
        if self.timed_prompt is None:
            return None
        idle = self.timed_since + limits.IDLE_SECONDS
        absent = max(self.timed_since, self.left_at) + limits.ABSENT_SECONDS
        return idle if self.present or self.timed_prompt == self.open_claim else min(idle, absent)

    @property
    def attentive(self) -> bool:
        return self.present and not self.away

    def sit(self) -> None:
        self.present = True
        self.dropped = False
        self.away = False

    def abandon(self) -> None:
        self.dropped = False
        self.away = True
