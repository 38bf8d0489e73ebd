"""Rows of choices in two panels, as the set-up screen has them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.geometry import Offset, Region

from parlour.styles.palette import Tone
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import shortened
from parlour.tui.widgets.painted import Painted

LABEL_WIDTH = 15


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
        wider = total * 51 // 80
        widths = [wider, total - wider - 1] if len(panels) > 1 else [min(total, 60)]
        height = min(canvas.height - 1, 29 if len(panels) > 1 else 2 * len(panels[0].rows) + 3)
        x = (canvas.width - sum(widths) - len(panels) + 1) // 2
        y = (canvas.height - height + 1) // 2
        first = 0
        for panel, width in zip(panels, widths, strict=True):
            self._paint_panel(canvas, Region(x, y, width, height), panel, first, cursor)
            x, first = x + width + 1, first + len(panel.rows)

    def _paint_panel(
        self, canvas: Canvas, area: Region, panel: Panel, first: int, cursor: int
    ) -> None:
        canvas.panel(area, panel.title)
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
        room, x = min(LABEL_WIDTH, area.width - 12), area.x + 2
        canvas.landmarks[index] = Offset(x - 1, area.y)
        if row.rename:
            canvas.put(x - 1, area.y, " " * room, paper="raised")
            canvas.spot(Region(x - 1, area.y, room, 1), Pick(index, renames=True))
        canvas.put(x, area.y, shortened(row.label, room - 1), "gold" if lit else "text", bold=lit)
        self._paint_values(
            canvas, Region(x + room, area.y, area.width - room - 2, 1), row, index, lit
        )

    def _paint_values(self, canvas: Canvas, area: Region, row: Row, index: int, lit: bool) -> None:
        """All of them, closer together if need be, or else the chosen one between two arrows."""
        shown, count = list(enumerate(row.values)), len(row.values)
        letters = sum(map(len, row.values))
        gap = 2 if letters + 2 * count <= area.width else 1
        if letters + count >= area.width:
            middle = row.chosen, row.values[row.chosen].center(max(4, *map(len, row.values)))
            shown = [((row.chosen - 1) % count, "◀"), middle, ((row.chosen + 1) % count, "▶")]
        x, chosen = area.x + 1, (0, "")
        for number, text in shown:
            canvas.put(x, area.y, text, "soft")
            canvas.spot(Region(x - 1, area.y, len(text) + 2, 1), Pick(index, number))
            chosen = (x - 1, f" {text} ") if number == row.chosen else chosen
            x += len(text) + gap
        paper: Tone = "gold" if lit else "bone-dark" if canvas.shades else "bone"
        canvas.put(chosen[0], area.y, chosen[1], "on-gold" if lit else "ink", paper, bold=True)
