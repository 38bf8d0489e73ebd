import re

import pytest

from tests.support import position
from tests.tui.mahjong.test_table import LOOSE, OTHER, READY, offered, on_turn
from tests.tui.sitting import sit


def looks(ann, cell):
    """The style of a cell."""
    return ann.app.screen.get_style_at(*cell)


async def test_a_tip_gives_its_reason_and_selects_the_discard():
    async with on_turn("234678m234p15z78s", "5z") as ann:
        await ann.press("t")
        assert re.search(r"Discard East: ready.*than discarding", ann.screen.text)
        assert "Waits on: 6▮ ×4  9▮ ×4" in ann.screen
        await ann.press("enter")
        assert "You discard East wind." in ann.screen
        assert "Waits on" not in ann.screen
        await ann.press("t")
        assert "A tip is for when it is your move." in ann.screen


async def test_a_tip_on_a_claim_lights_the_answer():
    async with offered("234m234p55z12z789s") as ann:
        await ann.click("tip")
        assert "Pass: " in ann.screen
        await ann.press("enter")
        assert "Your turn" in ann.screen
        assert len(ann.screen.hand()) == 14


async def test_a_hiji_tip_selects_the_card():
    table = position("hiji", ["R1 G5 G7 G8", "Y1 Y2 Y3"], players=["Ann", "bot"], top="R5")
    async with sit(table, pace="slow") as ann:
        await ann.press("t")
        assert "Throw green 5: " in ann.screen
        await ann.press("enter")
        assert "You throw green 5." in ann.screen


@pytest.mark.parametrize("allowed", [False, True])
async def test_with_other_people_tips_and_the_panel_need_the_rule(allowed):
    table = position("mahjong", [READY, OTHER], wall="1z", rules={"tips": allowed})
    async with sit(table) as ann:
        ann.app.prefer(panel=True)
        await ann.press("enter")
        assert ("Without East" in ann.screen) == allowed
        await ann.press("t")
        assert ("Discard East: " in ann.screen) == allowed
        assert ("tips need the rule" in ann.screen) != allowed


async def test_the_panel_follows_the_cursor_and_is_remembered():
    async with on_turn(READY, "1z") as ann:
        assert "Without" not in ann.screen
        await ann.press("e")
        assert "Without East: ready, 8 winning tiles (6▮ 9▮)" in ann.screen
        await ann.press("home")
        assert "Without 2萬: 2 tiles from a win" in ann.screen
    async with on_turn(READY, "1z") as ann:
        assert "Without East" in ann.screen
        await ann.press("e")
        assert "Without" not in ann.screen


async def test_the_visible_copies_of_the_selected_tile_are_marked():
    moves = ["0 discard 9p", "1 discard 7z"]
    table = position(
        "mahjong", [LOOSE, OTHER], players=["Ann", "bot"], wall="3m 6m 4m", moves=moves
    )
    async with sit(table) as ann:
        cells = {tile: cell for cell, tile in ann.screen.tiles().items() if cell[1] < 12}
        before = {tile: looks(ann, cell) for tile, cell in cells.items()}
        for key, marked in ("left", {"7z"}), ("left", set()):
            await ann.press(key)
            assert {tile for tile in cells if looks(ann, cells[tile]) != before[tile]} == marked


async def test_a_tip_while_choosing_a_colour_lights_that_colour():
    table = position("hiji", ["W B1 B2 B7 G4", "Y1"], players=["Ann", "bot"], top="R3")
    async with sit(table, pace="slow") as ann:
        await ann.press("enter", "left", "t", "enter")
        assert table.steps[1].move.cards == ("W",)
        assert table.steps[1].move.colour == "blue"
