"""How near the tiles of one suit come to each shape that a suit has in a complete hand.

A shape is some sets and at most one pair. A suit has some 22,000 of them, so a collection of
shapes is kept as one integer with a bit for each, and a held tile is tried against all of them
in a single operation.
"""

from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from parlour.core.mahjong.tiles import COPIES

MAX_SETS = 4
SIZES = range(2 * MAX_SETS + 2)  # of a shape: `2 * sets + pairs`
# For each size, the ways to share it between two shapes with one pair at most.
SPLITS = [[(n, size - n) for n in range(size + 1) if n % 2 <= size % 2] for size in SIZES]

Counts: TypeAlias = tuple[int, ...]  # the copies of each rank: nine of a suit, or seven honours
# The most held tiles that any shape keeps, and a bit for each rank that such a shape still lacks.
Fit: TypeAlias = tuple[int, int]
# The fit for each size of shape.
Fits: TypeAlias = tuple[Fit, ...]

NO_FIT: Fit = (-99, 0)


class _Shapes(NamedTuple):
    """All shapes of one size."""

    every: int
    beyond: list[list[int]]  # [rank][n]: those with more than n copies of the rank


@lru_cache(maxsize=20_000)
def suit_fits(held: Counts, declared: Counts) -> Fits:
    """The fit of one suit's concealed tiles, by shapes that leave room for its declared ones."""
    return tuple(_fit(shapes, held, declared) for shapes in _all_shapes(len(held)))


def _fit(shapes: _Shapes, held: Counts, declared: Counts) -> Fit:
    allowed = shapes.every
    for beyond, count in zip(shapes.beyond, declared, strict=True):
        if count:
            allowed &= ~beyond[COPIES - count]
    if not allowed:
        return NO_FIT
    keeping = [allowed]  # [n]: the shapes that keep at least n of the tiles tried so far
    for beyond, count in zip(shapes.beyond, held, strict=True):
        for keeps_it in beyond[:count]:
            best = keeping[-1] & keeps_it
            for n in range(len(keeping) - 1, 0, -1):
                keeping[n] |= keeping[n - 1] & keeps_it
            if best:
                keeping.append(best)
    lacking = 0
    for rank, count in enumerate(held):
        if keeping[-1] & shapes.beyond[rank][count]:
            lacking |= 1 << rank
    return len(keeping) - 1, lacking


@cache
def _all_shapes(ranks: int) -> list[_Shapes]:
    # While it is built, a shape is an integer with a byte for each rank, so that `+` joins two.
    ones = [1 << 8 * rank for rank in range(ranks)]
    runs = [sum(ones[low : low + 3]) for low in range(7)] if ranks == 9 else []
    sets, pairs = runs + [3 * one for one in ones], [2 * one for one in ones]
    lift, overflow = (7 - COPIES) * sum(ones), 8 * sum(ones)

    def joined(shapes: set[int], groups: list[int]) -> set[int]:
        return {s + g for s in shapes for g in groups if not (s + g + lift) & overflow}

    found, shapes = [], {0}
    for count in range(MAX_SETS + 1):
        shapes = joined(shapes, sets) if count else shapes
        found += [_as_bits(shapes, ranks), _as_bits(joined(shapes, pairs), ranks)]
    return found


def _as_bits(shapes: set[int], ranks: int) -> _Shapes:
    rows = b"".join(shape.to_bytes(ranks, "little") for shape in shapes)
    more_than = [b"0" * (n + 1) + b"1" * (255 - n) for n in range(COPIES + 1)]
    beyond = [[int(rows[r::ranks].translate(t), 2) for t in more_than] for r in range(ranks)]
    return _Shapes((1 << len(shapes)) - 1, beyond)
