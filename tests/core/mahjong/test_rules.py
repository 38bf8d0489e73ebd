"""A MahJong player's own turn, and the end of the hand."""

import pytest

from tests.support import legal, play, position, refusal

LOOSE = "159m159p159s2467z"
WITH_PENG = "159m159p2467z [777s]"
WAITS_FOR_7S = "234m678p333z44m68s"


def mahjong(hands, wall, *moves, **setup):
    return position("mahjong", hands, wall=wall, moves=moves, **setup)


def test_a_discard_that_nobody_can_claim_lets_the_next_player_pick_up():
    table = mahjong([LOOSE] * 3, "3z 5z 1z 8m")
    state = play(table, "0 discard 3z")
    assert (state["sizes"], list(legal(table))) == ([13, 14, 13], [1])
    state = play(table, "1 discard 5z", "2 discard 9p", "0 discard 1m")
    assert state["discards"] == [["3z", "1m"], ["5z"], ["9p"]]


@pytest.mark.parametrize(
    ("hand", "tile"),
    [
        pytest.param(WAITS_FOR_7S, "7s", id="four sets and a pair"),
        pytest.param("8p [234m] [777s] (3333z) [1111z]", "8p", id="declared sets and Gangs"),
        pytest.param("333345p678s777m1z", "1z", id="four alike in two sets"),
        pytest.param("2288m44p3377s115z", "5z", id="seven pairs"),
        pytest.param("2222m4444p33s115z", "5z", id="seven pairs with four alike"),
        pytest.param("199m19p19s123456z", "7z", id="thirteen orphans"),
    ],
)
def test_a_complete_hand_wins_on_a_picked_up_tile_or_a_discard(hand, tile):
    state = play(mahjong([hand, LOOSE], tile), "0 hu")
    assert (state["over"], state["winner"], state["legal"]) == (True, 0, {})
    claimed = play(mahjong([LOOSE, hand], tile), f"0 discard {tile}", "1 hu")
    assert (claimed["winner"], claimed["hands"][1]) == (1, state["hands"][0])
    assert claimed["discards"] == [[], []]


@pytest.mark.parametrize(
    ("hand", "tile"),
    [
        pytest.param("3m [234p] [678p] [777s] [333z]", "4m", id="no pair"),
        pytest.param("234m678p333z44m89s", "1s", id="a run that wraps"),
        pytest.param("234m678p777s44m12z", "3z", id="a run of honours"),
        pytest.param("2288m44p3377s [333z]", "7s", id="pairs beside a set"),
        pytest.param("19m19p19s1234567z", "2m", id="orphans with no second"),
    ],
)
def test_an_incomplete_hand_does_not_win(hand, tile):
    assert "needs a complete hand" in refusal(mahjong([hand, LOOSE], tile), "0 hu")


def test_a_win_may_be_declined():
    table = mahjong([WAITS_FOR_7S, LOOSE], "7s")
    assert "hu" in legal(table)[0]
    assert not play(table, "0 discard 3z")["over"]


def test_a_concealed_gang_is_shown_to_all_cannot_be_robbed_and_brings_a_new_tile():
    table = mahjong(["159m159p777s2467z", WAITS_FOR_7S], "7s 8m")
    state = play(table, "0 gang 7s")
    assert (list(legal(table)), state["sizes"]) == ([0], [11, 13])
    assert "8m" in state["hands"][0]
    assert table.state(1)["melds"] == [["(7777s)"], []]


def test_a_gang_need_not_be_of_the_tile_just_picked_up():
    assert "gang 3p" in legal(mahjong(["159m3333p15s2467z", LOOSE], "8m"))[0]


def test_the_tile_after_a_gang_can_win():
    table = mahjong(["234m678p777s44m23s", LOOSE], "7s 4s")
    assert play(table, "0 gang 7s", "0 hu")["winner"] == 0


def test_the_fourth_tile_turns_a_peng_into_a_gang():
    # Seat 1 could Chi this tile, were it a discard.
    table = mahjong([WITH_PENG, "159m159p689s2467z"], "7s 8m")
    state = play(table, "0 gang 7s")
    assert (state["melds"][0], state["sizes"], list(legal(table))) == (["[7777s]"], [11, 13], [0])


def test_a_robbed_gang_stays_a_peng_and_its_tile_joins_the_winner():
    table = mahjong([WITH_PENG, WAITS_FOR_7S], "3z 8m 7s", "0 discard 2z", "1 discard 8m")
    play(table, "0 gang 7s")
    assert legal(table) == {1: {"hu", "pass"}}
    state = play(table, "1 hu")
    assert (state["winner"], state["melds"][0], state["sizes"]) == (1, ["[777s]"], [10, 14])
    assert ["7s" in hand for hand in state["hands"]] == [False, True]
    assert state["discards"] == [["2z"], ["8m"]]


def test_a_gang_that_is_not_robbed_goes_ahead():
    table = mahjong([WITH_PENG, WAITS_FOR_7S], "7s 8m")
    state = play(table, "0 gang 7s", "1 pass")
    assert (state["melds"][0], list(legal(table))) == (["[7777s]"], [0])
    assert "8m" in state["hands"][0]


def test_the_hand_ends_with_no_winner_when_there_is_nothing_to_pick_up():
    table = mahjong([LOOSE, LOOSE], "3z 5z", left=2)
    assert not play(table, "0 discard 3z")["over"]
    state = play(table, "1 discard 5z")
    assert (state["over"], state["winner"], state["wall"], state["legal"]) == (True, None, 0, {})


def test_the_last_tile_of_the_wall_can_still_win():
    assert play(mahjong([WAITS_FOR_7S, LOOSE], "7s", left=1), "0 hu")["winner"] == 0
