"""Which HIJI moves are offered, and the reason given for the others."""

import pytest

from tests.support import legal, position, refusal

HANDS = ["G2 G2 Y2 Y6 B9 G+2", "Y+2 Y+2 G8 W+4 W"]
WILDS = {f"play W {colour}" for colour in ("red", "yellow", "green", "blue")}


def after(*moves):
    return position("hiji", HANDS, top="G6", pile="Y6", moves=moves)


def test_a_card_needs_the_colour_or_the_number_and_drawing_is_always_allowed():
    assert legal(after()) == {0: {"draw", "play G2", "play G2 G2", "play Y6", "play G+2"}}


def test_a_symbol_matches_across_colours_and_a_wild_matches_anything():
    table = position("hiji", ["Yskip Yrev W", "B1"], top="Gskip")
    assert legal(table) == {0: {"draw", "play Yskip", *WILDS}}


def test_a_wild_draw_four_may_be_thrown_while_holding_the_colour():
    assert {"play G8", "play W+4 blue"} <= legal(after("0 play G2"))[1]


def test_after_a_draw_only_that_one_card_may_be_thrown():
    assert legal(after("0 draw")) == {0: {"pass", "play Y6"}}


def test_only_draw_twos_answer_a_debt():
    assert legal(after("0 play G+2")) == {1: {"draw", "play Y+2", "play Y+2 Y+2"}}


@pytest.mark.parametrize(
    ("moves", "move", "reason"),
    [
        ([], "1 play G8", "not your turn"),
        ([], "1 draw", "not your turn"),
        ([], "0 play B9", "The blue 9 does not fit: throw green, any 6 or a wild."),
        ([], "0 play G7", "no green 7"),
        ([], "0 play G2 Y2", "must be identical"),
        ([], "0 play G2 G2 G2", "only 2 of the green 2"),
        ([], "0 pass", "only after drawing"),
        ([], "0 hiji", "just after a throw that leaves you one card"),
        ([], "0 late", "just after a throw that leaves you one card"),
        ([], "0 cheat peek", "Cheating is off"),
        (["0 draw"], "0 draw", "drawn already"),
        (["0 draw"], "0 play G2", "only the drawn yellow 6"),
        (["0 draw"], "0 play Y6 Y6", "only the drawn yellow 6"),
        (["0 play G+2"], "1 play G8", "You owe 2 cards"),
        (["0 play G+2"], "1 play W+4 red", "You owe 2 cards"),
        (["0 play G+2"], "1 play W red", "You owe 2 cards"),
        (["0 play G+2"], "1 pass", "only after drawing"),
        (["0 play G2", "1 play W blue"], "0 play G2", "does not fit: throw blue or a wild."),
    ],
)
def test_a_refused_move_says_why(moves, move, reason):
    assert reason in refusal(after(*moves), move)


@pytest.mark.parametrize(
    ("moves", "move", "reason"),
    [
        ([], "0 play G3", "stopped for the HIJI call"),
        ([], "0 draw", "stopped for the HIJI call"),
        ([], "1 play G8", "stopped for the HIJI call"),
        ([], "1 hiji", "leaves you one card"),
        (["0 hiji"], "0 hiji", "leaves you one card"),
        (["0 late"], "0 hiji", "leaves you one card"),
        (["0 hiji", "1 play G8", "0 play G3"], "1 draw", "game is over"),
    ],
)
def test_a_refused_move_around_the_call_says_why(moves, move, reason):
    table = position("hiji", ["G2 G3", "G8 B1 B2"], top="G6", moves=["0 play G2", *moves])
    assert reason in refusal(table, move)
