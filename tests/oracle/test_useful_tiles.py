"""Our useful tiles against another library, which is compiled and so not on every Python."""

import pytest
from xiangting import PlayerCount, calculate_necessary_tiles

from parlour.core.mahjong.analysis.efficiency import outlook
from parlour.core.mahjong.tiles import KINDS
from tests.core.mahjong.analysis.test_peers import hands


@pytest.mark.parametrize("suits", ["mpsz", "mz", "p"])
@pytest.mark.parametrize("size", [13, 10, 4])
def test_shanten_and_useful_tiles_are_those_of_xiangting(size, suits):
    for hand, counts in hands(size, suits):
        # Its seven pairs are the Japanese ones, in which four alike are not two pairs.
        if size < 13 or max(counts) < 3:
            steps, needed = calculate_necessary_tiles(counts, PlayerCount.FOUR)
            useful = [tile for index, tile in enumerate(KINDS) if needed >> index & 1]
            left = outlook(hand)
            assert (left.shanten, list(left.useful)) == (steps - 1, useful), hand
