"""The quick count of MCR's fan.

It leaves out Chicken Hand and the two hands of terminal Chis, and lets Double Pung stand
beside All Terminals.
"""

from collections.abc import Iterator
from functools import cache
from itertools import permutations

from parlour.core.mahjong.analysis.packed import ONE_OF_EACH, bits_in, pack
from parlour.core.mahjong.rulesets.fan.count import FAN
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

_BY_TRAIT = {
    "green": "All Green",
    "19": "All Terminals",
    "orphans": "All Terminals and Honors",
    "789": "Upper Tiles",
    "456": "Middle Tiles",
    "123": "Lower Tiles",
    "five": "All Five",
    "6789": "Upper Four",
    "1234": "Lower Four",
    "reversible": "Reversible Tiles",
    "outside": "Outside Hand",
    "2345678": "All Simples",
    "2468": "All Even Pungs",
}
_LINKS_OF = (0, 1, 2), (0, 3, 4), (1, 3, 5), (2, 4, 5)  # each set's, of the six between four
_HOG = FAN["Tile Hog"].points
_TILES = {group: pack(group) for group in SETS}


@remembering
def quick_fan(packed: int, seat_wind: int, round_wind: int) -> bytes:
    sets = sets_in(packed)
    hand = summary(sets, seat_wind, round_wind)
    tiles = sum(map(_TILES.__getitem__, sets))
    hogs = (tiles >> 2 & ONE_OF_EACH).bit_count()
    if whole := _relations().get(packed):
        # Such a fan may rule out All Pungs or Tile Hog, which are counted apart from it.
        excludes = FAN[whole].excludes
        extra = FAN[whole].points - ("All Pungs" in excludes) * FAN["All Pungs"].points
        extra += 0 if "Tile Hog" in excludes else _HOG * hogs
    else:
        extra = _related([SET_BIT[group] for group in sets]) + _HOG * hogs
    fan = bytearray(_by_pair(hand).translate(_adding(extra)))
    for bit in bits_in(tiles >> 1 & ~tiles & ONE_OF_EACH):  # a pair of these makes four
        fan[bit.bit_length() // 3] += _HOG
    return bytes(fan)


def _related(sets: list[int]) -> int:
    """Three sets and one link to the fourth, or else links that close no ring."""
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
    return {sets: FAN[name].points for sets, name in _relations().items()}


@cache
def _relations() -> dict[int, str]:
    """The fan that each choice of packed sets earns together."""
    return {
        sum(SET_BIT[group] for group in sets): fan.name
        for fan in FAN.values()
        if isinstance(fan.test, Relation)
        for sets in _examples(fan.test)
        if all(group in SET_BIT for group in sets)
    }


def _examples(relation: Relation) -> Iterator[list[Group]]:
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
    """A table for `bytes.translate`."""
    return bytes(min(fan + points, 250) for fan in range(256))


def _earned(hand: Summary) -> dict[str, int]:
    plain_winds = hand.plain_winds if hand.winds < 3 else 0
    return {
        **{name: trait in hand.traits for trait, name in _BY_TRAIT.items()},
        "Big Four Winds": hand.winds == 4,
        "Big Three Dragons": hand.dragons == 3,
        "Little Four Winds": hand.winds == 3 and hand.wind_pair,
        "Little Three Dragons": hand.dragons == 2 and hand.dragon_pair,
        "All Honors": hand.suits == 0,
        "Full Flush": hand.suits == 1 and not hand.honours,
        "Big Three Winds": hand.winds == 3,
        "All Pungs": hand.runs == 0,
        "Half Flush": hand.suits == 1 and hand.honours > 0,
        "All Types": hand.suits == 3 and hand.honours == 2,
        "Two Dragon Pungs": hand.dragons == 2,
        "Dragon Pung": hand.dragons == 1,
        "Prevalent Wind": hand.round_wind,
        "Seat Wind": hand.seat_wind,
        "All Chows": hand.runs == 4 and not hand.honours,
        "Pung of Terminals or Honors": hand.terminals + plain_winds,
        "One Voided Suit": hand.suits == 2,
        "No Honors": not hand.honours,
    }


_by_pair = counter(FAN, _earned)
