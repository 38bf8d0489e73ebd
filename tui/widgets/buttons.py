"""Buttons that show their keys, and do what those keys are bound to."""

from collections.abc import Sequence
from typing import ClassVar

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Button, Static

from parlour.tui.paint.look import styled
from parlour.tui.paint.text import line, shortened
from parlour.tui.terminal.cells import cell_count, padded
from parlour.tui.widgets.base_app import BaseApp
from parlour.tui.widgets.controls import key_cap

MOST_BUTTONS = 5
NARROWEST = 3  # the fewest columns for the words on a phone's button


class KeyButton(Button, inherit_css=False, inherit_bindings=False, can_focus=False):
    BINDINGS: ClassVar[list[BindingType]] = []
    COMPONENT_CLASSES: ClassVar[set[str]] = {"key-button--key"}
    app = getters.app(BaseApp)

    def __init__(self, key: str = "", text: str = "") -> None:
        super().__init__()
        self.show(key, text)

    def show(self, key: str, text: str) -> None:
        self.key = key
        self._text = padded(text)
        label = Content(f" {padded(text)} {key_cap(key)} ")
        if label != self.label:
            self.label = label
            self.refresh(layout=True)

    def get_content_width(self, container: object, viewport: object) -> int:
        if self.app.on_a_phone:
            return max(cell_count(self._text), len(key_cap(self.key)), NARROWEST) + 2
        return Content.from_text(self.label).cell_length

    def render(self) -> Content:
        label = Content.from_text(self.label)
        style = self.get_visual_style("key-button--key")
        if self.size.height > 1:  # for a finger, with the key beneath the words
            text = shortened(self._text, self.size.width)
            return Content.assemble(text, "\n", Content(key_cap(self.key)).stylize(style))
        return label.stylize(style, len(label) - len(key_cap(self.key)) - 1)

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()  # a stock button flashes, and is deaf meanwhile
        self.app.click_key(self.key, event.time)


class HintBar(HorizontalGroup):
    """Above the bottom line: a hint, and the buttons under it. A phone gives each two rows."""

    def __init__(self) -> None:
        super().__init__()
        self._hint = Static()
        self._buttons = [KeyButton() for _ in range(MOST_BUTTONS)]

    def compose(self) -> ComposeResult:
        yield self._hint
        yield from self._buttons

    def show(
        self,
        hint: str,
        buttons: Sequence[tuple[str, str]],
        lit: int | None = 0,
        *,
        asks: bool = False,
    ) -> None:
        """A button is a key and a label. A hint that asks for something stands out."""
        self._hint.update(
            styled(line(hint, ink="gold" if asks else "soft", bold=asks)), layout=False
        )
        for place, button in enumerate(self._buttons):
            button.display = place < len(buttons)
            button.set_class(place == lit, "-lit")
            if button.display:
                button.show(*buttons[place])
