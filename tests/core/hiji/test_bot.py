import pytest

from tests.support import position

MANY = "B1 B2 B3 B4"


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


@pytest.mark.parametrize("level", ["random", "normal"])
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
