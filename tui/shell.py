"""What every screen can count on: the look, the clock, and the ways from one to another."""

import os
from collections.abc import Callable
from importlib.resources import files
from typing import Any, ClassVar

from msgspec.structs import replace
from rich.console import Console
from textual.binding import Binding, BindingType

from parlour.core.game.advice import Advice
from parlour.core.games import GAMES
from parlour.core.play.clock import Clock, RealClock
from parlour.core.play.history import History
from parlour.core.play.link import Link
from parlour.core.play.pace import PACES
from parlour.core.play.table import Table
from parlour.core.records import record
from parlour.core.store.preferences import Display
from parlour.tui.paint.look import Look
from parlour.tui.screens.help import Help
from parlour.tui.screens.preferences import Preferences
from parlour.tui.screens.presentations import PRESENTATIONS
from parlour.tui.screens.replay import Replay
from parlour.tui.screens.table_form import Draft
from parlour.tui.table.key_guard import Stroke
from parlour.tui.terminal.abilities import Abilities
from parlour.tui.terminal.driver import SturdyApp
from parlour.tui.text.help import GENERAL, Topic
from parlour.tui.widgets.cramped import SMALLEST
from parlour.tui.widgets.page import Page
from parlour.tui.widgets.painted import Painted

READING = 1.5  # the seconds before a key dismisses an alert


class Shell(SturdyApp, inherit_bindings=False):
    TITLE = "Parlour"
    CSS = "\n".join(
        files("parlour.styles").joinpath(f"{name}.tcss").read_text("utf-8")
        for name in ("base", *GAMES)
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", priority=True),
        Binding("ctrl+l", "repaint", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (120, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-low"), (24, "-short"), (32, "-tall")]  # noqa: RUF012

    REMOTE: ClassVar[bool] = False  # a guest's, which may touch nothing on the machine it runs on

    def __init__(self, abilities: Abilities, preferences: Display, clock: Clock | None) -> None:
        self.abilities, self.preferences = abilities, preferences
        self._choose_look()
        # The look has chosen every colour for this terminal, so Textual must leave them be.
        for name in "COLUMNS", "LINES", "NO_COLOR":
            os.environ.pop(name, None)
        super().__init__(ansi_color=True)
        self.console = Console(
            file=self.console.file,
            color_system="256" if abilities.depth == "256" else "truecolor",
            force_terminal=True,
            markup=False,
            legacy_windows=False,
        )
        self.suspended = False
        self.clock = clock or RealClock()
        self.draft = Draft()
        self.reports_pointing = False  # whether this terminal has told of a mouse that only moved
        self.stroke = Stroke()
        self.alerts: list[str] = []
        self._alerted = 0.0

    # What depends on where the games are kept

    def to_lobby(self) -> None:
        raise NotImplementedError

    def deal(self) -> None:
        """A new game at the table that was last set up or played."""
        raise NotImplementedError

    def play(self, table: Table, *, title: str = "") -> None:
        """Not for a guest, whose games are the hub's."""
        raise NotImplementedError

    def prefer(self, **changes: Any) -> None:
        self.preferences = replace(self.preferences, **changes)
        if changes.keys() & {"theme", "ascii"}:
            self._choose_look()
            self.refresh_css(animate=False)
            for page in self.screen_stack[1:]:
                for widget in page.query(Painted):
                    widget.repaint()
                    widget.refresh()

    # The same everywhere

    @property
    def think_seconds(self) -> float:
        return PACES[self.preferences.pace]

    @property
    def cramped(self) -> bool:
        return self.size.width < SMALLEST.width or self.size.height < SMALLEST.height

    def _choose_look(self) -> None:
        self.ascii_only = self.abilities.ascii or self.preferences.ascii
        self.look = Look(self.abilities._replace(ascii=self.ascii_only), self.preferences.theme)

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return self.look.css_variables()

    def on_load(self) -> None:
        self.app_suspend_signal.subscribe(self, lambda _: self._suspend(True), immediate=True)
        self.app_resume_signal.subscribe(self, lambda _: self._suspend(False))

    def on_resize(self) -> None:
        if self.screen_stack:
            self.call_after_refresh(self.repaint_all)

    def post_display_hook(self) -> None:
        if self.screen_stack and isinstance(self.screen, Page):
            self.screen.frame_sent()

    def action_repaint(self) -> None:
        self.repaint_all()

    def action_suspend_process(self) -> None:
        if not self.REMOTE:
            super().action_suspend_process()

    def _suspend(self, suspended: bool) -> None:
        self.suspended = suspended
        if isinstance(self.screen, Page):
            self.screen.attention_changed()

    def show_preferences(self) -> None:
        self.push_screen(Preferences())

    def alert(self, text: str) -> None:
        if text not in self.alerts:
            self.alerts.append(text)
            self._alerted = self.clock.now()
            if self.is_running and isinstance(self.screen, Page):
                self.screen.call_later(self.screen.redraw)

    def dismiss_alerts(self) -> None:
        if self.clock.now() - self._alerted >= READING:
            self.alerts.clear()

    def back(self) -> None:
        if len(self.screen_stack) > 2:
            self.pop_screen()
        else:
            self.to_lobby()

    def set_up(self, game: str) -> None:
        # Its text field is slow to load, and the first frame does not need it.
        from parlour.tui.screens.setup import SetUp

        self.draft.game = GAMES[game]
        self.push_screen(SetUp())

    def sit_at(self, link: Link) -> None:
        self.go_to(PRESENTATIONS[link.game.name].screen(link))

    def try_again(self, table: Table, mistake: Advice[object], seat: int) -> None:
        """Not for a guest either."""
        raise NotImplementedError

    def replay(self, history: History, resume: Callable[[], object] | None = None) -> Replay:
        if history.objection:
            self.alert(f"{history.objection} It is open for viewing only.")
        furniture = PRESENTATIONS[history.header.game.name].furniture()
        replay = Replay(history, furniture, resume)
        self.push_screen(replay)
        return replay

    def replay_text(self, text: str, seat: int | None, *, review: bool = False) -> None:
        replay = self.replay(record.read(text.encode()))
        replay.call_later(replay.look_from, seat, review)

    def show_help(self, game: str | None, *first: Topic) -> None:
        games, first = ([game], first) if game else (list(GAMES), (*first, GENERAL))
        self.push_screen(
            Help([*first, *(topic for name in games for topic in PRESENTATIONS[name].help())])
        )

    def go_to(self, page: Page) -> None:
        """Leave every screen for this one."""
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) == 2:
            self.switch_screen(page)
        else:
            self.push_screen(page)
