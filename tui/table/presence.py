"""What a seat at a shared table shows: that its player is missing, and the time for their move."""

import math
from collections.abc import Callable
from typing import NamedTuple

from textual.geometry import Region

from parlour.core.game.protocols import BoardT
from parlour.core.play.clock import Clock, Delay
from parlour.core.play.link import Status
from parlour.core.play.viewpoint import AnyViewpoint
from parlour.tui.language import (
    pgettext,
)
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, gauge
from parlour.tui.table.messages import ClockTicked, SeatsChanged
from parlour.tui.table.view import BoardWidget

EVERY_SECOND_FROM = 15  # before that the time counts in fives, which keeps the line quiet
URGENT_SECONDS = 10
FULL_BAR_SECONDS = 30


class TimeLimit:
    """The countdown before a bot plays for someone. It calls `changed` as its number does."""

    def __init__(self, clock: Clock, changed: Callable[[], object]) -> None:
        self._clock = clock
        self._changed = changed
        self._end = 0.0
        self._next_tick = Delay(clock)

    @property
    def seconds(self) -> int:
        """The seconds left as they are shown, or 0 if there is no limit."""
        left = max(self._end - self._clock.now() - 0.01, 0)
        return math.ceil(left) if left <= EVERY_SECOND_FROM else 5 * math.ceil(left / 5)

    def set(self, seconds: float | None) -> None:
        self._next_tick.cancel()
        self._end = self._clock.now() + (seconds or 0)
        self._wait()

    def _wait(self) -> None:
        if shown := self.seconds:
            left = shown - (5 if shown > EVERY_SECOND_FROM else 1)
            self._next_tick.set(self._end - left - self._clock.now(), self._tick)

    def _tick(self) -> None:
        self._changed()
        self._wait()


class Presence(NamedTuple):
    """Whether one seat's player is missing, and how long they have left to move."""

    absence: str = ""  # in a word
    seconds: int = 0  # 0 while no clock runs for this seat

    @property
    def urgent(self) -> bool:
        return self.seconds <= URGENT_SECONDS

    @property
    def badge(self) -> Line:
        return [Span(self.absence, "ink", True, "bone")] if self.absence else ()

    @property
    def clock(self) -> Line:
        if not self.seconds:
            return ()
        left = f"{self.seconds // 60}:{self.seconds % 60:02}"  # `0:09`, since `9s` is a tile
        if self.urgent:
            return [Span(f"{left}!", "on-card", True, "alarm")]
        return [Span(f" {left}", "on-gold", True, "gold")]

    def paint_bar(self, canvas: Canvas, row: Region) -> None:
        full = math.ceil(row.width * self.seconds / FULL_BAR_SECONDS)
        canvas.write(row.x, row.y, gauge(full, row.width, "red-text" if self.urgent else "gold"))


class SeatsWidget(BoardWidget[BoardT]):
    """A part of the table that shows the seats."""

    def __init__(self) -> None:
        super().__init__()
        self._status = Status()
        self._seconds = 0

    def on_seats_changed(self, message: SeatsChanged) -> None:
        # It is painted with the board, which comes next.
        self._status = message.status
        self._seconds = message.seconds_left

    def on_clock_ticked(self, message: ClockTicked) -> None:
        self._seconds = message.seconds_left
        self.repaint()

    def presence(self, view: AnyViewpoint, seat: int) -> Presence:
        timed = seat == view.active_seat and not view.board.ended
        return Presence(self._absence(seat), self._seconds if timed else 0)

    def _absence(self, seat: int) -> str:
        if seat in self._status.gone:  # their connection has dropped
            return pgettext("seat", "gone")
        return pgettext("seat", "away: bot") if seat in self._status.played_by_bots else ""
