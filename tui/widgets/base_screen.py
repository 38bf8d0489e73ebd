"""The bases of the screens and dialogs away from a table. Their keys are their `BINDINGS`."""

from collections.abc import Sequence
from typing import ClassVar, TypeAlias, TypeVar

from textual import events
from textual.binding import BindingType
from textual.screen import ModalScreen
from textual.widgets import Static

from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.look import styled
from parlour.tui.paint.text import line
from parlour.tui.terminal.driver import SettlingScreen
from parlour.tui.terminal.keys import is_other_layout
from parlour.tui.text.screens import ONLY_IN_PLAY, WRONG_LAYOUT
from parlour.tui.widgets.bars import KeyLine
from parlour.tui.widgets.base_app import key_name
from parlour.tui.widgets.controls import FAR, PAGE_STEP, Control
from parlour.tui.widgets.painted import Clicked
from parlour.tui.widgets.ready_screen import ReadyScreen

ResultT = TypeVar("ResultT")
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


class Notice(Static):
    """Why the last thing tried did not work. It goes with the next key or click."""


class BaseScreen(ReadyScreen[None], SettlingScreen, inherit_bindings=False):
    STYLESHEETS: ClassVar[Sequence[str]] = ("screens",)
    BINDINGS: ClassVar[Bindings] = []

    def __init__(self) -> None:
        super().__init__()
        self.key_line = BindingsLine()

    def on_mount(self) -> None:
        self.app.input_signal.subscribe(self, lambda _: self.refuse(""), immediate=True)

    def refuse(self, reason: str) -> None:
        for notice in self.query_children(Notice):
            notice.remove()
        if reason:
            self.mount(Notice(styled(line(reason, ink="on-card", bold=True))))

    def on_key(self, event: events.Key) -> None:
        """A key that is bound to nothing."""
        letter = (event.character or "").lower()
        self.refuse(WRONG_LAYOUT if is_other_layout(letter) else ONLY_IN_PLAY.get(letter, ""))


class Dialog(ReadyScreen[ResultT | None], ModalScreen[ResultT | None], inherit_bindings=False):
    """It leaves the screen beneath in view, and Esc dismisses it with None."""

    STYLESHEETS = ("screens",)
    BINDINGS: ClassVar[Bindings] = [("escape", "dismiss", "back")]

    def __init__(self) -> None:
        super().__init__()
        self.key_line = BindingsLine()
