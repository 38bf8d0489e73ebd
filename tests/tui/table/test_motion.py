"""Cards and tiles fly before they land, and the game never waits for them."""

import pytest

from parlour.core.play.pace import PACES
from parlour.tui.table.motion import FRAME_SECONDS, FRAMES
from tests.support import position
from tests.tui.sitting import sit

PLAYERS = ["Ann", "bot"]
FLIGHT = FRAME_SECONDS * FRAMES
DEAL = 0.8
LOOSE = "159m159p19s23467z"
FAR = "2468m2468p258s15z"


@pytest.fixture
def motion_takes_no_time():
    """Here it does take time."""


def hiji(hand="R1 R2 R3 R4", other="R7 B8 B9", **more):
    return position("hiji", [hand, other], players=PLAYERS, top="R5", **more)


def mahjong():
    return position("mahjong", [FAR, LOOSE], players=PLAYERS, wall="3m3p3s7s7p")


def hand_of(person):
    return person.text_of("HandWidget")


async def still(table, *keys):
    """The screen after these keys, where nothing ever moves."""
    async with sit(table, pace="slow") as ann:
        ann.app.animates = False
        await ann.press("f9", *keys)
        await ann.wait(FRAME_SECONDS)
        return ann.screen.text


@pytest.mark.parametrize(("table", "told"), [(hiji, "You throw"), (mahjong, "You discard")])
async def test_a_piece_flies_before_the_table_shows_its_result(table, told):
    game = table()
    async with sit(game, pace="slow", size=(120, 35)) as ann:
        await ann.wait(DEAL)
        before = hand_of(ann)
        await ann.press("enter")
        assert len(game.steps) == 2  # the move has not waited
        frames = set()
        for _ in range(FRAMES):
            assert told not in ann.screen
            assert hand_of(ann) != before
            frames.add(ann.screen.text)
            await ann.wait(FRAME_SECONDS)
        assert len(frames) > 3
        assert told in ann.screen


@pytest.mark.parametrize("table", [hiji, mahjong])
async def test_motion_ends_by_itself_in_the_picture_that_a_slow_link_gets(table):
    async with sit(table(), pace="slow") as ann:
        await ann.wait(DEAL)
        await ann.press("enter")
        await ann.wait(FLIGHT)
        landed = ann.screen.text
    assert landed == await still(table(), "enter")


@pytest.mark.parametrize("table", [hiji, mahjong])
async def test_a_key_skips_the_deal_and_still_acts_and_so_with_a_flight(table):
    async with sit(table(), pace="slow") as ann:
        await ann.press("right", "enter", "f9")
        skipped = ann.screen.text
    assert skipped == await still(table(), "right", "enter")


async def test_motion_stops_and_does_not_start_while_the_link_is_backed_up(monkeypatch):
    async with sit(hiji(), pace="slow", size=(120, 35)) as ann:
        await ann.press("enter")
        assert "You throw" not in ann.screen
        monkeypatch.setattr(type(ann.app), "is_backed_up", True)
        await ann.wait(FRAME_SECONDS)
        assert "You throw" in ann.screen
        await ann.wait(PACES["slow"] - FRAME_SECONDS)
        assert "Mei throws" in ann.screen


async def test_a_click_skips_it():
    async with sit(hiji(), pace="slow", size=(120, 35)) as ann:
        await ann.press("enter")
        assert "You throw" not in ann.screen
        await ann.click((1, 2))
        assert "You throw" in ann.screen


@pytest.mark.parametrize("size", [(40, 24), (80, 23), (100, 30), (200, 55)])
async def test_a_draw_four_lands_and_only_then_do_its_cards_come(size):
    table = hiji("R1 B2 B3", "W+4 G1 G2", pile="Y1 Y2 Y3 Y4", moves=["0 play R1"])
    async with sit(table, pace="slow", size=size) as ann:
        await ann.wait(PACES["slow"])
        assert "green" not in ann.text_of("Felt")
        await ann.wait(FLIGHT)
        assert "green" in ann.text_of("Felt")
        assert "yel" not in hand_of(ann)
        await ann.wait(2 * FLIGHT)
        assert "yel" in hand_of(ann)


async def test_a_drawn_card_is_in_the_hand_only_once_it_has_come():
    async with sit(hiji("B1 B2", pile="G7"), pace="slow") as ann:
        await ann.wait(DEAL)
        await ann.press("d")
        await ann.wait(FLIGHT - FRAME_SECONDS)
        assert "green" not in hand_of(ann)
        await ann.wait(FRAME_SECONDS)
        assert "green" in hand_of(ann)


async def test_the_deal_fills_the_hand_card_by_card():
    async with sit(hiji(), pace="slow") as ann:
        counts = []
        for _ in range(round(DEAL / FRAME_SECONDS)):
            counts.append(hand_of(ann).count("red"))
            await ann.wait(FRAME_SECONDS)
        assert list(dict.fromkeys(counts)) == [0, 1, 2, 3, 4]
        assert ann.clock.pending == 0


async def test_the_deal_fills_a_hand_of_tiles_too():
    async with sit(mahjong(), pace="slow") as ann:
        assert ann.screen.hand() == []
        await ann.wait(DEAL / 2)
        assert 0 < len(ann.screen.hand()) < 14
        await ann.wait(DEAL / 2)
        assert len(ann.screen.hand()) == 14


async def test_there_is_no_deal_to_see_in_a_game_that_is_taken_up_or_taken_back():
    async with sit(hiji(moves=["0 play R1", "1 play R7"]), pace="slow") as ann:
        assert ann.clock.pending == 0
        await ann.press("u")
        assert "red" in hand_of(ann)
        assert ann.clock.pending == 0


async def test_nothing_flies_while_a_call_is_due():
    async with sit(hiji("R1 R2"), pace="slow", size=(120, 35)) as ann:
        await ann.press("enter")
        assert "One card left" in ann.screen
        assert not any(widget._disguise for widget in ann.app.screen.query("Painted"))


async def test_a_curtain_does_not_wait_for_a_flight():
    table = position("mahjong", [FAR, LOOSE], wall="3m3p3s7s7p")
    async with sit(table, pace="slow") as people:
        await people.press("enter")
        await people.wait(0.3)
        assert len(people.screen.hand()) == 14
        await people.press("enter")
        assert people.screen.hand() == []


@pytest.mark.parametrize("size", [(40, 24), (120, 35)])
async def test_nothing_of_the_person_before_lingers_while_their_tile_flies(size):
    ready = "123m456m789p1122s"
    rules = {"tips": True, "ruleset": "mcr"}
    table = position("mahjong", [ready, LOOSE], wall="7z3p3s7s7p", rules=rules)
    async with sit(table, pace="slow", size=size) as people:
        await people.press("enter")
        await people.wait(0.3)
        await people.press("enter")
        assert "Pass to" in people.screen
        at_once = people.screen.text
        await people.wait(FRAME_SECONDS)
        assert people.screen.text != at_once
        await people.wait(FLIGHT)
        assert people.screen.text == at_once


async def test_a_card_flies_in_a_replay_too():
    table = hiji(moves=["0 play R1"])
    async with sit(opening=lambda app: app.replay(table), pace="slow", size=(120, 35)) as ann:
        await ann.press("home", "right")
        assert "You throw" not in ann.screen
        await ann.wait(FLIGHT)
        assert "You throw" in ann.screen
