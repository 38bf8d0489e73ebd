"""Saving, resuming, the games screen, statistics and settings, by what is on the screen."""

from contextlib import closing

from parlour.core.store.autosave import Autosave
from parlour.core.store.store import Store
from tests.core.store.saving import locked
from tests.support import play, position
from tests.tui.hiji.test_countdown import BANNER, two_cards_left
from tests.tui.mahjong.test_table import on_turn
from tests.tui.screens.test_replay import finished
from tests.tui.sitting import sit


def ann_and_a_bot():
    return position("hiji", ["R1 R2 G7 G8", "R3 Y3 Y4 Y6"], players=["Ann", "bot"], top="R5")


def ann_and_bo():
    return position("hiji", ["R1 R2 G7 G8", "R3 R4 B7 B8"], top="R5")


async def leave(*tables):
    async with sit() as someone:
        for table in tables:
            someone.app.services.play(table)
            await someone.settle()


async def test_the_lobby_offers_first_to_continue_an_unfinished_game():
    async with sit(ann_and_a_bot()) as ann:
        await ann.press("enter")
    async with sit() as ann:
        assert "Continue: HIJI with Mei (2 moves in)" in ann.screen
        await ann.press("enter")
        assert "You throw red 1." in ann.screen
        assert "Mei throws red 3." in ann.screen


async def test_a_resumed_countdown_starts_afresh():
    async with sit(two_cards_left()) as ann:
        await ann.press("enter")
        await ann.wait(2)
        assert "1.0 s" in ann.screen
    async with sit() as ann:
        await ann.click("Continue")
        assert BANNER in ann.screen
        assert "3.0 s" in ann.screen


async def test_a_resumed_game_for_two_starts_behind_the_curtain():
    async with sit(ann_and_bo()) as people:
        await people.press("enter")
        assert "green" in people.screen
    async with sit() as people:
        frames = people.film()
        await people.press("c")
        assert "Pass to Ann" in people.screen
        assert not any("green" in frame for frame in frames if "Continue" not in frame)
        await people.press("enter")
        assert "green" in people.screen


async def test_the_order_of_a_hand_is_resumed():
    async with on_turn() as ann:
        await ann.press("home", ">")
        hand = ann.screen.hand()
        assert hand[:2] == ["5m", "1m"]
    async with sit() as ann:
        await ann.press("c")
        assert ann.screen.hand() == hand


async def test_the_games_screen_resumes_one_game_and_replays_another():
    await leave(ann_and_bo(), finished())
    async with sit() as ann:
        await ann.press("g")
        assert "2 games" in ann.screen
        assert ann.screen.find(" won")[1] < ann.screen.find("0 moves in")[1]
        await ann.press("enter")
        assert "replay" in ann.screen.rows[0]
        await ann.press("escape", "down", "enter")
        assert "Pass to Ann" in ann.screen


async def test_deleting_asks_first_and_enter_keeps_the_game():
    await leave(ann_and_bo())
    async with sit() as ann:
        await ann.press("g", "d")
        assert "Delete game 1 for good?" in ann.screen
        await ann.press("enter")
        assert "Ann, Bo" in ann.screen
        await ann.press("d", "y")
        assert "No games yet" in ann.screen
        await ann.press("escape")
        assert "Statistics" in ann.screen
        assert "Continue" not in ann.screen


async def test_statistics_count_finished_games_but_not_practice():
    won = position("hiji", ["R1", "Y2 Y3"], players=["Cy", "bot"], top="R5", moves=["0 play R1"])
    games = [finished(seed) for seed in (1, 2)]
    wins = sum(game.state()["winner"] == game.header.people[0] for game in games)
    await leave(won, *games)
    async with sit() as ann:
        assert "Continue" not in ann.screen
        await ann.press("s")
        row = next(row for row in ann.screen.rows if "normal bots" in row)
        assert row.partition("normal bots")[2].split()[:2] == ["2", str(wins)]
        assert "Ann: HIJI against normal bots" in ann.screen
        assert "Calls in time" in ann.screen
        assert "Cy" not in ann.screen


async def test_the_last_table_and_the_pace_are_remembered():
    async with sit() as you:
        await you.press("enter")
        await you.click("6", row="Players")
        await you.click("All the rules")
        await you.click(" on ", row="Cheat")
        await you.press("enter", "escape", "p")
        assert "Pace: fast" in you.screen
    async with sit(pace=None) as you:
        await you.press("left", "enter", "enter")
        assert "Suki" in you.screen
        assert "cheat" in you.screen.rows[0].lower()
        await you.press("escape")
        assert "Pace: fast" in you.screen


def move_elsewhere(move):
    """Another Parlour, on the same home, makes a move in the latest game."""
    with closing(Store()) as store:
        saved = store.saves.latest()
        save = Autosave(store.database, saved.read(), saved)
        play(save.table, move)
        save.sync()


async def test_the_second_parlour_to_move_is_told_and_catches_up():
    async with sit(ann_and_a_bot()) as ann:
        move_elsewhere("0 play R2")
        await ann.press("enter")
        assert "moved on in another Parlour" in ann.screen
        assert "throws red 1" not in ann.screen
        await ann.click("Catch up")
        assert "You throw red 2." in ann.screen


async def test_the_countdown_goes_when_the_second_parlour_is_told():
    async with sit(two_cards_left()) as ann:
        await ann.press("enter")
        move_elsewhere("0 hiji")
        await ann.press("h")
        await ann.wait(10)
        assert "moved on in another Parlour" in ann.screen
        assert BANNER not in ann.screen


async def test_a_game_that_cannot_be_saved_says_so_once_and_catches_up(tmp_path, monkeypatch):
    obstacle = tmp_path / "file"
    obstacle.touch()
    monkeypatch.setenv("PARLOUR_HOME", str(obstacle / "home"))
    async with sit(ann_and_a_bot()) as ann:
        assert "not being saved" in ann.screen
        await ann.wait(2)
        await ann.press("enter")
        await ann.wait(6)
        assert "You throw red 1." in ann.screen
        assert "not being saved" not in ann.screen
        assert "not saved" in ann.screen.rows[0]
        obstacle.unlink()
        await ann.wait(6)
        assert "Saving works again" in ann.screen
    async with sit() as ann:
        assert "2 moves in" in ann.screen


async def test_a_move_is_shown_while_another_program_holds_the_lock(parlour_home):
    async with sit(ann_and_a_bot()) as ann:
        with locked(parlour_home / "games.sqlite"):
            await ann.press("enter")
            assert "You throw red 1." in ann.screen
            assert "not saved" in ann.screen.rows[0]
            await ann.wait(1)
            assert "not being saved" in ann.screen
        await ann.wait(6)
        assert "Saving works again" in ann.screen
    async with sit() as ann:
        assert "2 moves in" in ann.screen


async def test_the_top_line_stops_saying_not_saved_once_the_game_is(tmp_path, monkeypatch):
    obstacle = tmp_path / "file"
    obstacle.touch()
    monkeypatch.setenv("PARLOUR_HOME", str(obstacle / "home"))
    async with sit(ann_and_a_bot()) as ann:
        obstacle.unlink()
        await ann.wait(6)
        await ann.wait(2)
        await ann.press("right")
        assert "HIJI" in ann.screen.rows[0]
        assert "not saved" not in ann.screen
