"""A line to type in."""

from rich.cells import cell_len
from textual import events, on
from textual.geometry import Region
from textual.widgets import Input

from parlour.tui.widgets.sizes import without_layout


class Field(Input):
    """Its cursor does not blink, so that a terminal is sent nothing while the person thinks."""

    virtual_size = without_layout()

    def __init__(self, max_length: int, placeholder: str = "") -> None:
        super().__init__(
            max_length=max_length, placeholder=placeholder, select_on_focus=False, validate_on=()
        )
        self.cursor_blink = False

    def watch_has_focus(self, _has_focus: bool) -> None:
        """It looks the same either way, so it need not be styled again."""

    @on(Input.Changed)
    @on(events.Resize)
    def _show_cursor(self) -> None:
        """The stock field does not scroll for its first text, such as a paste or a kept draft."""
        column = cell_len(self.value[: self.cursor_position])
        self.scroll_to_region(Region(column, 0, 1, 1), animate=False, force=True)
