import pytest

from parlour.core.game.chance import Chance
from parlour.core.games import GAMES
from parlour.core.hiji.ai.bot import hard
from parlour.core.hiji.ai.odds import Odds
from parlour.core.hiji.game import Hiji
from parlour.core.hiji.moves import Play
from parlour.core.hiji.options import Options
from parlour.core.practice.arena import Contest, play
from tests.support import position

MANY = "B1 B2 B3 B4"
LEVELS = ["random", "easy", "normal", "hard"]
SWITCHES = [name for name in Options.__struct_fields__ if getattr(Options(), name) is False]


def choices(level, hand, other=MANY, *, seeds=12, **setup):
    """The moves that the bot in seat 0 makes, over several seeds."""
    players = [f"bot:{level}", "Bo"]
    tables = (
        position("hiji", [hand, other], players=players, top="G6", seed=seed, **setup)
        for seed in range(seeds)
    )
    return {str(table.bot_move(0)) for table in tables}


def test_the_random_bot_picks_among_all_its_throws_and_never_draws_instead():
    throws = {"play G1", "play G1 G1", "play Y6"}
    assert choices("random", "G1 G1 Y6 R2", seeds=30) == throws


@pytest.mark.parametrize("level", LEVELS)
def test_every_bot_is_given_its_own_board(level, monkeypatch):
    monkeypatch.setattr(Hiji, "bots", {level: lambda board, _legal, _chance: board.hands})
    table = position("hiji", ["G1 R2", MANY], players=[f"bot:{level}", "Bo"], top="G6")
    assert table.bot_move(0) == [["G1", "R2"], None]


@pytest.mark.parametrize("level", ["random", "normal", "hard"])
class TestEveryBot:
    def test_calls_in_time(self, level):
        assert choices(level, "G1 R2", moves=["0 play G1"]) == {"hiji"}

    def test_draws_when_nothing_fits_even_if_it_could_cheat(self, level):
        assert choices(level, "R1 R2", rules={"cheat": True}) == {"draw"}

    def test_throws_a_drawn_card_that_fits(self, level):
        assert choices(level, "R1 R2", pile="G9", moves=["0 draw"]) == {"play G9"}


@pytest.mark.parametrize(
    ("hand", "move"),
    [
        pytest.param("W W+4 G1 R2", "play G1", id="saves its wilds"),
        pytest.param("G1 Y6 Y2 Y3", "play Y6", id="keeps to its best colour"),
        pytest.param("W Y2 Y3 R1", "play W yellow", id="names its best colour"),
        pytest.param("G1 G1 G2 R1", "play G1 G1", id="sheds identical cards together"),
    ],
)
def test_the_normal_bot(hand, move):
    assert choices("normal", hand) == {move}


def test_the_normal_bot_goes_out_when_it_can():
    assert {move.count("W") for move in choices("normal", "W W")} == {2}


def test_the_normal_bot_presses_only_a_player_who_is_nearly_out():
    assert choices("normal", "G+2 Y6 Y2 Y3") == {"play Y6"}
    assert choices("normal", "G+2 Y6 Y2 Y3", "B1") == {"play G+2"}


def test_the_normal_bot_keeps_a_drawn_wild_until_someone_is_nearly_out():
    drew = {"pile": "W", "moves": ["0 draw"]}
    assert choices("normal", "R1 R2 R3", **drew) == {"pass"}
    assert choices("normal", "R1 R2 R3", "B1", **drew) == {"play W red"}


def test_the_normal_bot_draws_to_save_a_wild_early_in_the_game():
    assert choices("normal", "W R1 R2 R3 Y4", f"{MANY} B5") == {"draw"}


def test_the_levels_are_listed_weakest_first():
    assert list(GAMES["hiji"].bots) == LEVELS


def test_the_easy_bot_spends_its_best_cards_at_once():
    assert choices("easy", "W+4 G1 Y2 Y3") == {"play W+4 yellow"}
    assert choices("easy", "G+2 G1 Y6 Y2") == {"play G+2"}


def test_the_easy_bot_follows_the_colour_though_it_has_a_better_one():
    assert choices("easy", "G1 Y6 Y2 Y3") == {"play G1"}


