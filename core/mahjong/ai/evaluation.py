"""Each legal move with its worth and its aim: all that the coach knows of it."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.core.mahjong.ai import old_aim
from parlour.core.mahjong.ai.aim import Aim, aim_of_win
from parlour.core.mahjong.ai.choosing_aims import aims_of
from parlour.core.mahjong.ai.danger import Danger
from parlour.core.mahjong.ai.nearness import nearness
from parlour.core.mahjong.ai.odds import Odds
from parlour.core.mahjong.ai.prospects import prospects_of
from parlour.core.mahjong.ai.stakes import gain
from parlour.core.mahjong.ai.worth import SAFE, judge_plans
from parlour.core.mahjong.analysis.packed import unpack
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Hu, Move
from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.settlement import score_now, win_on
from parlour.core.mahjong.tiles import Tile

_WIN_IN_HAND = 0.5  # points by which a Hu is said to beat any other move, at least


class Evaluation(NamedTuple):
    """What one move is worth, and why: all that the coach says of it."""

    move: Move
    value: float  # the points that the hand may be expected to bring
    aim: old_aim.Aim | None  # None if no winning hand is within reach
    discard: Tile | None  # the move's own, or the one that follows a Peng or a Chi
    chance: float  # of winning the hand, if that tile goes through
    danger: Danger  # of that tile, or of the one that is added to a Peng
    gain: float  # what a win would bring, on average
    risked: float  # the points that the danger has taken off the value
    aims: tuple[Aim, ...]  # up to three, the likeliest first
    away: int | None  # tiles from a win: 1 is ready and 0 a Hu. None if no win can be made
    useful: dict[Tile, int]  # the tiles that lower that by one, with their unseen copies

    @property
    def risk(self) -> float:
        return self.danger.risk


def evaluate(board: Board, legal: Sequence[Move], only: Move | None = None) -> list[Evaluation]:
    """Every legal move, the best first. A claim is judged with its best discard.

    Naming an aim is slow. With `only`, none but the best move and that one are given theirs.
    """
    odds = Odds(board)
    prospects = prospects_of(board, odds.seat)
    found: dict[Move, Evaluation] = {}
    most = float("inf")
    if Hu() in legal and (score := score_now(board, odds.seat)):
        won = gain(board.ruleset, board.seats, score.total, self_drawn=not board.offer)
        tile = board.offer.tile if board.offer else board.picked or ""
        whole = aim_of_win(board.ruleset, win_on(board, odds.seat, tile))
        found[Hu()] = Evaluation(
            Hu(), won, old_aim.aim_of_win(odds, score), None, 1, SAFE, won, 0, (whole,), 0, {}
        )
        # A win in hand is always taken, so nothing is said to be worth as much.
        most = won - _WIN_IN_HAND
    for judged in judge_plans(odds, legal):
        plan, ways, value, chance, danger, *_ = judged
        if plan.move not in found:
            near = nearness(prospects, Hand(unpack(plan.held), list(plan.melds)))
            aim = (
                old_aim.aim_of(odds, plan, ways) if not found or only in (None, plan.move) else None
            )
            found[plan.move] = Evaluation(
                plan.move,
                min(value, most),
                aim,
                plan.discard,
                chance,
                danger,
                judged.gain,
                judged.risked,
                aims_of(prospects, judged),
                near.away,
                near.useful,
            )
    return list(found.values())
