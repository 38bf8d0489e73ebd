"""The table beside the coach's panel."""

import pytest

from tests.support import position
from tests.tui.mahjong.test_coach import MCR, STRAIGHT, on_turn
from tests.tui.sitting import sit


@pytest.mark.parametrize(("ruleset", "minimum"), [("mcr", "min 8 fan"), ("hongkong", "min 3")])
async def test_the_centre_keeps_the_round_and_the_minimum_beside_the_panel(ruleset, minimum):
    players = ["Ann", "bot", "bot", "bot"]
    table = position("mahjong", None, players=players, rules=MCR | {"ruleset": ruleset})
    async with sit(table, size=(120, 35), pace="slow") as ann:
        assert "Coach" in ann.screen
        assert "E round" in ann.text_of("Felt")
        assert minimum in ann.text_of("Felt")


async def test_a_replays_panel_takes_back_the_room_of_the_reviews_comments():
    table = on_turn(STRAIGHT, moves=["0 discard 2m"])
    async with sit(opening=lambda app: app.replay(table), size=(100, 30)) as ann:
        await ann.wait(1)
        assert not ann.app.screen.game_view.has_class("-cornered")
        await ann.press("e")
        assert ann.app.screen.game_view.has_class("-cornered")
