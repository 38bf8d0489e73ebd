"""How much a move is said to lose against the best."""

from parlour.core.mahjong.ai.stakes import usual_stakes
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.coach.evaluation import Evaluation
from parlour.core.mahjong.moves import Hu

# Chosen, not tuned.
LEAST_MISTAKE = 1.5  # the points from which a loss counts as a mistake
_NOISE = 0.5  # points: a smaller gap between two moves is no loss
_NOISE_SHARE = 0.07  # of what the best move may be expected to win, which adds to the noise


def loss_of(board: Board, move: Evaluation, best: Evaluation) -> float:
    """The points that a move loses against the best, or 0 if the coach cannot tell them apart."""
    usual = usual_stakes(board.ruleset, board.seats).gain
    noise = 0 if best.move == Hu() else _NOISE + _NOISE_SHARE * best.chance * usual
    gap = round(best.value - move.value, 2)
    return gap if gap > noise else 0
