"""Hong Kong Old Style: few faan that double the stake, up to a limit, and a dealer who stays."""

from parlour.core.mahjong.analysis.shapes import USUAL
from parlour.core.mahjong.rulesets.hongkong_faan import FAAN, LIMIT, NO_FLOWERS
from parlour.core.mahjong.rulesets.hongkong_quick import quick_faan
from parlour.core.mahjong.rulesets.reading import Reading
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.win import Awarded, Score

BASES = (1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384)  # by faan
MOST_REPEATS = 8


class HongKong(RuleSet, frozen=True):
    minimum: int = 3
    flowers: bool = True
    limit: int = 10

    title = "Hong Kong"
    unit = "faan"
    limits = range(5, LIMIT + 1)
    face_down_gangs = True
    all_shapes = USUAL
    fan = FAAN
    quick_count = staticmethod(quick_faan)

    def count(self, reading: Reading) -> Score:
        awarded: list[Awarded] = []
        excluded = set() if self.flowers else {NO_FLOWERS.name}
        for faan in FAAN.values():
            if faan.name not in excluded and (count := faan.test(reading)):
                assert isinstance(count, int), "no faan depends on which sets earn it"
                if faan.points == LIMIT:  # nothing can add to it
                    return Score(self.limit, (Awarded(faan.name, self.limit, 1),), reading.groups)
                awarded.append(Awarded(faan.name, faan.points, int(count)))
                excluded.update(faan.excludes)
        return Score(self.total(awarded), tuple(awarded), reading.groups)

    def payments(self, fan: int, seats: int, winner: int, source: int | None) -> list[int]:
        gains = [-BASES[fan] * (2 if source in (None, seat) else 1) for seat in range(seats)]
        gains[winner] -= sum(gains)
        return gains

    def dealer_stays(self, dealer: int, winner: int | None, repeats: int) -> bool:
        return winner in (dealer, None) and repeats < MOST_REPEATS
