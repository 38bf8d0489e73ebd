"""A table with a cursor: the games, the statistics, a server's tables."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from rich.text import Text
from textual import events, getters
from textual.content import Content
from textual.message import Message
from textual.widgets import DataTable

from parlour.tui.language import Lazy, _, spoken
from parlour.tui.paint.look import styled
from parlour.tui.paint.text import Line, clipped, line, width
from parlour.tui.paint.wrapping import wrapped
from parlour.tui.terminal.cells import cell_count
from parlour.tui.widgets.actions import CHOOSE, UP_AND_DOWN, action
from parlour.tui.widgets.base_app import BaseApp
from parlour.tui.widgets.cursor import within
from parlour.tui.widgets.sizes import WIDE_FROM

ItemT = TypeVar("ItemT")
LEAST_ROWS = 8  # of a snug list
LEAST_REST = 6  # cells, for the column that takes what is left


class Column(NamedTuple, Generic[ItemT]):
    """One column of a listing, with the function that makes its cell for an item."""

    title: str | Lazy
    cell: Callable[[ItemT], Line]
    width: int = 0  # 0 takes what is left. Any other grows to hold a wider title
    right: bool = False
    whole: bool = False  # it grows to hold its cells too, which are labels and not people's names


class Listing(DataTable[Text], Generic[ItemT]):
    """A list in columns. It holds only the rows in view, so a long one is as quick as a short."""

    app = getters.app(BaseApp)

    class Chosen(Message):
        """A click on the row that had the cursor already."""

    def __init__(
        self,
        columns: Sequence[Column[ItemT]],
        fetch: Callable[[int, int], Sequence[ItemT]],
        moved: Callable[[], object],
        empty: str | Lazy,
        *,
        follows_mouse: bool = False,
        snug: bool = False,
        phone_columns: Sequence[Column[ItemT]] = (),
        phone_lines: Sequence[Callable[[ItemT], Line]] = (),
    ) -> None:
        """`fetch` is given the place of the first item in view, and how many fit.

        On a phone an item has `phone_lines`, one beneath another, or else `phone_columns`.
        In a large window a `snug` list is no higher than its items need.
        """
        super().__init__(cursor_type="row")
        self._layout_columns = columns
        self._phone_columns = phone_columns or columns
        self._phone_lines = phone_lines
        self._fetch = fetch
        self._moved = moved
        self._empty = empty
        self._follows_mouse = follows_mouse
        self._snug = snug
        self._count = 0
        self._place = 0  # the cursor's, among all the items
        self._first = 0
        self._items: Sequence[ItemT] = ()
        self._filled_with: object = None
        self._place_shown = ""

    @property
    def item(self) -> ItemT | None:
        """The item under the cursor."""
        row = self._place - self._first
        return self._items[row] if row < len(self._items) else None

    @property
    def _is_stacked(self) -> bool:
        return bool(self._phone_lines) and self.app.on_a_phone

    @property
    def _room(self) -> int:
        if self._is_stacked:
            return max((self.outer_size.height - 2) // len(self._phone_lines), 1)
        return max(self.outer_size.height - 3, 1)  # less the border and the titles

    def show(self, count: int, place: int | None = None) -> None:
        """Fetch the rows afresh."""
        self._count = count
        if self._snug:
            is_large = self.app.size.width >= WIDE_FROM
            self.styles.max_height = max(count, LEAST_ROWS) + 3 if is_large else None
        self._go(self._place if place is None else place, refill=True)

    def on_resize(self) -> None:
        self.show(self._count)

    @action(UP_AND_DOWN, label=CHOOSE, when=lambda self: self._items)
    def step(self, rows: int) -> None:
        self._go(self._place + rows)

    @action({"pageup": -1, "pagedown": 1})
    def turn_page(self, pages: int) -> None:
        self.step(pages * self._room)

    @action({"home": False, "end": True})
    def jump(self, to_end: bool) -> None:
        self._go(self._count if to_end else 0)

    def on_mouse_scroll_up(self) -> None:
        self.step(-1)

    def on_mouse_scroll_down(self) -> None:
        self.step(1)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        event.prevent_default()
        if self._follows_mouse and (row := event.style.meta.get("row", -1)) >= 0:
            self._go(self._first + row)

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        if self._items and (row := event.style.meta.get("row", -1)) >= 0:
            if self._first + row == self._place:
                self.post_message(self.Chosen())
            self._go(self._first + row)

    def _go(self, place: int, *, refill: bool = False) -> None:
        self._place = within(place, self._count)
        first = min(self._first, self._place, self._count - self._room)
        first = max(first, self._place - self._room + 1, 0)
        if refill or first != self._first:
            self._first = first
            self._fill()
        self.move_cursor(row=self._place - first, scroll=False)
        self._show_place()
        self._moved()

    def _show_place(self) -> None:
        """Write the cursor's place on the border, which does for a scroll bar."""
        place = ""
        if self._count > self._room:
            place = _("{place:,} of {total:,}").format(place=self._place + 1, total=self._count)
        if place != self._place_shown:
            self._place_shown = place
            self.border_subtitle = Content(place) if place else None

    def _fill(self) -> None:
        self._items = self._fetch(self._first, self._room)
        if not self._looks_new():
            return
        self.clear(columns=True)
        self.set_class(not self._items, "-empty")
        self.show_header = not (self._items and self._is_stacked)
        if not self._items:
            self._fill_with_message()
            return
        self.header_height = 1
        if self._is_stacked:
            self._fill_stacked()
            return
        columns = self._phone_columns if self.app.on_a_phone else self._layout_columns
        widths = self._widths(columns)
        for column, room in zip(columns, widths, strict=True):
            title = line(str(column.title), ink="gold", bold=True)
            self.add_column(_cell(title, column, room), width=room)
        self.add_rows(
            [_cell(each.cell(item), each, room) for each, room in zip(columns, widths, strict=True)]
            for item in self._items
        )

    def _widths(self, columns: Sequence[Column[ItemT]]) -> list[int]:
        """The cells that each column gets. One grows only by what the flexible one can spare."""
        rest = self.size.width - sum(column.width + 2 for column in columns)
        widths = []
        for column in columns:
            cells = [width(column.cell(item)) for item in self._items if column.whole]
            wanted = max([cell_count(str(column.title)), *cells]) if column.width else 0
            growth = max(min(wanted - column.width, rest - LEAST_REST), 0)
            rest -= growth
            widths.append(column.width + growth)
        return [room or max(rest, 1) for room in widths]

    def _looks_new(self) -> bool:
        """Whether the rows differ from those in view, since a `DataTable` is slow to fill."""
        cells = [column.cell for column in (*self._layout_columns, *self._phone_columns)]
        texts = [[cell(item) for cell in (*cells, *self._phone_lines)] for item in self._items]
        before = self._filled_with
        self._filled_with = texts, self.size, self.app.size, spoken()
        return self._filled_with != before

    def _fill_with_message(self) -> None:
        """Say that there is nothing to list, where the titles would be."""
        room = max(self.size.width - 2, 1)
        rows = [styled(row) for row in wrapped(line(str(self._empty), ink="soft"), room)]
        for row in rows:
            row.rstrip()
        self.header_height = len(rows)
        self.add_column(Text("\n", justify="center").join(rows), width=room)

    def _fill_stacked(self) -> None:
        room = max(self.size.width - 2, 1)
        self.add_column("", width=room)
        for item in self._items:
            lines = [styled(clipped(cell(item), room)) for cell in self._phone_lines]
            self.add_row(Text("\n").join(lines), height=len(lines))


def _cell(spans: Line, column: Column[ItemT], room: int) -> Text:
    text = styled(clipped(spans, room))
    text.justify = "right" if column.right else "left"
    return text
