"""A line to type in."""

from collections.abc import Callable, Sequence

from rich.cells import cell_len
from textual import events, on
from textual.binding import Binding
from textual.geometry import Region
from textual.widgets import Input

from parlour.tui.paint.text import Line, Span
from parlour.tui.terminal.cells import cell_count, cut
from parlour.tui.widgets.sizes import is_too_small, without_layout

# The stock field's keys, each with its edit. Enter is left to the screen, and Ctrl+C to the app.
_EDITS = {
    binding.key: binding.action
    for binding in Binding.make_bindings(Input.BINDINGS)
    if binding.key not in ("enter", "ctrl+c")
}


class Field(Input):
    """A text field. Its cursor does not blink, so nothing is sent while the person thinks.

    A window that is too small shows it alone, under its `label` and the last few lines of its
    `context`, such as what has been said in a chat.
    """

    virtual_size = without_layout()

    def __init__(
        self,
        max_length: int,
        placeholder: str = "",
        *,
        label: str = "",
        context: Callable[[int], Sequence[Line]] = lambda count: (),
    ) -> None:
        super().__init__(
            max_length=max_length, placeholder=placeholder, select_on_focus=False, validate_on=()
        )
        self.cursor_blink = False
        self.label = label
        self.context = context

    @property
    def room(self) -> int:
        """How many more characters can be typed, counting those that typing would replace."""
        return (self.max_length or 0) - len(self.value) + len(self.selected_text)

    def edits_with(self, key: str) -> bool:
        """Whether the key is the field's while it has the focus, and so no action's."""
        return len(key) == 1 or key == "space" or key in _EDITS

    async def edit(self, key: str) -> bool:
        """Run an editing key at once, in its place among the letters. Returns whether it is one."""
        if key in _EDITS:
            await self.run_action(_EDITS[key])
        return key in _EDITS

    def insert_text_at_cursor(self, text: str) -> None:
        """Type it over any selection. Of too long a text the stock field would take nothing."""
        if text:
            self.replace(text[: self.room], *self.selection)

    def as_line(self, cells: int) -> Line:
        """The field in so many cells, with its cursor in view."""
        start, end = sorted(self.selection)
        end = max(end, start + 1)
        before, marked, after = self.value[:start], self.value[start:end] or " ", self.value[end:]
        marked = cut(marked, min(cell_count(marked), cells))
        cells -= cell_count(marked)
        while cell_count(before) > cells:
            before = before[1:]
        after = cut(after, cells - cell_count(before))
        return [
            Span(before, "ink", paper="ivory"),
            Span(marked, "on-accent", paper="accent"),
            Span(after, "ink", paper="ivory"),
        ]

    def on_mount(self) -> None:
        self.watch(self, "selection", self.show_if_covered, init=False)

    def watch_has_focus(self, _has_focus: bool) -> None:
        """Skip the stock field's restyling: this one looks the same either way."""
        self.show_if_covered()

    @on(Input.Changed)
    def show_if_covered(self) -> None:
        """Repaint the cover of a window that is too small, which shows the field."""
        if self.is_attached and is_too_small(self.app.size):
            self.screen.query_children("TooSmall").refresh()

    @on(Input.Changed)
    @on(events.Resize)
    def _show_cursor(self) -> None:
        """Scroll to the cursor, as the stock field does not for its first text, such as a paste."""
        column = cell_len(self.value[: self.cursor_position])
        self.scroll_to_region(Region(column, 0, 1, 1), animate=False, force=True)
