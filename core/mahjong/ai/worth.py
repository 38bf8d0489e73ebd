"""What each plan is worth in points. The hard bot and the coach both go by it.

A hand is worth its chance of winning times what it wins, less what it pays if another wins. A
discard loses some of that chance, and pays for the tile, as often as it deals in.
"""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.core.mahjong.ai.danger import Danger, dangers
from parlour.core.mahjong.ai.odds import Odds
from parlour.core.mahjong.ai.plans import Plan, plans
from parlour.core.mahjong.ai.stakes import usual_stakes
from parlour.core.mahjong.ai.ways_to_win import WaysToWin, ways_to_win
from parlour.core.mahjong.ai.weights import Weights, weights_for
from parlour.core.mahjong.ai.winning import (
    LONG_WALL,
    NO_LIKELIHOOD,
    likelihood_power,
    winning_chance,
)
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Gang, Move, Pass
from parlour.core.mahjong.tiles import REACH, Tile

# Chosen, not tuned.
_EXTRA_GAIN_POWER = 0.1  # by this power, a far hand's gain counts for more than its likelihood
# Of the chance of winning, the share that dealing in costs. The rest was lost anyway, since that
# player was ready and the tile would have had to go later.
_FORGONE = 0.5
SAFE = Danger(0, 0)


class JudgedPlan(NamedTuple):
    """A plan with its worth, and what that is made of."""

    plan: Plan
    ways: WaysToWin
    value: float  # the points that the hand may be expected to bring
    chance: float  # of winning the hand, if the plan's discard goes through
    danger: Danger  # of that discard, or of the tile that is added to a Peng
    gain: float  # what a win would bring, on average
    risked: float  # the points that the danger has taken off the value


def judge_plans(
    odds: Odds, legal: Sequence[Move], weights: Weights | None = None
) -> list[JudgedPlan]:
    """Every plan that the legal moves allow, with its worth, the best first. Hu is no plan."""
    board = odds.board
    weights = weights or weights_for(board.ruleset)
    danger = dangers(board, dict.fromkeys(board.hand), weights)
    safest = min(danger.values(), key=lambda each: each.expected_cost)
    stakes = usual_stakes(board.ruleset, board.seats)
    loss = stakes.loss * min(board.wall / LONG_WALL, 1)
    power = min(likelihood_power(board, weights) + _EXTRA_GAIN_POWER, 1)
    choices = list(plans(board, legal))
    judged = []
    for plan, ways in zip(choices, ways_to_win(odds, choices), strict=True):
        chance = winning_chance(odds, plan, ways, weights)
        gain = _gain(ways, chance, stakes.gain, power)
        at_stake = chance * (gain + loss)
        value = at_stake - loss
        of_tile = danger[plan.discard] if plan.discard else _robbing(board, plan, danger)
        # A pick-up is followed by a discard too, though which is not yet known.
        for risk, cost, *_ in [of_tile] if plan.discard else [safest, of_tile]:
            value -= risk * (_FORGONE * at_stake + cost - loss)
        # Rounded, so that no machine's last digit breaks a tie.
        risked = at_stake - loss - value
        judged.append(JudgedPlan(plan, ways, round(value, 6), chance, of_tile, gain, risked))
    return sorted(judged, key=_rank)


def _gain(ways: WaysToWin, chance: float, usual: float, power: float) -> float:
    """What a win would bring, on average.

    A far hand's gain counts only to this power. If that were well above its likelihood's, the
    hand would seem the better for giving up its cheap targets.
    """
    slight = ways.slight + NO_LIKELIHOOD
    likelihood = ways.ready + ways.further + slight
    mean = (ways.ready_hope + ways.further_hope + slight * usual) / likelihood
    trust = power + (1 - power) * max(ways.ready / likelihood, chance)
    return float(usual * (mean / usual) ** trust)


def _robbing(board: Board, plan: Plan, danger: dict[Tile, Danger]) -> Danger:
    """The danger of a plan with no discard: none, unless it adds a tile to a Peng."""
    move = plan.move
    if isinstance(move, Gang) and not board.offer and board.hand.count(move.tile) == 1:
        return danger[move.tile]
    return SAFE


def _rank(judged: JudgedPlan) -> tuple[float, bool, int]:
    """The order of plans: by value, then a pass, then the discard that joins the fewest runs."""
    move, discard = judged.plan.move, judged.plan.discard
    return -judged.value, not isinstance(move, Pass), REACH[discard] if discard else 0
