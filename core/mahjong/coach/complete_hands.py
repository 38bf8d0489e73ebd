"""Every complete hand that lacks exactly so many of some held tiles, all of them unseen.

Tiles are packed throughout. Nothing here asks what a hand would count.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product
from typing import TypeAlias

from parlour.core.mahjong.analysis import shapes
from parlour.core.mahjong.analysis.packed import BIT, ONE_OF_EACH, bits_in, kinds, pack, pairs
from parlour.core.mahjong.analysis.shapes import ALL_HONOURS, ALL_ORPHANS, KNITTED_TILES, Shape
from parlour.core.mahjong.rulesets.quick import SET_BIT, SETS
from parlour.core.mahjong.tiles import HAND_SIZE, KINDS, MAX_SETS, is_run, suit_of

# Some sets: the sum of their `SET_BIT`s, the held tiles that they use, and those that they lack.
_Sets: TypeAlias = tuple[int, int, int]
_Table: TypeAlias = dict[tuple[int, int], list[_Sets]]  # by how many sets, and how many they lack

_SUITS = {suit: 7 * pack(tile for tile in KINDS if suit_of(tile) == suit) for suit in "mpsz"}
# Each suit's sets: the `SET_BIT`, the kinds of tile, and whether it is a run.
_SETS_OF = {
    suit: [(SET_BIT[s], pack(set(s)), is_run(s)) for s in SETS if suit_of(s[0]) == suit]
    for suit in _SUITS
}


def with_sets(held: int, unseen: int, sets: int, away: int) -> Iterator[tuple[_Sets, int, int]]:
    """Each choice of this many sets that a pair completes, at this distance.

    With it come the kinds of tile that the pair may be, and how many copies such a pair lacks.
    """
    tables = [_suit(suit, held & mask, unseen & mask, sets, away) for suit, mask in _SUITS.items()]
    low, high = _joined(tables[0], tables[1], sets, away), _joined(tables[2], tables[3], sets, away)
    for pair_lacks in (1, 0, 2):
        for (count, lacks), firsts in low.items():
            seconds = high.get((sets - count, away - pair_lacks - lacks), ())
            for halves in product(firsts, seconds):
                for m, p, s, z in product(*halves[0], *halves[1]):
                    used, missing = m[1] + p[1] + s[1] + z[1], m[2] + p[2] + s[2] + z[2]
                    left = held - used
                    if pair_lacks == 0:
                        pair = pairs(left)
                    elif pair_lacks == 1:
                        pair = left & ~(left >> 1) & kinds(unseen - missing)
                    else:
                        pair = pairs(unseen - missing) & ~kinds(left)
                    yield (m[0] + p[0] + s[0] + z[0], used, missing), pair, pair_lacks


def with_knitted_straight(
    held: int, unseen: int, sets: int, away: int
) -> Iterator[tuple[int, int]]:
    """The tiles and the missing tiles of each hand with a knitted straight for three sets."""
    for straight in KNITTED_TILES if sets >= 3 else ():
        lacking = straight & ~kinds(held)
        more = away - lacking.bit_count()
        if more >= 0 and kinds(unseen) & lacking == lacking:
            rest = with_sets(held - (straight - lacking), unseen - lacking, sets - 3, more)
            for (_, used, missing), pair, lacks in rest:
                for bit in bits_in(pair):
                    yield straight + used + missing + 2 * bit, lacking + missing + lacks * bit


def without_sets(shape: Shape, held: int, unseen: int, away: int) -> Iterator[tuple[int, int]]:
    """The tiles and the missing tiles of each hand of a shape that has no sets."""
    if shape.fit(held, MAX_SETS, 0)[0] + away <= HAND_SIZE:
        return
    for tiles in _SPECIAL[shape](held, unseen, away):
        missing = lacked(tiles, held)
        if size(missing) == away and not lacked(missing, unseen):
            yield tiles, missing


def lacked(tiles: int, held: int) -> int:
    """Those of the tiles that are not among the held ones."""
    return sum(
        bit * max((tiles // bit & 7) - (held // bit & 7), 0) for bit in bits_in(kinds(tiles))
    )


def size(tiles: int) -> int:
    """How many tiles there are."""
    return sum((tiles >> place & ONE_OF_EACH).bit_count() << place for place in range(3))


@lru_cache(maxsize=64)
def _suit(suit: str, held: int, unseen: int, most_sets: int, most_missing: int) -> _Table:
    """Each choice of sets in one suit."""
    table: _Table = defaultdict(list)
    choices = _SETS_OF[suit]

    def extend(first: int, count: int, lacks: int, code: int, used: int, missing: int) -> None:
        table[count, lacks].append((code, used, missing))
        if count == most_sets:
            return
        left, to_come = held - used, unseen - missing
        absent, coming = ~kinds(left), kinds(to_come)
        for place, (bit, tiles, run) in enumerate(choices[first:], first):
            if run:
                lacking = tiles & absent
                more = lacking.bit_count()
                if lacks + more > most_missing or lacking & ~coming:
                    continue
                taken = tiles - lacking
            else:
                more = max(3 - (left // tiles & 7), 0)
                if lacks + more > most_missing or more > to_come // tiles & 7:
                    continue
                lacking, taken = more * tiles, (3 - more) * tiles
            extend(place, count + 1, lacks + more, code + bit, used + taken, missing + lacking)

    extend(0, 0, 0, 0, 0, 0)
    return table


def _joined(
    first: _Table, second: _Table, most_sets: int, most_missing: int
) -> dict[tuple[int, int], list[tuple[list[_Sets], list[_Sets]]]]:
    """Two suits' choices side by side, by how many sets they have together and how many lack."""
    joined = defaultdict(list)
    for (one, ones), (other, others) in product(first.items(), second.items()):
        count, lacks = one[0] + other[0], one[1] + other[1]
        if count <= most_sets and lacks <= most_missing:
            joined[count, lacks].append((ones, others))
    return joined


def _seven_pairs(held: int, unseen: int, away: int) -> Iterator[int]:
    lacking: tuple[list[int], ...] = [], [], []  # the pairs, by how many tiles each lacks
    for bit in BIT.values():
        count = held // bit & 7
        for copies in range(2, count + (unseen // bit & 7) + 1, 2):  # four alike are two pairs
            lacking[min(max(copies - count, 0), 2)].append(2 * bit)
    for new in range(away // 2 + 1):
        counts = 7 - away + new, away - 2 * new, new
        if all(0 <= count <= len(each) for count, each in zip(counts, lacking, strict=True)):
            for whole, halves in product(*map(combinations, lacking[:2], counts)):
                yield from (sum(whole + halves + rest) for rest in combinations(lacking[2], new))


def _thirteen_orphans(held: int, unseen: int, away: int) -> Iterator[int]:
    return (ALL_ORPHANS + twice for twice in bits_in(ALL_ORPHANS))


def _honours_and_knitted(held: int, unseen: int, away: int) -> Iterator[int]:
    for straight in KNITTED_TILES:
        wanted = straight | ALL_HONOURS
        kept = wanted & kinds(held)
        for some in combinations(bits_in(kept), HAND_SIZE + 1 - away):
            for more in combinations(bits_in(wanted & ~kept & kinds(unseen)), away):
                yield sum(some + more)


_SPECIAL = {
    shapes.SEVEN_PAIRS: _seven_pairs,
    shapes.THIRTEEN_ORPHANS: _thirteen_orphans,
    shapes.HONOURS_AND_KNITTED: _honours_and_knitted,
}
SHAPES_WITHOUT_SETS = tuple(_SPECIAL)
