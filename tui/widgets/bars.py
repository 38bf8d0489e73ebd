"""The three bars of every screen: where we are, what is asked, and the keys that work."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, clipped, line, width, wrapped
from parlour.tui.widgets.controls import Ask, Control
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


def button(control: Control, lit: bool = False) -> list[Span]:
    if lit:
        label = Span(f" {control.label} ", "on-gold", True, "gold")
        return [label, Span(f"{control.cap} ", "on-gold", False, "gold")]
    label = Span(f" {control.label} ", "text", True, "raised")
    return [label, Span(f"{control.cap} ", "gold", False, "raised")]


def paint_buttons(
    canvas: Canvas, x: int, y: int, controls: Sequence[Control], lit: int | None
) -> None:
    for index, control in enumerate(controls):
        end = canvas.write(x, y, button(control, index == lit))
        canvas.spot(Region(x, y, end - x, 1), control.key)
        x = end + 1


def buttons_width(controls: Sequence[Control]) -> int:
    return sum(width(button(control)) + 1 for control in controls) - 1


class PromptBar(Painted[tuple[Ask, str]]):
    """The prompt and its buttons. The row above takes a notice, or text that would not fit."""

    def paint(self, canvas: Canvas, value: tuple[Ask, str]) -> None:
        ask, notice = value
        room, x, last = canvas.width - 2, 1, canvas.height - 1
        if not ask.buttons and not notice and not ask.aside:
            rows = wrapped(ask.text, room)[: canvas.height]
            for y, row in enumerate(rows, canvas.height - len(rows)):
                canvas.write(1, y, row)
            return
        if not ask.stacked and width(ask.text) + 2 + buttons_width(ask.buttons) <= room:
            x = canvas.write(1, last, ask.text) + (2 if ask.text else 0)
        elif not notice and not ask.aside:
            canvas.write(1, 0, clipped(ask.text, room))
        paint_buttons(canvas, x, last, ask.buttons, ask.lit)
        if ask.aside and not notice:
            canvas.write(1, 0, clipped(ask.aside, room))
        if notice:
            canvas.write(0, 0, clipped([Span(f" {notice} ", "on-card", True, "alarm")], room + 2))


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
