"""How many tiles a hand is from a win at its table, and which tiles bring it nearer."""

from typing import NamedTuple

from parlour.core.mahjong.ai.prospects import Prospects
from parlour.core.mahjong.analysis.packed import TILE, bits_in, pack
from parlour.core.mahjong.analysis.shapes import nearest_with_sets
from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.tiles import Tile


class Nearness(NamedTuple):
    """How near a hand is to any hand that would win."""

    away: int | None  # tiles from a win: 1 is ready. None if no win can be made
    useful: dict[Tile, int]  # the tiles that lower that by one, with their unseen copies
    exact: bool = True  # or else the hand was too far to list every win


def nearness(prospects: Prospects, hand: Hand) -> Nearness:
    """The nearness of a hand that waits for a tile."""
    shapes = prospects.ruleset.shapes
    shanten, lacking, _ = nearest_with_sets(shapes, pack(hand.concealed), hand.melds)
    tiles = [TILE[bit] for bit in bits_in(lacking)]
    return Nearness(shanten + 1, {t: prospects.copies(t) for t in tiles if prospects.copies(t)})
