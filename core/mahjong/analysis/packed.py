"""Tiles as one integer with three bits for each kind, for a search that tries thousands of hands.

A tile is the lowest of its bits, so `+` picks one up and `-` discards it.
"""

from collections.abc import Iterable, Iterator

from parlour.core.mahjong.tiles import KINDS, Tile

BIT = {tile: 1 << 3 * index for index, tile in enumerate(KINDS)}
TILE = {bit: tile for tile, bit in BIT.items()}
ONE_OF_EACH = sum(TILE)


def pack(tiles: Iterable[Tile]) -> int:
    return sum(map(BIT.__getitem__, tiles))


def unpack(hand: int) -> list[Tile]:
    return [TILE[bit] for bit in bits_in(kinds(hand)) for _ in range(hand // bit & 7)]


def bits_in(tiles: int) -> Iterator[int]:
    """The set bits of an integer, lowest first. Those of `kinds(hand)` are its tiles."""
    while tiles:
        yield (bit := tiles & -tiles)
        tiles ^= bit


def kinds(hand: int) -> int:
    """The tiles held at least once."""
    return (hand | hand >> 1 | hand >> 2) & ONE_OF_EACH


def pairs(hand: int) -> int:
    """The tiles held at least twice."""
    return (hand >> 1 | hand >> 2) & ONE_OF_EACH
