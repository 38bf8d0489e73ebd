"""The seats round the ring, at every size."""

from itertools import combinations, product, starmap

import pytest
from textual.geometry import Size

from parlour.tui.hiji.layout import lay_out
from tests.support import position
from tests.tui.screens.test_practice import lesson
from tests.tui.sitting import sit

NAMES = "Mei", "Kofi", "Lena", "Ravi", "Suki"
OTHERS = "R8 R9", "Y8 Y9", "G8 G9", "B8 B9", "R0 Y0"
CARDS = [colour + rank for colour in "RYGB" for rank in "1234567"]


@pytest.mark.parametrize("size", [(40, 24), (80, 20), (80, 24)], ids=str)
@pytest.mark.parametrize(("bots", "cards"), [(1, 11), (2, 20), (4, 17), (5, 20)])
async def test_every_seat_is_in_view_and_the_viewer_sits_lowest(size, bots, cards):
    hands = [" ".join(CARDS[:cards]), *OTHERS[:bots]]
    table = position("hiji", hands, players=["Ann", *["bot"] * bots], top="B0")
    async with sit(table, size=size) as ann:
        screen = ann.screen
    assert screen.find("▶Ann")[1] > max(screen.find(f"{name} bot")[1] for name in NAMES[:bots])


async def test_the_whole_table_sees_a_bots_countdown_and_call():
    table = position("hiji", ["R1 G7", "Y2 Y3 Y4"], players=["bot", "Ann"], top="R5")
    async with sit(table, pace="slow") as ann:
        await ann.wait(1.8)
        assert "Mei has one card!" in ann.screen
        await ann.wait(0.5)
        assert "2.6 s" in ann.screen
        await ann.wait(0.7)
        assert "Mei calls HIJI!" in ann.screen.rows[13]


async def test_the_lesson_does_not_offer_the_wild_that_it_would_refuse():
    async with lesson("hiji") as ann:
        await ann.press("enter", "enter", "end")
        assert "Draw d" in ann.screen
        assert "Play" not in ann.screen


@pytest.mark.parametrize("players", range(2, 7))
def test_no_seat_lies_on_another_or_on_the_piles_on_a_felt_of_any_size(players):
    for size in starmap(Size, product(range(40, 180, 3), range(9, 45))):
        layout = lay_out(size, players)
        assert all(map(size.region.contains_region, layout.seats)), size
        pairs = combinations([*layout.seats, layout.middle], 2)
        assert not any(one.overlaps(other) for one, other in pairs), size
