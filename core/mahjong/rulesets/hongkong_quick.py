"""The quick count of Hong Kong's faan."""

from parlour.core.mahjong.rulesets.hongkong_faan import FAAN
from parlour.core.mahjong.rulesets.quick import Summary, counter, remembering, sets_in, summary


@remembering
def quick_faan(packed: int, seat_wind: int, round_wind: int) -> bytes:
    return _by_pair(summary(sets_in(packed), seat_wind, round_wind))


def _earned(hand: Summary) -> dict[str, int]:
    return {
        "Big Four Winds": hand.winds == 4,
        "Little Four Winds": hand.winds == 3 and hand.wind_pair,
        "Big Three Dragons": hand.dragons == 3,
        "All Honors": hand.suits == 0,
        "All Terminals": "19" in hand.traits,
        "Full Flush": hand.suits == 1 and not hand.honours,
        "Little Three Dragons": hand.dragons == 2 and hand.dragon_pair,
        "All Pungs": hand.runs == 0,
        "Half Flush": hand.suits == 1 and hand.honours > 0,
        "All Chows": hand.runs == 4,
        "All Terminals and Honors": "orphans" in hand.traits,
        "Dragon Pung": hand.dragons,
        "Seat Wind": hand.seat_wind,
        "Prevalent Wind": hand.round_wind,
    }


_by_pair = counter(FAAN, _earned)
