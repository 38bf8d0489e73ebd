"""HIJI's bots. Each sees its own board and its legal moves, and nothing else."""

from collections import Counter
from collections.abc import Sequence

from parlour.core.chance import Chance
from parlour.core.hiji.actions import Call, Move, Play
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import (
    DRAW_FOUR,
    DRAW_TWO,
    REVERSE,
    SKIP,
    colour_of,
    face_of,
    is_wild,
)

NEARLY_OUT = 2
# How hard each face sets the next player back.
_BLOW = {DRAW_FOUR: 4, DRAW_TWO: 3, SKIP: 2, REVERSE: 1}


def random(board: Board, legal: Sequence[Move], chance: Chance) -> Move:
    """The yardstick: any throw whenever there is one."""
    throws = [move for move in legal if isinstance(move, Play)]
    return chance.pick(throws) if throws else _forced(legal)


def normal(board: Board, legal: Sequence[Move], chance: Chance) -> Move:
    """Saves its wilds, keeps to its best colour and presses a player who is nearly out."""
    throws = [move for move in legal if isinstance(move, Play)]
    if not throws:
        return _forced(legal)
    return max(chance.shuffled(throws), key=lambda throw: _worth(board, throw))


def _forced(legal: Sequence[Move]) -> Move:
    return Call() if Call() in legal else legal[0]


def _worth(board: Board, throw: Play) -> float:
    kept = list((Counter(board.hand) - Counter(throw.cards)).elements())
    if not kept:
        return float("inf")
    card, count = throw.cards[-1], len(throw.cards)
    colour = throw.colour or colour_of(card)
    worth = float(sum(colour_of(other) == colour for other in kept))
    worth += -20 * count if is_wild(card) else 4 * count
    if board.sizes[board.after(board.turn)] <= NEARLY_OUT:
        blow = _BLOW.get(face_of(card), 0)
        worth += 30 + blow if blow else 0
    return worth
