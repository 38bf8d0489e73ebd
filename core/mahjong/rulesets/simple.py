"""Every complete hand wins, and is counted and paid as in the Mahjong Competition Rules."""

from typing import ClassVar

from parlour.core.mahjong.analysis.shapes import USUAL, Shapes
from parlour.core.mahjong.rulesets.fan.count import FAN, FLOWER_TILES, count_fan
from parlour.core.mahjong.rulesets.fan.knitted import KNITTED_FAN
from parlour.core.mahjong.rulesets.fan.quick import quick_fan
from parlour.core.mahjong.rulesets.reading import Reading
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.win import Score

BASE = 8  # from every loser
_FAN = {name: fan for name, fan in FAN.items() if name not in KNITTED_FAN}


class Simple(RuleSet, frozen=True):
    title = "Simple"
    all_shapes: ClassVar[Shapes] = USUAL
    fan = _FAN
    quick_count = staticmethod(quick_fan)

    def count(self, reading: Reading) -> Score:
        return count_fan(reading)

    def toward_minimum(self, score: Score) -> int:
        return self.total(fan for fan in score.fan if fan.name != FLOWER_TILES.name)

    def payments(self, fan: int, seats: int, winner: int, source: int | None) -> list[int]:
        gains = [-BASE - (fan if source in (None, seat) else 0) for seat in range(seats)]
        gains[winner] -= sum(gains)
        return gains
