"""The seats that wait, between games, for members who have dropped."""

from collections.abc import Callable
from functools import partial

from parlour.core.hub.guests import Reservation
from parlour.core.play.clock import Clock, Delay


class KeptSeats:
    """Their time runs only while another member is at the table."""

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
        for code, (seconds, delay) in self._kept.items():
            if not awaited:
                delay.cancel()
            elif not delay.pending:
                delay.set(seconds, partial(self._let_go, code))

    def _let_go(self, code: str) -> None:
        del self._kept[code]
        self._ran_out()
