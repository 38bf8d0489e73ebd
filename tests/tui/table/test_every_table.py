"""Help, the menu, the log, the bots' pace and the end."""

import pytest

from parlour.core.mahjong.notation import parse_tiles
from tests.support import position
from tests.tui.sitting import sit

LOOSE = "159m159p19s23467z"
READY = "234678m234p55z78s"
PLAYERS = ["Ann", "bot"]


def hiji(hand="R1 R2 R3 R4"):
    return position("hiji", [hand, "R7 B8 B9"], players=PLAYERS, top="R5")


def mahjong(wall="1z", **setup):
    return position("mahjong", [READY, LOOSE], players=PLAYERS, wall=wall, **setup)


@pytest.mark.parametrize(("table", "word"), [(hiji, "Draw Two"), (mahjong, "Peng")])
async def test_help_has_the_keys_and_the_rules_and_leaves_the_table_as_it_was(table, word):
    async with sit(table()) as ann:
        before = ann.screen.text
        await ann.press("?")
        assert "Help" in ann.screen.rows[0]
        frames = ann.film()
        await ann.press("right", "pagedown", "right")
        assert any("enter" in "".join(frame.rows[:-1]).lower() for frame in frames)
        assert any(word in frame for frame in frames)
        await ann.press("escape")
        assert ann.screen.text == before


async def test_a_bot_takes_a_moment_over_its_move():
    async with sit(hiji(), pace="normal") as ann:
        await ann.press("enter")
        await ann.wait(0.3)
        assert "Mei is playing" in ann.screen
        await ann.wait(2)
        assert "Mei throws red 7." in ann.screen


@pytest.mark.parametrize("key", ["?", "escape"])
async def test_the_bots_wait_while_help_or_the_menu_is_open(key):
    async with sit(hiji(), pace="normal") as ann:
        await ann.press("enter", key)
        await ann.wait(60)
        await ann.press("escape")
        assert "Mei is playing" in ann.screen
        await ann.wait(2)
        assert "Mei throws" in ann.screen


async def test_the_menu_changes_the_pace():
    async with sit(hiji(), pace="slow") as ann:
        await ann.click("menu")
        await ann.click("Pace: slow")
        assert "Pace: instant" in ann.screen
        await ann.click("Back to the game")
        await ann.press("enter")
        assert "Mei throws" in ann.screen


async def test_leaving_for_the_lobby_stops_the_game():
    async with sit(hiji(), pace="normal") as ann:
        await ann.press("enter", "escape", "l")
        assert "Shed your cards" in ann.screen
        assert ann.clock.pending == 0


@pytest.mark.parametrize("keys", [["q"], ["ctrl+c"], ["escape", "q"]])
async def test_quitting_is_no_error(keys):
    async with sit(hiji()) as ann:
        await ann.press(*keys)
        assert ann.app.return_code == 0


async def test_the_log_scrolls_back_to_the_deal():
    async with sit(mahjong("1z 1z")) as ann:
        await ann.press("enter")
        assert "The tiles are dealt" not in ann.screen
        await ann.press("pageup")
        assert "The tiles are dealt" in ann.screen
        await ann.press("pagedown")
        assert "Mei discards" in ann.screen


async def test_the_instant_pace_has_no_motion():
    async with sit(hiji()) as ann:
        await ann.press("enter")
        assert "Mei throws" in ann.screen
        assert ann.clock.pending == 0


async def test_hiji_ends_with_the_winner_and_every_hand_and_offers_another_game():
    async with sit(hiji("R1")) as ann:
        await ann.press("enter")
        assert "You win!" in ann.screen
        assert ann.screen.text.count("blue") == 2
        await ann.click("Another game")
        assert "wins" not in ann.screen
        assert "Your turn, Ann." in ann.screen


async def test_mahjong_ends_with_the_winner_and_every_hand():
    async with sit(mahjong("6s")) as ann:
        assert "Your hand is complete" in ann.screen
        await ann.click("fan h")
        assert "You win by picking up 6 bamboos." in ann.screen
        assert sorted(ann.screen.tiles().values()) == sorted(parse_tiles(f"{READY} 6s {LOOSE}"))


async def test_an_empty_wall_ends_with_no_winner():
    async with sit(mahjong(left=1)) as ann:
        await ann.press("enter")
        assert "The wall ran out." in ann.screen


async def test_the_last_card_is_seen_before_the_end_screen_and_a_key_only_hurries_it():
    async with sit(hiji("R1"), pace="normal") as ann:
        await ann.press("enter")
        assert "red in play" in ann.screen
        await ann.press("enter")
        assert "out on red 1." in ann.screen
