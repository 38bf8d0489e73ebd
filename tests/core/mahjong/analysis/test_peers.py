"""Our shanten against another library, wherever its rules are ours."""

import pytest
from mahjong.shanten import Shanten

from parlour.core.game.chance import Chance
from parlour.core.mahjong.analysis.efficiency import shanten
from parlour.core.mahjong.analysis.shapes import SETS_AND_PAIR
from parlour.core.mahjong.tiles import KINDS, WALL


def hands(size, suits, count=250):
    pool = [tile for tile in WALL if tile[1] in suits]
    dealt = (Chance(number, size, suits).shuffled(pool)[:size] for number in range(count))
    return [(hand, [hand.count(tile) for tile in KINDS]) for hand in dealt]


@pytest.mark.parametrize("suits", ["mpsz", "mz", "p"])
@pytest.mark.parametrize("size", [13, 14, 8])
def test_sets_and_a_pair_are_as_far_as_the_mahjong_package_says(size, suits):
    # It allows some completions that need a fifth copy, so four alike are left out.
    for hand, counts in hands(size, suits):
        if max(counts) < 4:
            theirs = Shanten.calculate_shanten_for_regular_hand(counts)
            assert shanten(hand, shapes=[SETS_AND_PAIR]) == theirs, hand
