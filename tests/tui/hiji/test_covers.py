"""What lies over the table in play leaves one's own hand in view."""

import pytest

from tests.support import position
from tests.tui.sitting import sit


@pytest.mark.parametrize("size", [(40, 24), (40, 40), (80, 20), (80, 24), (140, 40), (200, 55)])
async def test_the_other_hands_and_the_banner_end_where_the_hand_begins(size):
    rules = {"open_hands": True}
    table = position("hiji", ["R1 G3", "R3 B7 B8"], top="R5", players=["Ann", "bot"], rules=rules)
    async with sit(table, size=size) as ann:
        for key, cover in ("v", "AllHands"), ("enter", "Banner"):
            await ann.press(key)
            area, hand = (ann.app.screen.query_one(name).region for name in (cover, "CardHand"))
            assert (area.bottom, area.width) == (hand.y, size[0])
            assert 1 <= area.y < hand.y - 4
