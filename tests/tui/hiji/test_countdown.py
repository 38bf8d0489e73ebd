import asyncio

import pytest

from tests.support import position
from tests.tui.sitting import sit

BANNER = "Press h or click here."


def two_cards_left(other="bot", **setup):
    return position("hiji", ["R1 G7", "Y2 Y3 Y4"], players=["Ann", other], top="R5", **setup)


async def test_the_countdown_starts_only_once_its_banner_is_painted():
    table = two_cards_left()
    async with sit(table) as ann:
        steps = len(table.steps)
        ann.send("enter")
        for _ in range(1000):
            await asyncio.sleep(0)
            if len(table.steps) > steps:
                break
        assert len(table.steps) > steps
        await ann.wait(60)  # a slow terminal
        assert BANNER in ann.screen
        assert "3.0 s" in ann.screen


async def test_the_seconds_and_the_bar_run_down():
    async with sit(two_cards_left(rules={"call_seconds": 10})) as ann:
        await ann.press("enter")
        full = ann.screen.text.count("█")
        await ann.wait(4)
        assert "6.0 s" in ann.screen
        assert ann.screen.text.count("█") < full


@pytest.mark.parametrize("means", ["key", "click"])
async def test_a_call_in_time_says_how_quick_it_was_and_the_banner_goes(means):
    table = two_cards_left()
    async with sit(table) as ann:
        await ann.press("enter")
        await ann.wait(2.5)
        await (ann.press("h") if means == "key" else ann.click(BANNER))
        assert "Called in " in ann.screen
        await ann.wait(5)
        assert "Called in" not in ann.screen
        assert table.state()["sizes"][0] == 1


async def test_a_missed_call_draws_two_cards():
    table = two_cards_left()
    async with sit(table) as ann:
        await ann.press("enter")
        await ann.wait(2.9)
        assert BANNER in ann.screen
        await ann.wait(0.5)
        assert "Too late: 2 cards drawn." in ann.screen
        assert table.state()["sizes"][0] == 3


async def test_the_countdown_comes_before_the_curtain():
    async with sit(two_cards_left("Bo")) as people:
        await people.press("enter", "enter")
        assert BANNER in people.screen
        assert "Pass to" not in people.screen
        await people.press("h")
        assert "Pass to Bo" in people.screen


async def test_neither_help_nor_the_menu_can_cover_the_countdown():
    async with sit(two_cards_left()) as ann:
        await ann.press("enter")
        for key in "?", "escape":
            await ann.press(key)
            assert BANNER in ann.screen
