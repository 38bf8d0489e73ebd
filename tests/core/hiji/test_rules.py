"""What each HIJI move does."""

from collections import Counter

import pytest

from parlour.core.hiji.cards import DECK
from tests.support import legal, play, position

OTHERS = ["B3 B4 B5", "Y7 Y8 Y9", "R7 R8 R9"]


def hiji(hand, seats=3, **setup):
    return position("hiji", [hand, *OTHERS[: seats - 1]], top="G6", **setup)


def test_a_throw_sets_the_top_card_and_colour_and_ends_the_turn():
    table = hiji("Y6 R1 R2")
    state = play(table, "0 play Y6")
    assert (state["top"], state["colour"], state["hands"][0]) == ("Y6", "yellow", ["R1", "R2"])
    assert list(legal(table)) == [1]


@pytest.mark.parametrize(("throw", "kept"), [("G2", ["R1", "R2", "G2"]), ("G2 G2", ["R1", "R2"])])
def test_some_or_all_identical_cards_can_be_thrown(throw, kept):
    assert play(hiji("G2 G2 R1 R2"), f"0 play {throw}")["hands"][0] == kept


def test_the_colour_that_a_wild_names_outlasts_a_draw():
    table = hiji("W R1 R2", pile="G1")
    state = play(table, "0 play W yellow", "1 draw")
    assert (state["top"], state["colour"]) == ("W", "yellow")
    assert legal(table) == {2: {"draw", "play Y7", "play Y8", "play Y9"}}


def test_drawing_a_card_that_does_not_fit_ends_the_turn():
    table = hiji("G1 R2", pile="B9")
    assert play(table, "0 draw")["hands"][0] == ["R2", "G1", "B9"]
    assert list(legal(table)) == [1]


@pytest.mark.parametrize(("move", "top", "size"), [("pass", "G6", 3), ("play B6", "B6", 2)])
def test_a_drawn_card_that_fits_is_kept_or_thrown(move, top, size):
    table = hiji("R1 R2", pile="B6")
    state = play(table, "0 draw", f"0 {move}")
    assert (state["top"], state["sizes"][0], list(legal(table))) == (top, size, [1])


@pytest.mark.parametrize(
    ("seats", "throw", "next_seat", "direction"),
    [
        (4, "Gskip", 2, 1),
        (4, "Gskip Gskip", 3, 1),
        (3, "Gskip Gskip", 0, 1),
        (2, "Gskip", 0, 1),
        (2, "Gskip Gskip", 0, 1),
        (4, "Grev", 3, -1),
        (3, "Grev", 2, -1),
        (4, "Grev Grev", 1, 1),
        (2, "Grev", 0, -1),
        (2, "Grev Grev", 1, 1),
    ],
)
def test_skips_and_reverses_decide_who_is_next(seats, throw, next_seat, direction):
    table = hiji(f"{throw} R1 R2", seats)
    assert play(table, f"0 play {throw}")["direction"] == direction
    assert list(legal(table)) == [next_seat]


@pytest.mark.parametrize(
    ("throw", "sizes"), [("Gskip", [2, 3, 3, 2]), ("W+4 red", [2, 3, 7, 2])], ids=["skip", "four"]
)
def test_action_cards_follow_a_reversed_direction(throw, sizes):
    table = position("hiji", ["Grev R1 R2", *OTHERS[:2], f"{throw.split()[0]} B1 B2"], top="G6")
    assert play(table, "0 play Grev", f"3 play {throw}")["sizes"] == sizes
    assert list(legal(table)) == [1]


def test_a_debt_grows_as_it_is_passed_on_and_is_paid_whole_and_once():
    hands = ["G+2 R1 R2", "Y+2 Y+2 B1 B2", "R7 R8"]
    table = position("hiji", hands, top="G6", pile="Y1 Y2 Y3 Y4 Y5 B+2")
    assert play(table, "0 play G+2")["owed"] == 2
    assert play(table, "1 play Y+2 Y+2")["owed"] == 6
    state = play(table, "2 draw")
    assert (state["owed"], state["sizes"]) == (0, [2, 2, 8])
    # Seat 2 drew cards that fit, but has lost the turn all the same.
    assert list(legal(table)) == [0]


@pytest.mark.parametrize("count", [1, 2, 3])
def test_wild_draw_fours_cost_four_each_at_once_and_do_not_stack(count):
    throw = "W+4 " * count
    table = position("hiji", [throw + "R1 R2", "W+4 B+2", "Y7"], top="G6")
    state = play(table, f"0 play {throw} yellow")
    assert (state["sizes"], state["owed"]) == ([2, 2 + 4 * count, 1], 0)
    assert legal(table) == {2: {"draw", "play Y7"}}


