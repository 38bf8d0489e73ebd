"""Which moves a MahJong turn offers, and the reason given for the others."""

import pytest

from tests.support import legal, position, refusal

HANDS = ["3333p22z4s [777s] [345m]", "234m678p333z44m68s"]


def turn(wall, *moves, **setup):
    return position("mahjong", HANDS, wall=wall, moves=moves, **setup)


def test_a_turn_offers_each_different_discard_and_both_kinds_of_gang():
    discards = {f"discard {tile}" for tile in ("3p", "4s", "7s", "2z")}
    assert legal(turn("7s")) == {0: {*discards, "gang 3p", "gang 7s"}}


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("1 discard 2m", "not your turn"),
        ("1 pass", "not your turn"),
        ("0 discard 9m", "no 9 characters to discard"),
        ("0 discard 7s", "no 7 bamboos to discard"),
        ("0 pass", "No tile is on offer"),
        ("0 peng 2z", "No tile is on offer"),
        ("0 hu", "needs a complete hand"),
        ("0 gang 2z", "needs four alike"),
        ("0 gang 7s", "needs four alike"),
    ],
)
def test_a_refused_move_says_why(move, reason):
    assert reason in refusal(turn("2z"), move)


def test_a_declared_run_does_not_grow_into_a_gang():
    assert "your own Peng" in refusal(turn("3m"), "0 gang 3m")


@pytest.mark.parametrize("tile", ["3p", "7s"])
def test_there_is_no_gang_when_the_wall_is_empty(tile):
    assert "wall is empty" in refusal(turn("7s", left=1), f"0 gang {tile}")


def test_a_tile_added_to_a_peng_cannot_be_taken_for_a_chi():
    assert "only for Hu" in refusal(turn("7s", "0 gang 7s"), "1 chi 678s")


def test_no_move_follows_the_end():
    assert "game is over" in refusal(turn("7s", "0 gang 7s", "1 hu"), "0 discard 2z")
