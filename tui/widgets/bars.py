"""The first and last lines of every screen: where we are, and the keys that work."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple, TypeAlias

from textual import events
from textual.geometry import Region
from textual.message import Message

from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, clipped, width
from parlour.tui.text.words import joined
from parlour.tui.widgets.actions import ActionsChanged, cap
from parlour.tui.widgets.painted import Clicked, Painted

_ASCII_CAPS = {"left": "<-", "right": "->", "up": "up/", "down": "dn"}  # < and > are keys too
_ON_EVERY_PAGE = "?", "q"
_SHORTEST_CUT = 14  # columns of a remark, below which it would say nothing
_EASILY_GUESSED = "right", "down", "enter"


class _Hint(NamedTuple):
    """What the bottom line shows of an action."""

    key: str
    label: str
    spare: bool


KeyGroup: TypeAlias = list[_Hint]  # neighbours that share a label


class Heading(NamedTuple):
    """What the top line shows."""

    title: str
    remarks: list[str] | tuple[()] = ()  # the most pressing first: a narrow line loses the last
    right: Line = ()


@dataclass(eq=False, repr=False)
class HeadingChanged(Message):
    """To the top line: show this from now on."""

    heading: Heading


class TopLine(Painted[Heading]):
    """The first line of a screen: its title, and as many of its remarks as fit."""

    def on_heading_changed(self, message: HeadingChanged) -> None:
        self.show(message.heading)

    def paint(self, canvas: Canvas, value: Heading) -> None:
        title = Span(value.title, "gold", bold=True)
        right = clipped(value.right, canvas.width - width([title]) - 4)
        room = canvas.width - width(right) - 4
        for kept in range(max(len(value.remarks), 1), 0, -1):
            detail = Span(f"  {joined(value.remarks[:kept])}", "soft")
            if width([title, detail]) <= room:
                break
        fits = width([title, detail]) <= room or room >= width([title]) + _SHORTEST_CUT
        canvas.write(1, 0, clipped([title, detail], room) if fits else [title])
        canvas.write_to(canvas.width - 1, 0, right)


class KeyLine(Painted[Sequence[_Hint]]):
    """The last line of a screen. If too full it loses its spare keys, or else has pages."""

    PAPER = "panel"

    def __init__(self) -> None:
        super().__init__(())
        self._page = 0
        self._more = Region()  # a click here turns the page

    def on_actions_changed(self, message: ActionsChanged) -> None:
        labelled = [
            _Hint(each.key, each.label, each.spare) for each in message.actions if each.label
        ]
        if labelled != self.value:
            self._page = 0
            self.show(labelled)

    def on_clicked(self, message: Clicked) -> None:
        message.stop()
        if isinstance(message.spot, str):
            self.app.click_key(message.spot, message.arrived)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self._more.contains(*event.offset):
            self._page += 1
            self.repaint()

    def paint(self, canvas: Canvas, value: Sequence[_Hint]) -> None:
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
            for key, spans in self._pieces(group):
                end = canvas.write(x, 0, spans)
                canvas.spot(Region(x, 0, end - x, 1), key)
                x = end
            x += gap

    def _width(self, groups: Sequence[KeyGroup], gap: int) -> int:
        hints = sum(width(spans) for group in groups for _, spans in self._pieces(group))
        return hints + gap * (len(groups) - 1)

    def _pieces(self, group: KeyGroup) -> Iterator[tuple[str, Line]]:
        """Each key with its cap. The last has the label too."""
        caps = _ASCII_CAPS if self.app.look.ascii else {}
        for hint in group:
            label = f" {hint.label}" if hint is group[-1] else ""
            key = Span(caps.get(hint.key) or cap(hint.key), "gold", bold=True)
            yield hint.key, (key, Span(label, "soft"))


def _grouped(hints: Sequence[_Hint]) -> list[KeyGroup]:
    return [
        list(group)
        for _, group in groupby(hints, key=lambda each: (each.label, each.key == "enter"))
    ]
