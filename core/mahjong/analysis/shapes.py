"""The shapes that a complete hand can have. Shanten, the bots' search and scoring all use these."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from parlour.core.game.hands import without
from parlour.core.mahjong.analysis.packed import ONE_OF_EACH, kinds, pack, pairs
from parlour.core.mahjong.analysis.suits import Fit, fit_sets
from parlour.core.mahjong.tiles import HAND_SIZE, KINDS, MAX_SETS, ORPHANS, Group, Tile, runs_with

_NO_FIT: Fit = (0, 0, 0)
_ORPHANS = pack(ORPHANS)
_RUN_FROM = {run[0]: run for tile in KINDS for run in runs_with(tile)}


class Shape(NamedTuple):
    # From the packed concealed tiles, the number of sets not yet declared and the declared tiles.
    fit: Callable[[int, int, int], Fit]
    # Every way to lay out concealed tiles, given in order, if they complete the shape.
    layouts: Callable[[list[Tile]], Iterator[tuple[Group, ...]]]


Shapes: TypeAlias = Sequence[Shape]


def nearest(shapes: Shapes, hand: int, sets: int, declared: int = 0) -> tuple[int, int, int]:
    """The shanten of packed tiles, the tiles that lower it, and those that it can spare."""
    most, lacking, spare = _NO_FIT
    for shape in shapes:
        kept, also_lacking, also_spare = shape.fit(hand, sets, declared)
        if kept > most:
            most, lacking, spare = kept, also_lacking, also_spare
        elif kept == most:
            lacking |= also_lacking
            spare |= also_spare
    return 3 * sets + 1 - most, lacking, spare


def _sets_and_pair(held: list[Tile]) -> Iterator[tuple[Group, ...]]:
    for tile in dict.fromkeys(held):
        if held.count(tile) >= 2:
            yield from ((*sets, (tile, tile)) for sets in _sets(without(held, [tile, tile])))


def _sets(held: list[Tile]) -> Iterator[tuple[Group, ...]]:
    """Every way to use up tiles that are in order. The lowest must start a set."""
    if not held:
        yield ()
        return
    low = held[0]
    if held[:3] == [low] * 3:
        yield from (((low,) * 3, *rest) for rest in _sets(held[3:]))
    run = _RUN_FROM.get(low)
    if run and run[1] in held and run[2] in held:
        yield from ((run, *rest) for rest in _sets(without(held, run)))


def _seven_pairs(hand: int, sets: int, declared: int) -> Fit:
    """Four alike count as two pairs."""
    if sets < MAX_SETS:
        return _NO_FIT
    twos = (hand >> 1 & ONE_OF_EACH).bit_count() + 2 * (hand >> 2 & ONE_OF_EACH).bit_count()
    odd = hand & ONE_OF_EACH
    return 7 + twos, odd, odd


def _thirteen_orphans(hand: int, sets: int, declared: int) -> Fit:
    if sets < MAX_SETS:
        return _NO_FIT
    held = kinds(hand) & _ORPHANS
    paired = pairs(hand) & _ORPHANS
    lacking = _ORPHANS ^ held if paired else _ORPHANS
    extra = hand - held - (paired if paired.bit_count() == 1 else 0)
    return held.bit_count() + bool(paired), lacking, kinds(extra)


def _in_groups_of(size: int, fit: Callable[[int, int, int], Fit]) -> Shape:
    """A shape with no sets, which is complete when its fit keeps all fourteen tiles."""

    def layouts(held: list[Tile]) -> Iterator[tuple[Group, ...]]:
        if fit(pack(held), len(held) // 3, 0)[0] > HAND_SIZE:
            yield tuple(tuple(held[at : at + size]) for at in range(0, len(held), size))

    return Shape(fit, layouts)


SETS_AND_PAIR = Shape(fit_sets, _sets_and_pair)
SEVEN_PAIRS = _in_groups_of(2, _seven_pairs)
THIRTEEN_ORPHANS = _in_groups_of(14, _thirteen_orphans)
USUAL = (SETS_AND_PAIR, SEVEN_PAIRS, THIRTEEN_ORPHANS)
