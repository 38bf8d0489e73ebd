"""The chance that a plan's hand wins, from the ways to win that it leaves and the turn."""

from math import log

from parlour.core.mahjong.ai.odds import Odds, chances_a_turn, turns_gone
from parlour.core.mahjong.ai.plans import Plan
from parlour.core.mahjong.ai.stakes import Style, style_of
from parlour.core.mahjong.ai.ways_to_win import WaysToWin
from parlour.core.mahjong.ai.weights import Weights, logistic, weighted
from parlour.core.mahjong.analysis.packed import TILE, bits_in
from parlour.core.mahjong.analysis.shapes import nearest_with_sets
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Pass

# Chosen, not tuned.
LONG_WALL = 24  # tiles, with which somebody is all but sure to win
NO_LIKELIHOOD = 1e-9  # stands for none, so that it has a logarithm
_READY = 2  # a wait counts for more, since the further targets overlap and waits do not
_ONE_COPY = 0.03  # about the likelihood of a wait with one unseen copy
_LAST_TURN = 20  # after which only the wall's end makes a hand less likely


def winning_chance(odds: Odds, plan: Plan, ways: WaysToWin, weights: Weights) -> float:
    """The chance that the plan's hand wins, if nobody wins on its discard."""
    if not (ways.targets or ways.waits):
        return 0
    log_odds = weighted(winning_terms(odds, plan, ways), weights.winning)
    # The weights are tuned with four seats. Fewer mean fewer rivals, but fewer discards to win on.
    seats = odds.board.seats
    pace = chances_a_turn(seats) / chances_a_turn(4)
    return logistic(log_odds + log(pace * 3 / (seats - 1)))


def winning_terms(odds: Odds, plan: Plan, ways: WaysToWin) -> dict[str, float]:
    """The terms that the chance of winning is made from, each by the name of its weight."""
    board = odds.board
    others = board.others(odds.seat)
    likelihood = log(_READY * ways.ready + ways.further + ways.slight + NO_LIKELIHOOD)
    turns = _turns(board)
    terms = {
        "any hand": 1,
        "likelihood": likelihood,
        "likelihood as turns go": likelihood * turns,
        "waits": log(1 + ways.ready / _ONE_COPY),
        "turns": turns,
        "wall left": log(min((board.wall + 1) / LONG_WALL, 1)),
        "pick-up to come": _pick_up_to_come(board, odds.seat, plan),
        "own sets": len(plan.melds),
        "others' sets": sum(len(board.melds[seat]) for seat in others) / len(others),
    }
    return terms | _by_shanten(odds, plan) if style_of(board.ruleset) is Style.ANY_HAND else terms


def likelihood_power(board: Board, weights: Weights) -> float:
    """The power of the targets' likelihood that the odds of winning grow with."""
    growth = weights.winning.get("likelihood as turns go", 0)
    return weights.winning["likelihood"] + growth * _turns(board)


def _turns(board: Board) -> float:
    """How many turns have gone, in tens."""
    return min(turns_gone(board), _LAST_TURN) / 10


def _pick_up_to_come(board: Board, seat: int, plan: Plan) -> float:
    """How near the next pick-up is: 0 after a discard, and 1 when it comes at once."""
    if isinstance(plan.move, Pass) and board.offer:
        return 1 - board.others(board.offer.seat).index(seat) / board.seats
    return plan.discard is None


def _by_shanten(odds: Odds, plan: Plan) -> dict[str, float]:
    """The terms for a table where any hand wins. There a far hand's many targets flatter it."""
    shanten, lacking, _ = nearest_with_sets(odds.board.ruleset.shapes, plan.held, plan.melds)
    useful = sum(odds.unseen[TILE[bit]] for bit in bits_in(lacking))
    return {"tiles away": log(1 + shanten), "useful tiles": log(1 + useful)}
