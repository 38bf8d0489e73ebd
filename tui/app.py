"""The application: what all screens share, and the ways from one to another."""

from importlib.resources import files
from typing import ClassVar

from rich.console import Console
from textual.app import App
from textual.binding import Binding, BindingType

from parlour.core.games import GAMES
from parlour.core.pace import PACES
from parlour.core.runner import Clock, RealClock
from parlour.core.seating import new_game
from parlour.core.table import Table
from parlour.tui.draft import Draft
from parlour.tui.games import PRESENTATIONS
from parlour.tui.gate import Stroke
from parlour.tui.link import LocalLink
from parlour.tui.paint.look import Look
from parlour.tui.screens.help import Help
from parlour.tui.screens.lobby import Lobby
from parlour.tui.screens.page import Page


class Parlour(App[None], inherit_bindings=False):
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

    def __init__(
        self, table: Table | None = None, pace: str = "normal", clock: Clock | None = None
    ) -> None:
        # Textual asks for the colours while it starts, before it has a console of its own.
        self.look = Look(Console(force_terminal=True).color_system)
        super().__init__()
        self.pace = pace
        self.clock = clock or RealClock()
        self.draft = Draft()
        self.reports_pointing = False  # whether this terminal has told of a mouse that only moved
        self.stroke = Stroke()
        self._first_table = table

    @property
    def beat(self) -> float:
        return PACES[self.pace]

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return {str(tone): colour for tone, colour in self.look.colours.items()}

    def on_mount(self) -> None:
        if table := self._first_table:
            header = table.header
            self.draft.adopt(header.game, header.players, header.options)
            self.play(table)
        else:
            self.to_lobby()

    def to_lobby(self) -> None:
        self._go_to(Lobby())

    def set_up(self, game: str) -> None:
        # Its text field is slow to load, and the first frame does not need it.
        from parlour.tui.screens.setup import SetUp

        self.draft.game = GAMES[game]
        self.push_screen(SetUp())

    def play(self, table: Table) -> None:
        link = LocalLink(table, self.clock, self.beat)
        self._go_to(PRESENTATIONS[table.header.game.name].screen(link))

    def deal(self) -> None:
        """A new deal at the table that was last set up or played."""
        self.play(Table(new_game(self.draft.game, self.draft.players, self.draft.options)))

    def show_help(self, game: str | None) -> None:
        games = [game] if game else GAMES
        self.push_screen(Help([topic for name in games for topic in PRESENTATIONS[name].help]))

    def _go_to(self, page: Page) -> None:
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) == 2:
            self.switch_screen(page)
        else:
            self.push_screen(page)
