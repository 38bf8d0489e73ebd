"""What a guest reads of a server's standings, and of their own past games."""

from collections.abc import Sequence

from msgspec.structs import replace

from parlour.core.hub.results import PastGame, Standing
from parlour.tui.language import _, ngettext
from parlour.tui.paint.text import Line, Span, aligned, filled, line, shortened
from parlour.tui.text.games import game_title
from parlour.tui.text.labels import won_by
from parlour.tui.text.words import all_of

NO_RATING = "-"
RATING_WIDTH = 6  # cells, with the mark of an uncertain one
MOST_LEADERS_NAMED = 2
BEFORE_A_MARK = 10  # cells


def page_title(game: str, tonight: bool) -> str:
    title = _("{game}, tonight") if tonight else _("{game}, all time")
    return title.format(game=game_title(game))


def marked_name(standing: Standing) -> str:
    """The name, with the mark that tells it from a namesake's."""
    return f"{standing.name} #{standing.mark}" if standing.mark else standing.name


def player(standing: Standing) -> Line:
    mark = f" #{standing.mark}" if standing.mark else ""
    name = line(Span(standing.name, "gold" if standing.you else "text", True), mark, ink="soft")
    return filled(_("{name} (you)"), "soft", name=name) if standing.you else name


def brief_player(standing: Standing) -> Line:
    """`player` for a phone, where a long name is shortened so that its mark still shows."""
    name = shortened(standing.name, BEFORE_A_MARK) if standing.mark else standing.name
    return player(replace(standing, name=name))


def rating(standing: Standing) -> str:
    if standing.rating is None:
        return NO_RATING
    return f"{standing.rating}?" if standing.uncertain else str(standing.rating)


def rating_in_column(standing: Standing) -> Line:
    """The rating, placed so that the digits stand under each other with a `?` or without."""
    if standing.uncertain:
        return line(aligned(rating(standing), RATING_WIDTH, "right"), ink="soft")
    return line(aligned(rating(standing), RATING_WIDTH - 1, "right"))


def how_ranked(rows: Sequence[Standing], tonight: bool) -> str:
    if tonight:
        return _("By wins. Games against bots alone do not count.")
    if any(row.uncertain for row in rows):
        return _("By rating. Only a win raises it. One with ? is still uncertain.")
    return _("By rating. Only a win raises it, and most against the strong.")


def share(standing: Standing) -> str:
    """The part of their games that they have won."""
    return f"{standing.wins / max(standing.games, 1):.0%}"


def merit(standing: Standing, tonight: bool) -> str:
    """What a place on the podium was earned with."""
    if tonight:
        return ngettext("{count} win", "{count} wins", standing.wins).format(count=standing.wins)
    return rating(standing)


def lead(names: Sequence[str], wins: int) -> Line:
    """Who leads tonight, each with so many wins."""
    if len(names) == 1:
        sentence = ngettext(
            "Tonight: {name} leads with {count} win",
            "Tonight: {name} leads with {count} wins",
            wins,
        )
    elif len(names) <= MOST_LEADERS_NAMED:
        sentence = ngettext(
            "Tonight: {names} lead with {count} win each",
            "Tonight: {names} lead with {count} wins each",
            wins,
        )
    else:
        sentence = ngettext(
            "Tonight: several players lead with {count} win each",
            "Tonight: several players lead with {count} wins each",
            wins,
        )
    return line(sentence.format(name=names[0], names=all_of(names), count=wins))


def result(game: PastGame) -> Line:
    if game.winner == game.seat:
        return line(_("You won"), ink="gold")
    return line(won_by(None if game.winner is None else game.players[game.winner]))


def played_with(game: PastGame) -> str:
    """`MahJong with Bo, Kofi and Lena`."""
    others = all_of(name for seat, name in enumerate(game.players) if seat != game.seat)
    return _("{game} with {names}").format(game=game_title(game.game), names=others)
