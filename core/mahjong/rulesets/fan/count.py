"""The fan table, highest first, and the count of one reading by it."""

from collections.abc import Iterable

from parlour.core.mahjong.rulesets.fan.major import MAJOR
from parlour.core.mahjong.rulesets.fan.minor import MINOR
from parlour.core.mahjong.rulesets.fan_ids import FanId, McrFan
from parlour.core.mahjong.rulesets.patterns import Related
from parlour.core.mahjong.rulesets.reading import Reading
from parlour.core.mahjong.rulesets.win import Awarded, Score
from parlour.core.mahjong.tiles import MAX_SETS

FAN = {fan.id: fan for fan in (*MAJOR, *MINOR)}
_CHICKEN = FAN[McrFan.CHICKEN_HAND]


def count_fan(hand: Reading) -> Score:
    """The score of one reading. A fan is awarded before any that it excludes is tried."""
    awarded: list[Awarded] = []
    excluded: set[FanId] = set()
    families = list(range(MAX_SETS))  # a number for each set, which related sets come to share
    for fan in FAN.values():
        if fan.id not in excluded:
            found = fan.test(hand)
            if count := _join(found, families) if isinstance(found, list) else int(found):
                awarded.append(Awarded(fan.id, fan.points, count))
                excluded.update(fan.excludes)
    if all(fan.name == McrFan.FLOWER_TILES for fan in awarded):
        awarded.insert(0, Awarded(_CHICKEN.id, _CHICKEN.points, 1))
    return Score(sum(fan.points * fan.count for fan in awarded), tuple(awarded), hand.groups)


def _join(found: Iterable[Related], families: list[int]) -> int:
    """How many of them count. Sets already related, even through others, earn no more."""
    count = 0
    for related in found:
        joined = {families[place] for place in related}
        if len(joined) == len(related):
            families[:] = [min(joined) if family in joined else family for family in families]
            count += 1
    return count
