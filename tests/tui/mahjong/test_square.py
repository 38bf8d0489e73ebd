"""The square table, the bands below it, and the calls at each seat."""

from itertools import combinations, product

import pytest
from textual.geometry import Region, Size

from parlour.core.play.rivalry import Rivalry
from parlour.tui.mahjong.square_plan import plan_for
from parlour.tui.terminal.abilities import Abilities
from tests.support import position
from tests.tui.sitting import sit
from tests.tui.table.test_fit import OTHERS, missing, thrown_until

HANDS = ["159m159p19s23467z", "258m369p147s2345z", "369m147p258s2355z", "479m158p269s3446z"]
PENG = ["0 discard 5z", "2 peng 5z", "2 discard 2z"]
SIZES = [(40, 24), (80, 20), (80, 24), (100, 30), (120, 35), (200, 55)]


def four(*moves, players=("Ann", "bot", "bot", "bot")):
    hands = [HANDS[0], HANDS[1].replace("5z", "7z"), *HANDS[2:]]
    wall = "5z 1z 1z 1z 1z 7z"
    return position("mahjong", hands, players=list(players), wall=wall, moves=moves)


def place_of(you, name):
    """Where this name stands on the felt."""
    rows = you.text_of("Felt").splitlines()
    return next((row.index(f"{name} bot"), y) for y, row in enumerate(rows) if f"{name} bot" in row)


@pytest.mark.parametrize("keys", [[], ["e"]], ids=["as it opens", "after the coach's key"])
@pytest.mark.parametrize("size", SIZES[3:], ids=str)
async def test_from_100_by_30_each_player_has_a_side_and_the_log_is_in_view(size, keys):
    async with sit(four(*PENG, "3 discard 1z"), size=size) as ann:
        await ann.press(*keys)
        right, far, left = (place_of(ann, name) for name in ("Mei", "Kofi", "Lena"))
        assert left[0] < far[0] < right[0]
        assert far[1] < left[1] == right[1] < ann.screen.find("▶Ann")[1]
        assert "Lena discards East wind." in ann.screen.log


@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_a_call_is_stamped_at_the_callers_seat_with_whom_it_came_from(size):
    async with sit(four(*PENG, "3 discard 1z"), size=size) as ann:
        x, y = ann.screen.find("Peng!")
        assert "Kofi" in ann.screen.at(max(x - 12, 0), y - 1, 24)
        assert "from you" in ann.text_of("Felt")


async def test_a_stamp_goes_when_its_caller_next_picks_up():
    lap = [*PENG, "3 discard 1z", "0 discard 1z", "1 discard 1z", "2 discard 1z", "3 discard 7z"]
    async with sit(four(*lap)) as ann:
        assert "Your turn" in ann.screen
        assert "Peng!" not in ann.screen


async def test_a_gang_that_lies_face_down_is_called_without_its_tile():
    hands = ["1111m369p147s234z", HANDS[0].replace("159m", "259m")]
    moves = ["0 gang 1m", "0 discard 2z"]
    rules = {"ruleset": "mcr"}
    table = position(
        "mahjong", hands, players=["bot", "Ann"], wall="9p 8p", moves=moves, rules=rules
    )
    async with sit(table, size=(100, 30)) as ann:
        assert "Gang!" in ann.screen
        assert "1萬" not in ann.screen


@pytest.mark.parametrize("size", SIZES[2:4], ids=str)
async def test_the_table_turns_for_each_person_at_one_keyboard(size):
    table = position("mahjong", OTHERS[:2], players=["Ann", "Bo"], wall="1z 1z")
    async with sit(table, size=size) as both:
        for near, far in ("Ann", "Bo"), ("Bo", "Ann"):
            await both.wait(5)
            await both.press("enter")
            await both.wait(1)
            assert both.screen.find(f"▶{near} you")[1] > both.screen.find(f" {far}  ")[1]
            await both.press("enter")


async def test_a_watcher_sees_the_sets_of_the_nearest_player():
    hands = ["1z [2222p] [3333s] [7777z] [4444s]", OTHERS[0].replace("147s", "157s")]
    table = position("mahjong", hands, players=["bot", "bot"], wall="9m")
    async with sit(table, size=(100, 30), pace="slow") as watcher:
        assert list(watcher.screen.tiles().values()).count("2p") == 4


async def test_late_in_a_hand_the_sets_are_listed_beside_a_river_and_the_faces_are_small():
    gangs = "1z [2222p] [3333s] [7777z] [4444s]"
    hands = [gangs, "159m159p19s23456z", "258m369p157s2345z", "369m147p258s1266z"]
    table = thrown_until(22, hands, ["bot", "Ann", "bot", "bot"])
    async with sit(table, size=(80, 24)) as ann:
        rows = ann.text_of("Felt").splitlines()
        assert "2222●" in rows[6]
        assert "3333▮" in rows[7]
        assert not missing(ann.screen, table.state()["discards"][0])
        assert all("threw" in row and "●" in row[:5] for row in rows[2:9:3])


async def test_faces_in_bands_that_touch_stand_on_alternate_sides():
    async with sit(four(), size=(80, 24)) as ann:
        first, second, third = (place_of(ann, name)[0] for name in ("Mei", "Kofi", "Lena"))
        assert second < first == third


async def test_the_legend_keeps_off_the_edge():
    async with sit(four(), size=(100, 30)) as ann:
        x, _ = ann.screen.find("Bamboos")
        assert x + len("Bamboos") < 100


@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_the_wall_is_counted_once(size):
    async with sit(four(), size=size) as ann:
        assert ann.screen.text.count("tiles left") == 1
        await ann.press("e")
        assert ann.screen.text.count("tiles left") == 1


@pytest.mark.parametrize("size", SIZES[:4], ids=str)
async def test_the_trace_of_a_claimed_wind_can_be_read_in_ascii(size):
    hands = [HANDS[0], "159m19p4578s2447z"]
    moves = ["0 discard 4z", "1 peng 4z", "1 discard 7z"]
    table = position("mahjong", hands, players=["Ann", "bot"], wall="6s 3m", moves=moves)
    async with sit(table, size=size, abilities=Abilities("16", ascii=True)) as ann:
        assert ">S" in ann.screen
        assert "??" not in ann.screen


async def test_a_thrown_wind_is_not_written_as_a_seat_is():
    async with sit(four(*PENG, "3 discard 1z")) as ann:
        assert "threw E東" in ann.screen


async def test_a_plate_has_my_record_against_its_bot():
    async with sit(four(), size=(120, 35)) as ann:
        ann.app.screen.session.viewpoint.rivalries = {"Lena": Rivalry(5, 3, 2)}
        await ann.resize((100, 30))
        assert "you lead 3-2" in ann.screen.rows[ann.screen.find("Lena bot")[1] + 1]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_no_two_parts_of_the_table_overlap(seats):
    for width, height, watched in product(range(100, 190, 3), range(15, 45), (False, True)):
        felt, corner = Size(width, height), Size(width // 3, max(height // 6, 3))
        plan = plan_for(felt, seats, corner, near_rack=watched)
        parts = [part for place in plan.places.values() for part in place if part]
        parts += plan.centre, Region(0, 0, *corner)
        assert all(map(felt.region.contains_region, parts)), felt
        assert not any(one.overlaps(other) for one, other in combinations(parts, 2)), felt
