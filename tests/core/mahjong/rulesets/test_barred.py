"""A special hand that does not win at this table is told so."""

import pytest

from parlour.core.game.errors import NotationError
from parlour.core.mahjong.analysis.query import analyse
from parlour.core.mahjong.rulesets.hongkong import HongKong
from parlour.core.mahjong.rulesets.mcr import Mcr
from parlour.core.mahjong.rulesets.query import score_text
from parlour.core.mahjong.rulesets.simple import Simple
from tests.support import position, refusal, refused

OFF = Mcr(special_hands=False)
# Each shape's words, thirteen tiles that wait for it, and the fourteenth.
HANDS = {
    "thirteen_orphans": ("thirteen orphans", "19m19p19s1234567z", "1m"),
    "seven_pairs": ("seven pairs", "1155m2288p99s112z", "2z"),
    "honours_and_knitted": ("honours and knitted tiles", "147m258p369s1234z", "5z"),
    "knitted_straight": ("a knitted straight", "147m258p369s1112z", "2z"),
}
OTHER_HAND = "2346m3467p24578s"


@pytest.mark.parametrize("shape", HANDS)
def test_score_and_analyse_name_the_shape_and_the_rule(shape):
    words, hand, tile = HANDS[shape]
    with refused(NotationError, f"complete as {words}, but the rule special_hands is off"):
        score_text(f"{hand} +{tile}", OFF)
    with refused(NotationError, f"lacks .* tiles.* ready for {words}, but the rule special_hands"):
        score_text(f"{hand} +5s", OFF)
    for text, shanten in (hand, 0), (hand + tile, -1), (hand[1:] + "5s", 1):
        barred = {"shape": shape, "shanten": shanten, "rule": "special_hands"}
        assert analyse(text, OFF)["barred"] == barred
        assert "barred" not in analyse(text, Mcr())


@pytest.mark.parametrize("ruleset", [Simple(), HongKong(), Simple(special_hands=False)])
@pytest.mark.parametrize("shape", ["honours_and_knitted", "knitted_straight"])
def test_a_knitted_hand_is_told_that_only_mcr_has_it(shape, ruleset):
    words, hand, tile = HANDS[shape]
    with refused(NotationError, f"complete as {words}, but that wins only with ruleset=mcr"):
        score_text(f"{hand} +{tile}", ruleset)
    assert analyse(hand, ruleset)["barred"]["rule"] == "ruleset"


@pytest.mark.parametrize("shape", HANDS)
def test_hu_at_the_table_is_refused_with_the_same_reason(shape):
    words, hand, tile = HANDS[shape]
    rules = {"ruleset": "mcr", "special_hands": False}
    table = position("mahjong", [hand, OTHER_HAND], rules=rules, wall=tile)
    assert f"complete as {words}, but the rule special_hands is off" in refusal(table, "0 hu")
    table = position("mahjong", [hand, OTHER_HAND], rules=rules, wall="5s")
    assert "needs a complete hand" in refusal(table, "0 hu")


@pytest.mark.parametrize("hand", ["112233m445566p7z", OTHER_HAND, "1m", "1155m"])
def test_nothing_is_said_of_a_shape_that_is_no_nearer_or_is_far_off(hand):
    assert "barred" not in analyse(hand, OFF)
