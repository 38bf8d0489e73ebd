"""The menu over a table."""

from collections.abc import Callable

from textual.app import ComposeResult

from parlour.core.play.link import Link, SharedLink
from parlour.core.play.pace import PACES
from parlour.tui.language import _, lazy_pgettext, pgettext
from parlour.tui.text.labels import pace_label
from parlour.tui.widgets.actions import action
from parlour.tui.widgets.base_screen import BaseScreen
from parlour.tui.widgets.cursor import stepped
from parlour.tui.widgets.menu import Menu


class TableMenu(BaseScreen[None]):
    """What Escape opens at a table: the pace, the settings and the way out."""

    IS_DIALOG = True

    def __init__(self, link: Link, show_help: Callable[[], object], rejoin_code: str) -> None:
        super().__init__()
        self._link = link
        self._show_help = show_help
        self._think_seconds = self.app.think_seconds
        self._private = link.party.private if isinstance(link, SharedLink) else None
        # The code is here too, since a narrow top line cuts it short.
        code = _("Rejoin code {code}").format(code=rejoin_code) if rejoin_code else ""
        self._menu = Menu(self, pgettext("title", "Menu"), code)

    def compose(self) -> ComposeResult:
        yield self._menu
        yield self.key_line

    def on_screen_resume(self) -> None:
        self._follow_pace()

    @action("b", button=lazy_pgettext("button", "Back to the game"))
    def go_on(self) -> None:
        self.dismiss()

    @action(
        "p",
        button=lambda self: _("Pace: {pace}").format(pace=pace_label(self.app.preferences.pace)),
    )
    def next_pace(self) -> None:
        paces = list(PACES)
        self.app.prefer(pace=paces[stepped(paces.index(self.app.preferences.pace), 1, len(paces))])
        self._follow_pace()

    @action(
        "w",
        button=lambda self: _("Let others watch") if self._private else _("Make it private"),
        when=lambda self: self._private is not None,
    )
    def switch_privacy(self) -> None:
        if isinstance(self._link, SharedLink):
            self._link.set_private(not self._private)
            self.dismiss()

    @action("o", button=lazy_pgettext("button", "Settings"))
    def show_settings(self) -> None:
        self.app.show_preferences()

    @action("l", button=lazy_pgettext("button", "Leave for the lobby"))
    def leave(self) -> None:
        self.app.to_lobby()

    def show_help(self) -> None:
        self._show_help()

    def _follow_pace(self) -> None:
        """Tell the table of a new pace, whether it was chosen here or in the settings."""
        if self.app.think_seconds != self._think_seconds:
            self._think_seconds = self.app.think_seconds
            self._link.set_pace(self._think_seconds)
