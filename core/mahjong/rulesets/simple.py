"""The simple game, in which any complete hand wins, and is counted and paid as in MCR."""

from typing import ClassVar

from parlour.core.game.phrases import Phrase
from parlour.core.mahjong.analysis.shapes import USUAL, Shapes
from parlour.core.mahjong.rulesets.debts import Debt, Paying
from parlour.core.mahjong.rulesets.fan.count import FAN, count_fan
from parlour.core.mahjong.rulesets.fan.quick import quick_fan
from parlour.core.mahjong.rulesets.fan_ids import McrFan
from parlour.core.mahjong.rulesets.reading import Reading
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.win import Score

BASE = 8  # from every loser
_KNITTED_FAN = (
    McrFan.GREATER_HONORS_AND_KNITTED_TILES,
    McrFan.LESSER_HONORS_AND_KNITTED_TILES,
    McrFan.KNITTED_STRAIGHT,
)
_FAN = {fan.id: fan for fan in FAN.values() if fan.id not in _KNITTED_FAN}


class Simple(RuleSet, frozen=True):
    """The plain game: no minimum, no flowers and no knitted hands."""

    all_shapes: ClassVar[Shapes] = USUAL
    fan = _FAN
    quick_count = staticmethod(quick_fan)

    def count(self, reading: Reading) -> Score:
        return count_fan(reading)

    def toward_minimum(self, score: Score) -> int:
        return self.total(fan for fan in score.fan if fan.name != McrFan.FLOWER_TILES)

    def debt(self, fan: int, *, in_full: bool) -> Debt:
        if in_full:
            return Debt(BASE + fan, Paying.STAKE_AND_FAN(stake=BASE, fan=fan))
        return Debt(BASE, Paying.STAKE_ALONE(stake=BASE))

    def rule_of_payment(self, fan: int, seats: int, *, self_drawn: bool) -> Phrase:
        if seats == 2:
            return Paying.LOSER_ADDS_FAN(stake=BASE)
        return Paying.ALL_ADD_FAN(stake=BASE) if self_drawn else Paying.GIVER_ADDS_FAN(stake=BASE)
