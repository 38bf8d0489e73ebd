"""Several people at one keyboard."""

import re

import pytest

from parlour.core.mahjong.notation import parse_tiles
from tests.support import position
from tests.tui.sitting import sit

# A suit each, so that one tile tells whose hand is on the screen.
HANDS = {"Ann": "1122445578899m", "Bo": "1122445578899p", "Cy": "1122445578899s"}


def glimpses(frames, owners):
    """What the frames showed, in order and without repeats: curtains, and whose hands."""
    seen = []
    for frame in frames:
        for sight in [*re.findall(r"Pass to \w+", frame.text)[:1], *owners(frame)]:
            if seen[-1:] != [sight]:
                seen.append(sight)
    return seen


async def test_no_frame_of_a_hiji_game_shows_a_hand_before_its_curtain_is_lifted():
    table = position("hiji", ["R1 R2 G7 G8", "R3 R4 B7 B8"], top="R5")
    colours = {"Ann": "green", "Bo": "blue"}
    async with sit(table, pace="normal") as people:
        frames = people.film()
        for _ in range(6):
            await people.press("enter")
            await people.wait(0.3)
    seen = glimpses(frames, lambda frame: [who for who in colours if colours[who] in frame])
    assert seen == ["Pass to Ann", "Ann", "Pass to Bo", "Bo", "Pass to Ann", "Ann", "Pass to Bo"]


async def test_no_frame_of_a_mahjong_game_shows_a_hand_before_its_curtain_is_lifted():
    def owners(frame):
        return [who for who in HANDS if set(parse_tiles(HANDS[who])) & set(frame.tiles().values())]

    async with sit(position("mahjong", HANDS.values(), wall="1234z")) as people:
        frames = people.film()
        for _ in range(3):
            await people.click("Show my hand")
            await people.click("Discard")
    turns = [sight for who in HANDS for sight in (f"Pass to {who}", who)]
    assert glimpses(frames, owners) == [*turns, "Pass to Ann"]


async def test_the_table_stays_in_view_but_a_drawn_card_stays_secret():
    async with sit(position("hiji", ["G7 G8", "Y7 Y8"], top="R5", pile="B9")) as people:
        await people.press("enter", "d")
        assert "You drew blue 9, which does not fit." in people.screen
        assert "Pass to" not in people.screen
        await people.press("enter")
        assert "Pass to Bo" in people.screen
        assert "red in play" in people.screen
        for _ in range(2):
            assert "Ann draws a card." in people.screen
            assert "blue" not in people.screen
            await people.press("enter")


async def test_a_double_enter_does_not_lift_the_next_curtain():
    async with sit(position("hiji", ["R1 R2 R3", "B7 B8"], top="R5")) as people:
        await people.press("enter")
        people.send("enter")
        await people.press("enter")
        assert "Pass to Bo" in people.screen


async def test_a_claim_goes_straight_to_the_player_who_has_one():
    async with sit(position("mahjong", HANDS.values(), wall="9s")) as people:
        await people.press("enter", "enter")
        assert "Pass to Cy" in people.screen
        assert "Peng" not in people.screen
        await people.press("enter")
        assert "Yes: Peng" in people.screen


async def test_one_person_among_bots_meets_no_curtain():
    table = position("hiji", ["R1 R2 R3 R4", "R7 R8 R9"], players=["Ann", "bot"], top="R5")
    async with sit(table) as ann:
        frames = ann.film()
        await ann.press("enter")
    assert "Mei throws" in frames[-1]
    assert not any("Pass to" in frame for frame in frames)


async def test_a_doubled_enter_does_not_lift_the_next_curtain():
    async with sit(position("mahjong", HANDS.values(), wall="1234z"), pace="normal") as people:
        await people.press("enter")
        await people.wait(0.3)
        await people.press("enter")
        await people.repeat("enter", after=0.2)
        await people.wait(1)
        assert "Pass to Bo" in people.screen


async def test_a_held_enter_does_not_lift_the_curtain_when_it_begins_to_repeat():
    async with sit(position("mahjong", HANDS.values(), wall="1234z"), pace="normal") as people:
        await people.press("enter")
        await people.repeat("enter", after=0.03)
        await people.wait(1)
        assert "Pass to Ann" in people.screen


@pytest.mark.parametrize("pace", ["normal", "instant"])
@pytest.mark.parametrize("gaps", [[0.3], [0.8], [0.5, 0.5, 0.5], [1.5, 0.03, 0.03]], ids=str)
async def test_no_slow_double_and_no_held_key_lifts_the_curtain(pace, gaps):
    async with sit(position("hiji", ["R1 R2 R3", "B7 B8"], top="R5"), pace=pace) as people:
        await people.press("enter")
        await people.wait(1)
        await people.press("enter")
        for gap in gaps:
            await people.repeat("enter", after=gap)
        await people.wait(1)
        assert "Pass to Bo" in people.screen
        await people.repeat("enter", after=1)
        await people.wait(0.2)
        assert "Your turn, Bo" in people.screen


async def test_a_click_straight_after_a_move_does_not_lift_the_curtain():
    async with sit(position("mahjong", HANDS.values(), wall="1234z")) as people:
        await people.press("enter", "enter")
        await people.click("Show my hand", after=0.5)
        assert "Too soon" in people.screen
        await people.wait(1)
        assert "Too soon" not in people.screen
        assert "Pass to Bo" in people.screen
        await people.click("Show my hand", after=1)
        assert "Your turn, Bo" in people.screen


async def test_people_who_wait_for_a_bot_are_not_called_watchers():
    table = position("hiji", ["R1 R2 G7", "R3 B7 B8", "Y1 Y2 Y3"], players=["bot", "Ann", "Bo"])
    async with sit(table, pace="normal") as people:
        assert "No hand is shown yet" in people.screen
