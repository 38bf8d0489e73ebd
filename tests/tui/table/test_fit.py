"""The most crowded tables, in small and large terminals."""

from collections import Counter
from itertools import product

import pytest
from textual.geometry import Size

from parlour.core.mahjong.notation import parse_hand
from parlour.tui.hiji.faces import face_picture
from parlour.tui.mahjong.drills.questions import WhichWaits
from parlour.tui.mahjong.drills.screen import Drill
from tests.support import legal, play, position
from tests.tui.sitting import SIZES, sit

every_size = pytest.mark.parametrize("size", [(80, 23), *SIZES], ids=str)

FOUR_GANGS = "1z [1111m] [2222p] [3333s] [7777z]"
OTHERS = ["258m369p147s2345z", "369m147p258s2346z", "479m158p269s3456z"]
LABELS = {str(rank): str(rank) for rank in range(1, 8)} | {"skip": "Skip", "rev": "Rev", "+2": "+2"}


def thrown_until(wall, hands, players):
    """Everyone discards their first tile and claims nothing, until the wall is this short."""
    table = position("mahjong", hands, players=players)
    while moves := legal(table):
        seat = min(moves)
        if "pass" in moves[seat]:
            play(table, f"{seat} pass")
        elif wall and table.state()["wall"] <= wall and players[seat] == "Ann":
            break
        else:
            play(table, f"{seat} {min(move for move in moves[seat] if 'discard' in move)}")
    return table


def missing(screen, tiles):
    return Counter(tiles) - Counter([*screen.tiles().values(), *screen.brief_tiles()])


@every_size
async def test_six_hiji_players_and_a_hand_of_forty_are_all_in_view(size):
    hand = " ".join(colour + face for colour in "RYGB" for face in LABELS)
    hands = [hand, "R8 R9", "Y8 Y9", "G8 G9", "B8 B9", "R0 Y0"]
    table = position("hiji", hands, players=["Ann", *["bot"] * 5], top="R5")
    async with sit(table, size=size) as ann:
        first, places = ann.screen, []
        for words in "Ann", "Mei", "Kofi", "Lena", "Ravi", "Suki", "pile", "Draw d", "quit":
            assert words in first
        hand = ann.app.screen.query_one("CardHand")
        areas = [area.translate(hand.region.offset) for area, _ in hand.canvas.spots]
        for _ in range(40):
            places.append(ann.screen.cursor())
            await ann.press("right")
    assert all(area.contains(*place) for area, place in zip(areas, places, strict=True))
    # Each card bears its colour under its label, or under a numeral that is drawn.
    colours = ("red",), ("yel",), ("grn", "gre"), ("blu",)
    for area, (names, label) in zip(areas, product(colours, LABELS.values()), strict=True):
        card = " ".join(first.at(area.x, row, area.width) for row in area.line_range)
        assert any(name in card for name in names), first
        drawn = label.isdigit() and face_picture(
            label, Size(area.width, 3), ascii_only=False, low=True
        )
        assert label in card.replace("▶|", "Skip") or all(row in card for row in drawn), first


@every_size
@pytest.mark.parametrize("seat", [0, 1], ids=["her own", "another's"])
async def test_four_gangs_and_every_discard_are_in_view_at_the_end_of_the_wall(size, seat):
    players = ["bot"] * 4
    players[seat] = "Ann"
    table = thrown_until(4, [FOUR_GANGS, *OTHERS], players)
    state = table.state()
    discards = [tile for river in state["discards"] for tile in river]
    assert len(discards) > 70
    held = state["hands"][seat]
    async with sit(table, size=size) as ann:
        assert not missing(ann.screen, [*discards, *held, *parse_hand(FOUR_GANGS).tiles[1:]])
        assert "Discard " in ann.screen
        assert "quit" in ann.screen


@every_size
async def test_two_players_with_fifty_five_discards_each_are_in_view(size):
    table = thrown_until(0, OTHERS[:2], ["Ann", "bot"])
    near, far = table.state()["discards"]
    assert (len(near), len(far)) == (55, 55)
    async with sit(table, size=size) as ann:
        await ann.click("The table")
        assert not missing(ann.screen, [*near, *far, *table.state()["hands"][0]])


async def test_a_window_that_grows_is_filled_and_keeps_the_selection():
    async with sit(position("mahjong", OTHERS, players=["Ann", "bot", "bot"])) as ann:
        await ann.press("home")
        small = ann.screen
        await ann.resize((140, 40))
        columns = [x for x, _ in ann.screen.tiles()]
        assert max(columns) - min(columns) > 100
        assert "Discard 2 characters" in ann.screen
        await ann.resize((80, 24))
        assert ann.screen.text == small.text


async def test_a_drill_with_eight_waits_lists_them_all_in_the_lowest_window():
    def opening(app):
        app.push_screen(Drill(WhichWaits, "hard", 324))

    async with sit(opening=opening, size=(80, 23)) as ann:
        await ann.press("space", "enter")
        assert ann.screen.text.count("missed") == 8
