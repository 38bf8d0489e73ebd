"""The first screen: which game?"""

from collections.abc import Hashable

from textual.app import ComposeResult
from textual.geometry import Region

from parlour.core.games import GAMES
from parlour.tui.controls import Ask, Control, arrows, stepped
from parlour.tui.games import PRESENTATIONS
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.pixels import lettering
from parlour.tui.paint.text import Span
from parlour.tui.screens.page import Page
from parlour.tui.widgets.painted import Painted

NAMES = list(GAMES)


class Front(Painted[int]):
    """The sign over the door, and a panel for each game."""

    def paint(self, canvas: Canvas, value: int) -> None:
        large = canvas.width >= 110 and canvas.height >= 31
        sign = lettering("PARLOUR", 2 if large else 1)
        width, height, gap = (50, 18, 4) if large else (36, 13, 2)
        spare = canvas.height - len(sign) - 1 - height
        y = max(spare * 2 // 5, 0)
        canvas.stamp((canvas.width - len(sign[0])) // 2, y, sign, "gold")
        y += len(sign) + large
        canvas.centre(y, [Span("cards and tiles, with friends or against the computer", "soft")])
        x = (canvas.width - len(NAMES) * (width + gap) + gap) // 2
        for index, name in enumerate(NAMES):
            panel = Region(x + index * (width + gap), y + 2, width, height)
            self._paint_game(canvas, panel, name, index == value)
            canvas.spot(panel, index)

    def _paint_game(self, canvas: Canvas, panel: Region, name: str, lit: bool) -> None:
        game, presentation = GAMES[name], PRESENTATIONS[name]
        canvas.fill(panel, "panel")
        canvas.frame(panel, "gold" if lit else "line")
        presentation.emblem(canvas, Region(panel.x, panel.y + 1, panel.width, panel.height - 6))
        title = f"▶ {game.title} ◀" if lit else game.title
        canvas.centre(panel.bottom - 5, [Span(title, "gold" if lit else "text", bold=True)], panel)
        canvas.centre(panel.bottom - 4, [Span(presentation.blurb)], panel)
        players = f"{game.seats[0]} to {game.seats[-1]} players"
        canvas.centre(panel.bottom - 3, [Span(players, "soft")], panel)


class Lobby(Page):
    def __init__(self) -> None:
        super().__init__()
        self._cursor = 0
        self._front = Front(id="body")

    def compose(self) -> ComposeResult:
        yield self._front
        yield self.key_line

    def show_cursor(self) -> None:
        self._front.show(self._cursor)

    def ask(self) -> Ask:
        keys = [
            *arrows("choose", lambda step: self.point(stepped(self._cursor, step, len(NAMES)))),
            Control("enter", "set up a table", lambda: self.app.set_up(NAMES[self._cursor])),
            *self.help_and_quit(),
        ]
        return Ask(keys=keys)

    def point(self, spot: Hashable) -> None:
        if isinstance(spot, int):
            self._cursor = spot

    def click(self, spot: Hashable) -> None:
        self.point(spot)
        self.press("enter")
