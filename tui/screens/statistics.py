"""Each person's results."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from textual.app import ComposeResult

from parlour.core.store.stats import PlayerTotals
from parlour.tui.language import lazy_pgettext, pgettext
from parlour.tui.paint.look import styled
from parlour.tui.paint.text import Line, Span, emphatic, line
from parlour.tui.screens.statistics_panels import (
    ACCURACY,
    BY_GAME,
    BY_HAND,
    Breakdown,
    BreakdownPanel,
)
from parlour.tui.text import saves as words
from parlour.tui.widgets.actions import action
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BACK, BACK_BUTTON, BaseScreen
from parlour.tui.widgets.button_bar import ButtonBar
from parlour.tui.widgets.listing import Column, Listing

# The heights are those of the stylesheet.
PANEL_HEIGHT = 9
PHONE_PANEL_HEIGHT = 13
ROWS_FOR_THE_REST = 11  # the top and bottom lines, and a list of six


class StatsRow(NamedTuple):
    """A row: all of a person's games at one level, or under it those of one rule set."""

    totals: PlayerTotals
    ruleset: str = ""

    @property
    def breakdowns(self) -> list[Breakdown]:
        if self.ruleset:
            return [BY_HAND, BY_GAME]
        return [BY_HAND, BY_GAME, ACCURACY] if self.totals.rulesets else [BY_GAME, ACCURACY]


def _rows(players: Sequence[PlayerTotals]) -> list[StatsRow]:
    rows = []
    for totals in players:
        rows.append(StatsRow(totals))
        rows += (StatsRow(own, name) for name, own in totals.rulesets.items())
    return rows


def _game(row: StatsRow) -> Line:
    if row.ruleset:
        return line(" ", words.ruleset_title(row.ruleset), ink="soft")
    return line(words.title(row.totals))


def _latest(row: StatsRow) -> Line:
    return [Span(end, "gold" if end == "W" else "soft") for end in row.totals.tally.recent[-10:]]


COLUMNS: Sequence[Column[StatsRow]] = (
    Column("Player", lambda row: line("" if row.ruleset else row.totals.player, bold=True)),
    Column("Game", _game, 10),
    Column("Against", lambda row: line(words.against(row.totals), ink="soft"), 11),
    Column("Games", lambda row: line(str(row.totals.tally.games)), 5, right=True),
    Column("Wins", lambda row: line(str(row.totals.tally.wins)), 5, right=True),
    Column("Share", lambda row: line(words.share(row.totals)), 5, right=True),
    Column("Form", _latest, 10),
)


PHONE_COLUMNS: Sequence[Column[StatsRow]] = (
    *COLUMNS[:2],
    Column("Level", lambda row: line(row.totals.level, ink="soft"), 6),
    Column("Wins", lambda row: line(words.share(row.totals)), 4, right=True),
)


class Statistics(BaseScreen[None]):
    """Under the list are as many panels as fit, and the arrows bring the others."""

    STYLESHEETS = "screens", "statistics"

    def __init__(self, players: Sequence[PlayerTotals]) -> None:
        super().__init__()
        rows = _rows(players)
        self._count = len(rows)
        self._list = Listing(
            COLUMNS,
            lambda first, count: rows[first : first + count],
            self._show_breakdowns,
            words.NO_RESULTS,
            follows_mouse=True,
            phone_columns=PHONE_COLUMNS,
        )
        most = max((len(row.breakdowns) for row in rows), default=0)
        self._panels = [BreakdownPanel() for _ in range(most)]
        self._buttons = ButtonBar()  # shown only on a phone
        self._first: Breakdown | None = None  # the one that the arrows have brought to the top

    def compose(self) -> ComposeResult:
        yield TopLine(Heading("Statistics", [words.STATISTICS_DETAIL]))
        yield from (self._list, *self._panels, self._buttons, self.key_line)

    def on_mount(self) -> None:
        self._list.show(self._count)

    def on_resize(self) -> None:
        for place, panel in enumerate(self._panels):
            panel.display = place < self._room
        self._show_breakdowns()

    @action(
        {"left": -1, "right": 1},
        label=lazy_pgettext("key", "more"),
        button=lambda self, step: pgettext("button", "More figures") if step > 0 else "",
        when=lambda self: self._some_are_hidden,
    )
    def turn(self, step: int) -> None:
        if row := self._list.item:
            self._first = self._in_turn(row)[step]
            self._show_breakdowns()

    @action("escape", label=BACK, button=BACK_BUTTON)
    def back(self) -> None:
        self.app.back()

    @property
    def _room(self) -> int:
        """How many panels fit under the list."""
        height = PHONE_PANEL_HEIGHT if self.app.on_a_phone else PANEL_HEIGHT
        return max((self.app.size.height - ROWS_FOR_THE_REST) // height, 1)

    @property
    def _some_are_hidden(self) -> bool:
        return self._room < len(self._panels)

    def _in_turn(self, row: StatsRow) -> list[Breakdown]:
        breakdowns = row.breakdowns
        first = breakdowns.index(self._first) if self._first in breakdowns else 0
        return breakdowns[first:] + breakdowns[:first]

    def _show_breakdowns(self) -> None:
        if not (row := self._list.item):
            return
        self._panels[0].border_title = styled(emphatic(words.matchup(row.totals, row.ruleset)))
        for panel, breakdown in zip_longest(self._panels, self._in_turn(row)):
            # A spare panel keeps its place, or the list would move under the mouse.
            panel.visible = breakdown is not None
            if breakdown:
                name = breakdown.name
                panel.border_subtitle = f"← {name} →" if self._some_are_hidden else name
                panel.show(breakdown, row.totals)
