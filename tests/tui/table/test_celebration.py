"""A win looks like one at every size, and a loss does not."""

import re

import pytest

from parlour.tui.table.end_cover import EndCover
from tests.snapshots.endings import CARDS, hiji_ended, mahjong_ended
from tests.support import position
from tests.tui.sitting import sit

SIZES = [(40, 24), (80, 20), (80, 24), (120, 35), (200, 55)]


def confetti(you):
    """How many cells of the felt have a card's colour on them."""
    canvas = you.app.screen.query_one(EndCover).canvas
    pens = (pen for row in canvas.pens for pen in row)
    return sum(ink in ("red", "yellow", "green", "blue") and on == "felt" for ink, on, _ in pens)


@pytest.mark.parametrize("ended", [hiji_ended, mahjong_ended])
async def test_only_a_win_has_stars_and_confetti_and_both_have_the_tally(ended):
    async with sit(ended(won=True)) as ann:
        for size in SIZES:
            await ann.resize(size)
            assert "★  You win!  ★" in ann.screen
            assert confetti(ann)
            assert "This sitting" in ann.screen
    async with sit(ended(won=False)) as ann:
        for size in SIZES:
            await ann.resize(size)
            assert "Mei wins!" in ann.screen
            assert "wins!  ★" not in ann.screen
            assert not confetti(ann)
            assert "sitting" in ann.screen  # which is a column of the payments beside a deal-in


async def test_the_losers_faces_fall_and_each_hand_says_what_it_brought():
    async with sit(hiji_ended(won=True), size=(120, 35)) as ann:
        assert ann.screen.text.count("T T") == 3
        assert re.search(r"6 cards.*\n?.* 104 ", ann.screen.text)


@pytest.mark.parametrize(("won", "giver"), [(True, "from Mei"), (False, "from you")])
async def test_the_winning_tile_says_who_gave_it(won, giver):
    async with sit(mahjong_ended(won=won)) as ann:
        x, _y = ann.screen.find(f"▲▲ {giver}")
        above = [tile for (at, _), tile in ann.screen.standing().items() if abs(at - x) <= 1]
        assert above == ["1s"]


async def test_a_watcher_gets_no_confetti():
    table = position("hiji", CARDS, players=["bot"] * 4, top="R1", moves=["0 play R5"])
    async with sit(table) as watcher:
        assert "Mei wins!" in watcher.screen
        assert not confetti(watcher)


@pytest.mark.parametrize("skipped", [False, True])
async def test_the_shower_ends_by_itself_or_at_a_key_and_leaves_the_still(skipped):
    table = position("hiji", CARDS[:2], players=["Ann", "bot"], top="R1")
    async with sit(table, pace="normal", size=(120, 35)) as ann:
        await ann.wait(3)
        await ann.press("enter")
        await ann.wait(ann.app.think_seconds)
        still = ann.text_of(EndCover)
        await ann.wait(0.5)
        assert ann.text_of(EndCover) != still
        await (ann.press("right") if skipped else ann.wait(0.6))
        assert ann.text_of(EndCover) == still
        await ann.wait(0.1)
        assert ann.text_of(EndCover) == still
