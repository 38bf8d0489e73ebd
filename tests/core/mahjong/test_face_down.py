"""The tile of a face-down Gang reaches no other seat until the hand ends."""

import pytest

from parlour.core.mahjong.ai.odds import unseen
from parlour.core.mahjong.game import MahJong
from parlour.core.mahjong.settlement import waits_now
from tests.support import play, position, refusal

READY = "12345678s234p55z"
MCR = {"ruleset": "mcr"}


def declared(tile, rules=MCR, **setup):
    hands = [f"{tile * 3}159m159p2346z", READY]
    moves = [f"0 gang {tile}"]
    return position("mahjong", hands, rules=rules, wall=f"{tile} 1z", moves=moves, **setup)


def set_up(tile, rules=MCR, **setup):
    hands = [f"159m159p2346z ({tile * 4})", READY]
    return position("mahjong", hands, rules=rules, wall="1z", **setup)


both_ways = pytest.mark.parametrize("gang", [declared, set_up])


@both_ways
def test_another_seat_cannot_tell_one_face_down_gang_from_another(gang):
    def known(table):
        board = table.board(1)
        errors = [refusal(table, f"1 {move}") for move in ("hu", "peng 9s", "gang 9s")]
        return table.told(1, 0), table.told(None, 0), vars(board), unseen(board, 1), errors

    assert known(gang("9s")) == known(gang("7z"))
    assert waits_now(gang("9s").board(1), 1)["9s"].unseen == 4
    assert [gang("9s").state(seat)["melds"][0] for seat in (0, 1)] == [["(9999s)"], ["(????)"]]


@both_ways
@pytest.mark.parametrize("rules", [{}, MCR | {"open_hands": True}])
def test_it_is_shown_in_the_simple_game_and_with_open_hands(gang, rules):
    assert gang("9s", rules).state(1)["melds"][0] == ["(9999s)"]


def test_it_is_turned_up_when_the_hand_ends_either_way():
    drawn = declared("7z", left=2)
    play(drawn, "0 discard 1z")
    won = position("mahjong", ["159m159p2346z (7777z)", READY], rules=MCR, wall="9s")
    play(won, "0 discard 9s", "1 hu")
    assert [table.state(1)["melds"][0] for table in (drawn, won)] == [["(7777z)"]] * 2


@both_ways
def test_the_bots_and_the_coach_play_on_beside_it(gang):
    for level in MahJong.bots:
        table = gang("9s", players=["Ann", f"bot:{level}"], rules=MCR | {"minimum": 0})
        play(table, "0 discard 1z")
        moves = table.prompts[1].moves
        assert table.bot_move(1) in moves
        advice = MahJong().coach.advise(table.board(1), moves)
        assert {each.move for each in advice} == set(moves)