@pytest.mark.parametrize("throw", ["G2", "G2 G2"])
def test_a_throw_that_leaves_one_card_stops_the_game_for_the_call(throw):
    table = hiji(f"{throw} R1")
    play(table, f"0 play {throw}")
    assert legal(table) == {0: {"hiji", "late"}}
    assert play(table, "0 hiji")["sizes"] == [1, 3, 3]
    assert list(legal(table)) == [1]


def test_throwing_a_drawn_card_back_down_to_one_needs_the_call_too():
    table = hiji("R1", pile="G9", moves=["0 draw", "0 play G9"])
    assert legal(table) == {0: {"hiji", "late"}}


def test_a_card_takes_effect_only_after_the_call():
    table = hiji("G+2 R1")
    assert play(table, "0 play G+2")["owed"] == 0
    assert play(table, "0 hiji")["owed"] == 2


def test_a_late_caller_draws_two_before_the_victim_draws_four():
    table = hiji("W+4 R1", pile="Y1 Y2 G1 G2 G3 G4")
    hands = play(table, "0 play W+4 blue", "0 late")["hands"]
    assert hands[:2] == [["R1", "Y1", "Y2"], ["G1", "G2", "G3", "G4", "B3", "B4", "B5"]]
    assert list(legal(table)) == [2]


def test_a_late_call_does_not_pay_off_the_debt():
    table = position("hiji", ["G+2 R1 R2", "Y+2 B1", "R7"], top="G6")
    state = play(table, "0 play G+2", "1 play Y+2", "1 late")
    assert (state["owed"], state["sizes"]) == (4, [2, 3, 1])


@pytest.mark.parametrize(
    ("hand", "colour", "taken"),
    [("G1", "", 0), ("G1 G1", "", 0), ("Gskip", "", 0), ("G+2 G+2", "", 4), ("W+4", "red", 4)],
)
def test_the_last_throw_wins_with_no_call_and_its_cards_are_still_taken(hand, colour, taken):
    state = play(hiji(hand), f"0 play {hand} {colour}")
    assert (state["over"], state["winner"], state["legal"]) == (True, 0, {})
    assert (state["sizes"], state["owed"]) == ([0, 3 + taken, 3], 0)


def test_a_winning_draw_two_passes_on_the_whole_debt():
    table = position("hiji", ["G+2 R1 R2", "Y+2", "B+2"], top="G6")
    state = play(table, "0 play G+2", "1 play Y+2")
    assert (state["winner"], state["sizes"], state["owed"]) == (1, [2, 0, 5], 0)


def test_an_empty_pile_is_refilled_from_under_the_top_card_which_keeps_its_colour():
    table = hiji("W R1 R2", left=0)
    assert play(table, "0 play W yellow")["pile"] == 0
    state = play(table, "1 draw")
    assert (state["top"], state["colour"], state["sizes"]) == ("W", "yellow", [2, 4, 3])
    assert state["pile"] == 108 - 9 - 1


def test_the_rest_of_the_old_pile_is_drawn_before_the_reshuffled_cards():
    state = play(hiji("W+4 R1 R2", pile="R0 Y0", left=2), "0 play W+4 red")
    assert {"R0", "Y0"} < set(state["hands"][1])
    assert (state["sizes"][1], state["pile"]) == (7, 108 - 12 - 1)


def with_no_spare_cards(hand, top):
    rest = (Counter(DECK) - Counter([*hand.split(), top.split()[0]])).elements()
    return position("hiji", [hand, " ".join(rest)], top=top)


def test_with_no_card_to_draw_the_turn_just_ends():
    table = with_no_spare_cards("R1 R2", "G6")
    assert play(table, "0 draw")["sizes"] == [2, 105]
    assert list(legal(table)) == [1]


def test_a_debt_larger_than_the_cards_that_exist_takes_what_there_is():
    table = with_no_spare_cards("G+2 R1 R2", "G6")
    state = play(table, "0 play G+2", "1 draw")
    assert (state["sizes"], state["owed"], list(legal(table))) == ([2, 105], 0, [0])


def test_a_reshuffled_wild_has_lost_its_colour():
    table = with_no_spare_cards("G1 R1 R2", "W green")
    play(table, "0 play G1", "1 draw")
    assert legal(table)[1] == {"pass", *(f"play W {c}" for c in ("red", "yellow", "green", "blue"))}
