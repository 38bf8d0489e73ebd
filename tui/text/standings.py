"""A server's standings, and a guest's past games."""

from collections.abc import Sequence

from msgspec.structs import replace

from parlour.core.games import GAMES
from parlour.core.hub import limits
from parlour.core.hub.results import PastGame, Standing
from parlour.tui.paint.text import Line, Span, line, shortened
from parlour.tui.text.game_list import YOU_WON, won_by
from parlour.tui.text.words import counted, listed

TONIGHT = "Tonight"
ALL_TIME = "All time"
NO_RESULTS = "No result yet. Play a friend!"
KEY_KEEPS_RESULTS = "Come with an SSH key to get a rating and keep your results."
HOW_TONIGHT_GOES = "By wins. Games against bots alone do not count."
HOW_ALL_TIME_GOES = "By rating. Only a win raises it, and most against the strong."
WHAT_THE_MARK_MEANS = "By rating. Only a win raises it. One with ? is still uncertain."
NO_RATING = "-"

NO_PAST_GAMES = "Finish a game, and it is kept here."
KEYLESS_HAS_NO_GAMES = "No game is kept without a key."
KEY_KEEPS_GAMES = f"Come with an SSH key to keep your latest {limits.PAST_GAMES_A_GUEST} games."
PAST_GAMES_DETAIL = f"your latest {limits.PAST_GAMES_A_GUEST} are kept"

MOST_LEADERS_NAMED = 2
BEFORE_A_MARK = 10  # columns


def page_title(game: str, tonight: bool) -> str:
    return f"{GAMES[game].title}, {(TONIGHT if tonight else ALL_TIME).lower()}"


def marked_name(standing: Standing) -> str:
    return f"{standing.name} #{standing.mark}" if standing.mark else standing.name


def player(standing: Standing) -> Line:
    mark = f" #{standing.mark}" if standing.mark else ""
    name = Span(standing.name, "gold" if standing.you else "text", bold=True)
    return line(name, mark, " (you)" if standing.you else "", ink="soft")


def brief_player(standing: Standing) -> Line:
    """On a phone a long name gives way to its mark, which alone tells it from its namesake."""
    name = shortened(standing.name, BEFORE_A_MARK) if standing.mark else standing.name
    return player(replace(standing, name=name))


def rating(standing: Standing) -> str:
    if standing.rating is None:
        return NO_RATING
    return f"{standing.rating}?" if standing.uncertain else str(standing.rating)


def rating_in_column(standing: Standing) -> Line:
    """The digits stand under each other, with a mark or without."""
    if standing.uncertain:
        return line(f"{rating(standing):>6}", ink="soft")
    return line(f"{rating(standing):>5}")


def how_it_goes(rows: Sequence[Standing], tonight: bool) -> str:
    if tonight:
        return HOW_TONIGHT_GOES
    return WHAT_THE_MARK_MEANS if any(row.uncertain for row in rows) else HOW_ALL_TIME_GOES


def share(standing: Standing) -> str:
    return f"{standing.wins / max(standing.games, 1):.0%}"


def merit(standing: Standing, tonight: bool) -> str:
    """What a place on the podium was earned with."""
    return counted(standing.wins, "win", "wins") if tonight else rating(standing)


def lead(names: Sequence[str], wins: int) -> Line:
    who = listed(names, "and") if len(names) <= MOST_LEADERS_NAMED else "several players"
    one, several = "Tonight: {who} leads with {wins}", "Tonight: {who} lead with {wins} each"
    return line(
        (one if len(names) == 1 else several).format(who=who, wins=counted(wins, "win", "wins"))
    )


def result(game: PastGame) -> Line:
    if game.winner == game.seat:
        return line(YOU_WON, ink="gold")
    return line(won_by(None if game.winner is None else game.players[game.winner]))


def company(game: PastGame) -> str:
    """`MahJong with Bo, Kofi and Lena`."""
    others = [name for seat, name in enumerate(game.players) if seat != game.seat]
    return f"{GAMES[game.game].title} with {listed(others, 'and')}"
