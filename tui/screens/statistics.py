"""Each person's results."""

from collections.abc import Hashable, Sequence

from textual.app import ComposeResult

from parlour.core.store.stats import PlayerTotals
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, line
from parlour.tui.text import saves as words
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.controls import Ask, up_and_down
from parlour.tui.widgets.page import Page
from parlour.tui.widgets.painted import Painted
from parlour.tui.widgets.sheet import Column, Lines, Sheet, Window, centred

COLUMNS = (
    Column("Player"),
    Column("Game", 7),
    Column("Against", 11),
    Column("Games", 5, right=True),
    Column("Wins", 5, right=True),
    Column("Share", 5, right=True),
    Column("Form", 10),
)
DETAIL_ROWS = 9


class Detail(Painted[PlayerTotals]):
    """A chart of the latest games, with wins above the line, beside the other figures."""

    def paint(self, canvas: Canvas, value: PlayerTotals) -> None:
        area, tally = centred(canvas), value.tally
        heading = f"{value.player}: {words.title(value)} against {words.against(value)}"
        canvas.panel(area, heading)
        step = 2 if area.width >= 100 else 1
        canvas.put(area.x + 3, 2, "won", "soft")
        canvas.put(area.x + 3, 6, "lost", "soft")
        canvas.put(area.x + 9, 4, "─" * (20 * step + 1), "line")
        for place, result in enumerate(tally.recent):
            x = area.x + 9 + place * step
            if result == "W":
                canvas.stamp(x, 2, "▊▊", "gold")
            elif result == "L":
                canvas.stamp(x, 5, "▊▊", "red-text")
            else:
                canvas.put(x, 4, "•")
        canvas.put(area.x + 9, 7, "the latest games, oldest first", "soft")
        streaks = [("Wins in a row", str(tally.streak)), ("Most in a row", str(tally.best_streak))]
        for y, (name, figure) in enumerate([*streaks, *words.game_figures(value)], 2):
            canvas.put(area.right - 43, y, name, "soft")
            canvas.put(area.right - 3 - len(figure), y, figure, bold=True)


class Statistics(Page):
    def __init__(self, standings: Sequence[PlayerTotals]) -> None:
        super().__init__()
        self._standings = standings
        self._window = Window()
        self._sheet, self._detail = Sheet(id="body"), Detail()

    def parts(self) -> ComposeResult:
        top_line = TopLine(Heading("Statistics", "practice games do not count"))
        self._detail.styles.height = DETAIL_ROWS if self._standings else 0
        yield from (top_line, self._sheet, self._detail, self.key_line)

    def show_cursor(self) -> None:
        window = self._window
        room = window.fit(len(self._standings), self.app.size.height - 2 - DETAIL_ROWS)
        rows = [_cells(standing) for standing in self._standings[window.first :][:room]]
        empty = "Finish a game, with no undo and no cheat, and it is counted here."
        self._sheet.show(Lines(COLUMNS, rows, window.first, window.cursor, empty))
        if self._standings:
            self._detail.show(self._standings[window.cursor])

    def ask(self) -> Ask:
        choose = up_and_down("choose", self._window.move) if self._standings else []
        return Ask(keys=[*choose, *self.ways_out()])

    def point(self, spot: Hashable) -> None:
        if isinstance(spot, int):
            self._window.cursor = spot

    click = point


def _cells(standing: PlayerTotals) -> list[Line]:
    tally = standing.tally
    return [
        line(standing.player, bold=True),
        line(words.title(standing)),
        line(words.against(standing), ink="soft"),
        line(str(tally.games)),
        line(str(tally.wins)),
        line(words.share(standing)),
        [Span(result, "gold" if result == "W" else "soft") for result in tally.recent[-10:]],
    ]
