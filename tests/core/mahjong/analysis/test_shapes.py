import pytest

from parlour.core.game.chance import Chance
from parlour.core.mahjong.analysis.efficiency import discards, is_complete, shanten
from parlour.core.mahjong.analysis.packed import pack, unpack
from parlour.core.mahjong.analysis.shapes import KNITTED, SETS_AND_PAIR, USUAL, nearest
from parlour.core.mahjong.tiles import ORPHANS, WALL, in_order
from tests.wins import mcr_wins


@pytest.mark.parametrize("shapes", [USUAL, [SETS_AND_PAIR], KNITTED])
def test_the_spare_tiles_are_the_discards_that_lose_no_step(shapes):
    narrow = [tile for tile in WALL if tile in ORPHANS or tile[1] == "p"]
    for seed in range(40):
        tiles = Chance(seed).shuffled(narrow if seed % 2 else WALL)[: 14 - seed // 32 * 3]
        left = discards(tiles, shapes=shapes)
        steps, _, spare = nearest(shapes, pack(tiles), len(tiles) // 3)
        assert unpack(spare) == in_order(tile for tile in left if left[tile].shanten == steps)


@pytest.mark.parametrize("shape", [*USUAL, *KNITTED])
def test_tiles_can_be_laid_out_in_a_shape_just_when_they_fit_it(shape):
    answers = set()
    for hand, tile, _ in mcr_wins(400, seed=3):
        tiles = in_order([*hand.concealed, tile])
        complete = shanten(tiles, hand.melds, [shape]) == -1
        assert is_complete(tiles, [shape]) == complete
        answers.add(complete)
    assert answers == {True, False}
