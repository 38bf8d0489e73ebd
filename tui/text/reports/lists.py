"""The tables that `parlour games`, `parlour stats` and `parlour arena` print."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from typing import Any

from parlour.core.store.saves import Entry
from parlour.core.store.stats import PlayerTotals
from parlour.tui.language import _, ngettext, pgettext
from parlour.tui.text import saves
from parlour.tui.text.games import game_title
from parlour.tui.text.reports.columns import in_columns
from parlour.tui.text.words import printable


def contest(answer: Mapping[str, Any]) -> Iterator[str]:
    """The arena's result, from what it prints with `--json`."""
    count, drawn = answer["games"], answer["drawn"]
    if drawn:
        played = ngettext(
            "{game}: {count:,} game, {drawn:,} with no winner",
            "{game}: {count:,} games, {drawn:,} with no winner",
            count,
        )
    else:
        played = ngettext("{game}: {count:,} game", "{game}: {count:,} games", count)
    yield played.format(game=game_title(answer["game"]), count=count, drawn=drawn)
    heading = (
        pgettext("column", "Player"),
        pgettext("column", "Wins"),
        pgettext("column", "Share"),
        pgettext("column", "95% interval"),
        pgettext("column", "Mean points"),
        pgettext("column", "95% interval"),
    )
    rows = (
        (
            printable(player["name"]),
            str(player["wins"]),
            f"{player['share']:.1%}",
            _interval(player["share_interval"], ".1%"),
            f"{player['points']:+.1f}",
            _interval(player["points_interval"], "+.1f"),
        )
        for player in answer["players"]
    )
    yield from in_columns([heading, *rows])


def _interval(ends: Sequence[float] | None, form: str) -> str:
    if not ends:
        return ""
    low, high = (format(end, form) for end in ends)
    return pgettext("interval", "{low} to {high}").format(low=low, high=high)


def saved_games(entries: Sequence[Entry]) -> list[str]:
    if not entries:
        return [_("No games are saved yet.")]
    heading = (
        pgettext("column", "ID"),
        pgettext("column", "Played"),
        pgettext("column", "Game"),
        pgettext("column", "Players"),
        pgettext("column", "Result"),
    )
    return in_columns([heading, *map(_saved_game, entries)])


def _saved_game(entry: Entry) -> Sequence[str]:
    title = game_title(entry.game.name) if entry.game else ""
    outcome = saves.outcome(entry)
    if entry.practice:
        outcome = _("{outcome} (practice)").format(outcome=outcome)
    return str(entry.id), saves.when(entry), title, saves.who(entry), outcome


def statistics(players: Sequence[PlayerTotals]) -> Iterator[str]:
    """A row for each person, game and level, with its further figures below it."""
    if not players:
        yield _("No game has been finished yet, apart from practice.")
        return
    titles = (
        pgettext("column", "Player"),
        pgettext("column", "Game"),
        pgettext("column", "Against"),
        pgettext("column", "Games"),
        pgettext("column", "Wins"),
        pgettext("column", "Streak"),
        pgettext("column", "Form"),
    )
    heading, *rows = in_columns([titles, *map(_totals, players)])
    yield heading
    for row, totals in zip(rows, players, strict=True):
        yield row
        yield from (f"  {line}" for line in _further_figures(totals))


def _totals(totals: PlayerTotals) -> Sequence[str]:
    tally = totals.tally
    return (
        saves.player(totals),
        game_title(totals.game),
        saves.against(totals),
        str(tally.games),
        f"{tally.wins} ({saves.share(totals)})",
        _("{streak} (best {best})").format(streak=tally.streak, best=tally.best_streak),
        "".join(map(saves.result_letter, tally.recent[-10:])),
    )


def _further_figures(totals: PlayerTotals) -> Iterator[str]:
    yield _in_a_row(saves.game_figures(totals))
    for ruleset, figures in saves.ruleset_figures(totals):
        yield _("{ruleset}: {figures}").format(ruleset=ruleset, figures=figures)
    if totals.game == "mahjong":
        yield _in_a_row(saves.hand_figures(totals))
    if placings := saves.placings(totals):
        yield _("Placings in matches: {placings}").format(placings=_in_a_row(placings))
    if totals.accuracy:
        yield _in_a_row(saves.accuracy_figures(totals))


def _in_a_row(figures: Sequence[tuple[str, str]]) -> str:
    """`Points 12; Calls in time 3 of 4`."""
    pair = pgettext("list", "{first}; {next}")
    named = (f"{name} {figure}" for name, figure in figures)
    return reduce(lambda so_far, each: pair.format(first=so_far, next=each), named)
