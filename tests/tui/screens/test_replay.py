import re

from parlour.core.games import GAMES
from parlour.core.play.new_game import new_game
from parlour.core.play.players import read_players
from parlour.core.play.table import Table
from parlour.core.practice.timeline import Timeline
from parlour.core.records import record
from tests.support import position
from tests.tui.mahjong.test_table import LOOSE, RUNS, THREE_ALIKE
from tests.tui.sitting import sit
from tests.tui.table.test_match_scores import EVERY_SIZE, long_match
from tests.tui.table.test_matches import LOSERS, READY


def finished(seed=1):
    game = GAMES["hiji"]
    table = Table(new_game(game, read_players(game, ["Ann", "bot"]), game.options(), seed))
    while not table.over:
        seat = next(iter(table.prompts))
        table.play(seat, table.bot_move(seat))
    return table


def short(moves=3):
    """Ann holds red and green, and Bo red and blue. Ann wins with the third move."""
    played = ["0 play R1", "1 play R3", "0 play G3 G3"][:moves]
    return position("hiji", ["R1 G3 G3", "R3 B7 B8"], top="R5", moves=played)


def watch(history, **how):
    return sit(opening=lambda app: app.replay(history), **how)


def place(screen):
    """The stop that is shown, and the last one."""
    return tuple(map(int, re.search(r"█[─?!│]* +(\d+)/(\d+)", screen.text).groups()))


async def test_the_end_screen_opens_a_replay_that_steps_and_goes_back():
    async with sit(short()) as ann:
        await ann.click("Replay")
        assert place(ann.screen) == (0, 3)
        await ann.press("right", "right", "left")
        assert "Ann throws red 1." in ann.screen
        assert "Bo throws" not in ann.screen
        await ann.press("escape")
        assert "Another game" in ann.screen


async def test_keys_and_a_click_on_the_line_jump():
    async with watch(finished()) as ann:
        last = place(ann.screen)[1]
        for key, stop in (">", 10), ("end", last), ("<", last - 10), ("home", 0), ("left", 0):
            await ann.press(key)
            assert place(ann.screen)[0] == stop
        await ann.click((36, ann.screen.find(f"/{last}")[1]))
        assert abs(place(ann.screen)[0] - last / 2) <= 1 + last / 80


async def test_play_runs_to_the_end_and_can_be_paused():
    async with watch(short()) as ann:
        await ann.press("space")
        await ann.click("Pause")
        await ann.wait(5)
        assert place(ann.screen) == (1, 3)
        await ann.press("space")
        await ann.wait(5)
        assert "Ann wins!" in ann.screen
        assert "Pause" not in ann.screen


async def test_a_finished_game_is_seen_from_any_seat_or_with_all_hands():
    async with watch(short()) as ann:
        assert ("green" in ann.screen, "blue" in ann.screen) == (True, False)
        await ann.press("s")
        assert "Bo's hand" in ann.screen
        assert ("green" in ann.screen, "blue" in ann.screen) == (False, True)
        await ann.press("v")
        assert re.search("green|G3", ann.screen.text)
        assert re.search("blue|B7", ann.screen.text)


async def test_play_on_is_a_new_game_and_leaves_the_old_one():
    async with sit(finished()) as ann:
        await ann.press("r", "right", "p")
        assert "practice" in ann.screen.rows[0]
        assert "Your turn" in ann.screen
        await ann.press("escape", "l", "g")
        for words in "2 games", " won", " in":
            assert words in ann.screen


async def test_an_unfinished_game_shows_no_hidden_hand():
    async with watch(short(2)) as ann:
        frames = ann.film()
        await ann.press("s", "v", "right", "s", "end", "v")
        assert place(ann.screen) == (2, 2)
        assert "Hidden until the game is over" in ann.screen
    assert not any(re.search("green|blue|G3|B7", frame.text) for frame in frames)


async def test_a_record_that_the_rules_refuse_is_for_viewing_only_and_says_why():
    text = record.write(short()).replace('"play R3"', '"play B7"')
    async with sit(opening=lambda app: app.services.go_on(record.read(text.encode()))) as ann:
        assert "Today's rules disagree with line 3" in ann.screen
        await ann.wait(2)
        await ann.press("end")
        assert "viewing only" in ann.screen.rows[0]
        assert "Ann wins!" in ann.screen


async def test_a_replay_shows_an_undo_that_went_back_into_a_claim():
    table = position(
        "mahjong",
        [LOOSE, RUNS, THREE_ALIKE],
        players=["bot", "Ann", "bot"],
        wall="6s 3m",
        moves=["0 discard 6s", "2 pass", "1 pass"],
    )
    table.undo()
    async with watch(table) as ann:
        await ann.press("end")
        assert "You take back a move." in ann.screen


async def test_the_top_line_names_the_rules_once_the_window_is_wide_enough():
    game = GAMES["hiji"]
    options = game.options(mixed_throw=True, stack_fours=True, draw_to_match=True)
    async with watch(Table(new_game(game, read_players(game, ["Ann", "bot"]), options, 1))) as ann:
        assert "3 table rules" in ann.screen
        await ann.resize((140, 40))
        assert "stack fours on" in ann.screen


async def test_a_match_is_stepped_through_from_deal_to_deal(monkeypatch):
    # The coach would go through all eight hands before the first key.
    monkeypatch.setattr(Timeline, "start_review", lambda *_: None)
    async with watch(long_match("mahjong")) as ann:
        for key, hand in ("]", 2), ("]", 3), ("right", 3), ("[", 3), ("[", 2), ("[", 1), ("[", 1):
            await ann.press(key)
            assert f"hand {hand}/8" in ann.screen
        assert place(ann.screen)[0] == 0
        await ann.press("end", "[", "]")
        assert place(ann.screen)[0] == place(ann.screen)[1]


async def test_a_discard_that_dealt_in_is_marked_on_the_line_and_named():
    moves = ["0 discard 4s", "1 hu"]
    table = position("mahjong", [LOSERS[0], READY], wall="4s", moves=moves)
    async with watch(table) as ann:
        assert "deals in" not in ann.screen
        await ann.click("!", row="█")
        assert "This tile deals in: Bo wins." in ann.screen
        assert "Ann discards 4 bamboos." in ann.screen


async def test_at_every_size_a_replay_is_stepped_played_and_reviewed_by_clicks():
    async with watch(finished()) as ann:
        for size in EVERY_SIZE:
            await ann.resize(size)
            await ann.press("home")
            await ann.click("Step" if size[0] < 80 else "→")
            await ann.click("Play ", row="Review")
            await ann.click("Pause")
            assert place(ann.screen)[0] == 2
            await ann.click("Review")
            assert "Accuracy" in ann.screen
            await ann.press("escape")
