"""What a table shows of flowers, the minimum, face-down Gangs and each rule set's score."""

from unittest import mock

import pytest

from parlour.core.mahjong.settlement import waits_now
from parlour.tui.paint.look import in_ascii
from tests.support import position
from tests.tui.sitting import sit

LOOSE = "159m19p1268s4567z"
SMALL = "23m567p123s99s [789m]"  # 1m makes 4 fan, and 4m makes 2
STRAIGHT = "23456m567p99s [789m]"  # only 1m makes a Pure Straight
GANG = "1111z28m28p23678s"
MCR = {"ruleset": "mcr"}
ALONE = ["Ann", "bot"]


def table(hands, wall, rules=MCR, players=ALONE, moves=()):
    return position("mahjong", hands, players=players, rules=rules, wall=wall, moves=moves)


def row_with(screen, text):
    return screen.rows[screen.find(text)[1]]


@pytest.mark.parametrize("size", [(80, 23), (80, 24), (140, 40)])
async def test_flowers_lie_by_their_owner_and_the_log_tells_of_them(size):
    game = table([f"{SMALL} 1234567f", LOOSE], "8f 3z")
    async with sit(game, pace="slow", size=size) as ann:
        _, y = ann.screen.find("✿×8")
        assert abs(y - ann.screen.find("▶Ann")[1]) <= 2
        assert "You set aside the Winter" in ann.screen


def test_in_ascii_a_flower_is_not_taken_for_a_tile_of_a_suit():
    pen = ("ink-red", "ivory", True)
    assert [text for text, _ in in_ascii([("✿1梅", pen), ("春夏", pen)])] == ["*1Pl", "SpSu"]


async def test_the_waits_follow_the_selected_discard_and_stay_on_anothers_turn():
    async with sit(table([STRAIGHT, LOOSE], "3z"), pace="slow") as ann:
        waits = row_with(ann.screen, "Ready:")
        assert "1萬 wins 18 fan" in waits
        assert "4萬 too small at 3 fan" in waits
        with mock.patch("parlour.tui.mahjong.readiness.waits_now", wraps=waits_now) as worked_out:
            await ann.press("home")
            assert "Ready:" not in ann.screen
            await ann.press("end", "home", "end")
        assert worked_out.call_count == 1
        await ann.press("enter")
        assert "Mei is playing" in ann.screen
        assert row_with(ann.screen, "Ready:") == waits


async def test_nine_waits_fit_on_one_line():
    async with sit(table(["1112345678999p", "159m19s2268s4567z"], "3z")) as ann:
        assert "wins: 1● 2● 3● 4● 5● 6● 7● 8● 9●" in " ".join(row_with(ann.screen, "wins:").split())


async def test_a_table_with_no_minimum_keeps_the_waits_to_the_coach():
    async with sit(table([STRAIGHT, LOOSE], "3z", rules={})) as ann:
        assert "Your turn" in ann.screen
        assert "Ready:" not in ann.screen


async def test_a_complete_hand_that_is_too_small_says_why_even_with_the_panel():
    async with sit(table([SMALL, LOOSE], "4m"), pace="slow") as ann:
        assert "Complete, but 3 fan of the 8 needed." in ann.screen
        assert "Hu" not in ann.screen
        await ann.press("e")
        assert "Complete, but 3 fan of the 8 needed." in ann.screen
        assert "too small" in ann.screen


async def test_at_one_keyboard_only_its_owner_learns_that_a_discard_was_too_small():
    hands = [LOOSE, "28m28p23678s1237z", SMALL]
    async with sit(table(hands, "4m 6z 6z", players=["Ann", "Bo", "Cy"])) as people:
        frames = people.film()
        await people.press("enter", "enter", "enter", "enter")
        assert "Pass to Cy" in people.screen
        assert not any("Complete" in frame or "Ready" in frame for frame in frames)
        await people.press("enter")
        words = " ".join(people.screen.text.split())
        assert "With Ann's 4萬: Complete, but 2 fan of the 8 needed." in words
        assert "1萬 too small at 4 fan" in people.screen


async def test_a_face_down_gang_is_not_shown_or_told_until_the_hand_ends():
    moves = ["0 gang 1z", "0 discard 6z"]
    game = table([GANG, STRAIGHT], "3z 6z 1m", players=["bot", "Ann"], moves=moves)
    async with sit(game, pace="slow") as ann:
        assert "Gang!" in ann.screen
        frames = ann.film()
        await ann.press("up", "up", "up", "home", "end")
        ann.app.replay(ann.app.screen.session.link.history())
        await ann.settle()
        await ann.press("end", "s", "v", "escape")
        assert any("Mei declares a Gang, face down." in frame for frame in frames)
        assert not any("東" in frame or "East wind" in frame for frame in frames)
        await ann.press("h", "enter")
        assert "(East×4)" in ann.screen


@pytest.mark.parametrize(
    ("rules", "hand", "tile", "button", "lines"),
    [
        ({}, STRAIGHT, "1m", "19 fan", ["16 Pure Straight", "27 from Mei"]),
        (MCR, "147m258p369s1234z 12f", "5z", "27 fan", ["Knitted Tiles", "25 without flowers"]),
        (
            {"ruleset": "hongkong", "limit": 5},
            "1235699p [444p] [678p]",
            "7p",
            "5 faan",
            ["7 Full Flush", "One suit and no honours", "9, cut to the limit", "48 from Mei"],
        ),
    ],
)
async def test_hu_says_its_worth_and_the_end_itemises_it(rules, hand, tile, button, lines):
    moves = ["0 discard 1s", "1 discard 1s"]  # a win on the first pick-up can be worth more
    async with sit(table([hand, "159m18p1268s4567z"], f"1s 1s {tile}", rules, moves=moves)) as ann:
        await ann.click(f"Hu, {button}")
        for text in (f"─ {button} ─", *lines):
            assert text in ann.screen


async def test_a_dealer_who_stays_adds_a_hand_to_the_count():
    rules = {"ruleset": "hongkong", "rounds": 1}
    async with sit(table(["1235699p [444p] [678p]", LOOSE], "7p", rules)) as ann:
        assert "hand 1/2" in ann.screen
        await ann.press("h", "n")
        assert "hand 2/3" in ann.screen
        assert "You stay East." in ann.screen
