"""What each move is worth in points. The hard bot and the coach both go by it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from parlour.core.mahjong.ai.danger import dangers
from parlour.core.mahjong.ai.hand_value import HandValues, PackedHand
from parlour.core.mahjong.ai.plans import plans
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Hu, Move
from parlour.core.mahjong.settlement import score_now
from parlour.core.mahjong.tiles import Tile


class Aim(NamedTuple):
    """The winning hand that a move mainly plays for."""

    pattern: str | None  # its main fan, as the rule set names it, or None if it has only small ones
    fan: int  # all that it would count
    away: int  # how many tiles it lacks: 1 for a ready hand, and 0 for a win
    needs: tuple[Tile, ...]  # those tiles. For a ready hand, every unseen tile that would win


class Evaluation(NamedTuple):
    move: Move
    value: float  # the points that the hand may be expected to bring
    aim: Aim | None  # None if no winning hand is within reach
    risk: float  # the chance that another player wins on the tile that is given up
    discard: Tile | None  # the move's own, or the one that follows a Peng or a Chi


def evaluate(board: Board, legal: Sequence[Move]) -> list[Evaluation]:
    """Every legal move, the best first. A claim is judged with its best discard."""
    best: dict[Move, Evaluation] = {}
    for each in sorted(_evaluations(board, legal), key=lambda each: -each.value):
        best.setdefault(each.move, each)
    return list(best.values())


def _evaluations(board: Board, legal: Sequence[Move]) -> Iterator[Evaluation]:
    assert board.viewer is not None, "only a seat has moves"
    values = HandValues(board, board.viewer)
    danger = dangers(board)
    if Hu() in legal and (score := score_now(board, board.viewer)):
        aim = Aim(score.fan[0].name if score.fan else None, score.total, 0, ())
        yield Evaluation(Hu(), 40 + 3 * score.total, aim, 0, None)
    for move, held, melds, discard in plans(board, legal):
        hand = PackedHand(held, melds)
        risk, cost = danger[discard] if discard else (0, 0)
        value = values.rough_worth(hand) * (1 - risk) - risk * cost
        aim = Aim(None, board.ruleset.minimum, values.shanten(hand) + 1, ())
        yield Evaluation(move, value, aim, risk, discard)
