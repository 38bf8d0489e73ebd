"""Rows in columns, with a cursor: the games, the statistics."""

from collections.abc import Sequence
from typing import NamedTuple

from textual import events
from textual.geometry import Region

from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, clipped, width
from parlour.tui.widgets.painted import Clicked, Painted

WIDEST = 104


def centred(canvas: Canvas) -> Region:
    """As much of the canvas as a sheet takes."""
    total = min(canvas.width, WIDEST)
    return Region((canvas.width - total) // 2, 0, total, canvas.height)


class Column(NamedTuple):
    title: str
    width: int = 0  # 0 takes what is left
    right: bool = False


class Lines(NamedTuple):
    columns: Sequence[Column]
    rows: Sequence[Sequence[Line]]  # those in view
    first: int  # the number of the first of them
    cursor: int
    empty: str  # what to say if there are none


class Sheet(Painted[Lines]):
    """Spots are the rows' numbers."""

    def paint(self, canvas: Canvas, value: Lines) -> None:
        area = centred(canvas)
        canvas.panel(area)
        if not value.rows:
            canvas.centre(canvas.height // 2, [Span(value.empty, "soft")])
            return
        titles = [[Span(column.title, "gold", bold=True)] for column in value.columns]
        self._paint_row(canvas, area, 1, value.columns, titles)
        for number, cells in enumerate(value.rows, value.first):
            row = Region(area.x + 1, 2 + number - value.first, area.width - 2, 1)
            if number == value.cursor:
                canvas.fill(row, "raised")
                canvas.put(row.x, row.y, "▶", "gold")
            self._paint_row(canvas, area, row.y, value.columns, cells)
            canvas.spot(row, number)

    def _paint_row(
        self, canvas: Canvas, area: Region, y: int, columns: Sequence[Column], cells: Sequence[Line]
    ) -> None:
        x, rest = area.x + 3, area.width - 3 - sum(column.width + 2 for column in columns)
        for column, cell in zip(columns, cells, strict=True):
            room = column.width or rest
            text = clipped(cell, room)
            canvas.write(x + (room - width(text) if column.right else 0), y, text)
            x += room + 2

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.post_message(Clicked("up", event.time))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.post_message(Clicked("down", event.time))


class Window:
    """Which rows of a long list are in view."""

    def __init__(self) -> None:
        self.cursor = self.first = 0

    def move(self, step: int) -> None:
        self.cursor += step

    def fit(self, count: int, height: int) -> int:
        """Keep the cursor on the list and in view. Returns the rows that this height holds."""
        room = max(height - 3, 1)
        self.cursor = max(min(self.cursor, count - 1), 0)
        self.first = max(min(self.first, self.cursor, count - room), self.cursor - room + 1, 0)
        return room
