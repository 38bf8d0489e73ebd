"""Rows of choices in panels, as the set-up screen has them.

A panel is one `OptionList`. With a radio button for each value, that screen took a second to open.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text
from textual import events, getters
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Offset
from textual.message import Message
from textual.widgets import OptionList

from parlour.tui.language import _, lazy_pgettext
from parlour.tui.paint.blocks import Block
from parlour.tui.paint.text import Line, Span, aligned
from parlour.tui.terminal.cells import cell_count
from parlour.tui.widgets import row_text
from parlour.tui.widgets.actions import BY_THE_PAGE, SIDEWAYS, UP_AND_DOWN, action
from parlour.tui.widgets.base_app import BaseApp
from parlour.tui.widgets.cursor import stepped

# The cells before a row's values, in a narrow panel and in a wide one.
NARROW_LABEL = 15
WIDE_LABEL = 19
ValueT = TypeVar("ValueT")


class Row(NamedTuple):
    """One choice of a form: its label, its values in words, and the place of the chosen one."""

    label: str
    values: Sequence[str]
    chosen: int
    choose: Callable[[int], object]
    help: str
    rename: Callable[[], object] | None = None  # for a label that is a person's name
    gap: bool = False  # a blank line above, where there is no room for one above every row
    long: bool = False  # the values may go under the label, so that all are seen
    beside: bool = False  # they stay beside it even in a `TallPanel`
    caption: str = ""  # what the name is, of a row that can be renamed
    remark: Line = ()  # beside the label, on a phone or in a `TallPanel`
    pictures: Sequence[Block] = ()  # likewise before it: a large one, and one of a single line
    notes: Sequence[Sequence[Line]] = ()  # groups of paragraphs under the values, in a `TallPanel`


def row_of(
    label: str,
    values: Sequence[ValueT],
    current: ValueT,
    choose: Callable[[ValueT], object],
    hint: str,
    spell: Callable[[ValueT], str] = str,
) -> Row:
    """A row for values that are not yet words. `choose` is given a value, and not its place."""
    spelled = [spell(value) for value in values]
    return Row(label, spelled, values.index(current), lambda place: choose(values[place]), hint)


def _page(rows: int, cursor: int, room: int) -> range:
    """The places of the rows in view. If all do not fit, one row's room goes to turn the page."""
    if rows <= room:
        return range(rows)
    each = max(room - 1, 1)
    first = cursor // each * each if 0 <= cursor < rows else 0
    return range(first, min(first + each, rows))


def _height(prompts: Sequence[Text | None]) -> int:
    return sum(1 if prompt is None else prompt.plain.count("\n") + 1 for prompt in prompts)


def _spaced_out(
    rows: Sequence[Row], layouts: Iterator[list[Text]], lines: int
) -> list[Text | None]:
    """The first layout that fits, with as many blank lines between its rows as fit too."""
    prompts: list[Text | None] = []
    for texts in layouts:
        for gaps in [True] * len(rows), [row.gap for row in rows], [False] * len(rows):
            prompts = []
            for text, gap in zip(texts, gaps, strict=True):
                prompts += [None, text] if gap and prompts else [text]
            if _height(prompts) <= lines:
                return prompts
    return prompts


