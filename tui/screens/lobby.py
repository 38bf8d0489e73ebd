"""The first screen: go on with a game, start one, or look at something else."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.geometry import Region

from parlour.core.games import GAMES
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.pixels import lettering
from parlour.tui.paint.text import Span, shortened, width
from parlour.tui.screens.presentations import PRESENTATIONS
from parlour.tui.widgets.bars import button
from parlour.tui.widgets.controls import Ask, Control, arrows, stepped, up_and_down
from parlour.tui.widgets.page import Page
from parlour.tui.widgets.painted import Painted

OFFER, PANELS, DOORS = range(3)


class Place(NamedTuple):
    row: int
    column: int


class Entrances(NamedTuple):
    offer: Sequence[Control]
    doors: Sequence[Control]
    cursor: Place


class Front(Painted[Entrances]):
    """The sign, what is offered first of all, a panel for each game, and the other doors."""

    def paint(self, canvas: Canvas, value: Entrances) -> None:
        large = canvas.width >= 110 and canvas.height >= 34
        sign = lettering("PARLOUR", 2 if large else 1, ascii_only=canvas.ascii)
        across, height, gap = (50, 18, 4) if large else (36, 13, 2)
        y = max((canvas.height - len(sign) - height - 5 - 3 * large) // 2, 0)
        canvas.stamp((canvas.width - len(sign[0])) // 2, y, sign, "gold")
        y += len(sign) + 1 + large
        if not value.offer:
            canvas.centre(
                y, [Span("cards and tiles, with friends or against the computer", "soft")]
            )
        self._paint_buttons(canvas, y, value.offer, OFFER, value.cursor)
        x, y = (canvas.width - len(GAMES) * (across + gap) + gap) // 2, y + 2 + large
        for column, name in enumerate(GAMES):
            panel = Region(x + column * (across + gap), y, across, height)
            self._paint_game(canvas, panel, name, value.cursor == (PANELS, column))
            canvas.spot(panel, Place(PANELS, column))
        self._paint_buttons(canvas, y + height + 1 + large, value.doors, DOORS, value.cursor)

    def _paint_buttons(
        self, canvas: Canvas, y: int, controls: Sequence[Control], row: int, cursor: Place
    ) -> None:
        room = canvas.width // max(len(controls), 1) - 6 if row == OFFER else canvas.width
        buttons = [
            button(control._replace(label=shortened(control.label or "", room)), cursor == (row, n))
            for n, control in enumerate(controls)
        ]
        x = (canvas.width - sum(width(spans) + 1 for spans in buttons) + 1) // 2
        for column, spans in enumerate(buttons):
            canvas.spot(Region(x, y, width(spans), 1), Place(row, column))
            x = canvas.write(x, y, spans) + 1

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
    def __init__(self, offer: Callable[[], Sequence[Control]], doors: Sequence[Control]) -> None:
        super().__init__()
        self._first_offer, self._doors = offer, doors
        self._offer = offer()
        # One offer is a game to continue, which comes first. Several are lessons, which need not.
        game = list(GAMES).index(self.app.table_form.game.name)
        self._cursor = Place(OFFER, 0) if len(self._offer) == 1 else Place(PANELS, game)
        self._front = Front(id="body")

    def parts(self) -> ComposeResult:
        yield from (self._front, self.key_line)

    def show_cursor(self) -> None:
        self._offer = self._first_offer()
        if self._cursor.row == OFFER and self._cursor.column >= len(self._offer):
            self._cursor = Place(PANELS, 0)
        self._front.show(Entrances(self._offer, self._doors, self._cursor))

    def _rows(self) -> list[Sequence[Control]]:
        games = [Control(name, "Set up a table", partial(self.app.set_up, name)) for name in GAMES]
        return [self._offer, games, self._doors]

    def ask(self) -> Ask:
        rows = self._rows()
        chosen = rows[self._cursor.row][self._cursor.column]
        keys = [
            *arrows("choose", self._step_across),
            *up_and_down("row", self._step_down),
            Control("enter", str(chosen.label).partition(":")[0].lower(), chosen.action),
            *self.help_and_quit(),
        ]
        return Ask(buttons=[*rows[OFFER], *rows[DOORS]], keys=keys)

    def _step_across(self, step: int) -> None:
        row, column = self._cursor
        if len(self._rows()[row]) == 1:
            self._cursor = Place(PANELS, int(step > 0))
        else:
            self._cursor = Place(row, stepped(column, step, len(self._rows()[row])))

    def _step_down(self, step: int) -> None:
        rows = [number for number, row in enumerate(self._rows()) if row]
        self._cursor = Place(rows[stepped(rows.index(self._cursor.row), step, len(rows))], 0)

    def point(self, spot: Hashable) -> None:
        if isinstance(spot, Place) and spot.column < len(self._rows()[spot.row]):
            self._cursor = spot

    def click(self, spot: Hashable) -> None:
        self.point(spot)
        self.press("enter")
