"""A short list of choices in a dialog. Each does what its key is bound to."""

from collections.abc import Sequence
from typing import ClassVar

from textual import events, getters
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from parlour.tui.widgets.base_app import BaseApp
from parlour.tui.widgets.base_screen import Bindings

LABEL_WIDTH = 29


class PointedList(OptionList, inherit_bindings=False):
    """Its cursor follows the mouse."""

    BINDINGS: ClassVar[Bindings] = [
        ("up", "cursor_up", "choose"),
        ("down", "cursor_down", "choose"),
        ("pageup,home", "first"),
        ("pagedown,end", "last"),
    ]

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.highlighted = event.style.meta.get("option", self.highlighted)


class Menu(PointedList):
    BINDINGS: ClassVar[Bindings] = [("enter", "confirm", "confirm")]
    app = getters.app(BaseApp)

    def __init__(self, title: str, choices: Sequence[tuple[str, str]]) -> None:
        """A choice is a key and a label."""
        super().__init__()
        self.border_title = Content(title)
        for key, label in choices:
            self.add_options([None, Option(_row(key, label), key)])
        self.highlighted = 0

    def relabel(self, key: str, label: str) -> None:
        self.replace_option_prompt(key, _row(key, label))

    async def action_confirm(self) -> None:
        await self.app.run_binding(self.options[self.highlighted or 0].id or "")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.app.call_later(self.app.press, event.option_id, event.time, clicked=True)


def _row(key: str, label: str) -> Content:
    return Content(f"{label:<{LABEL_WIDTH}}{key}")
