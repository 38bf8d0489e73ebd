"""Each HIJI move weighed, with the reason in a player's words."""

from collections.abc import Sequence

from parlour.core.advice import Advice
from parlour.core.chance import Chance
from parlour.core.hiji.actions import Move
from parlour.core.hiji.board import Board
from parlour.core.hiji.bot import normal


def advise(board: Board, legal: Sequence[Move]) -> list[Advice]:
    best = normal(board, legal, Chance(0))
    return [
        Advice(move, 0 if move == best else 0.1, str(move))
        for move in dict.fromkeys([best, *legal])
    ]


def progress(board: Board) -> float:
    """How near the viewer is to a win, from 0 to 1."""
    return max(1 - len(board.hand) / 12, 0)