class Panel(OptionList, can_focus=False):
    """Some of a form's rows, in a frame with a title."""

    app = getters.app(BaseApp)

    class Resized(Message):
        """To the form: the rows must be laid out again."""

    def __init__(
        self, title: str, rows: Callable[[], Sequence[Row]], narrow_label: int = NARROW_LABEL
    ) -> None:
        super().__init__()
        self._narrow_label = narrow_label
        self.border_title = Content(title)
        self.rows = rows
        self.page = range(0)  # the places of the rows in view
        self._prompts: list[Text | None] = []  # None is a blank line

    def show(self, rows: Sequence[Row], cursor: int, height: int) -> None:
        """Lay out these rows, in this height at most."""
        if most := self.styles.max_height:
            height = min(height, most.cells or height)
        lines = height - self.styles.gutter.height
        page = _page(len(rows), cursor, lines // 2) if self.app.on_a_phone else range(len(rows))
        prompts: list[Text | None]
        if not self.size.width:  # until it is laid out a row only holds its place
            prompts = [Text(" ") for _place in page]
        elif self.app.on_a_phone:
            prompts = [*self._for_a_finger(rows, cursor, page)]
        else:
            prompts = _spaced_out(rows, self.layouts(rows, cursor), lines)
        self.page = page
        if prompts != self._prompts:
            self._prompts = prompts
            self.set_options(prompts)
            self.highlighted = page.index(cursor) if cursor in page else None

    def layouts(self, rows: Sequence[Row], cursor: int) -> Iterator[list[Text]]:
        """The ways to write the rows, the highest first."""
        room, label_room = self.size.width, self._label_room(rows)
        yield [
            row_text.in_one_line(row, place == cursor, room, label_room)
            for place, row in enumerate(rows)
        ]

    def _for_a_finger(self, rows: Sequence[Row], cursor: int, page: range) -> Iterator[Text]:
        room, label_room = self.size.width, self._label_room(rows)
        for at in page:
            yield row_text.for_a_finger(rows[at], at == cursor, room, label_room, self.app.look)
        if len(page) < len(rows):
            turn = _("▼ More") if page.stop < len(rows) else _("▲ Back to the top")
            words = [Span(aligned(turn, room, "centre"), "gold", bold=True)]
            button = row_text.Part(words, {"turn": page.stop % len(rows)})
            yield row_text.clickable([button], [row_text.blank(button)])

    def _label_room(self, rows: Sequence[Row]) -> int:
        """The cells before the values: enough that no label touches its own."""
        is_wide = self.size.width >= 56 or self.screen.has_class("-wide")
        labels = (cell_count(row.label) + 3 for row in rows if not (row.rename or row.pictures))
        return max([WIDE_LABEL if is_wide else self._narrow_label, *labels])

    def field_offset(self, place: int) -> Offset:
        """Where on the screen a row has the name that can be typed."""
        tops = [y for y, prompt in enumerate(self._prompts) if prompt is not None]
        index = tops[place - self.page.start]
        text = self._prompts[index] or Text()
        styles = ((span.start, span.style) for span in text.spans)
        starts = (at for at, style in styles if isinstance(style, Style) and "field" in style.meta)
        *above, before = text.plain[: min(starts, default=0)].split("\n")
        inside = Offset(cell_len(before), _height(self._prompts[:index]) + len(above))
        return self.content_region.offset + inside - self.scroll_offset

    def on_resize(self) -> None:
        self.post_message(self.Resized())

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()  # the form answers it


class Form(Horizontal, can_focus=True):
    """Panels of rows. Up and Down go through the rows of all, and Left and Right change one.

    The panels without the cursor are `-aside`, for a stylesheet that is short of room to hide.
    """

    def __init__(
        self,
        panels: Sequence[Panel],
        shown: Callable[[], object],
        cursor: int = 0,
        clicked: Callable[[], object] = lambda: None,
        may_leave_row: Callable[[], bool] = lambda: True,
    ) -> None:
        """`shown` is called after every change, and `clicked` after a click on a value."""
        super().__init__()
        self.cursor = cursor
        self._may_leave_row = may_leave_row
        self._panels = panels
        self._shown = shown
        self._clicked = clicked
        self._rows: list[Row] = []
        self._firsts: dict[Panel, int] = {}  # the place of each panel's first row

    @property
    def row(self) -> Row:
        return self._rows[self.cursor]

    @property
    def panel(self) -> Panel:
        """The panel that has the cursor."""
        return [panel for panel, first in self._firsts.items() if first <= self.cursor][-1]

    @property
    def field_offset(self) -> Offset:
        """Where on the screen the row under the cursor has the name that can be typed."""
        return self.panel.field_offset(self.cursor - self._firsts[self.panel])

    def compose(self) -> ComposeResult:
        yield from self._panels

    def on_mount(self) -> None:
        self.show()

    def on_resize(self) -> None:
        self.show()

    def on_panel_resized(self) -> None:
        self.show()

    def show(self) -> None:
        height = self.size.height or self.app.size.height - 5  # until it has been laid out
        self._rows = []
        for panel in self._panels:
            rows = panel.rows()
            self._firsts[panel] = len(self._rows)
            panel.show(rows, self.cursor - len(self._rows), height)
            self._rows += rows
        for panel in self._panels:
            panel.set_class(panel is not self.panel, "-aside")
        self._shown()

    def go_to(self, panel: Panel) -> None:
        self.cursor = self._firsts[panel]
        self.show()

    def go_to_next_panel(self) -> None:
        self.cursor = next((first for first in self._firsts.values() if first > self.cursor), 0)
        self.show()

    @action(UP_AND_DOWN, also=BY_THE_PAGE, label=lazy_pgettext("key", "row"))
    def move_cursor(self, step: int) -> None:
        self.cursor = stepped(self.cursor, step, len(self._rows))
        self.show()

    @action(SIDEWAYS, label=lazy_pgettext("key", "change"))
    def change_value(self, step: int) -> None:
        self.row.choose(stepped(self.row.chosen, step, len(self.row.values)))
        self.show()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.has_focus:
            self._point(event)

    def on_click(self, event: events.Click) -> None:
        if not self._may_leave_row():
            return
        if "turn" in event.style.meta:
            self.cursor = self._firsts[self.panel] + event.style.meta["turn"]
            self.show()
        elif self._point(event):
            self._press(event)

    def _press(self, event: events.Click) -> None:
        if "value" in event.style.meta:
            self.row.choose(min(event.style.meta["value"], len(self.row.values) - 1))
            self.show()
            if not event.style.meta["arrow"]:
                self._clicked()
        elif event.style.meta.keys() & {"field", "caption"} and self.row.rename:
            self.row.rename()

    def focus_on_click(self) -> bool:
        """Never: the form has the focus already, unless a name is being typed."""
        return False

    def _point(self, event: events.MouseEvent) -> bool:
        """Move to the row under the mouse. Returns whether there is one."""
        if not isinstance(event.widget, Panel) or "option" not in event.style.meta:
            return False
        page = event.widget.page
        option = event.style.meta["option"]
        if option >= len(page):  # it turns the page, or is a row that a key has since taken away
            return False
        place: int = self._firsts[event.widget] + page[option]
        if place != self.cursor:
            self.cursor = place
            self.show()
        return True
