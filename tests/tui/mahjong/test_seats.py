"""What lies by each player, and the look over all hands."""

from itertools import pairwise

import pytest

from tests.support import position
from tests.tui.sitting import sit
from tests.tui.table.test_fit import FOUR_GANGS, OTHERS, missing, thrown_until

LOOSE = "159m159p19s23467z"
RUNS = "159m19p4578s2467z"
READY = "234678m234p55z78s"


def after_a_chi():
    moves = ["0 discard 6s", "1 chi 456s", "1 discard 7z"]
    return position(
        "mahjong", [LOOSE[:-2] + "1z", RUNS], players=["Ann", "bot"], wall="6s 3m", moves=moves
    )


@pytest.mark.parametrize("size", [(40, 24), (80, 20), (80, 24), (140, 40), (200, 55)], ids=str)
async def test_a_claimed_discard_leaves_a_trace_and_its_set_names_the_feeder(size):
    async with sit(after_a_chi(), size=size) as ann:
        assert "→S" in ann.screen
        assert "from you" in ann.screen


async def test_the_trace_of_a_claimed_wind_is_not_read_as_a_word():
    hands = [LOOSE[:-2] + "1z", "159m19p4578s2447z"]
    moves = ["0 discard 4z", "1 peng 4z", "1 discard 7z"]
    table = position("mahjong", hands, players=["Ann", "bot"], wall="6s 3m", moves=moves)
    async with sit(table, size=(140, 40)) as ann:
        rows = ann.screen.text.splitlines()
        above = next(above for above, row in pairwise(rows) if "→S" in row)
        assert "北" in above
        assert "No" not in above


@pytest.mark.parametrize("size", [(40, 24), (80, 20)], ids=str)
@pytest.mark.parametrize("hands", [OTHERS[:2], [FOUR_GANGS, *OTHERS]], ids=["two", "four"])
async def test_discards_that_do_not_fit_are_one_key_away(size, hands):
    table = thrown_until(4, hands, ["Ann", *["bot"] * (len(hands) - 1)])
    discards = [tile for river in table.state()["discards"] for tile in river]
    async with sit(table, size=size) as ann:
        await ann.press("v")
        assert not missing(ann.screen, discards)


async def test_on_a_phone_the_first_tap_selects_even_after_pointing():
    table = position("mahjong", [LOOSE, RUNS], players=["Ann", "bot"], wall="3m")
    async with sit(table, size=(40, 24), pace="slow") as ann:
        await ann.point_and_click(ann.screen.tile("2z"))
        assert table.state()["discards"][0] == []
        await ann.click(ann.screen.tile("2z"))
        assert table.state()["discards"][0] == ["2z"]


async def test_all_hands_in_a_replay_keeps_the_discards_and_says_who_was_ready():
    moves = ["0 discard 1z", "1 discard 9p", "0 discard 6s", "1 hu"]
    table = position(
        "mahjong", [LOOSE, READY], players=["Ann", "bot"], wall="1z 9p 6s", moves=moves
    )
    async with sit(table) as ann:
        await ann.press("r", "end", "left", "v")
        assert "ready 69▮" in ann.screen
        assert not missing(ann.screen, ["1z", "9p", "6s", "7s", "8s"])


async def test_the_setting_brings_back_the_numerals():
    table = position("mahjong", [LOOSE, RUNS], players=["Ann", "bot"], wall="3m")
    async with sit(table) as ann:
        assert "九" in ann.screen
        ann.app.prefer(numerals=True)
        await ann.settle()
        assert "九" not in ann.screen
        assert not missing(ann.screen, table.state()["hands"][0])


async def test_a_crowded_table_goes_from_a_wall_to_a_phone_and_back():
    table = thrown_until(4, [FOUR_GANGS, *OTHERS], ["bot", "Ann", "bot", "bot"])
    async with sit(table, size=(200, 55)) as ann:
        large = ann.screen
        await ann.resize((40, 24))
        assert len(ann.screen.hand()) == 14
        await ann.resize((200, 55))
        assert ann.screen.text == large.text
