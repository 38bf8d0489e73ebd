"""A hand is called ready only if it is one tile from a win, on a screen and in lines of text."""

import pytest

from tests.support import position
from tests.tui.plain.test_table import heard
from tests.tui.sitting import sit

LOOSE = "147m258p139s1234z"


@pytest.mark.parametrize(
    ("hand", "said"),
    [("123m456m789m67s99p", "Ready:"), ("[234m] [666s] 234p67s88m", "No win:")],
)
async def test_a_hand_whose_waits_are_all_too_small_is_not_ready(hand, said):
    def table():
        rules = {"ruleset": "mcr", "flowers": False}
        return position("mahjong", [hand, LOOSE], players=["Ann", "bot"], rules=rules, wall="7z")

    async with sit(table(), pace="slow") as ann:
        assert ("Ready" in ann.screen) == (said == "Ready:")
        assert ("Not ready" in ann.screen or "No win:" in ann.screen) == (said == "No win:")
    assert f"Discard Red dragon. {said} 5 bamboos" in heard(table(), "look\n")
