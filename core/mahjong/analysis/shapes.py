"""The shapes that a complete hand can have. Shanten, the bots' search and scoring all use these."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from parlour.core.game.hands import without
from parlour.core.mahjong.analysis.packed import ONE_OF_EACH, kinds, pack, pairs
from parlour.core.mahjong.analysis.suits import Fit, fit_sets
from parlour.core.mahjong.tiles import (
    HAND_SIZE,
    HONOURS,
    KNITTED_STRAIGHTS,
    MAX_SETS,
    ORPHANS,
    RUN_FROM,
    Group,
    Meld,
    Tile,
    tiles_in,
)

ALL_ORPHANS = pack(ORPHANS)
ALL_HONOURS = pack(HONOURS)
KNITTED_TILES = {pack(sum(groups, ())): groups for groups in KNITTED_STRAIGHTS}
_NO_FIT: Fit = (0, 0, 0)


class Shape(NamedTuple):
    """One form that a complete hand can take, such as four sets and a pair, or seven pairs."""

    # From the packed concealed tiles, the number of sets not yet declared and the declared tiles.
    fit: Callable[[int, int, int], Fit]
    # Every way to lay out concealed tiles, given in order, if they complete the shape.
    layouts: Callable[[list[Tile]], Iterator[tuple[Group, ...]]]
    # For a slow fit: a quick bound on how many of the packed concealed tiles it can keep.
    keeps_at_most: Callable[[int], int] | None = None


Shapes: TypeAlias = Sequence[Shape]


def nearest(shapes: Shapes, hand: int, sets: int, declared: int = 0) -> tuple[int, int, int]:
    """The shanten of packed tiles, the tiles that lower it, and those that it can spare."""
    most, lacking, spare = _NO_FIT
    for shape in shapes:
        if shape.keeps_at_most and shape.keeps_at_most(hand) < most:
            continue
        kept, also_lacking, also_spare = shape.fit(hand, sets, declared)
        if kept > most:
            most, lacking, spare = kept, also_lacking, also_spare
        elif kept == most:
            lacking |= also_lacking
            spare |= also_spare
    return 3 * sets + 1 - most, lacking, spare


def nearest_with_sets(shapes: Shapes, hand: int, melds: Sequence[Meld]) -> tuple[int, int, int]:
    """As `nearest`, for a whole hand whose other tiles are in these declared sets."""
    return nearest(shapes, hand, MAX_SETS - len(melds), pack(tiles_in(melds)))


def best_fit(fits: Iterable[Fit]) -> Fit:
    """The fits that keep the most tiles, merged into one."""
    most, lacking, spare = _NO_FIT
    for kept, also_lacking, also_spare in sorted(fits, reverse=True):
        if kept < most:
            break
        most = kept
        lacking |= also_lacking
        spare |= also_spare
    return most, lacking, spare


def fit_around(fixed: int, hand: int, sets: int, declared: int) -> Fit:
    """The fit to one each of the `fixed` tiles, and this many sets and a pair besides."""
    if declared >> 2 & fixed:  # a Gang has taken all four of one
        return _NO_FIT
    held = kinds(hand) & fixed
    kept, lacking, spare = fit_sets(hand - held, sets, declared + fixed)
    return held.bit_count() + kept, lacking | fixed ^ held, spare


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
    run = RUN_FROM.get(low)
    if run and run[1] in held and run[2] in held:
        yield from ((run, *rest) for rest in _sets(without(held, run)))


def _seven_pairs(hand: int, sets: int, declared: int) -> Fit:
    """The fit to seven pairs. Four alike count as two pairs."""
    if sets < MAX_SETS:
        return _NO_FIT
    twos = (hand >> 1 & ONE_OF_EACH).bit_count() + 2 * (hand >> 2 & ONE_OF_EACH).bit_count()
    odd = hand & ONE_OF_EACH
    return 7 + twos, odd, odd


def _thirteen_orphans(hand: int, sets: int, declared: int) -> Fit:
    if sets < MAX_SETS:
        return _NO_FIT
    held = kinds(hand) & ALL_ORPHANS
    paired = pairs(hand) & ALL_ORPHANS
    lacking = ALL_ORPHANS ^ held if paired else ALL_ORPHANS
    extra = hand - held - (paired if paired.bit_count() == 1 else 0)
    return held.bit_count() + bool(paired), lacking, kinds(extra)


def _knitted_straight(hand: int, sets: int, declared: int) -> Fit:
    """The fit to a knitted straight, which stands for three sets, with a set and a pair."""
    if sets < 3:
        return _NO_FIT
    return best_fit(fit_around(straight, hand, sets - 3, declared) for straight in KNITTED_TILES)


def _knitted_straight_keeps(hand: int) -> int:
    """The most tiles that such a fit could keep: those of a straight, a set and a pair."""
    held = kinds(hand)
    return max((held & straight).bit_count() for straight in KNITTED_TILES) + 5


def _knitted_straight_layouts(held: list[Tile]) -> Iterator[tuple[Group, ...]]:
    present = kinds(pack(held))
    for straight, groups in KNITTED_TILES.items():
        if present & straight == straight:
            rest = without(held, sum(groups, ()))
            yield from ((*groups, *others) for others in _sets_and_pair(rest))


def _honours_and_knitted(hand: int, sets: int, declared: int) -> Fit:
    """The fit to fourteen different tiles out of one knitted straight and the honours."""
    if sets < MAX_SETS:
        return _NO_FIT
    present = kinds(hand)
    fits = []
    for straight in KNITTED_TILES:
        wanted = straight | ALL_HONOURS
        held = present & wanted
        fits.append((held.bit_count(), wanted ^ held, kinds(hand - held)))
    return best_fit(fits)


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
KNITTED_STRAIGHT = Shape(_knitted_straight, _knitted_straight_layouts, _knitted_straight_keeps)
HONOURS_AND_KNITTED = _in_groups_of(14, _honours_and_knitted)
KNITTED = (HONOURS_AND_KNITTED, KNITTED_STRAIGHT)
