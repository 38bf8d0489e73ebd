"""HIJI's bots. Each sees its own board and its legal moves, and nothing else."""

from collections import Counter
from collections.abc import Sequence

from parlour.core.chance import Chance
from parlour.core.hiji.actions import Challenge, Move, Play, Swap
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
from parlour.core.hiji.legal import companions

NEARLY_OUT = 2
# How hard each face sets the next player back.
_BLOW = {DRAW_FOUR: 4, DRAW_TWO: 3, SKIP: 2, REVERSE: 1}


def random(board: Board, legal: Sequence[Move], chance: Chance) -> Move:
    """The yardstick: any throw whenever there is one."""
    choices = [move for move in legal if isinstance(move, Play | Swap)]
    return chance.pick(choices) if choices else legal[0]


def normal(board: Board, legal: Sequence[Move], chance: Chance) -> Move:
    """Saves its wilds, keeps to its best colour and presses a player who is nearly out."""
    if swaps := [move for move in legal if isinstance(move, Swap)]:
        return min(swaps, key=lambda swap: board.sizes[swap.seat])
    throws = [_widened(board, move) for move in legal if isinstance(move, Play)]
    if throws:
        return max(chance.shuffled(throws), key=lambda throw: _worth(board, throw))
    return Challenge() if Challenge() in legal and _smells_bluff(board) else legal[0]


def _widened(board: Board, throw: Play) -> Play:
    """With every other card that this table lets go with it, and the best colour last."""
    if throw.colour or not (board.options.mixed_throw or board.options.free_throw):
        return throw
    cards = list(throw.cards)
    while more := companions(board, cards):
        cards.append(more[0])
    kept = [colour_of(card) for card in (Counter(board.hand) - Counter(cards)).elements()]
    return Play((cards[0], *sorted(cards[1:], key=lambda card: kept.count(colour_of(card)))))


def _smells_bluff(board: Board) -> bool:
    """A big hand seldom lacks a colour, and a player who is nearly out is worth a bluff."""
    return board.sizes[board.thrower] >= (4 if len(board.hand) <= NEARLY_OUT else 8)


def _worth(board: Board, throw: Play) -> float:
    kept = list((Counter(board.hand) - Counter(throw.cards)).elements())
    if not kept:
        return float("inf")
    card, count = throw.cards[-1], len(throw.cards)
    colour = throw.colour or colour_of(card)
    worth = float(sum(colour_of(other) == colour for other in kept))
    worth += -20 * count if is_wild(card) else 4 * count
    if board.options.seven_zero and face_of(card) in ("7", "0"):
        others = [size for seat, size in enumerate(board.sizes) if seat != board.turn]
        gets = min(others) if face_of(card) == "7" else board.sizes[board.after(board.turn, -1)]
        worth += 6 * (len(kept) - gets)
    if board.sizes[board.after(board.turn)] <= NEARLY_OUT:
        blow = _BLOW.get(face_of(card), 0)
        worth += 30 + blow if blow else 0
    return worth
