"""The bases of the screens and dialogs away from a table. Their keys are their `BINDINGS`."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from textual import events
from textual.screen import ModalScreen
from textual.widgets import Static

from parlour.tui.paint.look import styled
from parlour.tui.paint.text import line
from parlour.tui.terminal.driver import SettlingScreen
from parlour.tui.terminal.keys import is_other_layout
from parlour.tui.text.screens import ONLY_IN_PLAY, WRONG_LAYOUT
from parlour.tui.widgets.bindings import Bindings, BindingsLine
from parlour.tui.widgets.ready_screen import ReadyScreen
from parlour.tui.widgets.too_small import TooSmall

ResultT = TypeVar("ResultT")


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
        for cover in self.query_children(TooSmall):
            cover.refuse(reason)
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
