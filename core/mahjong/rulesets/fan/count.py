"""The fan table, highest first, and the count of one reading by it."""

from collections.abc import Iterable

from parlour.core.mahjong.rulesets.fan.major import MAJOR
from parlour.core.mahjong.rulesets.fan.minor import MINOR
from parlour.core.mahjong.rulesets.patterns import Related
from parlour.core.mahjong.rulesets.reading import Reading
from parlour.core.mahjong.rulesets.win import Awarded, Score
from parlour.core.mahjong.tiles import MAX_SETS

FAN = {fan.name: fan for fan in (*MAJOR, *MINOR)}
FLOWER_TILES = FAN["Flower Tiles"]
_CHICKEN = FAN["Chicken Hand"]


def count_fan(hand: Reading) -> Score:
    """Down the table, so that a fan is awarded before any that it excludes is tried."""
    awarded: list[Awarded] = []
    excluded: set[str] = set()
    families = list(range(MAX_SETS))
    for fan in FAN.values():
        if fan.name not in excluded:
            found = fan.test(hand)
            if count := _join(found, families) if isinstance(found, list) else int(found):
                awarded.append(Awarded(fan.name, fan.points, count))
                excluded.update(fan.excludes)
    if all(fan.name == FLOWER_TILES.name for fan in awarded):
        awarded.insert(0, Awarded(_CHICKEN.name, _CHICKEN.points, 1))
    return Score(sum(fan.points * fan.count for fan in awarded), tuple(awarded), hand.groups)


def _join(found: Iterable[Related], families: list[int]) -> int:
    """How many of them count. Sets that a fan has related, even through others, earn no more."""
    count = 0
    for related in found:
        joined = {families[place] for place in related}
        if len(joined) == len(related):
            families[:] = [min(joined) if family in joined else family for family in families]
            count += 1
    return count
