"""A short list of choices in a dialog. Each does what its key is bound to."""

from collections.abc import Sequence
from typing import ClassVar

from textual import events, getters
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from parlour.tui.widgets.base_app import BaseApp
from parlour.tui.widgets.bindings import Bindings

LABEL_WIDTH = 29


class Menu(OptionList, inherit_bindings=False):
    BINDINGS: ClassVar[Bindings] = [
        ("up", "cursor_up", "choose"),
        ("down", "cursor_down", "choose"),
        ("pageup,home", "first"),
        ("pagedown,end", "last"),
        ("enter", "confirm", "confirm"),
    ]
    app = getters.app(BaseApp)

    def __init__(self, title: str, choices: Sequence[tuple[str, str]]) -> None:
        """A choice is a key and a label."""
        super().__init__()
        self.border_title = Content(title)
        self._labels = dict(choices)
        self._fill()

    def relabel(self, key: str, label: str) -> None:
        self._labels[key] = label
        self._fill()

    def on_mount(self) -> None:
        self.screen.screen_layout_refresh_signal.subscribe(self, lambda _: self._fill())

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.highlighted = event.style.meta.get("option", self.highlighted)

    def _fill(self) -> None:
        rows = {key: self._row(key) for key in self._labels}
        if list(rows.values()) == [option.prompt for option in self.options]:
            return
        place = self.highlighted or 0
        self.set_options([part for key, row in rows.items() for part in (None, Option(row, key))])
        self.highlighted = place
        self.refresh(layout=True)

    async def action_confirm(self) -> None:
        await self.app.run_binding(self.options[self.highlighted or 0].id or "")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.app.click_key(event.option_id or "", event.time)

    def _row(self, key: str) -> Content:
        """A choice with its key. On a phone it is two rows high, for a finger."""
        second_row = "\n " if self.app.on_a_phone else ""
        return Content(f"{self._labels[key]:<{LABEL_WIDTH}}{key}{second_row}")
