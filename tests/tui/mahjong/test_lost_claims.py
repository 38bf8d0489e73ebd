"""A claim that loses is told on the screen of its maker, and on no other."""

import pytest

from tests.core.play.test_asking import CHI, HU, HU_OR_CHI, PENG, offered
from tests.support import play
from tests.tui.sitting import sit


@pytest.mark.parametrize("size", [(40, 24), (80, 24), (140, 40)], ids=str)
async def test_a_claim_that_loses_to_a_bot_is_told_above_the_prompt(size):
    table = offered(HU_OR_CHI, PENG, players=["bot", "Ann", "bot"])
    play(table, "2 peng 6s")
    async with sit(table, size=size, pace="normal") as ann:
        await ann.wait(1)
        await ann.press("2")
        prompt = ann.app.screen.query_one("PromptBar").canvas
        assert "Your Chi loses to Kofi's Peng" in "".join(prompt.chars[0])


async def test_a_lost_hu_is_told_though_the_hands_cover_the_log():
    table = offered(HU_OR_CHI, HU, players=["bot", "bot", "Ann"])
    play(table, "1 hu")
    async with sit(table) as ann:
        assert "Your Hu loses to Kofi, who would play sooner." in ann.screen


async def test_at_one_keyboard_the_peng_is_asked_for_and_the_chi_is_kept_secret():
    async with sit(offered(CHI, PENG)) as people:
        frames = people.film()
        assert "Pass to Cy" in people.screen
        await people.press("enter")
        await people.press("y")
        assert "with Peng" in people.screen
    assert not any("Chi" in frame or "Pass to Bo" in frame for frame in frames)


async def test_an_earlier_loss_is_not_on_the_screen_that_ends_the_hand():
    table = offered(CHI, PENG, "234678m678p11z55z", players=["bot", "Ann", "bot", "bot"])
    play(table, "1 chi 456s", "2 peng 6s", "2 discard 5z", "3 hu")
    async with sit(table) as ann:
        assert "Lena wins!" in ann.screen
        assert "loses" not in ann.screen
