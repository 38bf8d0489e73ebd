"""The menu over a table."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult

from parlour.core.play.link import Link, SharedLink
from parlour.core.play.pace import PACES
from parlour.tui.text.table import own_code
from parlour.tui.widgets.base_screen import Dialog
from parlour.tui.widgets.bindings import Bindings, help_and_quit
from parlour.tui.widgets.cursor import stepped
from parlour.tui.widgets.menu import Menu

CHOICES = ("b", "Back to the game"), ("p", "Pace"), ("o", "Settings"), ("l", "Leave for the lobby")


class TableMenu(Dialog[None]):
    BINDINGS: ClassVar[Bindings] = [
        ("b", "dismiss"),
        ("p", "next_pace"),
        ("w", "switch_privacy"),
        ("o", "app.settings"),
        ("l", "app.lobby"),
        *help_and_quit("help"),
    ]

    def __init__(self, link: Link, show_help: Callable[[], object], rejoin_code: str) -> None:
        super().__init__()
        self._link = link
        self.action_help = show_help
        self._think_seconds = self.app.think_seconds
        self._private = link.company.private if isinstance(link, SharedLink) else None
        choices = list(CHOICES)
        if self._private is not None:
            choices.insert(2, ("w", "Let others watch" if self._private else "Make it private"))
        self._menu = Menu("Menu", choices)
        self._menu.border_subtitle = own_code(rejoin_code)  # a narrow top line cuts it short

    def compose(self) -> ComposeResult:
        yield self._menu
        yield self.key_line

    def on_screen_resume(self) -> None:
        self._follow_pace()

    def action_switch_privacy(self) -> None:
        if isinstance(self._link, SharedLink) and self._private is not None:
            self._link.set_private(not self._private)
            self.dismiss()

    def action_next_pace(self) -> None:
        paces = list(PACES)
        self.app.prefer(pace=paces[stepped(paces.index(self.app.preferences.pace), 1, len(paces))])
        self._follow_pace()

    def _follow_pace(self) -> None:
        self._menu.relabel("p", f"Pace: {self.app.preferences.pace}")
        if self.app.think_seconds != self._think_seconds:
            self._think_seconds = self.app.think_seconds
            self._link.set_pace(self._think_seconds)
