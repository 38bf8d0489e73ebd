"""What each move is worth in points. The hard bot and the coach both go by it.

A hand is worth its chance of winning times what it wins, less what it pays if another wins. A
discard gives that up, and pays for the tile, as often as it deals in.
"""

from collections.abc import Sequence
from math import fsum, log
from typing import NamedTuple

from parlour.core.mahjong.ai.aim import Aim, aim_of, aim_of_win
from parlour.core.mahjong.ai.danger import Danger, dangers
from parlour.core.mahjong.ai.odds import Odds, chances_a_turn, turns_gone
from parlour.core.mahjong.ai.plans import Plan, plans
from parlour.core.mahjong.ai.stakes import gain, usual_stakes
from parlour.core.mahjong.ai.ways_to_win import WaysToWin, ways_to_win
from parlour.core.mahjong.ai.weights import Weights, logistic, weights_for
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Gang, Hu, Move, Pass
from parlour.core.mahjong.settlement import score_now
from parlour.core.mahjong.tiles import REACH, Tile

__all__ = ["Aim", "Evaluation", "Judged", "evaluate", "judge_plans", "winning_terms"]

# Chosen, not tuned.
_READY = 2  # a wait counts for more, since the further targets overlap and waits do not
_ONE_COPY = 0.03  # about the weight of a wait with one unseen copy
_PICK_UP = 1.5  # how much likelier the further targets are for a pick-up that is still to come
_PICK_UP_WHEN_READY = 1.1
_FAR_GAIN = 0.6  # a far hand will change, so its gain counts only to this power against the usual
_LONG_WALL = 24  # tiles, with which somebody is all but sure to win
_NO_WEIGHT = 1e-9
_SAFE = Danger(0, 0)


class Evaluation(NamedTuple):
    move: Move
    value: float  # the points that the hand may be expected to bring
    aim: Aim | None  # None if no winning hand is within reach
    risk: float  # the chance that another player wins on the tile that is given up
    discard: Tile | None  # the move's own, or the one that follows a Peng or a Chi
    chance: float = 0  # of winning the hand, if that tile goes through
    danger: Danger = _SAFE  # of that tile


class Judged(NamedTuple):
    plan: Plan
    ways: WaysToWin
    value: float
    chance: float
    danger: Danger


def evaluate(board: Board, legal: Sequence[Move], only: Move | None = None) -> list[Evaluation]:
    """Every legal move, the best first. A claim is judged with its best discard.

    Naming an aim is slow. With `only`, none but the best move and that one are given theirs.
    """
    odds = Odds(board)
    found: dict[Move, Evaluation] = {}
    most = float("inf")
    if Hu() in legal and (score := score_now(board, odds.seat)):
        # A win in hand is always taken, so nothing is said to be worth more.
        most = gain(board.ruleset, board.seats, score.total, self_drawn=not board.offer)
        found[Hu()] = Evaluation(Hu(), most, aim_of_win(odds, score), 0, None, 1)
    for plan, ways, value, chance, danger in judge_plans(odds, legal):
        if plan.move not in found:
            aim = aim_of(odds, plan, ways) if not found or only in (None, plan.move) else None
            found[plan.move] = Evaluation(
                plan.move, min(value, most), aim, danger.risk, plan.discard, chance, danger
            )
    return list(found.values())


def judge_plans(odds: Odds, legal: Sequence[Move], weights: Weights | None = None) -> list[Judged]:
    """Each move but Hu with each discard that may follow it, the best first."""
    board = odds.board
    weights = weights or weights_for(board.ruleset)
    danger = dangers(board, dict.fromkeys(board.hand), weights)
    safest = min(danger.values(), key=lambda each: each.risk * each.cost)
    stakes = usual_stakes(board.ruleset, board.seats)
    loss = stakes.loss * min(board.wall / _LONG_WALL, 1)
    choices = list(plans(board, legal))
    judged = []
    for plan, ways in zip(choices, ways_to_win(odds, choices), strict=True):
        ways = ways if plan.discard else _with_pick_up(ways)
        chance = _chance(board, ways, weights)
        value = chance * _gain(ways, chance, stakes.gain) - (1 - chance) * loss
        given = danger[plan.discard] if plan.discard else _robbing(board, plan, danger)
        # A pick-up is followed by a discard too, though which is not yet known.
        for risk, cost, _ in [given] if plan.discard else [safest, given]:
            value = (1 - risk) * value - risk * cost
        # Rounded, so that no machine's last digit breaks a tie.
        judged.append(Judged(plan, ways, round(value, 6), chance, given))
    return sorted(judged, key=_rank)


def winning_terms(board: Board, ways: WaysToWin) -> dict[str, float]:
    """How much there is of each term in the chance of winning."""
    assert board.viewer is not None, "only a seat can win"
    others = board.others(board.viewer)
    weight = _READY * ways.ready + ways.further + ways.slight + _NO_WEIGHT
    return {
        "any hand": 1,
        "weight": log(weight),
        "waits": log(1 + ways.ready / _ONE_COPY),
        "turns": min(turns_gone(board), 20) / 10,
        "others' sets": sum(len(board.melds[seat]) for seat in others) / len(others),
    }


def _chance(board: Board, ways: WaysToWin, weights: Weights) -> float:
    if not (ways.targets or ways.waits):
        return 0
    terms = winning_terms(board, ways)
    log_odds = fsum(weights.winning.get(term, 0) * amount for term, amount in terms.items())
    # The weights are tuned with four seats. Fewer mean fewer rivals, but fewer discards to win on.
    pace = chances_a_turn(board.seats) / chances_a_turn(4)
    return logistic(log_odds + log(pace * 3 / (board.seats - 1)))


def _gain(ways: WaysToWin, chance: float, usual: float) -> float:
    """What a win would bring, on average."""
    slight = ways.slight + _NO_WEIGHT
    weight = ways.ready + ways.further + slight
    mean = (ways.ready_gain + ways.further_gain + slight * usual) / weight
    trust = _FAR_GAIN + (1 - _FAR_GAIN) * max(ways.ready / weight, chance)
    return float(usual * (mean / usual) ** trust)


def _with_pick_up(ways: WaysToWin) -> WaysToWin:
    return ways._replace(
        ready=ways.ready * _PICK_UP_WHEN_READY,
        ready_gain=ways.ready_gain * _PICK_UP_WHEN_READY,
        further=ways.further * _PICK_UP,
        further_gain=ways.further_gain * _PICK_UP,
    )


def _robbing(board: Board, plan: Plan, danger: dict[Tile, Danger]) -> Danger:
    """A tile that is added to a Peng can be won on."""
    move = plan.move
    adding = isinstance(move, Gang) and not board.offer and board.hand.count(move.tile) == 1
    return danger[move.tile] if isinstance(move, Gang) and adding else _SAFE


def _rank(judged: Judged) -> tuple[float, bool, int]:
    """Of equals: no claim, and the tile that joins the fewest runs."""
    move, _, _, discard = judged.plan
    return -judged.value, not isinstance(move, Pass), REACH[discard] if discard else 0
