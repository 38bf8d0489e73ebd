"""A still frame of the felt tells what has just happened, and to whom."""

import re

import pytest

from parlour.core.play.rivalry import Rivalry
from parlour.tui.hiji.felt import Felt
from tests.support import position
from tests.tui.sitting import sit

SIZES = [(40, 24), (80, 20), (80, 24), (100, 30), (120, 35), (200, 55)]
FOUR = "Ann", "bot", "bot", "bot"


def hit_by_lena(**options):
    hands = ["R1 R7 Y7", "R2 B2 B3 B4", "R3 B6 Y3 Y4", "W+4 B7 Y8 Y9"]
    moves = ["0 play R1", "1 play R2", "2 play R3", "3 play W+4 blue"]
    return sit(position("hiji", hands, players=FOUR, top="R5", moves=moves), **options)


@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_a_wild_draw_four_against_me_is_told_in_words(size):
    async with hit_by_lena(size=size, pace="slow") as ann:
        assert "took 4" in ann.screen
        assert "blue" in ann.screen
        assert "Lena hits you for four." in ann.screen


async def test_what_hit_me_is_told_after_a_lap_of_instant_bots_until_i_move():
    async with hit_by_lena(pace="instant") as ann:
        await ann.wait(1)
        assert "Lena hits you for four. Your turn" in ann.screen
        assert "took 4" in ann.screen
        await ann.press("d")
        assert "hits you" not in ann.screen
        assert "took 4" not in ann.screen


async def test_blows_in_a_row_are_added_up():
    moves = ["0 play R1", "1 play W+4 blue", "1 play W+4 blue", "1 play Bskip", "1 play B2"]
    hands = ["R1 R2 R3", "W+4 W+4 Bskip B2 B3 B4"]
    async with sit(position("hiji", hands, players=FOUR[:2], top="R5", moves=moves)) as ann:
        assert "Mei hits you for 8 cards. Mei skips you." in ann.screen
        assert "took 8" in ann.screen


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize(
    ("card", "words"), [("Rskip", "skipped"), ("R+2", "2 to draw"), ("Rrev", "reversed")]
)
async def test_my_action_card_leaves_a_stamp_and_an_undo_takes_it_off(size, card, words):
    hands = [f"{card} G1 G2", "Y1 Y2", "Y3 Y4", "Y5 Y6"]
    async with sit(position("hiji", hands, players=FOUR, top="R5"), size=size, pace="slow") as ann:
        await ann.press("enter")
        assert words in ann.screen
        await ann.press("u")
        assert words not in ann.screen


@pytest.mark.parametrize("size", SIZES[:4], ids=str)
@pytest.mark.parametrize("count", [3, 10, 18])
async def test_a_count_has_a_mark_for_every_card_or_none(size, count):
    cards = " ".join([colour + rank for colour in "YB" for rank in "123456789"][:count])
    table = position("hiji", ["G1 G2", cards, "G3", "G4"], players=FOUR, top="R5")
    async with sit(table, size=size) as ann:
        x, y = ann.screen.find("Mei")
        figure, marks = re.match(r"(\d+) ?(▌*)", ann.screen.rows[y + 1][x:]).groups()
    assert int(figure) == count
    assert len(marks) in (0, count)


async def test_at_80_columns_the_log_is_two_lines_under_the_felt_until_it_is_scrolled():
    async with hit_by_lena(size=(80, 24), pace="slow") as ann:
        assert ann.screen.find("Lena throws Wild Draw Four")[0] == 1
        assert "Kofi throws" not in ann.screen
        await ann.press("up")
        assert ann.screen.find("Kofi throws")[0] > 50


async def test_a_large_plate_has_my_record_against_the_bot():
    async with hit_by_lena(size=(120, 35), pace="slow") as ann:
        felt = ann.app.screen.query_one(Felt)
        felt.value.rivalries = {"Kofi": Rivalry(games=5, wins=3, losses=2)}
        felt.repaint()
        await ann.settle()
        x, y = ann.screen.find("Kofi bot")
        assert ann.screen.find("you lead 3-2") == (x, y + 3)


async def test_a_phone_tells_who_reversed_on_a_last_card_and_which_way_play_runs():
    hands = ["Rrev G2", "Y1 Y2", "Y3 Y4", "R1 R2"]
    table = position("hiji", hands, top="R5", moves=["0 play Rrev", "0 hiji"], players=FOUR[::-1])
    async with sit(table, size=(40, 24), pace="slow") as ann:
        assert "reversed" in ann.screen
        assert re.search(r"▶▶ ▶Ann .* ▶▶", ann.screen.text), ann.screen


async def test_the_colour_in_play_stands_clear_of_my_plate():
    async with hit_by_lena(size=(80, 24), pace="slow") as ann:
        assert ann.screen.find("blue in play")[1] < ann.screen.find("6 cards")[1] - 1


async def test_a_debt_takes_one_row_of_a_phones_prompt():
    hands = ["R+2 G2 G3", "Y+2 Y2"]
    table = position("hiji", hands, top="R5", moves=["0 play R+2"], players=["bot", "Ann"])
    async with sit(table, size=(40, 24), pace="slow") as ann:
        assert "Draw 2, or throw a Draw Two." in ann.screen
