"""The HIJI banner: a countdown, and then how the call went."""

import math
from typing import NamedTuple

from parlour.core.hiji import events as ev
from parlour.core.hiji.board import Board
from parlour.core.play.clock import Timer
from parlour.styles.palette import Tone
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.pixels import lettering
from parlour.tui.paint.text import Span
from parlour.tui.table.messages import BoardChanged, CallDue
from parlour.tui.text.hiji import table as words
from parlour.tui.widgets.painted import Painted

TICK = 0.2
LINGER = 1.4


class Countdown(NamedTuple):
    words: str
    seconds: float
    left: float


class Outcome(NamedTuple):
    words: str
    in_time: bool


class Banner(Painted[Countdown | Outcome]):
    """Only shows the time. The table keeps the clock that counts."""

    def __init__(self) -> None:
        super().__init__()
        self._timer: Timer | None = None

    def on_call_due(self, message: CallDue[Board]) -> None:
        self._open(Countdown(words.one_card_left(message.view), message.seconds, message.seconds))

    def on_prompt_seen(self) -> None:
        if isinstance(self.value, Countdown) and not self._timer:
            self._tick(self.value, self.app.clock.now() + self.value.seconds)

    def on_looked_away(self) -> None:
        if isinstance(self.value, Countdown):
            self._stop()

    def on_asked(self) -> None:
        if isinstance(self.value, Countdown):
            self._lower()

    def on_dismissed(self) -> None:
        if isinstance(self.value, Outcome):
            self._lower()

    def on_board_changed(self, message: BoardChanged[Board]) -> None:
        own_seats = message.view.own_seats
        for step in message.steps:
            for event in step.events:
                match event:
                    case ev.Called(seat, in_time=True) if seat in own_seats:
                        self._report(Outcome(words.called_in(step.seconds or 0), in_time=True))
                    case ev.Drew(seat, count, reason="late") if seat in own_seats:
                        self._report(Outcome(words.too_late(count), in_time=False))
                    case ev.Won():
                        self._lower()

    def _report(self, outcome: Outcome) -> None:
        self._open(outcome)
        self._timer = self.app.clock.after(LINGER, self._lower)

    def _lower(self) -> None:
        self._stop()
        self.value = None
        self.display = False

    def on_unmount(self) -> None:
        self._stop()

    def _open(self, value: Countdown | Outcome) -> None:
        self._stop()
        self.display = True
        self.show(value)

    def _stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _tick(self, countdown: Countdown, end: float) -> None:
        left = max(end - self.app.clock.now(), 0)
        self.show(countdown._replace(left=left))
        if left:
            self._timer = self.app.clock.after(TICK, lambda: self._tick(countdown, end))

    def paint(self, canvas: Canvas, value: Countdown | Outcome) -> None:
        sign = lettering("HIJI!", ascii_only=canvas.ascii)
        top = (canvas.height - 5) // 2
        if isinstance(value, Outcome):
            failed: Tone = "red-dim" if canvas.shades else "panel"
            canvas.fill(canvas.region, "good" if value.in_time else failed)
            x = (canvas.width - len(sign[0])) // 2
            canvas.stamp(x, top, sign, "on-card" if value.in_time else "soft")
            canvas.centre(top + 4, [Span(value.words, "on-card", bold=True)])
            return
        canvas.fill(canvas.region, "alarm")
        length = min(canvas.width - 16, 90)
        x = (canvas.width - length) // 2
        canvas.stamp(x, top, sign, "on-card")
        canvas.put(x + len(sign[0]) + 4, top, value.words, "on-card", bold=True)
        canvas.put(x + len(sign[0]) + 4, top + 2, words.HOW_TO_CALL, "on-card")
        canvas.put(x + length - 6, top + 2, f"{value.left:4.1f} s", "gold", bold=True)
        full = math.ceil(length * value.left / value.seconds)
        x = canvas.put(x, top + 4, "█" * full, "gold")
        canvas.put(x, top + 4, "─" * (length - full), "red-dim" if canvas.shades else "on-card")
        canvas.spot(canvas.region, "h")
