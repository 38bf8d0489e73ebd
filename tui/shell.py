"""What every screen can count on: the look, the clock, and the ways from one to another."""

from collections.abc import Callable, Sequence
from importlib.resources import files
from typing import ClassVar

from rich.console import Console
from textual.app import App
from textual.binding import Binding, BindingType

from parlour.core import record
from parlour.core.games import GAMES
from parlour.core.history import History
from parlour.core.pace import PACES
from parlour.core.runner import Clock, RealClock
from parlour.core.table import Table
from parlour.tui.controls import Control
from parlour.tui.draft import Draft
from parlour.tui.games import PRESENTATIONS
from parlour.tui.gate import Stroke
from parlour.tui.link import Link
from parlour.tui.manual import Topic
from parlour.tui.paint.look import Look
from parlour.tui.screens.help import Help
from parlour.tui.screens.lobby import Lobby
from parlour.tui.screens.page import Page
from parlour.tui.screens.replay import Replay

READING = 1.5  # the seconds before a key dismisses an alert


class Shell(App[None], inherit_bindings=False):
    TITLE = "Parlour"
    CSS = "\n".join(
        files("parlour.styles").joinpath(f"{name}.tcss").read_text("utf-8")
        for name in ("base", *GAMES)
    )
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (120, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (32, "-tall")]  # noqa: RUF012

    def __init__(self, pace: str, clock: Clock | None) -> None:
        # Textual asks for the colours while it starts, before it has a console of its own.
        self.look = Look(Console(force_terminal=True).color_system)
        super().__init__()
        self.pace = pace
        self.clock = clock or RealClock()
        self.draft = Draft()
        self.reports_pointing = False  # whether this terminal has told of a mouse that only moved
        self.stroke = Stroke()
        self.alerts: list[str] = []
        self._alerted = 0.0

    # What depends on where the games are kept

    def first_offer(self) -> Sequence[Control]:
        """What the lobby offers before a new game."""
        raise NotImplementedError

    def doors(self) -> Sequence[Control]:
        """The lobby's other screens."""
        raise NotImplementedError

    def deal(self) -> None:
        """A new game at the table that was last set up or played."""
        raise NotImplementedError

    def play(self, table: Table) -> None:
        raise NotImplementedError

    def set_pace(self, pace: str) -> None:
        self.pace = pace

    # The same everywhere

    @property
    def beat(self) -> float:
        return PACES[self.pace]

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return {str(tone): colour for tone, colour in self.look.colours.items()}

    def alert(self, text: str) -> None:
        if text not in self.alerts:
            self.alerts.append(text)
            self._alerted = self.clock.now()
            if self.is_running and isinstance(self.screen, Page):
                self.screen.call_later(self.screen.redraw)

    def dismiss_alerts(self) -> None:
        if self.clock.now() - self._alerted >= READING:
            self.alerts.clear()

    def to_lobby(self) -> None:
        self.go_to(Lobby())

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

    def replay(self, history: History, resume: Callable[[], object] | None = None) -> None:
        if history.objection:
            self.alert(f"{history.objection} It is open for viewing only.")
        furniture = PRESENTATIONS[history.header.game.name].furniture()
        self.push_screen(Replay(history, furniture, resume))

    def replay_text(self, text: str) -> None:
        self.replay(record.read(text.encode()))

    def show_help(self, game: str | None, *first: Topic) -> None:
        games = [game] if game else GAMES
        self.push_screen(
            Help([*first, *(topic for name in games for topic in PRESENTATIONS[name].help)])
        )

    def go_to(self, page: Page) -> None:
        """Leave every screen for this one."""
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) == 2:
            self.switch_screen(page)
        else:
            self.push_screen(page)
