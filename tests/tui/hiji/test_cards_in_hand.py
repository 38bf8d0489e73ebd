"""The hand as a player reads it: new cards, the colour picker, and throws that are too wide."""

import re

import pytest
from textual.geometry import Region

from parlour.core.hiji.cards import COPIES
from parlour.tui.hiji.art import paint_card
from parlour.tui.hiji.hand import CardHand
from parlour.tui.hiji.swatches import Naming, paint_swatches
from parlour.tui.paint.text import unstyled
from parlour.tui.text.hiji.inline import by_colour
from tests.snapshots.worst_cases import FORTY_CARDS
from tests.strict_canvas import StrictCanvas
from tests.support import position
from tests.tui.sitting import sit

CODE = re.compile(r"\b[RYGB](\d|Sk|Rv|skip|rev|\+2)|\bW\+4")
PHONE_AND_UP = (40, 24), (80, 24), (120, 35)


def hiji(hand, other="Y1 Y2 Y3", players=("Ann", "bot"), size=(80, 24), **setup):
    """The bot never moves, since these tests let no time pass."""
    table = position("hiji", [hand, other], players=players, top="R5", **setup)
    return sit(table, pace="slow", size=size)


def hit_by_a_four(*later, players=("bot", "Ann"), **options):
    moves = ["0 play W+4 blue", "0 play B1", *later]
    hands = "W+4 B1 B2 B4 B6", "R9 B7"
    return hiji(*hands, players, pile="R9 Y3 G3 B3 G8", moves=moves, **options)


def new_tags(you):
    return you.text_of(CardHand).count("new")


@pytest.mark.parametrize("size", [(3, 2), (4, 2), (3, 4), (6, 4), (5, 5), (8, 5), (8, 7), (11, 9)])
@pytest.mark.parametrize("ascii_only", [False, True])
def test_no_two_cards_look_alike_without_their_colours(size, ascii_only):
    pictures = set()
    for card in COPIES:
        canvas = StrictCanvas(*size, "felt", ascii_only=ascii_only, shades=False)
        paint_card(canvas, canvas.region, card)
        picture = "\n".join(map("".join, canvas.chars))
        assert not canvas.faults
        assert not CODE.search(picture)
        pictures.add(picture)
    assert len(pictures) == len(COPIES)


def test_a_hand_in_words_names_each_colour_once():
    hand = "W+4", "Rskip", "B+2", "R1", "W"
    assert unstyled(by_colour(hand)) == "red 1 Skip blue +2 Wild +4"


@pytest.mark.parametrize("size", PHONE_AND_UP)
async def test_forty_cards_show_no_code(size):
    async with hiji(FORTY_CARDS, "Y8 Y9", size=size) as ann:
        assert not CODE.search(ann.screen.text), ann.screen
        await ann.press("end")
        assert not CODE.search(ann.screen.text), ann.screen


@pytest.mark.parametrize("size", PHONE_AND_UP)
async def test_cards_drawn_before_a_resume_are_new_until_the_next_move(size):
    async with hit_by_a_four(size=size) as ann:
        assert new_tags(ann) == 4  # one of the two red 9s is old
        await ann.press("right", "enter")
        assert "blue 7" in ann.screen
        assert new_tags(ann) == 0


async def test_a_draw_is_a_move_and_leaves_only_its_own_card_new():
    async with hit_by_a_four() as ann:
        await ann.press("d")
        assert new_tags(ann) == 1


async def test_new_cards_wait_behind_the_curtain():
    async with hit_by_a_four(players=("Bo", "Ann")) as people:
        assert new_tags(people) == 0
        await people.wait(1)
        await people.press("enter")
        await people.wait(1)
        assert new_tags(people) == 4, people.screen


async def test_a_hand_taken_in_a_swap_has_no_new_cards():
    moves = ["0 draw", "1 play R7", "1 swap 0"]
    rules = {"seven_zero": True}
    async with hiji("G1 G2", "R7 G8 Y2", pile="G8", moves=moves, rules=rules) as ann:
        assert "yellow" in ann.text_of(CardHand), ann.screen
        assert new_tags(ann) == 0


@pytest.mark.parametrize("size", PHONE_AND_UP)
@pytest.mark.parametrize("colour", ["Red", "Yellow", "Green", "Blue"])
async def test_a_click_on_a_swatch_names_its_colour(size, colour):
    table = position("hiji", ["G1 G2 W", "Y1 Y2"], players=["Ann", "bot"], top="R5")
    async with sit(table, pace="slow", size=size) as ann:
        await ann.press("enter")
        assert ann.screen.text.count("in hand") == 4
        await ann.point(colour)
        assert f"▶ {colour}" in ann.screen
        await ann.click(f"▶ {colour}")
        assert table.state()["colour"] == colour.lower()
        assert table.state()["top"] == "W"
        assert "in hand" not in ann.screen


async def test_the_arrows_move_among_the_swatches():
    async with hiji("G1 G2 W") as ann:
        await ann.press("enter")
        for key, lit in ("up", "Red"), ("right", "Yellow"), ("down", "Blue"), ("left", "Green"):
            await ann.press(key)
            assert f"▶ {lit}" in ann.screen
        await ann.press("end", "enter")
        assert "You throw Wild for blue." in ann.screen


def test_a_swatch_too_low_for_a_numeral_counts_in_words():
    canvas = StrictCanvas(30, 5, "felt")
    paint_swatches(canvas, Region(0, 0, 30, 5), Naming("red", (1, 13, 2, 0)))
    text = "".join(map("".join, canvas.chars))
    assert re.findall(r"(\d+) in hand", text) == ["1", "13", "2", "0"]
    assert not canvas.faults


@pytest.mark.parametrize("key", ["a", "m", "space", "2"])
@pytest.mark.parametrize(
    ("hand", "said"),
    [
        ("R7 G7 B1", 'needs "Throw together" set to "cards of one number"'),
        ("R7 R8 B1", 'needs "Throw together" set to "any that fit"'),
        ("R7 G8 B1", 'no such throw. "Throw together" is set to "identical cards"'),
    ],
)
async def test_a_throw_that_is_too_wide_names_the_rule(hand, said, key):
    async with hiji(hand) as ann:
        await ann.press(key)
        assert said in ann.screen
        assert "You throw" not in ann.screen


async def test_a_card_clicked_into_a_throw_names_the_rule_that_would_take_it():
    async with hiji("R7 G7 B5", rules={"mixed_throw": True}) as ann:
        await ann.press("a")
        await ann.click("blue")
        assert 'set to "any that fit"' in ann.screen


async def test_a_tap_on_a_second_card_of_one_number_hints_at_the_rule():
    async with hiji("R7 G7 B1") as ann:
        await ann.click(ann.screen.cursor())
        await ann.click("green")
        assert 'set to "cards of one number"' in ann.screen


async def test_a_wider_throw_of_a_card_that_does_not_fit_says_that_first():
    async with hiji("R7 G1 B1") as ann:
        await ann.press("end", "a")
        assert "The blue 1 does not fit" in ann.screen


async def test_the_cheat_key_names_its_rule():
    async with hiji("R7 G1") as ann:
        await ann.press("c")
        assert 'Cheating needs "Cheat menu" turned on' in ann.screen
