"""The first and last lines of every screen: where we are, and the keys that work."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from textual import events
from textual.geometry import Region

from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, clipped, width
from parlour.tui.widgets.controls import Control, appearance
from parlour.tui.widgets.painted import Painted

_ASCII_CAPS = {"left": "<-", "right": "->", "up": "up/", "down": "dn"}  # < and > are keys too
_ON_EVERY_PAGE = "?", "q"
_SHORTEST_CUT = 14  # columns of a remark, below which it would say nothing
_EASILY_GUESSED = "right", "down", "enter"

KeyGroup: TypeAlias = list[Control]  # keys that share a label, which the last of them has


class Heading(NamedTuple):
    title: str
    detail: str = ""
    right: Line = ()


class TopLine(Painted[Heading]):
    def paint(self, canvas: Canvas, value: Heading) -> None:
        title = Span(value.title, "gold", bold=True)
        right = clipped(value.right, canvas.width - width([title]) - 4)
        room = canvas.width - width(right) - 4
        detail = Span(f"  {value.detail}", "soft")
        while width([title, detail]) > room and ", " in detail.text:  # whole remarks go first
            detail = detail._replace(text=detail.text.rpartition(", ")[0])
        fits = width([title, detail]) <= room or room >= width([title]) + _SHORTEST_CUT
        canvas.write(1, 0, clipped([title, detail], room) if fits else [title])
        canvas.write_to(canvas.width - 1, 0, right)


class KeyLine(Painted[Sequence[Control]]):
    """A line that is too full loses its spare keys or, failing that, is shown a page at a time."""

    PAPER = "panel"

    def __init__(self, value: Sequence[Control] | None = None) -> None:
        super().__init__(value)
        self._page = 0
        self._more = Region()  # a click here turns the page

    def show(self, value: Sequence[Control]) -> None:
        if self.value is None or appearance(value) != appearance(self.value):
            self._page = 0
            super().show(value)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self._more.contains(*event.offset):
            self._page += 1
            self.repaint()

    def paint(self, canvas: Canvas, value: Sequence[Control]) -> None:
        groups = _grouped(value)
        room = canvas.width - 1
        while self._width(groups, 2) > room and (spare := [g for g in groups if g[-1].spare]):
            groups.remove(spare[-1])
        self._more = Region()
        if self._width(groups, 1) <= room:
            self._write(canvas, 1, groups, 2 if self._width(groups, 2) <= room else 1)
            return
        last = [group for group in groups if group[-1].key in _ON_EVERY_PAGE]
        others = [group for group in _grouped(value) if group not in last]
        others.sort(key=lambda group: (group[-1].key != "escape", group[-1].key in _EASILY_GUESSED))
        x = canvas.width - self._width(last, 1) - 1
        self._more = Region(x - 3, 0, 3, 1)
        pages = self._pages(others, self._more.x - 1)
        self._write(canvas, 1, pages[self._page % len(pages)], 1)
        canvas.put(x - 2, 0, "…", "gold", bold=True)
        self._write(canvas, x, last, 1)

    def _pages(self, groups: Sequence[KeyGroup], room: int) -> list[list[KeyGroup]]:
        pages: list[list[KeyGroup]] = [[]]
        for group in groups:
            if pages[-1] and self._width([*pages[-1], group], 1) > room:
                pages.append([])
            pages[-1].append(group)
        return pages

    def _write(self, canvas: Canvas, x: int, groups: Sequence[KeyGroup], gap: int) -> None:
        for group in groups:
            for control in group:
                end = canvas.write(x, 0, self._hint(control))
                canvas.spot(Region(x, 0, end - x, 1), control.key)
                x = end
            x += gap

    def _width(self, groups: Sequence[KeyGroup], gap: int) -> int:
        hints = sum(width(self._hint(control)) for group in groups for control in group)
        return hints + gap * (len(groups) - 1)

    def _hint(self, control: Control) -> Line:
        cap = _ASCII_CAPS.get(control.key, control.cap) if self.app.look.ascii else control.cap
        label = f" {control.label}" if control.label else ""
        return Span(cap, "gold", bold=True), Span(label, "soft")


def _grouped(controls: Sequence[Control]) -> list[KeyGroup]:
    groups: list[KeyGroup] = [[]]
    for control in controls:
        if control.label is not None:
            groups[-1].append(control)
        if control.label:
            groups.append([])
    return [group for group in groups if group]
