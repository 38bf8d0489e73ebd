"""The quick count of MCR's fan.

It leaves out Chicken Hand and the two hands of terminal Chis, and lets Double Pung stand
beside All Terminals.
"""

from collections.abc import Iterator
from functools import cache
from itertools import permutations

from parlour.core.mahjong.analysis.packed import ONE_OF_EACH, bits_in, pack
from parlour.core.mahjong.rulesets.fan.count import FAN
from parlour.core.mahjong.rulesets.fan_ids import FanId, McrFan
from parlour.core.mahjong.rulesets.patterns import Relation
from parlour.core.mahjong.rulesets.quick import (
    SET_BIT,
    SETS,
    Summary,
    counter,
    remembering,
    sets_in,
    summary,
)
from parlour.core.mahjong.tiles import SUITS, Group

# The fan that a hand earns if all its groups have a trait of `Summary.traits`.
_BY_TRAIT: dict[str, FanId] = {
    "green": McrFan.ALL_GREEN,
    "19": McrFan.ALL_TERMINALS,
    "orphans": McrFan.ALL_TERMINALS_AND_HONORS,
    "789": McrFan.UPPER_TILES,
    "456": McrFan.MIDDLE_TILES,
    "123": McrFan.LOWER_TILES,
    "five": McrFan.ALL_FIVE,
    "6789": McrFan.UPPER_FOUR,
    "1234": McrFan.LOWER_FOUR,
    "reversible": McrFan.REVERSIBLE_TILES,
    "outside": McrFan.OUTSIDE_HAND,
    "2345678": McrFan.ALL_SIMPLES,
    "2468": McrFan.ALL_EVEN_PUNGS,
}
# A link is two sets that may earn a fan together. Four sets have six, and these are each set's.
_LINKS_OF = (0, 1, 2), (0, 3, 4), (1, 3, 5), (2, 4, 5)
_HOG = FAN[McrFan.TILE_HOG].points
_TILES = {group: pack(group) for group in SETS}


@remembering
def quick_fan(packed: int, seat_wind: int, round_wind: int) -> bytes:
    """MCR's `RuleSet.quick_count`."""
    sets = sets_in(packed)
    hand = summary(sets, seat_wind, round_wind)
    tiles = sum(map(_TILES.__getitem__, sets))
    hogs = (tiles >> 2 & ONE_OF_EACH).bit_count()
    if whole := _relations().get(packed):
        # Such a fan may rule out All Pungs or Tile Hog, which are counted apart from it.
        excludes = FAN[whole].excludes
        extra = FAN[whole].points
        extra -= FAN[McrFan.ALL_PUNGS].points if McrFan.ALL_PUNGS in excludes else 0
        extra += 0 if McrFan.TILE_HOG in excludes else _HOG * hogs
    else:
        extra = _related([SET_BIT[group] for group in sets]) + _HOG * hogs
    fan = bytearray(_by_pair(hand).translate(_adding(extra)))
    for bit in bits_in(tiles >> 1 & ~tiles & ONE_OF_EACH):  # a pair of these makes four
        fan[bit.bit_length() // 3] += _HOG
    return bytes(fan)


def _related(sets: list[int]) -> int:
    """The fan for related sets: three and a link to the fourth, or links that close no ring."""
    points = _points().get
    a, b, c, d = sets
    links = [points(two, 0) for two in (a + b, a + c, a + d, b + c, b + d, c + d)]
    threes = [points(three, 0) for three in (b + c + d, a + c + d, a + b + d, a + b + c)]
    if most := max(threes):
        return most + max(links[link] for link in _LINKS_OF[threes.index(most)])
    if links.count(0) > 3:
        return sum(links)
    # Three links or more are all of runs or all of Pengs. They join every set that they touch.
    touched = sum(any(links[link] for link in own) for own in _LINKS_OF)
    return (touched - 1) * max(links)


@cache
def _points() -> dict[int, int]:
    return {sets: FAN[fan].points for sets, fan in _relations().items()}


@cache
def _relations() -> dict[int, FanId]:
    """The fan that each choice of packed sets earns together."""
    return {
        sum(SET_BIT[group] for group in sets): fan.id
        for fan in FAN.values()
        if isinstance(fan.test, Relation)
        for sets in _examples(fan.test)
        if all(group in SET_BIT for group in sets)
    }


def _examples(relation: Relation) -> Iterator[list[Group]]:
    """Every choice of sets so related, and some that run past 9."""
    size = relation.size
    shape = (0, 1, 2) if relation.of_runs else (0, 0, 0)
    for suits in [(suit,) * size for suit in SUITS] if relation.pure else permutations(SUITS, size):
        for step in relation.steps:
            for low in range(1, 10):
                yield [
                    tuple(f"{low + place * step + up}{suit}" for up in shape)
                    for place, suit in enumerate(suits)
                ]


@cache
def _adding(points: int) -> bytes:
    """The table with which `bytes.translate` adds these points to each byte."""
    return bytes(min(fan + points, 250) for fan in range(256))


def _earned(hand: Summary) -> dict[FanId, int]:
    plain_winds = hand.plain_winds if hand.winds < 3 else 0
    return {
        **{fan: trait in hand.traits for trait, fan in _BY_TRAIT.items()},
        McrFan.BIG_FOUR_WINDS: hand.winds == 4,
        McrFan.BIG_THREE_DRAGONS: hand.dragons == 3,
        McrFan.LITTLE_FOUR_WINDS: hand.winds == 3 and hand.wind_pair,
        McrFan.LITTLE_THREE_DRAGONS: hand.dragons == 2 and hand.dragon_pair,
        McrFan.ALL_HONORS: hand.suits == 0,
        McrFan.FULL_FLUSH: hand.suits == 1 and not hand.honours,
        McrFan.BIG_THREE_WINDS: hand.winds == 3,
        McrFan.ALL_PUNGS: hand.runs == 0,
        McrFan.HALF_FLUSH: hand.suits == 1 and hand.honours > 0,
        McrFan.ALL_TYPES: hand.suits == 3 and hand.honours == 2,
        McrFan.TWO_DRAGON_PUNGS: hand.dragons == 2,
        McrFan.DRAGON_PUNG: hand.dragons == 1,
        McrFan.PREVALENT_WIND: hand.round_wind,
        McrFan.SEAT_WIND: hand.seat_wind,
        McrFan.ALL_CHOWS: hand.runs == 4 and not hand.honours,
        McrFan.PUNG_OF_TERMINALS_OR_HONORS: hand.terminals + plain_winds,
        McrFan.ONE_VOIDED_SUIT: hand.suits == 2,
        McrFan.NO_HONORS: not hand.honours,
    }


_by_pair = counter(FAN, _earned)