def test_the_easy_bot_sometimes_misses_the_call():
    assert choices("easy", "G1 R2", moves=["0 play G1"], seeds=60) == {"hiji", "late"}


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
class TestTableRules:
    def test_makes_a_wider_throw_to_win(self, level):
        [move] = choices(level, "G1 R1 Y1", rules={"mixed_throw": True}, seeds=1)
        assert sorted(move.split()) == ["G1", "R1", "Y1", "play"]

    def test_swaps_for_the_smallest_hand(self, level):
        players = [f"bot:{level}", "Bo", "Cy"]
        setup = {"top": "G6", "rules": {"seven_zero": True}, "moves": ["0 play G7"]}
        table = position("hiji", ["G7 R1 R2", MANY, "Y1"], players=players, **setup)
        assert str(table.bot_move(0)) == "swap 2"

    @pytest.mark.parametrize("seats", [2, 3, 6])
    def test_finishes_a_game_under_any_rules(self, level, seats):
        for seed in range(2):
            chance = Chance("rules", seats, seed)
            rules = {name: bool(chance.below(2)) for name in SWITCHES}
            table = position("hiji", None, players=[f"bot:{level}"] * seats, rules=rules, seed=seed)
            while not table.over:
                [seat] = table.prompts
                table.play(seat, table.bot_move(seat))
                assert len(table.steps) < 2000


def test_the_hard_bot_finds_a_run_that_goes_out():
    assert choices("hard", "Gskip Grev Yskip Y2") == {"play Grev"}


def test_the_hard_bot_names_the_colour_that_a_player_drew_on():
    for top, colour in ("R6", "red"), ("Y6", "yellow"):
        moves = ["0 draw", "1 draw"]
        setup = {"top": top, "pile": "B8 B9", "moves": moves, "rules": {"must_play": True}}
        table = position("hiji", ["G1", "B1"], players=["bot:hard", "Bo"], **setup)
        board = table.board(0)
        board.hand[:] = ["W", "R1", "Y1"]
        throws = [Play(("W",), "red"), Play(("W",), "yellow")]
        assert hard(board, throws, Chance(0)).colour == colour


def test_the_hard_bot_saves_a_wild_unless_there_is_nothing_to_draw():
    table = position("hiji", ["W R1 R2 Y3 Y4 B5 B7", f"{MANY} B5 B7 B8"], top="G6")
    board, legal = table.board(0), table.prompts[0].moves
    assert str(hard(board, legal, Chance(0))) == "draw"
    board.pile = 0
    assert hard(board, legal, Chance(0)).cards == ("W",)


def test_the_hard_bot_beats_the_random_one():
    contest = Contest("hiji", ["bot:hard", "bot:random"], Options(), 5)
    assert sum(play(contest, number, {})[1].winner == 0 for number in range(50)) > 30


class TestWhatASeatHasSeen:
    def board(self, *moves, **setup):
        hands = ["G1 G2 R2 Y1 Y2", "B1 B2 R3"]
        return position("hiji", hands, top="G6", moves=moves, **setup).board(0)

    def test_thrown_cards_are_forgotten_at_a_reshuffle(self):
        moves = "0 play G1", "1 play B1"
        assert self.board(*moves).thrown == ["G6", "G1", "B1"]
        assert self.board(*moves, "0 draw", left=0).thrown == ["B1"]

    def test_a_draw_shows_a_missing_colour(self):
        board = self.board("0 play G1", "1 draw", pile="Y9")
        assert board.lacks[1] == {"green": 4}
        assert Odds(board).holds_colour(1, "green") == 0 < Odds(board).holds_colour(1, "red")

    def test_throwing_the_drawn_card_leaves_the_rest_without_the_colour(self):
        assert self.board("0 play G1", "1 draw", "1 play G9", pile="G9").lacks[1] == {"green": 3}

    def test_a_seat_that_kept_the_colour_is_found_out(self):
        moves = "0 play G1", "1 draw", "1 pass", "0 play G2", "1 play G9"
        assert self.board(*moves, pile="G9").lacks[1] == {}
