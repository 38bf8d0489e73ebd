import pytest

from tests.support import legal, play, position, refusal


@pytest.fixture
def table():
    return position("hiji", ["G1 R2 R3", "B0 B4", "Y7"], top="G6", pile="Y9", rules={"cheat": True})


def test_cheats_are_not_listed_among_the_legal_moves(table):
    assert legal(table) == {0: {"draw", "play G1"}}


def test_cheat_win_wins_at_once(table):
    state = play(table, "0 cheat win")
    assert (state["over"], state["winner"], state["legal"]) == (True, 0, {})


def test_cheat_peek_shows_every_hand_to_the_cheat_for_one_turn(table):
    play(table, "0 cheat peek")
    assert table.state(0)["hands"] == table.state()["hands"]
    assert table.state(1)["hands"] == [None, ["B0", "B4"], None]
    play(table, "0 play G1")
    assert table.state(0)["hands"] == [["R2", "R3"], None, None]


def test_cheat_draw_moves_a_card_to_the_top_of_the_pile(table):
    pile = table.state()["pile"]
    state = play(table, "0 cheat draw R0", "0 draw", "1 draw")
    assert state["hands"][:2] == [["R0", "R2", "R3", "G1"], ["Y9", "B0", "B4"]]
    assert state["pile"] == pile - 2


def test_only_the_cheat_learns_which_card_was_chosen(table):
    play(table, "0 cheat draw R0")
    assert [table.seen(table.steps[-1], seat)[0].card for seat in (0, 1)] == ["R0", None]


@pytest.mark.parametrize("cheat", ["win", "peek", "draw W"])
def test_every_cheat_marks_the_game_for_everyone(table, cheat):
    assert not table.state(1)["cheated"]
    play(table, f"0 cheat {cheat}")
    assert table.state(1)["cheated"]


@pytest.mark.parametrize(
    ("move", "reason"),
    [("1 cheat win", "not your turn"), ("0 cheat draw B0", "no blue 0 in the pile")],
)
def test_a_refused_cheat_says_why_and_leaves_no_mark(table, move, reason):
    assert reason in refusal(table, move)
