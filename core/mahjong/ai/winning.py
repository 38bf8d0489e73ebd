"""The chance that a plan's hand wins, from the ways to win that it leaves and the turn."""

from math import log

from parlour.core.mahjong.ai.odds import Odds, chances_a_turn, turns_gone
from parlour.core.mahjong.ai.plans import Plan
from parlour.core.mahjong.ai.stakes import Style, style_of
from parlour.core.mahjong.ai.ways_to_win import WaysToWin
from parlour.core.mahjong.ai.weights import Weights, logistic, weighted
from parlour.core.mahjong.analysis.packed import TILE, bits_in
from parlour.core.mahjong.analysis.shapes import nearest_beside
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Pass

# Chosen, not tuned.
LONG_WALL = 24  # tiles, with which somebody is all but sure to win
NO_WEIGHT = 1e-9
_READY = 2  # a wait counts for more, since the further targets overlap and waits do not
_ONE_COPY = 0.03  # about the weight of a wait with one unseen copy
_LAST_TURN = 20  # after which only the wall's end makes a hand less likely


def winning_chance(odds: Odds, plan: Plan, ways: WaysToWin, weights: Weights) -> float:
    """If the plan's discard goes through."""
    if not (ways.targets or ways.waits):
        return 0
    log_odds = weighted(winning_terms(odds, plan, ways), weights.winning)
    # The weights are tuned with four seats. Fewer mean fewer rivals, but fewer discards to win on.
    seats = odds.board.seats
    pace = chances_a_turn(seats) / chances_a_turn(4)
    return logistic(log_odds + log(pace * 3 / (seats - 1)))


def winning_terms(odds: Odds, plan: Plan, ways: WaysToWin) -> dict[str, float]:
    """How much there is of each."""
    board = odds.board
    others = board.others(odds.seat)
    weight = log(_READY * ways.ready + ways.further + ways.slight + NO_WEIGHT)
    turns = _turns(board)
    terms = {
        "any hand": 1,
        "weight": weight,
        "weight as turns go": weight * turns,
        "waits": log(1 + ways.ready / _ONE_COPY),
        "turns": turns,
        "wall left": log(min((board.wall + 1) / LONG_WALL, 1)),
        "pick-up to come": _pick_up_to_come(board, odds.seat, plan),
        "own sets": len(plan.melds),
        "others' sets": sum(len(board.melds[seat]) for seat in others) / len(others),
    }
    return terms | _by_shanten(odds, plan) if style_of(board.ruleset) is Style.ANY_HAND else terms


def weight_power(board: Board, weights: Weights) -> float:
    """The odds of winning grow with the targets' weight to this power."""
    growth = weights.winning.get("weight as turns go", 0)
    return weights.winning["weight"] + growth * _turns(board)


def _turns(board: Board) -> float:
    """In tens."""
    return min(turns_gone(board), _LAST_TURN) / 10


def _pick_up_to_come(board: Board, seat: int, plan: Plan) -> float:
    """From 0 after a discard, which leaves a whole turn to wait, to 1 when it is next."""
    if isinstance(plan.move, Pass) and board.offer:
        return 1 - board.others(board.offer.seat).index(seat) / board.seats
    return plan.discard is None


def _by_shanten(odds: Odds, plan: Plan) -> dict[str, float]:
    """Where any hand wins, a far hand has so many targets that their weight flatters it."""
    steps, lacking, _ = nearest_beside(odds.board.ruleset.shapes, plan.held, plan.melds)
    useful = sum(odds.unseen[TILE[bit]] for bit in bits_in(lacking))
    return {"tiles away": log(1 + steps), "useful tiles": log(1 + useful)}
