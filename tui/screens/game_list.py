"""How a list of games is laid out, be they a person's saves or a guest's past games."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from parlour.tui.language import Lazy, pgettext
from parlour.tui.paint.text import Line, line
from parlour.tui.widgets.listing import Column, Listing

GameT = TypeVar("GameT")


class GameRow(NamedTuple):
    """One game in words."""

    played: str
    title: str
    players: str
    result: Line
    number: str = ""


def game_list(
    row_of: Callable[[GameT], GameRow],
    fetch: Callable[[int, int], Sequence[GameT]],
    moved: Callable[[], object],
    empty: str | Lazy,
    *,
    numbered: bool = False,
) -> Listing[GameT]:
    """A listing of games, each put in words by `row_of`."""

    def number(game: GameT) -> Line:
        return line(row_of(game).number, ink="soft")

    def played(game: GameT) -> Line:
        return line(row_of(game).played, ink="soft")

    def title(game: GameT) -> Line:
        return line(row_of(game).title, bold=True)

    def players(game: GameT) -> Line:
        return line(row_of(game).players)

    def result(game: GameT) -> Line:
        return row_of(game).result

    columns = [
        Column(pgettext("column", "No."), number, 5, right=True),
        Column(pgettext("column", "Played"), played, 16, whole=True),
        Column(pgettext("column", "Game"), title, 7, whole=True),
        Column(pgettext("column", "Players"), players),
        Column(pgettext("column", "Result"), result, 15),
    ]
    phone_lines: list[Callable[[GameT], Line]] = [
        lambda game: line(number(game), " " if numbered else "", title(game), "  ", result(game)),
        lambda game: line("  ", players(game)),
        lambda game: line("  ", played(game)),
    ]
    shown = columns if numbered else columns[1:]
    return Listing(shown, fetch, moved, empty, snug=True, phone_lines=phone_lines)
