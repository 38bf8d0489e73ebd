"""A hand as one integer with three bits for each tile, for a search that tries thousands.

A tile is the lowest of its bits, so `+` picks one up and `-` discards it. Declared sets are left
out, so a tile may count as lacking when no copy of it is left.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from parlour.core.mahjong.analysis.suits import MAX_SETS, SIZES, SPLITS, suit_fits
from parlour.core.mahjong.tiles import HAND_SIZE, KINDS, ORPHANS, Tile

BIT = {tile: 1 << 3 * index for index, tile in enumerate(KINDS)}
TILE = {bit: tile for tile, bit in BIT.items()}

_EVERY = sum(TILE)
_ORPHANS = sum(BIT[tile] for tile in ORPHANS)
_SUIT = (1 << 27) - 1


def pack(tiles: Iterable[Tile]) -> int:
    return sum(BIT[tile] for tile in tiles)


def unpack(hand: int) -> list[Tile]:
    return [TILE[bit] for bit in each(kinds(hand)) for _ in range(hand // bit & 7)]


def each(tiles: int) -> Iterator[int]:
    while tiles:
        yield (bit := tiles & -tiles)
        tiles ^= bit


def kinds(hand: int) -> int:
    return (hand | hand >> 1 | hand >> 2) & _EVERY


def pairs(hand: int) -> int:
    """The tiles held at least twice."""
    return (hand >> 1 | hand >> 2) & _EVERY


def survey(hand: int, sets: int, special: bool) -> tuple[int, int, int]:
    """The shanten with this many sets to make, the tiles that lower it, and those it can spare."""
    m, in_m = _suit(hand & _SUIT, 9)
    p, in_p = _suit(hand >> 27 & _SUIT, 9)
    s, in_s = _suit(hand >> 54 & _SUIT, 9)
    z, in_z = _suit(hand >> 81, 7)
    (left, left_ways), (right, right_ways) = _merged(m, p), _merged(s, z)
    most, ways = _shared(left, right, 2 * sets + 1)
    marks = 0
    for one, other in ways:
        for a, b in left_ways[one]:
            marks |= in_m[a] | in_p[b] << 27
        for a, b in right_ways[other]:
            marks |= (in_s[a] | in_z[b] << 27) << 54
    if special and sets == MAX_SETS:
        for kept, more in _special(hand):
            if kept >= most:
                most, marks = kept, more if kept > most else marks | more
    return 3 * sets + 1 - most, marks & _EVERY, marks >> 1 & _EVERY


def _special(hand: int) -> Iterator[tuple[int, int]]:
    twos = (hand >> 1 & _EVERY).bit_count() + 2 * (hand >> 2 & _EVERY).bit_count()
    yield 7 + twos, 3 * (hand & _EVERY)
    held = kinds(hand) & _ORPHANS
    if held.bit_count() > HAND_SIZE // 2:
        paired = pairs(hand) & _ORPHANS
        extra = hand - held - (paired if paired.bit_count() == 1 else 0)
        lacking = _ORPHANS ^ held if paired else _ORPHANS
        yield held.bit_count() + bool(paired), lacking | kinds(extra) << 1


@lru_cache(maxsize=20_000)
def _suit(hand: int, ranks: int) -> tuple[bytes, tuple[int, ...]]:
    """By size of shape: the tiles kept, and a mark on each tile, 1 if lacking and 2 if spare."""
    held = tuple(hand >> 3 * rank & 7 for rank in range(ranks))
    fits = suit_fits(held, (0,) * ranks)
    marks = [int(f"{lacking:b}", 8) for _, lacking in fits]
    for rank, count in enumerate(held):
        if count:
            fewer = suit_fits((*held[:rank], count - 1, *held[rank + 1 :]), (0,) * ranks)
            for size in SIZES:
                if fewer[size][0] == fits[size][0]:
                    marks[size] |= 2 << 3 * rank
    return bytes(kept for kept, _ in fits), tuple(marks)


@lru_cache(maxsize=8192)
def _merged(first: bytes, second: bytes) -> tuple[bytes, tuple[tuple[tuple[int, int], ...], ...]]:
    best = [_shared(first, second, size) for size in SIZES]
    return bytes(most for most, _ in best), tuple(ways for _, ways in best)


@lru_cache(maxsize=16_384)
def _shared(first: bytes, second: bytes, size: int) -> tuple[int, tuple[tuple[int, int], ...]]:
    """The most tiles that two groups of suits keep of one shape, and each way to share it so."""
    kept = [first[one] + second[other] for one, other in SPLITS[size]]
    most = max(kept)
    return most, tuple(way for way, n in zip(SPLITS[size], kept, strict=True) if n == most)
