"""Each person's results."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Static

from parlour.core.store.stats import PlayerTotals
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.look import styled
from parlour.tui.paint.text import Line, Span, emphatic, line
from parlour.tui.text import saves as words
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BACK, BaseScreen, Bindings, help_and_quit
from parlour.tui.widgets.listing import Column, Listing
from parlour.tui.widgets.painted import Painted

FIGURES_WIDTH = 40


class Entry(NamedTuple):
    """A row: all of a person's games at one level, or under it those of one rule set."""

    totals: PlayerTotals
    ruleset: str = ""


def _entries(players: Sequence[PlayerTotals]) -> list[Entry]:
    entries = []
    for totals in players:
        entries.append(Entry(totals))
        entries += (Entry(own, name) for name, own in totals.rulesets.items())
    return entries


def _game(entry: Entry) -> Line:
    if entry.ruleset:
        return line(" ", words.ruleset_title(entry.ruleset), ink="soft")
    return line(words.title(entry.totals))


def _latest(entry: Entry) -> Line:
    return [Span(end, "gold" if end == "W" else "soft") for end in entry.totals.tally.recent[-10:]]


COLUMNS: Sequence[Column[Entry]] = (
    Column("Player", lambda row: line("" if row.ruleset else row.totals.player, bold=True)),
    Column("Game", _game, 10),
    Column("Against", lambda row: line(words.against(row.totals), ink="soft"), 11),
    Column("Games", lambda row: line(str(row.totals.tally.games)), 5, right=True),
    Column("Wins", lambda row: line(str(row.totals.tally.wins)), 5, right=True),
    Column("Share", lambda row: line(words.share(row.totals)), 5, right=True),
    Column("Form", _latest, 10),
)


class ResultsChart(Painted[Sequence[str]]):
    """The latest games, with wins above the line."""

    PAPER = "panel"

    def paint(self, canvas: Canvas, value: Sequence[str]) -> None:
        step = 2 if canvas.width >= 48 else 1
        canvas.put(0, 0, "won", "soft")
        canvas.put(0, 4, "lost", "soft")
        canvas.put(6, 2, "─" * (20 * step + 1), "line")
        for place, result in enumerate(value):
            x = 6 + place * step
            if result == "W":
                canvas.stamp(x, 0, "▊▊", "gold")
            elif result == "L":
                canvas.stamp(x, 3, "▊▊", "red-text")
            else:
                canvas.put(x, 2, "•")
        canvas.put(0, 5, words.CHART_CAPTION, "soft")


class Statistics(BaseScreen):
    BINDINGS: ClassVar[Bindings] = [BACK, *help_and_quit()]

    def __init__(self, players: Sequence[PlayerTotals]) -> None:
        super().__init__()
        entries = _entries(players)
        self._count = len(entries)
        self._list = Listing(
            COLUMNS,
            lambda first, count: entries[first : first + count],
            self._moved,
            words.NO_RESULTS,
            follows_mouse=True,
        )
        self._chart = ResultsChart()
        self._figures = Static()
        self._detail = Horizontal(self._chart, self._figures, id="detail", classes="panel")
        self._detail.display = bool(players)

    def compose(self) -> ComposeResult:
        yield TopLine(Heading("Statistics", words.STATISTICS_DETAIL))
        yield from (self._list, self._detail, self.key_line)

    def on_mount(self) -> None:
        self._list.show(self._count)

    def _moved(self) -> None:
        if entry := self._list.item:
            totals = entry.totals
            self._detail.border_title = styled(emphatic(words.matchup(totals, entry.ruleset)))
            self._chart.show(totals.tally.recent)
            rows = [
                line(Span(name.ljust(FIGURES_WIDTH - len(figure)), "soft"), figure, "\n", bold=True)
                for name, figure in words.figures(totals)
            ]
            self._figures.update(styled(line(*rows)), layout=False)
