"""Each person's results."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import CenterMiddle
from textual.content import Content

from parlour.core.store.stats import PlayerTotals
from parlour.tui.language import _, lazy_pgettext, pgettext
from parlour.tui.paint.look import styled
from parlour.tui.paint.text import Line, Span, emphatic, line, width
from parlour.tui.screens.statistics_panels import (
    ACCURACY,
    BY_GAME,
    BY_HAND,
    Breakdown,
    BreakdownPanel,
)
from parlour.tui.text import saves as words
from parlour.tui.text.table_rules import ruleset_title
from parlour.tui.widgets.actions import action
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BACK, BACK_BUTTON, BaseScreen
from parlour.tui.widgets.button_bar import ButtonBar
from parlour.tui.widgets.listing import Column, Listing

# The heights are those of the stylesheet.
PANEL_HEIGHT = 9
PHONE_PANEL_HEIGHT = 13
ROWS_FOR_THE_REST = 11  # the top and bottom lines, and a list of six
FORM_WIDTH = 10  # cells, for the results of the latest games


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


def _player(row: StatsRow) -> Line:
    return line("" if row.ruleset else words.player(row.totals), bold=True)


def _game(row: StatsRow) -> Line:
    if row.ruleset:
        return line(" ", ruleset_title(row.ruleset), ink="soft")
    return line(words.title(row.totals))


def _latest(row: StatsRow) -> Line:
    """A letter for each of the latest games, as many as the column holds."""
    recent = row.totals.tally.recent[-FORM_WIDTH:]
    letters = [Span(words.result_letter(end), "gold" if end == "W" else "soft") for end in recent]
    while width(letters) > FORM_WIDTH:
        del letters[0]
    return letters


def _against(row: StatsRow) -> Line:
    return line(words.against(row.totals), ink="soft")


def _level(row: StatsRow) -> Line:
    return line(words.level(row.totals), ink="soft")


def _games(row: StatsRow) -> Line:
    return line(str(row.totals.tally.games))


def _wins(row: StatsRow) -> Line:
    return line(str(row.totals.tally.wins))


def _share(row: StatsRow) -> Line:
    return line(words.share(row.totals))


COLUMNS: Sequence[Column[StatsRow]] = (
    Column(lazy_pgettext("column", "Player"), _player),
    Column(lazy_pgettext("column", "Game"), _game, 10, whole=True),
    Column(lazy_pgettext("column", "Against"), _against, 11, whole=True),
    Column(lazy_pgettext("column", "Games"), _games, 5, right=True),
    Column(lazy_pgettext("column", "Wins"), _wins, 5, right=True),
    Column(lazy_pgettext("column", "Share"), _share, 5, right=True),
    Column(lazy_pgettext("column", "Form"), _latest, FORM_WIDTH),
)
PHONE_COLUMNS: Sequence[Column[StatsRow]] = (
    *COLUMNS[:2],
    Column(lazy_pgettext("column", "Level"), _level, 6, whole=True),
    Column(lazy_pgettext("column", "Wins"), _share, 4, right=True),
)


class Statistics(BaseScreen[None]):
    """A list of results over as many panels as fit. The arrows bring the other panels."""

    STYLESHEETS = "screens", "statistics"

    def __init__(self, players: Sequence[PlayerTotals]) -> None:
        super().__init__()
        rows = _rows(players)
        self._count = len(rows)
        self._list = Listing(
            COLUMNS,
            lambda first, count: rows[first : first + count],
            self._show_breakdowns,
            _("Finish a game, with no undo and no cheat, and it is counted here."),
            follows_mouse=True,
            snug=True,
            phone_columns=PHONE_COLUMNS,
        )
        most = max((len(row.breakdowns) for row in rows), default=0)
        self._panels = [BreakdownPanel() for _panel in range(most)]
        self._buttons = ButtonBar()  # shown only on a phone
        self._first: Breakdown | None = None  # the one that the arrows have brought to the top

    def compose(self) -> ComposeResult:
        yield TopLine(Heading(pgettext("title", "Statistics"), [_("practice does not count")]))
        yield from (CenterMiddle(self._list, *self._panels), self._buttons, self.key_line)

    def on_mount(self) -> None:
        self._list.show(self._count)

    def on_resize(self) -> None:
        for place, panel in enumerate(self._panels):
            panel.display = place < self._room
        self._show_breakdowns()

    @action(
        {"left": -1, "right": 1},
        label=lazy_pgettext("key", "more"),
        button=lambda self, step: self._turn_button(step),
        when=lambda self: self._some_are_hidden,
    )
    def turn(self, step: int) -> None:
        if row := self._list.item:
            self._first = self._in_turn(row)[step]
            self._show_breakdowns()

    @action("escape", label=BACK, button=BACK_BUTTON)
    def back(self) -> None:
        self.app.back()

    def _turn_button(self, step: int) -> str:
        return pgettext("button", "More figures") if step > 0 else ""

    @property
    def _room(self) -> int:
        """How many panels fit under the list."""
        height = PHONE_PANEL_HEIGHT if self.app.on_a_phone else PANEL_HEIGHT
        return max((self.app.size.height - ROWS_FOR_THE_REST) // height, 1)

    @property
    def _some_are_hidden(self) -> bool:
        return self._room < len(self._panels)

    def _in_turn(self, row: StatsRow) -> list[Breakdown]:
        """The row's breakdowns, from the one that the arrows have brought to the top."""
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
                name = str(breakdown.name)
                panel.border_subtitle = Content(f"← {name} →" if self._some_are_hidden else name)
                panel.show(breakdown, row.totals)
