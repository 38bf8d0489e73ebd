import pytest

from parlour.core.game.errors import RecordError
from tests.support import NAMES, play, position, refused


@pytest.mark.parametrize("seats", range(2, 7))
def test_everyone_gets_seven_cards_and_seat_0_starts(seats):
    state = position("hiji", None, players=NAMES[:seats]).state()
    assert [len(hand) for hand in state["hands"]] == [7] * seats
    assert state["pile"] == 107 - 7 * seats
    assert (list(state["legal"]), state["direction"]) == (["0"], 1)


def test_a_random_number_card_starts_the_discards():
    tops = {position("hiji", None, seed=seed).state()["top"] for seed in range(60)}
    assert {top[1:] for top in tops} <= set("0123456789")
    assert len(tops) > 20


@pytest.mark.parametrize("top", ["Gskip", "Grev", "G+2", "W+4 green"])
def test_the_top_card_of_a_position_has_no_effect(top):
    state = position("hiji", ["G1 Y2", "B4"], top=top).state()
    assert state["legal"] == {"0": ["draw", "play G1"]}
    assert (state["owed"], state["direction"], state["sizes"]) == (0, 1, [2, 1])


def test_the_named_pile_is_drawn_first_one_first():
    table = position("hiji", ["Y1", "Y2"], top="G6", pile="B8 R9", left=5)
    state = play(table, "0 draw", "1 draw")
    assert (state["hands"], state["pile"]) == ([["Y1", "B8"], ["R9", "Y2"]], 3)


@pytest.mark.parametrize(
    ("hands", "setup", "reason"),
    [
        (["G1"], {}, "a hand for each of 2 players, not 1"),
        (["G1", ""], {}, "seat 1 no cards"),
        (["G0", "Y1"], {"top": "G0"}, "uses G0 2 times: the deck has 1"),
        (["W W", "W W"], {"pile": "W"}, "uses W 5 times"),
        (["G1", "Y1"], {"top": "G2 G3"}, "top is one card"),
        (["G1", "Y1"], {"top": "W"}, "needs a colour"),
        (["G1", "Y1"], {"pile": "B1 B2", "left": 1}, "left must be 2 to 105"),
        (["G1", "Y1"], {"left": 106}, "left must be 0 to 105"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(hands, setup, reason):
    with refused(RecordError, reason):
        position("hiji", hands, players=NAMES[:2], **setup)
