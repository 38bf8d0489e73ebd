"""When each thing that befalls a seat begins to hold, and when it ends."""

import random

import pytest

from parlour.core.hiji import moments as module
from parlour.core.hiji.board import Board
from parlour.core.hiji.moments import Moment, moments
from tests.support import legal, play, position

SPARE = "R1 R2 R3 R4", "R6 R7 R8 R9", "R1 R2 R3 R4"


def held(table, readers=()):
    events = [event for step in table.steps for event in step.events]
    board = Board(len(table.header.players), table.header.options, None)
    for event in events:
        board.apply(event)
    return moments(board, reversed(events), readers)


def three(first, second="", third="", **more):
    hands = [f"{own} {spare}" for own, spare in zip((first, second, third), SPARE, strict=True)]
    return position("hiji", hands, top="R5", **more)


@pytest.mark.parametrize(
    ("throw", "moment"),
    [("W+4 red", Moment("hit", 1, 0, 4, "four")), ("Rskip", Moment("skip", 1, 0))],
)
def test_a_blow_holds_until_the_turn_comes_back_and_for_a_reader_until_they_move(throw, moment):
    table = three(throw.split()[0])
    assert held(table) == []
    play(table, f"0 play {throw}", "2 play R1")
    assert held(table) == [moment]
    play(table, "0 play R1")
    assert held(table) == []
    assert held(table, readers=[1]) == [moment]
    play(table, "1 play R6")
    assert held(table, readers=[1]) == []


def test_a_debt_grows_from_seat_to_seat_and_is_a_hit_once_it_is_paid():
    table = three("R+2", "G+2", moves=["0 play R+2"])
    assert held(table) == [Moment("debt", 1, 0, 2)]
    play(table, "1 play G+2")
    assert held(table) == [Moment("debt", 2, 1, 4)]
    play(table, "2 draw")
    assert held(table, readers=[2]) == [Moment("hit", 2, 1, 4, "debt")]


def test_a_debt_that_a_reader_paid_is_not_told_to_them_again():
    table = three("R+2", moves=["0 play R+2", "1 draw", "2 play R1", "0 play R1"])
    assert held(table, readers=[1]) == []


def test_a_reverse_holds_for_a_lap_or_until_the_next():
    table = three("Rrev", third="Rrev", moves=["0 play Rrev"])
    assert held(table) == [Moment("reverse", 0)]
    play(table, "2 play Rrev", "0 play R1")
    assert held(table) == [Moment("reverse", 2)]
    play(table, "1 play R6")
    assert held(table, readers=[2]) == []


def test_between_two_players_every_blow_of_a_run_holds():
    moves = ["0 play W+4 red", "0 play Rrev", "0 play R1"]
    table = position("hiji", ["W+4 Rrev R1 R2 R3", "B1 B2"], top="R5", moves=moves)
    assert [moment.kind for moment in held(table, readers=[1])] == ["hit", "skip"]


def test_a_last_card_holds_until_there_are_more_or_none():
    table = position("hiji", ["R1 R2", "R6 R7 R8"], top="R5", pile="B9", moves=["0 play R1"])
    assert held(table) == [Moment("last card", 0)]
    play(table, "0 hiji", "1 play R6")
    assert held(table) == [Moment("last card", 0)]
    play(table, "0 play R2")
    assert held(table) == []


def test_a_caught_bluff_is_the_challengers_blow():
    table = three("W+4", rules={"challenge": True}, moves=["0 play W+4 blue", "1 challenge"])
    assert held(table) == [Moment("hit", 0, 1, 4, "challenge")]


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_the_last_lap_tells_as_much_as_the_whole_round(seats, monkeypatch):
    rules = {"challenge": True, "false_call": True, "seven_zero": True}
    table = position("hiji", None, players="ABCDEF"[:seats], rules=rules, seed=seats)
    chance = random.Random(seats)
    found = 0
    while (moves := legal(table)) and len(table.steps) < 150:
        [(seat, choices)] = moves.items()
        play(table, f"{seat} {chance.choice(sorted(choices))}")
        quick = held(table, readers=[0])
        with monkeypatch.context() as patch:
            patch.setattr(module, "_last_lap", lambda events, _: list(events)[::-1])
            assert held(table, readers=[0]) == quick
        found += len(quick)
    assert found
