"""A line to type in."""

from textual.widgets import Input


class Field(Input):
    """Its cursor does not blink, so that a terminal is sent nothing while the person thinks."""

    def __init__(self, max_length: int, placeholder: str = "") -> None:
        super().__init__(max_length=max_length, placeholder=placeholder, select_on_focus=False)
        self.cursor_blink = False
