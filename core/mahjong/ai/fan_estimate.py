"""A hand's likely fan, guessed from the common patterns far faster than a count."""

from functools import lru_cache
from itertools import permutations

from parlour.core.mahjong.analysis.packed import BIT, kinds, pack, pairs
from parlour.core.mahjong.analysis.shapes import SEVEN_PAIRS, Shapes
from parlour.core.mahjong.rulesets.fan.count import FAN
from parlour.core.mahjong.tiles import KINDS, SUITS, Meld

_SMALL_FAN = 3.0  # what the fan of one and two points usually add
# The chance to finish a pattern: [its missing tiles that the hand needs anyway][the others].
_ODDS = ((1, 0.12, 0.02, 0), (0.45, 0.07, 0.01), (0.2, 0.03), (0.08,))
_PAIRS = {5: 0.3, 6: 0.8, 7: 1.0}  # how often so many pairs end as seven
_FLUSH = (0.9, 0.5, 0.25, 0.1)  # how often a hand with so many tiles of other suits sheds them

_SUITS = [7 * pack(tile for tile in KINDS if tile[1] == suit) for suit in SUITS]
_HONOURS = 7 * pack(tile for tile in KINDS if tile[1] == "z")


def _three_runs() -> list[tuple[set[int], int]]:
    """The patterns of three runs that share no tile, each with its fan."""
    starts = [(suit * 3, (1, 4, 7), "Pure Straight") for suit in SUITS]
    starts += [("mps", (low,) * 3, "Mixed Triple Chow") for low in range(1, 8)]
    for suits in map("".join, permutations(SUITS)):
        starts.append((suits, (1, 4, 7), "Mixed Straight"))
        starts += [(suits, (n, n + 1, n + 2), "Mixed Shifted Chows") for n in range(1, 6)]
    return [
        ({0o111 * BIT[f"{n}{s}"] for n, s in zip(lows, suits, strict=True)}, FAN[name].points)
        for suits, lows, name in starts
    ]


THREE_RUNS = _three_runs()


def likely_fan(
    held: int, melds: tuple[Meld, ...], lacking: int, valued: int, shapes: Shapes
) -> float:
    """`lacking` holds the hand's useful tiles, and `valued` the honours whose Peng scores."""
    shown, fan, patterns = _declared(melds, valued)
    twos = pairs(held)
    absent = ~kinds(held)
    fan += 2 * (twos & valued & held).bit_count() + 0.7 * (twos & valued & lacking).bit_count()
    best = 0.0
    reach = len(_ODDS) if lacking else 1
    for tiles, points in patterns:
        if (missing := (tiles & absent).bit_count()) < reach:
            near = (tiles & absent & lacking).bit_count()
            best = max(best, points * _ODDS[near][missing - near])
    if SEVEN_PAIRS in shapes and not melds and (lacking or not held & ~(6 * twos)):
        best = max(best, FAN["Seven Pairs"].points * _PAIRS.get(twos.bit_count(), 0))
    for suit in _SUITS:
        if not shown & ~(suit | _HONOURS):
            strays = held & ~(suit | _HONOURS)
            if (count := (kinds(strays) | pairs(strays) << 1).bit_count()) < len(_FLUSH):
                name = "Half Flush" if (held | shown) & _HONOURS else "Full Flush"
                if lacking or not count:
                    best = max(best, FAN[name].points * _FLUSH[count])
    return fan + best


@lru_cache(maxsize=1024)
def _declared(melds: tuple[Meld, ...], valued: int) -> tuple[int, float, list[tuple[int, int]]]:
    """Their tiles, the fan that they settle, and what each pattern that they allow still needs."""
    sets = [pack(set(meld.tiles)) for meld in melds]
    fan = _SMALL_FAN + 2 * all(meld.concealed for meld in melds)
    fan += sum(2 * bool(tiles & valued) for tiles in sets) + sum(meld.is_gang for meld in melds)
    patterns = [
        (sum(runs.difference(sets)), points)
        for runs, points in THREE_RUNS
        if len(sets) - len(runs.intersection(sets)) <= 1
    ]
    return pack({tile for meld in melds for tile in meld.tiles}), fan, patterns
