"""Rows of choices in two panels, as the set-up screen has them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.geometry import Offset, Region

from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Span, shortened
from parlour.tui.widgets.painted import Painted

LABEL_WIDTH = 17


class Row(NamedTuple):
    label: str
    values: Sequence[str]
    chosen: int
    choose: Callable[[int], object]
    help: str
    rename: Callable[[], object] | None = None
    gap: bool = False  # a blank line above, if there is room


class Panel(NamedTuple):
    title: str
    rows: Sequence[Row]


class Pick(NamedTuple):
    """A spot on a row: one of its values, or with None its label."""

    row: int
    value: int | None = None
    renames: bool = False


class Form(Painted[tuple[Sequence[Panel], int]]):
    """The value is the panels, and the cursor, which counts rows through all of them."""

    def paint(self, canvas: Canvas, value: tuple[Sequence[Panel], int]) -> None:
        panels, cursor = value
        total = min(canvas.width, 116)
        widths = (
            [total * 5 // 8, total - total * 5 // 8 - 1] if len(panels) > 1 else [total * 3 // 4]
        )
        airy = canvas.height >= 30
        height = min(canvas.height - 1, 29 if airy else 18)
        x, y = (
            (canvas.width - sum(widths) - len(panels) + 1) // 2,
            (canvas.height - height + 1) // 2,
        )
        first = 0
        for panel, width in zip(panels, widths, strict=True):
            self._paint_panel(canvas, Region(x, y, width, height), panel, first, cursor)
            x, first = x + width + 1, first + len(panel.rows)

    def _paint_panel(
        self, canvas: Canvas, area: Region, panel: Panel, first: int, cursor: int
    ) -> None:
        canvas.fill(area, "panel")
        canvas.frame(area, "line")
        canvas.put(area.x + 2, area.y, f" {panel.title} ", "gold", bold=True)
        airy = 2 * len(panel.rows) + 3 <= area.height
        y = area.y + 2
        for index, row in enumerate(panel.rows, first):
            y += row.gap and not airy
            line = Region(area.x + 1, y, area.width - 2, 1)
            self._paint_row(canvas, line, row, index, index == cursor)
            y += 1 + airy

    def _paint_row(self, canvas: Canvas, area: Region, row: Row, index: int, lit: bool) -> None:
        canvas.spot(area, Pick(index))
        canvas.put(area.x, area.y, "▶" if lit else " ", "gold")
        room = min(LABEL_WIDTH, area.width - 13)
        x = area.x + 2
        canvas.landmarks[index] = Offset(x - 1, area.y)
        label = shortened(row.label, room - 1)
        if row.rename:
            canvas.put(x - 1, area.y, " " * room, paper="raised")
            canvas.spot(Region(x - 1, area.y, room, 1), Pick(index, renames=True))
        canvas.put(x, area.y, label, "gold" if lit else "text", bold=lit)
        x += room
        listed = x + sum(len(value) + 2 for value in row.values) <= area.right
        if listed:
            shown = list(enumerate(row.values))
        else:
            count, digits = len(row.values), max(map(len, row.values))
            middle = (row.chosen, row.values[row.chosen].center(digits))
            shown = [((row.chosen - 1) % count, "◀ "), middle, ((row.chosen + 1) % count, " ▶")]
        for number, text in shown:
            if number != row.chosen:
                span = Span(f" {text} " if listed else text, "soft")
            elif lit:
                span = Span(f" {text} ", "on-gold", True, "gold")
            else:
                span = Span(f" {text} ", "ink", True, "bone-dark" if canvas.shades else "bone")
            end = canvas.write(x, area.y, [span])
            canvas.spot(Region(x, area.y, end - x, 1), Pick(index, number))
            x = end
