"""The HIJI banner: a countdown, and then how the call went."""

import math
from typing import NamedTuple

from parlour.core.play.clock import Timer
from parlour.styles.palette import Tone
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.pixels import lettering
from parlour.tui.paint.text import Span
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

    def raise_for(self, words: str, seconds: float) -> None:
        self._open(Countdown(words, seconds, seconds))

    def count_down(self) -> None:
        if isinstance(self.value, Countdown) and not self._timer:
            self._tick(self.value, self.app.clock.now() + self.value.seconds)

    def hold(self) -> None:
        """The countdown will start afresh."""
        if isinstance(self.value, Countdown):
            self._stop()

    def report(self, outcome: Outcome) -> None:
        self._open(outcome)
        self._timer = self.app.clock.after(LINGER, self.lower)

    def lower(self) -> None:
        self._stop()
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
        canvas.put(x + len(sign[0]) + 4, top + 2, "Press h or click here.", "on-card")
        canvas.put(x + length - 6, top + 2, f"{value.left:4.1f} s", "gold", bold=True)
        full = math.ceil(length * value.left / value.seconds)
        x = canvas.put(x, top + 4, "█" * full, "gold")
        canvas.put(x, top + 4, "─" * (length - full), "red-dim" if canvas.shades else "on-card")
        canvas.spot(canvas.region, "h")
