"""The finished games that a server keeps for a guest: replay or review."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.containers import CenterMiddle

from parlour.core.hub import limits
from parlour.core.hub.results import PastGame
from parlour.tui.language import _, lazy_pgettext, ngettext, pgettext
from parlour.tui.screens.game_list import GameRow, game_list
from parlour.tui.text import standings as words
from parlour.tui.text.games import game_title
from parlour.tui.text.labels import date_and_time
from parlour.tui.text.words import joined
from parlour.tui.widgets.actions import action
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BACK, BACK_BUTTON, BaseScreen
from parlour.tui.widgets.button_bar import HintBar


def _row(game: PastGame) -> GameRow:
    players = joined(game.players)
    return GameRow(date_and_time(game.ended), game_title(game.game), players, words.result(game))


def _what_a_key_keeps() -> str:
    return ngettext(
        "Come with an SSH key to keep your latest {count} game.",
        "Come with an SSH key to keep your latest {count} games.",
        limits.PAST_GAMES_A_GUEST,
    ).format(count=limits.PAST_GAMES_A_GUEST)


class PastGames(BaseScreen[None]):
    """The screen that lists a guest's finished games."""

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
            _("No game is kept without a key.")
            if keyless
            else _("Finish a game, and it is kept here."),
        )

    def compose(self) -> ComposeResult:
        most = limits.PAST_GAMES_A_GUEST
        kept = ngettext("your latest {count} is kept", "your latest {count} are kept", most)
        detail = [] if self._keyless else [kept.format(count=most)]
        yield TopLine(Heading(pgettext("title", "Games"), detail))
        yield from (CenterMiddle(self._list), self._hint_bar, self.key_line)

    def on_mount(self) -> None:
        self._list.show(self._count)

    def on_listing_chosen(self) -> None:
        self.replay()

    @action(
        "enter",
        also="r",
        label=lazy_pgettext("key", "replay"),
        button=lazy_pgettext("button", "Replay"),
        when=lambda self: self._count,
    )
    def replay(self, *, review: bool = False) -> None:
        if game := self._list.item:
            self._open_game(game.id, review)

    @action(
        "c",
        label=lazy_pgettext("key", "review"),
        button=lazy_pgettext("button", "Review"),
        when=lambda self: self._count,
    )
    def review(self) -> None:
        self.replay(review=True)

    @action("escape", label=BACK, button=BACK_BUTTON)
    def back(self) -> None:
        self.app.back()

    def _moved(self) -> None:
        if game := self._list.item:
            self._hint_bar.show(words.played_with(game))
        else:
            self._hint_bar.show(_what_a_key_keeps() if self._keyless else "", asks=True)
        self.show_actions()
