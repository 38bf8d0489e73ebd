"""A person's seat in a game at the hub, and the timer that bounds how long they may take."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from parlour.core.hub import limits
from parlour.core.hub.guests import Reservation
from parlour.core.play.clock import Clock, Delay
from parlour.core.play.table import Table


@dataclass(eq=False)
class GuestSeat:
    """A person's seat in one game: whether they are in it, and since when it is waited for."""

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
        """When their time for a move ends, if they are being timed.

        Getting up and sitting down again wins no time. Leaving does not cut a claim's time short,
        which would tell whose claim it was.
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


class MoveTimer:
    """The one timer of a game, which rings when a person has taken too long over a move."""

    def __init__(
        self,
        table: Table,
        seats: Mapping[int, GuestSeat],
        clock: Clock,
        ran_out: Callable[[list[int]], object],
    ) -> None:
        self._table = table
        self._seats = seats
        self._clock = clock
        self._ran_out = ran_out  # it is given the seats whose time is up
        self._delay = Delay(clock)

    def follow(self) -> None:
        """Set it for the game as it now stands. A seat is timed only while someone waits."""
        now = self._clock.now()
        seats = self._seats.values()
        for number, seat in self._seats.items():
            prompt = self._table.prompts.get(number)
            awaited = any(other.attentive for other in seats if other is not seat)
            if not prompt or seat.away or not awaited:
                seat.timed_prompt = None
            elif seat.timed_prompt != prompt.id:
                seat.timed_prompt = prompt.id
                seat.timed_since = now
        self.stop()
        deadline = min(filter(None, (seat.deadline for seat in seats)), default=None)
        if deadline is not None:
            self._delay.set(deadline - now, partial(self._ring, deadline))

    def stop(self) -> None:
        self._delay.cancel()

    def _ring(self, deadline: float) -> None:
        """Report who is overdue. A move may be in, and not yet shown while a bot thinks."""
        overdue = []
        for number, prompt in self._table.prompts.items():
            seat = self._seats.get(number)
            if seat and seat.timed_prompt == prompt.id and (seat.deadline or 0) <= deadline:
                overdue.append(number)
        self._ran_out(overdue)
