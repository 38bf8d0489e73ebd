from parlour.core.games import GAMES
from parlour.core.play.new_game import new_game
from parlour.core.play.players import read_players
from parlour.core.play.table import Table
from tests.support import position
from tests.tui.mahjong.test_table import LOOSE, RUNS, on_turn
from tests.tui.sitting import sit


def dealt():
    """Not a set-up position, which would be practice from the start."""
    game = GAMES["mahjong"]
    return Table(new_game(game, read_players(game, ["Ann", "bot"]), game.options(), 1))


async def test_undo_gives_the_hand_back_and_is_logged_and_makes_the_game_practice():
    async with sit(dealt()) as ann:
        hand = ann.screen.hand()
        await ann.press("home", "enter")
        assert ann.screen.hand() != hand
        assert "practice" not in ann.screen
        await ann.press("u")
        assert ann.screen.hand() == hand
        assert "You take back a move." in ann.screen
        assert "discards" not in ann.screen
        assert "practice" in ann.screen.rows[0]


async def test_two_people_cannot_undo():
    async with sit(position("hiji", ["R1 R2 G7", "R3 R4 B7"], top="R5")) as people:
        await people.press("enter", "enter", "enter")
        assert "undo" not in people.screen
        await people.press("u")
        assert "Undo is for a table with one person." in people.screen
        assert "Ann throws red 1." in people.screen


async def test_with_no_calls_on_undo_goes_back_past_a_passed_claim():
    moves = ["0 discard 1z", "1 discard 6s"]
    table = position("mahjong", [RUNS, LOOSE], players=["Ann", "bot"], wall="1z 6s 3m", moves=moves)
    async with sit(table, pace="slow") as ann:
        await ann.press("x")
        assert "Discard 3 characters" in ann.screen
        await ann.press("u")
        assert "Discard East wind" in ann.screen
        assert "discards" not in ann.screen


async def test_with_no_calls_on_a_passed_claim_is_nothing_to_undo():
    moves = ["0 discard 6s"]
    table = position("mahjong", [LOOSE, RUNS], players=["bot", "Ann"], wall="6s 3m", moves=moves)
    async with sit(table, pace="slow") as ann:
        await ann.press("x", "u")
        assert "takes back" not in ann.screen or "Take Mei's 6 bamboos" in ann.screen


async def test_the_log_counts_two_undos_in_a_row():
    async with sit(dealt()) as ann:
        await ann.press("x", "enter", "enter", "u", "u")
        assert "discards" not in ann.screen
        assert "You take back 2 moves." in ann.screen


async def test_undo_puts_a_tile_back_in_its_place_in_an_arranged_hand():
    async with on_turn() as ann:
        await ann.press("home", ">")
        hand = ann.screen.hand()
        await ann.press("enter", "u")
        assert ann.screen.hand() == hand
