"""Each legal move with its worth and its aim: all that the coach knows of it."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.core.mahjong.ai.aim import Aim, aim_of, aim_of_win
from parlour.core.mahjong.ai.danger import Danger
from parlour.core.mahjong.ai.odds import Odds
from parlour.core.mahjong.ai.stakes import gain
from parlour.core.mahjong.ai.worth import SAFE, judge_plans
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Hu, Move
from parlour.core.mahjong.settlement import score_now
from parlour.core.mahjong.tiles import Tile

_WIN_IN_HAND = 0.5  # points by which a Hu is said to beat any other move, at least


class Evaluation(NamedTuple):
    """What one move is worth, and why: all that the coach says of it."""

    move: Move
    value: float  # the points that the hand may be expected to bring
    aim: Aim | None  # None if no winning hand is within reach
    discard: Tile | None  # the move's own, or the one that follows a Peng or a Chi
    chance: float  # of winning the hand, if that tile goes through
    danger: Danger  # of that tile, or of the one that is added to a Peng

    @property
    def risk(self) -> float:
        return self.danger.risk


def evaluate(board: Board, legal: Sequence[Move], only: Move | None = None) -> list[Evaluation]:
    """Every legal move, the best first. A claim is judged with its best discard.

    Naming an aim is slow. With `only`, none but the best move and that one are given theirs.
    """
    odds = Odds(board)
    found: dict[Move, Evaluation] = {}
    most = float("inf")
    if Hu() in legal and (score := score_now(board, odds.seat)):
        won = gain(board.ruleset, board.seats, score.total, self_drawn=not board.offer)
        found[Hu()] = Evaluation(Hu(), won, aim_of_win(odds, score), None, 1, SAFE)
        # A win in hand is always taken, so nothing is said to be worth as much.
        most = won - _WIN_IN_HAND
    for plan, ways, value, chance, danger, *_ in judge_plans(odds, legal):
        if plan.move not in found:
            aim = aim_of(odds, plan, ways) if not found or only in (None, plan.move) else None
            found[plan.move] = Evaluation(
                plan.move, min(value, most), aim, plan.discard, chance, danger
            )
    return list(found.values())
