import pytest

from parlour.core.game.chance import Chance
from parlour.core.mahjong.analysis.efficiency import discards, is_complete, outlook
from parlour.core.mahjong.tiles import KINDS
from parlour.core.practice import drills


@pytest.mark.parametrize(
    ("level", "least", "most"), [("easy", 1, 2), ("medium", 3, 4), ("hard", 4, 9)]
)
def test_a_harder_waits_drill_has_more_waits(level, least, most):
    for seed in range(8):
        hand = drills.waits_drill(level, Chance(seed))
        waits = [tile for tile in KINDS if hand.count(tile) < 4 and is_complete([*hand, tile])]
        assert waits == list(outlook(hand).useful)
        assert len(hand) == 13
        assert least <= len(waits) <= most


@pytest.mark.parametrize("level", drills.LEVELS)
def test_a_discard_drill_has_one_or_two_answers_that_stand_out_less_when_hard(level):
    for seed in range(4):
        hand = drills.discard_drill(level, Chance(seed))
        best, left = drills.best_discards(hand), list(discards(hand).values())
        assert (len(hand), is_complete(hand)) == (14, False)
        assert len(best) in (1, 2)
        second = left[len(best)]
        close = second.shanten == left[0].shanten and left[0].copies - second.copies <= 3
        assert level == "medium" or close == (level == "hard")
