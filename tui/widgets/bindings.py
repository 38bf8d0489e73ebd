"""The bindings that many screens share, and the bottom line that shows a screen's bindings."""

from collections.abc import Sequence
from typing import TypeAlias

from textual.binding import BindingType

from parlour.tui.paint.canvas import Canvas
from parlour.tui.widgets.bars import KeyLine
from parlour.tui.widgets.base_app import key_name
from parlour.tui.widgets.controls import Control
from parlour.tui.widgets.cursor import FAR, PAGE_STEP
from parlour.tui.widgets.painted import Clicked

Bindings: TypeAlias = list[BindingType]

BACK: BindingType = ("escape", "app.back", "back")
QUIT: BindingType = ("q", "app.quit", "quit")
_LAST_KEYS = "escape", "?", "q"


def help_and_quit(action: str = "app.help") -> Bindings:
    return [("question_mark", action, "help"), ("f1", action), QUIT]


def left_and_right(action: str, label: str) -> Bindings:
    """The action is given the step. Home and End go as far as there is."""
    return [
        ("left", f"{action}(-1)", label),
        ("right", f"{action}(1)", label),
        ("home", f"{action}(-{FAR})"),
        ("end", f"{action}({FAR})"),
    ]


def up_and_down(action: str, label: str) -> Bindings:
    return [
        ("up", f"{action}(-1)", label),
        ("down", f"{action}(1)", label),
        ("pageup", f"{action}(-{PAGE_STEP})"),
        ("pagedown", f"{action}({PAGE_STEP})"),
    ]


class BindingsLine(KeyLine):
    """The bottom line, made from the active bindings. Neighbours with one label share it."""

    def __init__(self) -> None:
        super().__init__(())
        self._labels: dict[str, str] = {}

    def relabel(self, key: str, label: str) -> None:
        """Replace a binding's label, for a key whose meaning depends on what is selected."""
        self._labels[key] = label
        self.repaint()

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.repaint())

    def paint(self, canvas: Canvas, value: Sequence[Control]) -> None:
        labels = {
            key_name(key): self._labels.get(key, active.binding.description)
            for key, active in self.screen.active_bindings.items()
            if active.binding.show and active.binding.description
        }
        keys = [key for key in labels if key not in _LAST_KEYS]
        keys += (key for key in _LAST_KEYS if key in labels)
        controls = [
            Control(key, "" if labels[key] == labels.get(following) else labels[key], lambda: None)
            for key, following in zip(keys, [*keys[1:], ""], strict=False)
        ]
        super().paint(canvas, controls)

    def on_clicked(self, message: Clicked) -> None:
        message.stop()
        self.app.click_key(str(message.spot), message.arrived)
