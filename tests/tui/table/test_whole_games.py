"""From the lobby to the end screen, by one means alone."""

import re

import pytest

from tests.tui.sitting import sit

MOST_TURNS = 300


async def play_out(you, take_turn):
    for turns in range(MOST_TURNS):
        if "Another game" in (screen := you.screen):
            return turns
        await take_turn(you, screen)
    raise AssertionError(f"The game did not end:{you.screen}")


async def by_keys(you, screen):
    await you.press("h" if "Call it!" in screen or "is complete" in screen else "enter")


async def hiji_by_clicks(you, screen):
    buttons = [
        "HIJI! h",
        "Red enter",
        "Yellow enter",
        "Green enter",
        "Blue enter",
        "Play both",
        "Play all",
    ]
    if button := next((button for button in buttons if button in screen), None):
        await you.click(button)
    elif "  Play " in screen.rows[-2]:
        tag = re.search("(?<=[▗▄]) +new +[▖▄]", screen.text)  # it hides the cursor's arrow
        await you.click(tag[0] if tag else screen.cursor())
    else:
        await you.click(re.search(r"Draw (\d+ )?d\b", screen.rows[-2])[0])


async def mahjong_by_clicks(you, screen):
    if button := next((button for button in ("fan h", "Yes:") if button in screen), None):
        await you.click(button)
    else:
        await you.click(screen.cursor())


@pytest.mark.parametrize(("title", "keys"), [("HIJI", []), ("MahJong", ["right"])])
async def test_a_whole_game_can_be_played_by_keys_alone(title, keys):
    async with sit() as you:
        await you.press(*keys, "enter", "enter")
        assert title in you.screen.rows[0]
        assert await play_out(you, by_keys) > 5
        assert "★" in you.screen


@pytest.mark.parametrize(
    ("title", "take_turn"), [("HIJI", hiji_by_clicks), ("MahJong", mahjong_by_clicks)]
)
async def test_a_whole_game_can_be_played_by_clicks_alone(title, take_turn):
    async with sit() as you:
        await you.point_and_click(title)
        await you.click("Start the game")
        assert title in you.screen.rows[0]
        assert await play_out(you, take_turn) > 5
        assert "★" in you.screen
        await you.click("Lobby")
        assert "set up a table" in you.screen
        await you.click("quit")
        assert you.has_quit
