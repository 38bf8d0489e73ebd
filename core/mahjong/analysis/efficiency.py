"""Shanten, useful tiles and the worth of each discard."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from parlour.core.mahjong.analysis.packed import TILE, bits_in, kinds, pack
from parlour.core.mahjong.analysis.shapes import USUAL, Shapes, nearest
from parlour.core.mahjong.tiles import COPIES, Meld, Tile, in_order, tiles_in

_Unseen: TypeAlias = list[tuple[int, Tile, int]]  # each kind: its bit, its name and its copies


class Outlook(NamedTuple):
    """How near to a win a hand is that waits for a tile."""

    shanten: int
    useful: dict[Tile, int]  # the tiles that lower the shanten, with the copies not yet seen

    @property
    def copies(self) -> int:
        return sum(self.useful.values())


def shanten(tiles: Sequence[Tile], melds: Sequence[Meld] = (), shapes: Shapes = USUAL) -> int:
    """How many tiles the hand is from ready: 0 is ready, and -1 complete.

    Sets that a short hand does not name count as declared.
    """
    return nearest(shapes, pack(tiles), len(tiles) // 3, pack(tiles_in(melds)))[0]


def is_complete(tiles: Sequence[Tile], shapes: Shapes = USUAL) -> bool:
    held = in_order(tiles)
    return any(any(shape.layouts(held)) for shape in shapes)


def outlook(
    tiles: Sequence[Tile],
    melds: Sequence[Meld] = (),
    seen: Iterable[Tile] = (),
    shapes: Shapes = USUAL,
) -> Outlook:
    """How near a win the hand is. `seen` has the visible tiles outside the hand and its sets."""
    hand = pack(tiles)
    declared = pack(tiles_in(melds))
    return _outlook(shapes, hand, len(tiles) // 3, declared, _unseen(hand + declared + pack(seen)))


def discards(
    tiles: Sequence[Tile],
    melds: Sequence[Meld] = (),
    seen: Iterable[Tile] = (),
    shapes: Shapes = USUAL,
) -> dict[Tile, Outlook]:
    """What each discard would leave: lowest shanten first, then most useful copies."""
    hand = pack(tiles)
    declared = pack(tiles_in(melds))
    unseen = _unseen(hand + declared + pack(seen))
    found = {
        TILE[bit]: _outlook(shapes, hand - bit, len(tiles) // 3, declared, unseen)
        for bit in bits_in(kinds(hand))
    }
    return dict(sorted(found.items(), key=lambda item: (item[1].shanten, -item[1].copies)))


def _unseen(visible: int) -> _Unseen:
    return [(bit, tile, COPIES - (visible // bit & 7)) for bit, tile in TILE.items()]


def _outlook(shapes: Shapes, hand: int, sets: int, declared: int, unseen: _Unseen) -> Outlook:
    away, lacking, _ = nearest(shapes, hand, sets, declared)
    return Outlook(away, {tile: copies for bit, tile, copies in unseen if lacking & bit})
