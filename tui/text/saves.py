"""Saved games and statistics in words, for the screens and the commands alike."""

from parlour.core.games import GAMES
from parlour.core.play.players import lone_person, shown_name
from parlour.core.store.saves import Entry
from parlour.core.store.stats import PEOPLE, PlayerTotals
from parlour.tui.text.game_list import YOU_WON, date_and_time, won_by
from parlour.tui.text.scores import PLACES
from parlour.tui.text.words import counted, listed

NO_GAMES = "No games yet. Every game that you play is saved here."
GAMES_DETAIL = "the latest first"
LEAVES_STATISTICS = "It leaves the statistics too."
NO_RESULTS = "Finish a game, with no undo and no cheat, and it is counted here."
STATISTICS_DETAIL = "practice does not count"
WON = "won"
LOST = "lost"
CHART_CAPTION = "the latest games, oldest first"


def game_count(games: int) -> str:
    return counted(games, "game", "games")


def when(entry: Entry) -> str:
    return date_and_time(entry.played) if entry.game else ""


def who(entry: Entry) -> str:
    return ", ".join(_names(entry))


def _names(entry: Entry) -> list[str]:
    you = lone_person(entry.players)
    return [shown_name(entry.players, seat, you) for seat in range(len(entry.players))]


def outcome(entry: Entry) -> str:
    if entry.game is None:
        return "damaged"
    if not entry.over:
        return f"{counted(entry.moves, 'move', 'moves')} in"
    if entry.winner is None:
        return won_by(None)
    if entry.winner == lone_person(entry.players) and entry.players[entry.winner].is_unnamed:
        return YOU_WON
    return won_by(_names(entry)[entry.winner])


def company(entry: Entry) -> str:
    """`MahJong with Mei, Kofi and Lena`."""
    you = lone_person(entry.players)
    others = [name for seat, name in enumerate(_names(entry)) if seat != you]
    return f"{entry.game.title} with {listed(others, 'and')}" if entry.game else "a damaged game"


def description(entry: Entry) -> str:
    return f"{company(entry)}, practice" if entry.practice else company(entry)


def continue_saved(entry: Entry) -> str:
    return f"Continue: {company(entry)} ({outcome(entry)})"


def continue_unsaved(game_title: str) -> str:
    return f"Continue: {game_title}, not saved yet"


def ask_to_delete(entry: Entry) -> str:
    return f"Delete game {entry.id} for good?"


def matchup(totals: PlayerTotals, ruleset: str) -> str:
    game = f"{title(totals)} ({ruleset_title(ruleset)})" if ruleset else title(totals)
    return f"{totals.player}: {game} against {against(totals)}"


def ruleset_title(name: str) -> str:
    from parlour.core.mahjong.options import RULESETS  # The lobby does without it.

    return RULESETS[name].title if name in RULESETS else name


def figures(totals: PlayerTotals) -> list[tuple[str, str]]:
    return [
        ("Wins in a row", str(totals.tally.streak)),
        ("Most in a row", str(totals.tally.best_streak)),
        *game_figures(totals),
    ]


def hand_figures(totals: PlayerTotals) -> list[tuple[str, str]]:
    hands = totals.tally.hands
    counts = [("Self-drawn", hands.self_drawn), ("Dealt in", hands.dealt_in)]
    rows = [
        ("Hands won", f"{hands.won} of {hands.played} ({_percent(hands.won, hands.played)})"),
        *((name, f"{count} ({_percent(count, hands.played)})") for name, count in counts),
    ]
    if hands.won:
        rows.append(("Mean fan of a win", f"{hands.fan / hands.won:.1f}"))
    if unread := totals.tally.games - hands.games:
        rows.append(("Damaged games left out", str(unread)))
    return rows


def placings(totals: PlayerTotals) -> list[tuple[str, str]]:
    """The places in which a match has ended, each with how often."""
    counts = zip(PLACES, totals.tally.hands.placings, strict=False)
    return [(place, f"x{count}") for place, count in counts if count]


def placings_caption(totals: PlayerTotals) -> str:
    return "placings in matches" if placings(totals) else "placings: no match finished yet"


def accuracy_figures(totals: PlayerTotals) -> list[tuple[str, str]]:
    if not (accuracy := totals.accuracy):
        return []
    rows = [("Latest accuracy", f"{accuracy[-1]:.0%}")]
    if len(accuracy) > 1:
        mean = sum(accuracy) / len(accuracy)
        rows.append((f"Mean of the last {len(accuracy)} reviews", f"{mean:.0%}"))
    return rows


def accuracy_caption(totals: PlayerTotals) -> str:
    return "reviewed games, oldest first" if totals.accuracy else "review a game to see it here"


def _percent(count: int, whole: int) -> str:
    return f"{count / max(whole, 1):.0%}"


def against(totals: PlayerTotals) -> str:
    return PEOPLE if totals.level == PEOPLE else f"{totals.level} bots"


def title(totals: PlayerTotals) -> str:
    return GAMES[totals.game].title


def share(totals: PlayerTotals) -> str:
    return _percent(totals.tally.wins, totals.tally.games)


def ruleset_figures(totals: PlayerTotals) -> list[tuple[str, str]]:
    """How each rule set went, after its title."""
    return [
        (
            ruleset_title(name),
            f"won {own.tally.wins} of {own.tally.games} ({share(own)}), points {own.tally.points}",
        )
        for name, own in totals.rulesets.items()
    ]


def game_figures(totals: PlayerTotals) -> list[tuple[str, str]]:
    """The figures that only this game has, each after its name."""
    tally = totals.tally
    if totals.game == "mahjong":
        return [
            ("Points", str(tally.points)),
            ("Wins by self-draw", str(tally.self_drawn)),
            ("Discards that gave a win away", str(tally.gave_away)),
        ]
    times = [("Average call", tally.mean_call), ("Quickest call", tally.quickest_call)]
    return [
        ("Points", str(tally.points)),
        ("Calls in time", f"{tally.calls} of {tally.calls + tally.late_calls}"),
        *((name, f"{seconds:.2f} s") for name, seconds in times if seconds is not None),
    ]
