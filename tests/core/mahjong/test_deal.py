import pytest

from parlour.core.game.errors import RecordError
from tests.support import NAMES, position, refused

LOOSE = "159m159p159s2467z"


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_everyone_gets_13_tiles_and_seat_0_picks_up_from_a_wall_of_all_the_rest(seats):
    state = position("mahjong", None, players=NAMES[:seats]).state()
    assert [len(hand) for hand in state["hands"]] == [14] + [13] * (seats - 1)
    assert (state["wall"], list(state["legal"])) == (135 - 13 * seats, ["0"])


def test_a_declared_gang_counts_as_three_in_a_hand_and_as_four_of_the_136():
    state = position("mahjong", [LOOSE, "26m26p267s (3333z) [888p]"]).state()
    assert (state["sizes"], state["melds"][1]) == ([14, 7], ["(3333z)", "[888p]"])
    assert state["wall"] == 136 - 14 - 14


def test_left_is_the_wall_before_the_first_pick_up():
    state = position("mahjong", [LOOSE, LOOSE], wall="3z 8m", left=6).state()
    assert (state["wall"], "3z" in state["hands"][0]) == (5, True)


@pytest.mark.parametrize(
    ("hands", "setup", "reason"),
    [
        ([LOOSE], {}, "a hand for each of 2 players, not 1"),
        ([LOOSE, LOOSE + "3m"], {}, "seat 1 14 tiles"),
        ([LOOSE, LOOSE], {"wall": "999s"}, "9s .* 5 times"),
        ([LOOSE, LOOSE], {"wall": "33m", "left": 1}, "left must be 2 to 110"),
        ([LOOSE, LOOSE], {"left": 111}, "left must be 0 to 110"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(hands, setup, reason):
    with refused(RecordError, reason):
        position("mahjong", hands, players=NAMES[:2], **setup)
