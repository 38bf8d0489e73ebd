import pytest

from parlour.core.games import GAMES
from parlour.tui.exercises import teach
from tests.tui.sitting import sit


async def rename(you, old, new):
    await you.click(f"ame  {old}")
    await you.press("ctrl+e", "ctrl+u")
    for character in new:
        you.send(character)
    await you.settle()
    await you.press("enter")


async def test_enter_on_the_defaults_seats_you_with_three_bots():
    async with sit() as you:
        await you.press("enter", "enter")
        for name in "You", "Mei", "Kofi", "Lena":
            assert name in you.text_of("Felt")


async def test_the_number_of_players_and_the_rules_reach_the_table():
    async with sit() as you:
        await you.press("enter")
        await you.click("6", row="Players")
        await you.click("All the rules")
        await you.click(" on ", row="Cheat")
        await you.press("enter")
        assert "Suki" in you.screen
        assert "Cheat c" in you.screen


async def test_changing_to_mahjong_leaves_four_seats_and_changing_back_restores_six():
    async with sit() as you:
        await you.press("enter", "end")
        assert "Suki" in you.screen
        await you.click("MahJong")
        assert "Ravi" not in you.screen
        await you.click("HIJI", row="│")
        assert "Suki" in you.screen


async def test_keys_alone_seat_and_name_a_second_person():
    async with sit() as you:
        await you.press("right", "enter", "down", "down", "home", "space")
        await you.press("ctrl+e", "ctrl+u", "q", "?", "enter", "enter")
        assert "q?" in you.screen
        assert "Show my hand" in you.screen


@pytest.mark.parametrize("name", ["[/]", "[b]Al", "李明", "Zoë O'Neil"])
async def test_a_name_is_shown_as_it_was_typed(name):
    async with sit() as you:
        await you.press("enter")
        await rename(you, "You", name)
        assert name in you.screen
        await you.press("enter")
        assert name in you.text_of("Felt")
        assert f"Your turn, {name}." in you.screen


async def test_a_bad_name_says_why_and_escape_keeps_the_old_one():
    async with sit() as you:
        await you.press("enter")
        x, y = you.screen.find("Mei")
        await you.click((x, y + 1))
        await rename(you, "Player 1", "Ann")
        for name, reason in ("ann", "both be called"), ("bot", "for bots"), ("李" * 9, "too long"):
            await rename(you, "Player 2", name)
            assert reason in you.screen
            await you.press("escape")
            assert "Player 2" in you.screen


async def test_escape_goes_back_to_the_lobby():
    async with sit() as you:
        lobby = you.screen.text
        await you.press("enter")
        assert "Start the game" in you.screen
        await you.press("escape")
        assert you.screen.text == lobby


async def test_typing_on_a_persons_row_renames_them():
    async with sit() as you:
        await you.press("enter", "down", *"Aniq", "down", "enter")
        assert "Aniq" in you.text_of("Felt")


async def test_a_long_name_is_covered_while_it_is_typed_again():
    async with sit() as you:
        await you.press("enter")
        await rename(you, "You", "Alexandra Wilson")
        await you.press("space", "ctrl+u", "A", "l")
        assert "son " not in you.screen.text.replace("person", "")
        assert "enter done" in you.screen.rows[-1]


async def test_a_lesson_and_the_game_after_it_leave_the_set_up_as_it_was():
    async with sit() as you:
        await you.press("enter")
        await rename(you, "You", "Ann")
        await you.press("enter")
        form, settings = you.app.table_form, you.app.services.store.settings
        before = form.players, settings.values.players
        teach(you.app, GAMES["hiji"])
        await you.settle()
        you.app.deal_like(you.app.screen.session.link.real_game)
        await you.settle()
        assert list(map(str, you.app.screen.session.link.players)).count("bot:easy") == 1
        assert (form.players, settings.values.players) == before
