"""The hand that each move would leave."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from parlour.core.game.hands import without
from parlour.core.mahjong.analysis.packed import BIT, pack
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Discard, Gang, Hu, Move, Pass, SetCall
from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.tiles import Meld, Tile, in_order


class Plan(NamedTuple):
    """A move and its discard, with the hand that then waits for a tile."""

    move: Move
    held: int  # packed
    melds: tuple[Meld, ...]
    discard: Tile | None = None


def plans(board: Board, legal: Sequence[Move]) -> Iterator[Plan]:
    """The plans that the legal moves allow: each but Hu, with each discard that may follow it."""
    assert board.viewer is not None, "only a seat has moves"
    for move in legal:
        tiles = board.hand
        melds = board.melds[board.viewer]
        if isinstance(move, SetCall):
            tiles, melds = after_call(board, board.viewer, move)
        if isinstance(move, Gang | Pass):
            yield Plan(move, pack(tiles), tuple(melds))
        elif not isinstance(move, Hu):
            for tile in [move.tile] if isinstance(move, Discard) else in_order(set(tiles)):
                yield Plan(move, pack(tiles) - BIT[tile], tuple(melds), tile)


def after_call(board: Board, seat: int, call: SetCall) -> Hand:
    """The viewer's hand with the set declared, before the next pick-up or discard."""
    held = [*board.hand, board.offer.tile] if board.offer else board.hand
    melds = board.melds[seat]
    if isinstance(call, Gang) and (peng := Meld(call.tiles[:3])) in melds:
        others = [meld for meld in melds if meld != peng]
        return Hand(without(held, [call.tile]), [*others, Meld(call.tiles)])
    return Hand(without(held, call.tiles), [*melds, Meld(call.tiles, concealed=not board.offer)])
