"""Who is winning on a server, tonight and for all time."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, product
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import CenterMiddle
from textual.geometry import Region

from parlour.core.games import GAMES
from parlour.core.hub.results import Standing, Standings
from parlour.styles.palette import Tone
from parlour.tui.language import _, lazy_pgettext, pgettext
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.look import styled
from parlour.tui.paint.text import Line, clipped, emphatic, line
from parlour.tui.text import standings as words
from parlour.tui.text.games import game_title
from parlour.tui.widgets.actions import action
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BACK, BACK_BUTTON, BaseScreen
from parlour.tui.widgets.button_bar import HintBar
from parlour.tui.widgets.listing import Column, Listing
from parlour.tui.widgets.painted import Painted

COLUMNS: Sequence[Column[Standing]] = (
    Column("", lambda row: line(str(row.place), ink="soft"), 4, right=True),
    Column(lazy_pgettext("column", "Player"), words.player),
    Column(lazy_pgettext("column", "Games"), lambda row: line(str(row.games)), 5, right=True),
    Column(lazy_pgettext("column", "Wins"), lambda row: line(str(row.wins)), 5, right=True),
    Column(
        lazy_pgettext("column", "Share"),
        lambda row: line(words.share(row), ink="soft"),
        5,
        right=True,
    ),
    Column(lazy_pgettext("column", "Rating"), words.rating_in_column, words.RATING_WIDTH),
)
PHONE_COLUMNS: Sequence[Column[Standing]] = (
    COLUMNS[0]._replace(width=3),
    COLUMNS[1]._replace(cell=words.brief_player),
    COLUMNS[3]._replace(width=4),
    COLUMNS[5],
)


class Page(NamedTuple):
    """One page of the standings: a game, tonight or for all time."""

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


WIDEST_STEP = 24
ROWS_ABOVE = 2  # a name, and what its place was earned with
_FROM_THE_LEFT = 1, 0, 2  # the best is in the middle
# The ink and the paper of each place's step, and of one that nobody stands on
_TONES: dict[int, tuple[Tone, Tone]] = {
    1: ("on-gold", "gold"),
    2: ("ink", "bone"),
    3: ("on-card", "good"),
}
_VACANT: tuple[Tone, Tone] = "text", "raised"


class Medallist(NamedTuple):
    """Somebody on the podium, or with no name an empty step."""

    place: int  # from 1 to 3. Those who are level stand equally high
    name: str = ""
    merit: str = ""


class Podium(Painted[Sequence[Medallist]]):
    """The first three of the standings, on steps."""

    def paint(self, canvas: Canvas, value: Sequence[Medallist]) -> None:
        width = min((canvas.width - 1) // len(_FROM_THE_LEFT), WIDEST_STEP)
        left = (canvas.width - width * len(_FROM_THE_LEFT) + 1) // 2
        rise = max((canvas.height - ROWS_ABOVE) // len(_TONES), 1)
        for column, rank in enumerate(_FROM_THE_LEFT):
            medallist = value[rank] if rank < len(value) else Medallist(rank + 1)
            height = rise * (len(_TONES) + 1 - medallist.place)
            step = Region(left + column * width, canvas.height - height, width - 1, height)
            _paint_step(canvas, step, medallist)


def _paint_step(canvas: Canvas, step: Region, medallist: Medallist) -> None:
    place, name, merit = medallist
    canvas.centre(step.y - 2, clipped(line(name, bold=True), step.width), step)
    canvas.centre(step.y - 1, clipped(line(merit, ink="soft"), step.width), step)
    ink, paper = _TONES[place] if name else _VACANT
    canvas.fill(step, paper)
    canvas.centre(step.y + (step.height - 1) // 2, line(str(place), ink=ink, bold=True), step)


class StandingsScreen(BaseScreen[None]):
    """The standings, a page at a time, under their podium."""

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
            _("No result yet. Play a friend!"),
            snug=True,
            phone_columns=PHONE_COLUMNS,
        )

    def compose(self) -> ComposeResult:
        yield TopLine(Heading(pgettext("title", "Standings")))
        yield from (CenterMiddle(self._podium, self._list), self._hint_bar, self.key_line)

    def on_mount(self) -> None:
        self._turn_to(self._page)

    @action({"left": -1, "right": 1}, label=lazy_pgettext("key", "page"))
    def turn(self, step: int) -> None:
        self._turn_to(PAGES[(PAGES.index(self._page) + step) % len(PAGES)])

    @action(
        {"t": True, "a": False},
        button=lambda self, tonight: (
            pgettext("button", "Tonight") if tonight else pgettext("button", "All time")
        ),
    )
    def choose_period(self, tonight: bool) -> None:
        self._turn_to(self._page._replace(tonight=tonight))

    @action("g", button=lambda self: game_title(self._next_game))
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
        """How much a page deserves to be shown first: tonight's, of the game they play most."""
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
        if self._keyless:
            hint = _("Come with an SSH key to get a rating and keep your results.")
        else:
            hint = words.how_ranked(self._rows, tonight)
        self._hint_bar.show(hint, asks=self._keyless)
        self.show_actions()
