"""What each plan is worth in points. The hard bot and the coach both go by it.

A hand is worth its chance of winning times what it wins, less what it pays otherwise. A network
tells all three. A discard gives that up, and pays for the tile, as often as it deals in.
"""

from collections.abc import Mapping, Sequence
from math import exp
from typing import NamedTuple

from parlour.core.mahjong.ai.danger import SAFE, Danger, danger_of
from parlour.core.mahjong.ai.hand_terms import HandTerms
from parlour.core.mahjong.ai.network import Terms, logistic
from parlour.core.mahjong.ai.odds import Odds
from parlour.core.mahjong.ai.plans import Plan, plans
from parlour.core.mahjong.ai.stakes import usual_stakes
from parlour.core.mahjong.ai.ways_to_win import WaysToWin, ways_to_win
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Gang, Move, Pass
from parlour.core.mahjong.tiles import REACH, Tile

# Chosen, not learnt: the bounds on a network that meets a position unlike any that it has seen.
# All are logarithms of a ratio.
_GAIN_LEEWAY = 0.9
_LEEWAY_WHEN_READY = 0.25
_MOST_LOSS = 1.5


class JudgedPlan(NamedTuple):
    """A plan with its worth, and what that is made of."""

    plan: Plan
    ways: WaysToWin
    terms: Terms  # of its hand
    value: float  # the points that the hand may be expected to bring
    chance: float  # of winning the hand, if the plan's discard goes through
    danger: Danger  # of that discard, or of the tile that is added to a Peng
    gain: float  # what a win would bring, on average
    risked: float  # the points that the danger has taken off the value


def judge_plans(odds: Odds, legal: Sequence[Move]) -> list[JudgedPlan]:
    """Every plan that the legal moves allow, with its worth, the best first. Hu is no plan."""
    board = odds.board
    danger = {tile: danger_of(odds, tile) for tile in dict.fromkeys(board.hand)}
    usual = usual_stakes(board.ruleset, board.seats)
    measure = HandTerms(odds, danger)
    choices = list(plans(board, legal))
    judged = []
    for plan, ways in zip(choices, ways_to_win(odds, choices), strict=True):
        terms = measure.of(plan, ways)
        log_odds, log_gain, log_loss = odds.weights.hand(terms)
        chance = logistic(log_odds) if ways.targets or ways.waits else 0
        gain = usual.gain * exp(_within_reason(log_gain, terms))
        if_through = chance * gain - (1 - chance) * usual.loss * exp(min(log_loss, _MOST_LOSS))
        of_tile = danger[plan.discard] if plan.discard else _robbing(board, plan, danger)
        risked = of_tile.risk * (if_through + of_tile.cost)
        # Rounded, so that no machine's last digit breaks a tie.
        value = round(if_through - risked, 6)
        judged.append(JudgedPlan(plan, ways, terms, value, chance, of_tile, gain, risked))
    return sorted(judged, key=_rank)


def _within_reason(log_gain: float, terms: Terms) -> float:
    """The network's gain, kept near the search's own figure."""
    by_search = terms.amounts["gain"]
    leeway = _LEEWAY_WHEN_READY if "waits" in terms.amounts else _GAIN_LEEWAY
    return min(max(log_gain, by_search - leeway), by_search + leeway)


def _robbing(board: Board, plan: Plan, danger: Mapping[Tile, Danger]) -> Danger:
    """The danger of a plan with no discard: none, unless it adds a tile to a Peng."""
    move = plan.move
    if isinstance(move, Gang) and not board.offer and board.hand.count(move.tile) == 1:
        return danger[move.tile]
    return SAFE


def _rank(judged: JudgedPlan) -> tuple[float, bool, int]:
    """The order of plans: by value, then a pass, then the discard that joins the fewest runs."""
    move, discard = judged.plan.move, judged.plan.discard
    return -judged.value, not isinstance(move, Pass), REACH[discard] if discard else 0
