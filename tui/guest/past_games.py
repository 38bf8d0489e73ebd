"""The finished games that a server keeps for a guest: replay or review."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.app import ComposeResult

from parlour.core.games import GAMES
from parlour.core.hub.results import PastGame
from parlour.tui.screens.game_list import GameRow, game_list
from parlour.tui.text import standings as words
from parlour.tui.text.game_list import date_and_time
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BaseScreen
from parlour.tui.widgets.bindings import BACK, Bindings, help_and_quit
from parlour.tui.widgets.button_bar import HintBar

BACK_BUTTON = "escape", "Back"
BUTTONS = ("enter", "Replay"), ("c", "Review"), BACK_BUTTON


def _row(game: PastGame) -> GameRow:
    players = ", ".join(game.players)
    return GameRow(date_and_time(game.ended), GAMES[game.game].title, players, words.result(game))


class PastGames(BaseScreen):
    BINDINGS: ClassVar[Bindings] = [
        ("enter", "open(False)", "replay"),
        ("r", "open(False)"),
        ("c", "open(True)", "review"),
        BACK,
        *help_and_quit(),
    ]

    def __init__(
        self, games: Sequence[PastGame], keyless: bool, open_game: Callable[[int, bool], object]
    ) -> None:
        """`open_game` is given a game's id, and whether to review it or only replay it."""
        super().__init__()
        self._count = len(games)
        self._keyless = keyless
        self._open_game = open_game
        self._hint_bar = HintBar()
        self._list = game_list(
            _row,
            lambda first, count: games[first : first + count],
            self._moved,
            words.KEYLESS_HAS_NO_GAMES if keyless else words.NO_PAST_GAMES,
        )

    def compose(self) -> ComposeResult:
        detail = "" if self._keyless else words.PAST_GAMES_DETAIL
        yield TopLine(Heading("Games", detail))
        yield from (self._list, self._hint_bar, self.key_line)

    def on_mount(self) -> None:
        self._list.show(self._count)

    def on_listing_chosen(self) -> None:
        self.action_open(review=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._count > 0

    def action_open(self, review: bool) -> None:
        if game := self._list.item:
            self._open_game(game.id, review)

    def _moved(self) -> None:
        if game := self._list.item:
            self._hint_bar.show(words.company(game), BUTTONS)
        else:
            hint = words.KEY_KEEPS_GAMES if self._keyless else ""
            self._hint_bar.show(hint, [BACK_BUTTON], asks=True)
