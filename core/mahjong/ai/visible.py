"""What a seat can count on the table."""

from collections import Counter

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.tiles import COPIES, HAND_SIZE, KINDS, Tile, tiles_in


def unseen(board: Board, seat: int) -> dict[Tile, int]:
    """How many copies of each tile the seat has not seen."""
    own = tiles_in(board.melds[seat])
    seen = Counter([*board.hand, *own, *board.seen_by(seat)])
    return {tile: max(COPIES - seen[tile], 0) for tile in KINDS}


def turns_gone(board: Board) -> float:
    """About how many pick-ups each player has had."""
    in_hands = HAND_SIZE * board.seats + sum(map(len, board.flowers))
    return (len(board.ruleset.tiles) - in_hands - board.wall) / board.seats


def thrown_by(board: Board, seat: int) -> list[Tile]:
    """All that the seat has discarded, in order, with the tiles that were claimed."""
    thrown = list(board.discards[seat])
    for taken in board.taken:
        if taken.source == seat:
            thrown.insert(taken.place, taken.tile)
    return thrown
