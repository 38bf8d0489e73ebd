"""Rows of choices in panels, as the set-up screen has them.

A panel is one `OptionList`. With a radio button for each value, that screen took a second to open.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from rich.text import Text
from textual import events, getters
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Offset
from textual.message import Message
from textual.widgets import OptionList

from parlour.tui.language import _, lazy_pgettext
from parlour.tui.paint.look import styled
from parlour.tui.paint.text import Line, Span, aligned, line, shortened, width
from parlour.tui.terminal.cells import cell_count
from parlour.tui.widgets.actions import BY_THE_PAGE, SIDEWAYS, UP_AND_DOWN, action
from parlour.tui.widgets.base_app import BaseApp
from parlour.tui.widgets.cursor import stepped

# The cells before a row's values, in a narrow panel, in a wide one, and where the value is long.
NARROW_LABEL = 15
WIDE_LABEL = 19
LEAST_LABEL = 10
HELP_COLUMN = 50  # where a row has its help, in a panel that has room for that
ROOM_FOR_HELP = 118
ValueT = TypeVar("ValueT")


class _Part(NamedTuple):
    """A piece of a row."""

    spans: Line
    meta: dict[str, object]  # what a click on it means


class Row(NamedTuple):
    """One choice of a form: its label, its values in words, and the place of the chosen one."""

    label: str
    values: Sequence[str]
    chosen: int
    choose: Callable[[int], object]
    help: str
    rename: Callable[[], object] | None = None  # for a label that is a person's name
    gap: bool = False  # a blank line above, where there is no room for one above every row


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


def _row_text(row: Row, current: bool, room: int, label_room: int, *, for_a_finger: bool) -> Text:
    """A row with all its values if they fit, or else the chosen one between two arrows."""
    help_room = room - HELP_COLUMN if room >= ROOM_FOR_HELP else 0
    room = HELP_COLUMN - 1 if help_room else room
    label_room = max(label_room, cell_count(row.label) + 2)
    values = [_value(row, place, f" {text} ", current) for place, text in enumerate(row.values)]
    if label_room + _width(values) > room:
        values = _between_arrows(row, current, room - LEAST_LABEL, for_a_finger=for_a_finger)
        label_room = min(label_room, room - _width(values))
    text = _clickable([_label(row, current, label_room), *values], for_a_finger=for_a_finger)
    if help_room:
        gap = " " * (HELP_COLUMN - text.cell_len)
        text += styled([Span(gap + shortened(row.help, help_room), "soft")])
    return text


def _label(row: Row, current: bool, room: int) -> _Part:
    # A name has paper, which stops short of the chosen value's.
    name = aligned(" " + shortened(row.label, room - 2), room - 2)
    label = Span(name, "gold" if current else "text", current, "raised" if row.rename else None)
    gap = " " * (room - 1 - cell_count(name))
    return _Part(line(Span("▶" if current else " ", "gold"), label, gap), {"label": True})


def _value(row: Row, place: int, text: str, current: bool) -> _Part:
    if place != row.chosen:
        span = Span(text, "soft")
    else:
        span = (
            Span(text, "on-gold", True, "gold") if current else Span(text, "text", True, "raised")
        )
    return _Part([span], {"value": place, "arrow": False})


def _between_arrows(row: Row, current: bool, room: int, *, for_a_finger: bool) -> list[_Part]:
    """The chosen value, as wide as the widest if there is room, so that the arrows stay put."""

    def arrow(text: str, step: int) -> _Part:
        place = stepped(row.chosen, step, len(row.values))
        return _Part([Span(text, "soft")], {"value": place, "arrow": True})

    left, right = (" ◀  ", "  ▶ ") if for_a_finger else (" ◀", "▶")
    cells = min(max(4, *map(cell_count, row.values)), room - cell_count(left + right) - 2)
    middle = aligned(shortened(row.values[row.chosen], cells), cells + 2, "centre")
    return [arrow(left, -1), _value(row, row.chosen, middle, current), arrow(right, 1)]


def _width(parts: Sequence[_Part]) -> int:
    return sum(width(part.spans) for part in parts)


def _clickable(parts: Sequence[_Part], *, for_a_finger: bool) -> Text:
    """The parts as text that answers to clicks. For a finger, so does a blank line beneath."""
    if for_a_finger:
        blanks = [_Part(line(" " * width(spans)), meta) for spans, meta in parts]
        return Text("\n").join(_clickable(each, for_a_finger=False) for each in (parts, blanks))
    text = Text(end="")
    for spans, meta in parts:
        part = styled(spans)
        part.apply_meta(meta)
        text += part
    return text


def _page(rows: int, cursor: int, room: int) -> range:
    """The places of the rows in view. If all do not fit, one row's room goes to turn the page."""
    if rows <= room:
        return range(rows)
    each = max(room - 1, 1)
    first = cursor // each * each if 0 <= cursor < rows else 0
    return range(first, min(first + each, rows))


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
        lines = height - self.styles.gutter.height
        for_a_finger = self.app.on_a_phone
        page = _page(len(rows), cursor, lines // 2) if for_a_finger else range(len(rows))
        airy = 2 * len(rows) - 1 <= lines
        room = self.size.width
        label_room = (
            WIDE_LABEL if room >= 56 or self.screen.has_class("-wide") else self._narrow_label
        )
        widest = max((cell_count(row.label) for row in rows if not row.rename), default=0)
        label_room = max(label_room, widest + 3)  # so that no label touches its value
        prompts: list[Text | None] = []
        for place in page:
            if place and not for_a_finger and (airy or rows[place].gap):
                prompts.append(None)
            # Until the panel is laid out a row only holds its place, as any guess would be clipped.
            text = Text(" ")
            if room:
                text = _row_text(
                    rows[place], place == cursor, room, label_room, for_a_finger=for_a_finger
                )
            prompts.append(text)
        if len(page) < len(rows):
            turn = _("▼ More") if page.stop < len(rows) else _("▲ Back to the top")
            button = [Span(aligned(turn, room, "centre"), "gold", bold=True)]
            prompts.append(
                _clickable([_Part(button, {"turn": page.stop % len(rows)})], for_a_finger=True)
            )
        self.page = page
        if prompts != self._prompts:
            self._prompts = prompts
            self.set_options(prompts)
            self.highlighted = page.index(cursor) if cursor in page else None

    def row_offset(self, place: int) -> Offset:
        """Where a row begins on the screen."""
        lines = [y for y, prompt in enumerate(self._prompts) if prompt is not None]
        y = lines[place - self.page.start] * (2 if self.app.on_a_phone else 1)
        return self.content_region.offset + Offset(0, y) - self.scroll_offset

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
    def label_offset(self) -> Offset:
        """Where the row under the cursor has its label on the screen."""
        panel = self.panel
        return panel.row_offset(self.cursor - self._firsts[panel]) + Offset(1, 0)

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
        elif "label" in event.style.meta and self.row.rename:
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
