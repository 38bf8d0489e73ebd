"""Bots against each other, with every deal played from every seat."""

import math
from collections.abc import Callable, Mapping, Sequence
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

from parlour.core.game.chance import Chance
from parlour.core.game.errors import ParlourError
from parlour.core.game.options import TableOptions
from parlour.core.games import GAMES
from parlour.core.play.history import Header
from parlour.core.play.players import read_players
from parlour.core.play.refusals import TableRefusal
from parlour.core.play.table import Table
from parlour.core.records.record import MAX_MOVES

Z = NormalDist().inv_cdf(0.975)  # standard deviations to each end of a 95% interval


class Contest(NamedTuple):
    """Who plays whom at what, and the seed of their deals."""

    game: str
    entries: Sequence[str]  # as `--players` names them. Any that is not a bot is a program
    options: TableOptions
    seed: int


class Result(NamedTuple):
    """One game's result, with each player known by their place in the entries, not their seat."""

    winner: int | None
    points: Sequence[int]
    moves: int


class Performance(NamedTuple):
    """How one entry did: its share of the wins and its mean points, each with a 95% interval."""

    wins: int
    share: float
    share_interval: tuple[float, float]
    points: float
    points_interval: tuple[float, float] | None


def play(
    contest: Contest, number: int, programs: Mapping[int, Callable[[Table, int], object]]
) -> tuple[Table, Result]:
    """Game `number` of the contest. Each program, by its place, makes its own moves."""
    game = GAMES[contest.game]
    count = len(contest.entries)
    deal, shift = divmod(number, count)
    places = [(seat + shift) % count for seat in range(count)]
    players = read_players(game, [contest.entries[place] for place in places])
    seed = Chance(contest.seed, "arena", deal).below(1 << 53)
    table = Table(Header(game, players, contest.options, seed))
    while table.prompts:
        if len(table.steps) > MAX_MOVES:
            raise ParlourError(TableRefusal.GAME_NEVER_ENDS(game=number + 1, moves=MAX_MOVES))
        seat = next(iter(table.prompts))
        if places[seat] in programs:
            programs[places[seat]](table, seat)
        else:
            table.play(seat, table.bot_move(seat))
    board = table.whole_board
    points = [board.scores[places.index(place)] for place in range(count)]
    winner = None if board.winner is None else places[board.winner]
    return table, Result(winner, points, len(table.steps) - 1)


def performance(results: Sequence[Result], place: int) -> Performance:
    """One entry's figures, with 95% intervals."""
    games = len(results)
    count = len(results[0].points)
    wins = sum(result.winner == place for result in results)
    points = [result.points[place] for result in results]
    # The games of one deal are not independent, so the spread is taken over deals.
    deals = [fmean(points[start : start + count]) for start in range(0, games, count)]
    mean = fmean(points)
    interval = None
    if len(deals) > 1:
        half = Z * stdev(deals) / math.sqrt(len(deals))
        interval = mean - half, mean + half
    return Performance(wins, wins / games, _wilson_interval(wins, games), mean, interval)


def _wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's interval for a share, which holds also with few games or no wins."""
    middle = (wins + Z * Z / 2) / (games + Z * Z)
    half = Z * math.sqrt(wins * (games - wins) / games + Z * Z / 4) / (games + Z * Z)
    return max(middle - half, 0), min(middle + half, 1)
