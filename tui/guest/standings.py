"""Who is winning on a server, tonight and for all time."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, product
from typing import NamedTuple

from textual.app import ComposeResult

from parlour.core.games import GAMES
from parlour.core.hub.results import Standing, Standings
from parlour.tui.guest.podium import Medallist, Podium
from parlour.tui.language import lazy_pgettext
from parlour.tui.paint.look import styled
from parlour.tui.paint.text import Line, emphatic, line
from parlour.tui.text import standings as words
from parlour.tui.widgets.actions import action
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BACK, BACK_BUTTON, BaseScreen
from parlour.tui.widgets.button_bar import HintBar
from parlour.tui.widgets.listing import Column, Listing

COLUMNS: Sequence[Column[Standing]] = (
    Column("", lambda row: line(str(row.place), ink="soft"), 4, right=True),
    Column("Player", words.player),
    Column("Games", lambda row: line(str(row.games)), 5, right=True),
    Column("Wins", lambda row: line(str(row.wins)), 5, right=True),
    Column("Share", lambda row: line(words.share(row), ink="soft"), 5, right=True),
    Column("Rating", words.rating_in_column, 6),
)
PHONE_COLUMNS: Sequence[Column[Standing]] = (
    COLUMNS[0]._replace(width=3),
    Column("Player", words.brief_player),
    COLUMNS[3]._replace(width=4),
    COLUMNS[5],
)


class Page(NamedTuple):
    game: str
    tonight: bool  # or else all time

    def of(self, standings: Standings) -> list[Standing]:
        return (standings.tonight if self.tonight else standings.all_time).get(self.game, [])


PAGES = [Page(*page) for page in product(GAMES, (True, False))]


def leaders(standings: Standings) -> Line:
    """A line for the lobby on who has won most tonight, at any game. Empty until somebody wins."""
    wins = Counter[str]()
    for standing in chain.from_iterable(standings.tonight.values()):
        wins[words.marked_name(standing)] += standing.wins
    most = max(wins.values(), default=0)
    return words.lead([name for name in wins if wins[name] == most], most) if most else []


class StandingsScreen(BaseScreen[None]):
    def __init__(self, standings: Standings, keyless: bool) -> None:
        super().__init__()
        self._standings = standings
        self._keyless = keyless
        self._page = max(PAGES, key=self._interest)
        self._podium = Podium()
        self._hint_bar = HintBar()
        self._list = Listing(
            COLUMNS,
            lambda first, count: self._rows[first : first + count],
            lambda: None,
            words.NO_RESULTS,
            phone_columns=PHONE_COLUMNS,
        )

    def compose(self) -> ComposeResult:
        yield TopLine(Heading("Standings"))
        yield from (self._podium, self._list, self._hint_bar, self.key_line)

    def on_mount(self) -> None:
        self._turn_to(self._page)

    @action({"left": -1, "right": 1}, label=lazy_pgettext("key", "page"))
    def turn(self, step: int) -> None:
        self._turn_to(PAGES[(PAGES.index(self._page) + step) % len(PAGES)])

    @action(
        {"t": True, "a": False},
        button=lambda self, tonight: words.TONIGHT if tonight else words.ALL_TIME,
    )
    def choose_period(self, tonight: bool) -> None:
        self._turn_to(self._page._replace(tonight=tonight))

    @action("g", button=lambda self: GAMES[self._next_game].title)
    def turn_to_next_game(self) -> None:
        self._turn_to(self._page._replace(game=self._next_game))

    @action("escape", label=BACK, button=BACK_BUTTON)
    def back(self) -> None:
        self.app.back()

    def lit_button(self) -> int:
        return 0 if self._page.tonight else 1

    @property
    def _rows(self) -> list[Standing]:
        return self._page.of(self._standings)

    @property
    def _next_game(self) -> str:
        games = list(GAMES)
        return games[(games.index(self._page.game) + 1) % len(games)]

    def _interest(self, page: Page) -> tuple[bool, bool, int]:
        """The screen opens at tonight if it can, and at the game that the guest has played most."""
        rows = page.of(self._standings)
        return bool(rows), page.tonight, sum(row.games for row in rows if row.you)

    def _turn_to(self, page: Page) -> None:
        self._page = page
        game, tonight = page
        cursor = next((place for place, row in enumerate(self._rows) if row.you), 0)
        self._podium.show(
            [
                Medallist(row.place, words.marked_name(row), words.merit(row, tonight))
                for row in self._rows[:3]
                if row.wins or not tonight
            ]
        )
        self._list.border_title = styled(emphatic(words.page_title(game, tonight)))
        self._list.show(len(self._rows), cursor)
        hint = words.how_it_goes(self._rows, tonight)
        self._hint_bar.show(words.KEY_KEEPS_RESULTS if self._keyless else hint, asks=self._keyless)
        self.show_actions()
