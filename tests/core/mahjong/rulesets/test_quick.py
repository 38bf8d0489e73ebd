"""Each quick count, held against its rule set's own scorer."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from parlour.core.mahjong.analysis.shapes import SETS_AND_PAIR
from parlour.core.mahjong.options import RULESETS
from parlour.core.mahjong.rulesets.quick import SET_BIT, SETS, remembering, sets_in
from parlour.core.mahjong.rulesets.reading import Reading
from parlour.core.mahjong.rulesets.win import Circumstances
from parlour.core.mahjong.tiles import COPIES, INDEX, RUNS, Meld, in_order
from tests.wins import POOLS

LEFT_OUT = {"Chicken Hand", "Pure Terminal Chows", "Three-Suited Terminal Chows"}


def hands(count):
    """Four sets and a pair, from pools in which the rare fan occur too."""
    random = Random(13)
    while count:
        pool = random.choice(POOLS)
        groups = [group for group in random.choice((SETS, SETS, RUNS)) if set(group) <= set(pool)]
        sets = random.choices(groups or SETS, k=4)
        pair = random.choice(pool)
        if max(Counter([*sum(sets, ()), pair, pair]).values()) <= COPIES:
            count -= 1
            yield sum(map(SET_BIT.get, sets)), pair, random.randrange(4), random.randrange(4)


def plain_reading(packed, pair, won):
    """The hand that a quick count is of."""
    sets = sets_in(packed)
    claimed, *others = sets
    concealed = [tile for group in others for tile in group]
    return Reading(
        shape=SETS_AND_PAIR,
        groups=(*others, (pair, pair)),
        melds=[Meld(claimed)],
        waiting=[*concealed, pair],
        tile=pair,
        won=won,
        tiles=in_order([*claimed, *concealed, pair, pair]),
        chis=in_order(group[0] for group in sets if group in RUNS),
        pengs=in_order(group[0] for group in sets if group not in RUNS),
        pair=pair,
        concealed_pengs=0,
        wait=None,
    )


@pytest.mark.parametrize("name", RULESETS)
def test_the_quick_count_agrees_with_the_scorer(name):
    ruleset = replace(RULESETS[name](), flowers=False)
    for sets, pair, seat, round_ in hands(3000):
        reading = plain_reading(sets, pair, Circumstances(seat_wind=seat, round_wind=round_))
        score = ruleset.count(reading)
        quick = ruleset.quick_count(sets, seat, round_)[INDEX[pair]]
        quick = min(quick, ruleset.limit or quick)
        if name != "hongkong" and score.fan[0].name == "All Terminals":
            assert quick - score.total in (0, 2, 4)
        elif LEFT_OUT.isdisjoint(fan.name for fan in score.fan):
            assert quick == score.total, (reading.tiles, score.fan)
        else:
            assert quick < score.total


def test_counts_are_remembered_for_each_wind_and_only_so_many():
    asked = []

    def count(*question):
        asked.append(question)
        return bytes(question)

    remembered = remembering(count, most=3)
    three = [(1, 0, 0), (1, 3, 0), (1, 0, 3)]
    assert [tuple(remembered(*question)) for question in three * 2] == three * 2
    remembered(2, 0, 0)
    remembered(*three[0])
    assert asked == [*three, (2, 0, 0), three[0]]
