"""The first and last lines of every screen: where we are, and the keys that work."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, clipped, line, width
from parlour.tui.widgets.controls import Control
from parlour.tui.widgets.painted import Painted

_ASCII_CAPS = {"left": "<-", "right": "->", "up": "up/", "down": "dn"}  # < and > are keys too


class Heading(NamedTuple):
    title: str
    detail: str = ""
    right: Line = ()


class TopLine(Painted[Heading]):
    def __init__(self, heading: Heading | None = None) -> None:
        super().__init__()
        self.value = heading

    def paint(self, canvas: Canvas, value: Heading) -> None:
        left = [Span(value.title, "gold", bold=True), Span(f"  {value.detail}", "soft")]
        canvas.write(1, 0, clipped(left, canvas.width - width(value.right) - 4))
        canvas.write(canvas.width - width(value.right) - 1, 0, value.right)


class KeyLine(Painted[Sequence[Control]]):
    PAPER = "panel"

    def paint(self, canvas: Canvas, value: Sequence[Control]) -> None:
        shown = [control for control in value if control.label is not None]
        gap = 2
        while self._width(shown, gap) >= canvas.width + gap:
            spare = [
                place for place, control in enumerate(shown) if control.spare and control.label
            ]
            if not spare:
                gap = 1
                break
            shared = spare[-1] > 0 and not shown[spare[-1] - 1].label
            del shown[spare[-1] - shared : spare[-1] + 1]
        x = 1
        for control in shown:
            end = canvas.write(x, 0, self._hint(control))
            canvas.spot(Region(x, 0, end - x, 1), control.key)
            x = end + (gap if control.label else 0)

    def _width(self, controls: Sequence[Control], gap: int) -> int:
        return sum(width(self._hint(control)) + gap * bool(control.label) for control in controls)

    def _hint(self, control: Control) -> Line:
        cap = _ASCII_CAPS.get(control.key, control.cap) if self.app.look.ascii else control.cap
        label = f" {control.label}" if control.label else ""
        return line(Span(cap, "gold", bold=True), label, ink="soft")
