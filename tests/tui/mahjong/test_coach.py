"""The coach at the table."""

import re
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


def far_from_ready(hand):
    rules = {"ruleset": "mcr", "flowers": False}
    return position("mahjong", [hand, LOOSE], players=("Ann", "bot"), rules=rules, wall="3z")


async def test_under_a_minimum_the_useful_tiles_are_those_of_the_tip():
    async with sit(far_from_ready("123m46p79s22z666m6z"), size=WIDE) as ann:
        await ann.press("t")
        assert "(get 5● 8▮)" in ann.screen
        x, top = ann.screen.find("Useful")
        below = [t for (left, y), t in ann.screen.tiles().items() if left >= x and y == top + 2]
        assert below == ["5p", "8s"]


async def test_on_a_phone_a_long_tip_leaves_the_hand_in_view_and_ones_own_score_is_shown():
    names = "Ann", "bot", "bot", "bot"
    hands = ["346678m35p23s155z", LOOSE, "28m28p4799s12347z", "15m1267p4578s247z"]
    rules = {"ruleset": "mcr", "flowers": False, "rounds": 1}
    table = position("mahjong", hands, players=names, rules=rules, wall="2m")
    async with sit(table, size=(40, 24)) as ann:
        assert re.search(r"Ann +0 E", ann.screen.text)
        await ann.press("t")
        assert ann.screen.find("low risk")[1] - ann.screen.find("2 tiles from Mixed")[1] == 1
        assert "Discard East:" not in ann.screen
