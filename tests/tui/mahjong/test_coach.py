"""The coach at the table."""

from unittest import mock

import pytest

from parlour.core.mahjong.ai.evaluation import evaluate
from tests.support import position
from tests.tui.sitting import sit

STRAIGHT = "23456m567p99s [789m]"
LOOSE = "159m19p1268s4567z"
WIDE = 140, 40


def ready(players=("Ann", "bot")):
    rules = {"ruleset": "mcr"}
    return position("mahjong", [STRAIGHT, LOOSE], players=players, rules=rules, wall="3z")


async def test_the_side_panel_is_worked_out_once_and_after_the_prompt_is_painted():
    prompted = []

    def watched(*arguments):
        prompted.append(any("Your turn" in frame for frame in frames))
        return evaluate(*arguments)

    async with sit(ready(("Ann", "bot")), size=(80, 24)) as ann:
        frames = ann.film()
        with mock.patch("parlour.core.mahjong.ai.evaluation.evaluate", watched):
            await ann.resize(WIDE)
            await ann.press("home", "right", "end")
        assert prompted == [True]
        assert ann.screen.text.count("danger") == 3
        for words in "after West wind", "18 fan  wins", "3 fan  5 short":
            assert words in ann.screen
        await ann.press("e")
        assert "Coach" not in ann.screen


@pytest.mark.parametrize("size", [(40, 24), (80, 20)], ids=str)
async def test_in_a_small_window_the_panel_is_one_key_away(size):
    async with sit(ready(), size=size) as ann:
        assert "Coach" not in ann.screen
        await ann.press("e")
        best = ann.screen.rows[ann.screen.find("Coach")[1] + 1]
        assert "West" in best
        assert "ready" in best


async def test_without_tips_there_is_no_panel_but_the_waits_are_shown():
    async with sit(ready(("Ann", "Bo")), size=WIDE) as people:
        await people.press("enter", "e")
        assert "wins 18 fan" in people.screen
        assert "Coach" not in people.screen


async def test_after_a_tip_enter_declares_the_advised_gang():
    table = position(
        "mahjong", ["123456m23p99s777z", LOOSE[:-2] + "1z"], players=["Ann", "bot"], wall="7z"
    )
    async with sit(table, pace="slow") as ann:
        await ann.press("t", "enter")
        assert str(table.steps[1].move) == "gang 7z"
