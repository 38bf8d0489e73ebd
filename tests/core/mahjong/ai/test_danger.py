from parlour.core.mahjong.ai.danger import dangers
from parlour.core.mahjong.coach.signs import POINTING, sign_of
from tests.support import position

OWN = "258m258p258s1157z"
MCR = {"ruleset": "mcr", "flowers": False}


def board_facing(hand, rules=MCR, moves=(), wall="9m", left=85):
    table = position("mahjong", [OWN, hand], wall=wall, left=left, moves=moves, rules=rules)
    return table.board(0)


def facing(*args, **setup):
    return dangers(board_facing(*args, **setup))


def is_pointed_to(board, tile):
    return sign_of(board, tile, dangers(board)[tile]).kind in POINTING


def test_danger_grows_with_the_turns_and_with_the_sets():
    early = facing("147m147p147s2346z", left=100)
    late = facing("147m147p147s2346z")
    shown = facing("14m14p [345s] [345m] [345p]")
    assert early["6p"].risk < 0.005
    assert early["6p"].risk < late["6p"].risk < shown["6p"].risk


def test_the_last_tiles_of_a_hand_are_not_all_taken_for_waits():
    danger = facing("147m147p147s2346z", {}, left=4)
    assert 0.5 < sum(each.risk for each in danger.values()) < 2


def test_a_tile_that_a_player_has_just_let_go_is_safer():
    moves = ["0 discard 1z", "1 discard 5m"]
    danger = facing("19m19p [123s] [789p] [444z]", {}, moves, wall="1z 5m 5p")
    assert danger["5m"].risk < danger["5s"].risk / 4


def test_sets_of_one_suit_make_that_suit_dangerous_and_dear():
    board = board_facing("1479m [123s] [789s] [444s]", {"ruleset": "hongkong"})
    danger = dangers(board)
    assert danger["6s"].risk > 2 * danger["6p"].risk
    assert danger["6s"].cost > danger["6p"].cost
    assert is_pointed_to(board, "6s") > is_pointed_to(board, "6p")


def test_two_runs_of_a_pattern_point_to_the_third():
    board = board_facing("1479m346z [123s] [456p]")
    danger = dangers(board)
    assert danger["8m"].risk > 1.2 * danger["2m"].risk
    assert is_pointed_to(board, "8m") > is_pointed_to(board, "2m")


def test_two_pengs_of_dragons_or_three_of_winds_make_the_last_dear():
    assert facing("1479m346s [555z] [666z]")["7z"].cost > 70
    assert facing("1479m [222z] [333z] [444z]")["1z"].cost > 70
    assert facing("1479m346s [555z] [666z]")["2z"].cost < 25


def test_a_tile_that_nobody_can_be_waiting_for_is_safe():
    assert facing("1479m346s [777z] [666z]")["7z"].risk == 0
