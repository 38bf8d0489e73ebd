"""Saved games and statistics in words, for the screens and the commands alike."""

from typing import NamedTuple

from parlour.core.play.players import lone_person
from parlour.core.store.saves import Entry
from parlour.core.store.stats import PEOPLE, PlayerTotals
from parlour.tui.language import _, lazy_pgettext, ngettext, pgettext
from parlour.tui.text.games import game_title
from parlour.tui.text.labels import date_and_time, level_label, own_name, won_by
from parlour.tui.text.scores import place_name
from parlour.tui.text.seats import shown_name
from parlour.tui.text.table_rules import ruleset_title
from parlour.tui.text.words import all_of, joined

_RESULT_LETTERS = {
    "W": lazy_pgettext("letter for a game won", "W"),
    "L": lazy_pgettext("letter for a game lost", "L"),
    "D": lazy_pgettext("letter for a game drawn", "D"),
}


class Figure(NamedTuple):
    """One line of statistics."""

    name: str
    value: str


# A saved game


def when(entry: Entry) -> str:
    return date_and_time(entry.played) if entry.game else ""


def who(entry: Entry) -> str:
    return joined(_names(entry))


def outcome(entry: Entry) -> str:
    """Who won, or how far the game has come."""
    if entry.game is None:
        return pgettext("saved game", "damaged")
    if not entry.over:
        return ngettext("{count} move in", "{count} moves in", entry.moves).format(
            count=entry.moves
        )
    if entry.winner is None:
        return won_by(None)
    if entry.winner == lone_person(entry.players) and entry.players[entry.winner].is_unnamed:
        return _("You won")
    return won_by(_names(entry)[entry.winner])


def description(entry: Entry) -> str:
    """`MahJong with Mei, Kofi and Lena, practice`."""
    game = _game_with_players(entry)
    return joined([game, pgettext("saved game", "practice")]) if entry.practice else game


def continue_saved(entry: Entry) -> str:
    offer = _("Continue: {game} ({progress})")
    return offer.format(game=_game_with_players(entry), progress=outcome(entry))


def _game_with_players(entry: Entry) -> str:
    if not entry.game:
        return _("a damaged game")
    you = lone_person(entry.players)
    others = [name for seat, name in enumerate(_names(entry)) if seat != you]
    return _("{game} with {names}").format(game=game_title(entry.game.name), names=all_of(others))


def _names(entry: Entry) -> list[str]:
    you = lone_person(entry.players)
    return [shown_name(entry.players, seat, you) for seat in range(len(entry.players))]


# One person's statistics in one game, against one level


def title(totals: PlayerTotals) -> str:
    return game_title(totals.game)


def level(totals: PlayerTotals) -> str:
    """Whom they played, in one word."""
    return pgettext("opponents", "people") if totals.level == PEOPLE else level_label(totals.level)


def against(totals: PlayerTotals) -> str:
    """Whom they played: `easy bots`, or `people`."""
    if totals.level == PEOPLE:
        return level(totals)
    return pgettext("opponents", "{level} bots").format(level=level(totals))


def matchup(totals: PlayerTotals, ruleset: str) -> str:
    """`Ann: MahJong (MCR) against easy bots`. `ruleset` is empty for all of them together."""
    facts = {"name": player(totals), "game": title(totals), "opponents": against(totals)}
    if not ruleset:
        return _("{name}: {game} against {opponents}").format(**facts)
    sentence = _("{name}: {game} ({ruleset}) against {opponents}")
    return sentence.format(ruleset=ruleset_title(ruleset), **facts)


def player(totals: PlayerTotals) -> str:
    return own_name(totals.player)


def share(totals: PlayerTotals) -> str:
    """The share of the games that they won."""
    return _percent(totals.tally.wins, totals.tally.games)


def result_letter(result: str) -> str:
    """For one of the results in `Tally.recent`."""
    return str(_RESULT_LETTERS.get(result, result))


def figures(totals: PlayerTotals) -> list[Figure]:
    """The streaks, and then the game's own figures."""
    return [
        Figure(_("Wins in a row"), str(totals.tally.streak)),
        Figure(_("Most in a row"), str(totals.tally.best_streak)),
        *game_figures(totals),
    ]


def game_figures(totals: PlayerTotals) -> list[Figure]:
    """The figures that only this game has."""
    tally = totals.tally
    points = Figure(pgettext("figure", "Points"), str(tally.points))
    if totals.game == "mahjong":
        return [
            points,
            Figure(_("Wins by self-draw"), str(tally.self_drawn)),
            Figure(_("Discards that gave a win away"), str(tally.gave_away)),
        ]
    in_time = _("{count} of {total}").format(
        count=tally.calls, total=tally.calls + tally.late_calls
    )
    times = {_("Average call"): tally.mean_call, _("Quickest call"): tally.quickest_call}
    return [
        points,
        Figure(_("Calls in time"), in_time),
        *(
            Figure(name, _("{seconds:.2f} s").format(seconds=seconds))
            for name, seconds in times.items()
            if seconds is not None
        ),
    ]


def hand_figures(totals: PlayerTotals) -> list[Figure]:
    """MahJong's figures that count each hand of a match."""
    hands = totals.tally.hands

    def with_share(count: int) -> str:
        return _("{count} ({share})").format(count=count, share=_percent(count, hands.played))

    won = _("{count} of {total} ({share})").format(
        count=hands.won, total=hands.played, share=_percent(hands.won, hands.played)
    )
    rows = [
        Figure(_("Hands won"), won),
        Figure(pgettext("figure", "Self-drawn"), with_share(hands.self_drawn)),
        Figure(pgettext("figure", "Dealt in"), with_share(hands.dealt_in)),
    ]
    if hands.won:
        rows.append(Figure(_("Mean fan of a win"), f"{hands.fan / hands.won:.1f}"))
    if unread := totals.tally.games - hands.games:
        rows.append(Figure(_("Damaged games left out"), str(unread)))
    return rows


def placings(totals: PlayerTotals) -> list[Figure]:
    """The places in which a match has ended, each with how often."""
    return [
        Figure(place_name(place), pgettext("times", "x{count}").format(count=count))
        for place, count in enumerate(totals.tally.hands.placings, 1)
        if count
    ]


def accuracy_figures(totals: PlayerTotals) -> list[Figure]:
    """How near to the coach's their moves were, in the games that they have reviewed."""
    if not (accuracy := totals.accuracy):
        return []
    rows = [Figure(_("Latest accuracy"), f"{accuracy[-1]:.0%}")]
    if (count := len(accuracy)) > 1:
        name = ngettext(
            "Mean of the last {count} review", "Mean of the last {count} reviews", count
        )
        rows.append(Figure(name.format(count=count), f"{sum(accuracy) / count:.0%}"))
    return rows


def ruleset_figures(totals: PlayerTotals) -> list[Figure]:
    """How each rule set went, after its title."""
    summary = _("won {wins} of {games} ({share}), points {points}")
    return [
        Figure(
            ruleset_title(name),
            summary.format(
                wins=own.tally.wins,
                games=own.tally.games,
                share=share(own),
                points=own.tally.points,
            ),
        )
        for name, own in totals.rulesets.items()
    ]


def _percent(count: int, whole: int) -> str:
    return f"{count / max(whole, 1):.0%}"
