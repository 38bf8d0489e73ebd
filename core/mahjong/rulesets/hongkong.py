"""Hong Kong Old Style: few faan that double the stake, up to a limit, and a dealer who stays."""

from parlour.core.game.phrases import Phrase
from parlour.core.mahjong.analysis.shapes import USUAL
from parlour.core.mahjong.rulesets.debts import Debt, Paying
from parlour.core.mahjong.rulesets.fan_ids import FanId, HongKongFan
from parlour.core.mahjong.rulesets.hongkong_faan import FAAN, LIMIT
from parlour.core.mahjong.rulesets.quick import Summary, counter, remembering, sets_in, summary
from parlour.core.mahjong.rulesets.reading import Reading
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.win import Awarded, Score

BASES = (1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384)  # by faan
MOST_REPEATS = 8  # of the same dealer


@remembering
def _quick_faan(packed: int, seat_wind: int, round_wind: int) -> bytes:
    """Hong Kong's `RuleSet.quick_count`."""
    return _by_pair(summary(sets_in(packed), seat_wind, round_wind))


def _earned(hand: Summary) -> dict[FanId, int]:
    return {
        HongKongFan.BIG_FOUR_WINDS: hand.winds == 4,
        HongKongFan.LITTLE_FOUR_WINDS: hand.winds == 3 and hand.wind_pair,
        HongKongFan.BIG_THREE_DRAGONS: hand.dragons == 3,
        HongKongFan.ALL_HONORS: hand.suits == 0,
        HongKongFan.ALL_TERMINALS: "19" in hand.traits,
        HongKongFan.FULL_FLUSH: hand.suits == 1 and not hand.honours,
        HongKongFan.LITTLE_THREE_DRAGONS: hand.dragons == 2 and hand.dragon_pair,
        HongKongFan.ALL_PUNGS: hand.runs == 0,
        HongKongFan.HALF_FLUSH: hand.suits == 1 and hand.honours > 0,
        HongKongFan.ALL_CHOWS: hand.runs == 4,
        HongKongFan.ALL_TERMINALS_AND_HONORS: "orphans" in hand.traits,
        HongKongFan.DRAGON_PUNG: hand.dragons,
        HongKongFan.SEAT_WIND: hand.seat_wind,
        HongKongFan.PREVALENT_WIND: hand.round_wind,
    }


_by_pair = counter(FAAN, _earned)


class HongKong(RuleSet, frozen=True):
    """The game in which a win is paid by its base, which grows with its faan."""

    minimum: int = 3
    flowers: bool = True
    limit: int = 10

    unit = "faan"
    limits = range(5, LIMIT + 1)
    face_down_gangs = True
    all_shapes = USUAL
    fan = FAAN
    quick_count = staticmethod(_quick_faan)

    def count(self, reading: Reading) -> Score:
        awarded: list[Awarded] = []
        excluded: set[FanId] = set() if self.flowers else {HongKongFan.NO_FLOWERS}
        for faan in FAAN.values():
            if faan.id not in excluded and (count := faan.test(reading)):
                assert isinstance(count, int), "no faan depends on which sets earn it"
                if faan.points == LIMIT:  # nothing can add to it
                    return Score(self.limit, (Awarded(faan.id, self.limit, 1),), reading.groups)
                awarded.append(Awarded(faan.id, faan.points, int(count)))
                excluded.update(faan.excludes)
        return Score(self.total(awarded), tuple(awarded), reading.groups)

    def debt(self, fan: int, *, in_full: bool) -> Debt:
        base = BASES[fan]
        if in_full:
            return Debt(2 * base, Paying.BASE_TWICE(base=base))
        return Debt(base, Paying.BASE_ONCE(base=base))

    def rule_of_payment(self, fan: int, seats: int, *, self_drawn: bool) -> Phrase:
        if seats == 2:
            return Paying.LOSER_PAYS_DOUBLE(count=fan, base=BASES[fan])
        if self_drawn:
            return Paying.ALL_PAY_DOUBLE(count=fan, base=BASES[fan])
        return Paying.GIVER_PAYS_DOUBLE(count=fan, base=BASES[fan])

    def dealer_stays(self, dealer: int, winner: int | None, repeats: int) -> bool:
        return winner in (dealer, None) and repeats < MOST_REPEATS
