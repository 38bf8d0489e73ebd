"""Each table rule's prompt, by keys and by the mouse, and its line in the log."""

import pytest

from tests.support import position
from tests.tui.sitting import sit

by_both = pytest.mark.parametrize("mouse", [False, True], ids=["keys", "mouse"])


def hiji(rule, *hands, players=("Ann", "bot"), **setup):
    """The bots never move, since these tests let no time pass."""
    table = position("hiji", hands, players=players, top="R3", rules={rule: True}, **setup)
    return sit(table, pace="slow")


def log(ann):
    """The log's two lines, joined."""
    return ann.screen.log


async def choose(ann, mouse, key, button):
    await (ann.click(button) if mouse else ann.press(key))


@by_both
async def test_a_mixed_throw_is_gathered_in_the_order_chosen(mouse):
    async with hiji("mixed_throw", "R5 Y5 G5 B1 B2", "Y1 Y2") as ann:
        await choose(ann, mouse, "a", "Add more")
        if mouse:
            await ann.point_and_click("green")
            await ann.point_and_click("yellow")
        else:
            await ann.press("right", "right", "a", "left", "space")
        await choose(ann, mouse, "enter", "Play 3 cards")
        assert "You throw 3 cards: red 5 green 5 yellow 5." in ann.screen
        assert "yellow in play" in ann.screen


@by_both
async def test_a_free_throw_can_take_all_that_fit(mouse):
    async with hiji("free_throw", "R5 R7 G3 B1 B2", "Y1 Y2") as ann:
        await choose(ann, mouse, "a", "Add more")
        await choose(ann, mouse, "m", "Add all")
        await choose(ann, mouse, "enter", "Play 3 cards")
        assert "You throw 3 cards: red 5 red 7 green 3." in ann.screen


async def test_a_card_that_does_not_belong_stays_out_and_escape_takes_the_throw_back():
    async with hiji("mixed_throw", "R5 G5 B1 B2", "Y1 Y2") as ann:
        await ann.press("a", "end", "space")
        assert "Play 1 card" in ann.screen
        await ann.press("escape")
        assert "Your turn" in ann.screen


def after_a_four(rule, thrower, hand):
    return hiji(rule, thrower, hand, players=("bot", "Ann"), moves=["0 play W+4 blue"])


@by_both
async def test_a_four_answers_a_four(mouse):
    async with after_a_four("stack_fours", "W+4 B1 B2", "W+4 Y1 Y2") as ann:
        assert "Draw 4, or throw a Wild Draw Four." in ann.screen
        await choose(ann, mouse, "enter", "Play Wild Draw Four")
        await choose(ann, mouse, "g", "Green")
        assert "You throw Wild Draw Four for green." in ann.screen


@pytest.mark.parametrize(
    ("mouse", "kept", "verdict", "penalty"),
    [(False, "R1", "It was a bluff!", "Mei draws 4"), (True, "B1", "no bluff.", "You draw 6")],
)
async def test_a_challenge(mouse, kept, verdict, penalty):
    async with after_a_four("challenge", f"W+4 {kept} B2", "Y1 Y2") as ann:
        assert "Draw 4, or call the bluff." in ann.screen
        await choose(ann, mouse, "x", "Challenge")
        for words in "You challenge Mei's card.", verdict, penalty:
            assert words in log(ann)


@by_both
async def test_drawing_to_match_offers_the_last_card(mouse):
    async with hiji("draw_to_match", "B1 B2", "Y1 Y2", pile="G8 Y9 R9") as ann:
        await choose(ann, mouse, "d", "Draw")
        assert "You draw 3 cards: green 8 yellow 9 red 9." in ann.screen
        assert "Play red 9" in ann.screen


async def test_must_play_offers_no_draw_and_says_why():
    async with hiji("must_play", "R1 B2 B4", "Y1 Y2") as ann:
        assert "must play on" in ann.screen.rows[0]
        assert "Draw" not in ann.screen
        await ann.press("d")
        assert "you must throw a card that fits" in ann.screen


@by_both
async def test_a_seven_asks_whose_hand_to_take_even_at_a_full_table(mouse):
    hands = "R7 B1 B2", "Y1", "Y2", "Y4", "Y5", "G1 G2 G4 G5"
    async with hiji("seven_zero", *hands, players=["Ann", *["bot"] * 5]) as ann:
        await ann.press("enter")
        assert "Swap hands with whom?" in ann.screen
        await choose(ann, mouse, "5", "(4)")
        assert "hand in a swap." in ann.screen
        assert "green" in ann.screen
        assert "blue" not in ann.screen


async def test_a_zero_passes_the_hands():
    async with hiji("seven_zero", "R0 B1 B2", "G1 G2") as ann:
        await ann.press("enter")
        assert "Every hand moves on." in ann.screen
        assert "green" in ann.screen


@by_both
async def test_a_false_call_is_punished_once(mouse):
    async with hiji("false_call", "R1 B2 B4", "Y1 Y2", pile="G8 Y9") as ann:
        await choose(ann, mouse, "h", "call HIJI")
        assert "You call HIJI falsely, and draw 2 cards" in log(ann)
        await ann.press("h")
        assert "leaves you one card" in ann.screen


@by_both
async def test_open_hands_can_be_looked_at_and_need_no_curtain(mouse):
    async with hiji("open_hands", "R1 B2", "G8 G9", players=["Ann", "Bo"]) as people:
        assert "Pass to" not in people.screen
        assert "green 8 9" in people.screen
        await choose(people, mouse, "v", "v hands")
        assert people.screen.text.count("green") == 2
