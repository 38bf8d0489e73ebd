"""A line to type in."""

from textual.geometry import Size
from textual.reactive import Reactive
from textual.widgets import Input


class Field(Input):
    """Its cursor does not blink, so that a terminal is sent nothing while the person thinks."""

    # The length of its text moves nothing else, so a letter need not lay out the screen again.
    virtual_size = Reactive(Size(0, 0))

    def __init__(self, max_length: int, placeholder: str = "") -> None:
        super().__init__(
            max_length=max_length, placeholder=placeholder, select_on_focus=False, validate_on=()
        )
        self.cursor_blink = False
