"""The time that a guest may take over a move."""

from collections.abc import Callable, Mapping
from functools import partial

from parlour.core.hub.guest_seat import GuestSeat
from parlour.core.play.clock import Clock, Delay
from parlour.core.play.table import Table


class MoveTimer:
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
        """A seat is timed only while someone else is waiting for it."""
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
        """A move may have come in time, and not be shown yet while a bot thinks over it."""
        overdue = []
        for number, prompt in self._table.prompts.items():
            seat = self._seats.get(number)
            if seat and seat.timed_prompt == prompt.id and (seat.deadline or 0) <= deadline:
                overdue.append(number)
        self._ran_out(overdue)
