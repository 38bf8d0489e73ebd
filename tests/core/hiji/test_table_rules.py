"""Each rule that a table can set, alone and in awkward company, and matches."""

import pytest

from tests.support import legal, play, position, refusal


def table(rules, *hands, top="R3", **setup):
    return position("hiji", hands, rules=dict.fromkeys(rules.split(), True), top=top, **setup)


@pytest.mark.parametrize(
    ("rules", "throw", "colour"),
    [
        ("", "R6 Y6", None),
        ("", "R6 R8", None),
        ("mixed_throw", "R6 B6 Y6", "yellow"),
        ("mixed_throw", "Y6 R6", None),
        ("mixed_throw", "R6 R8", None),
        ("mixed_throw", "W W+4 red", None),
        ("free_throw", "R6 B3 R8", "red"),
        ("free_throw", "R8 B3", "blue"),
        ("free_throw", "R6 Y6", None),
        ("free_throw", "R6 Rskip", None),
        ("free_throw", "R6 R6", None),
        ("mixed_throw free_throw", "R6 Y6", "yellow"),
        ("mixed_throw free_throw", "R8 R6 Y6", None),
        ("free_throw must_play", "R6 B3", "blue"),
    ],
)
def test_which_cards_go_together(rules, throw, colour):
    game = table(rules, "R6 Y6 B6 R8 B3 Rskip W W+4", "G1 G2")
    assert f"play {throw}" not in legal(game)[0]
    if colour:
        assert play(game, f"0 play {throw}")["colour"] == colour
    else:
        assert refusal(game, f"0 play {throw}")


@pytest.mark.parametrize(
    ("face", "turn", "owed", "direction"), [("skip", 3, 0, 1), ("rev", 1, 0, 1), ("+2", 1, 4, 1)]
)
def test_every_action_card_of_a_mixed_throw_counts(face, turn, owed, direction):
    game = table("mixed_throw", f"R{face} G{face} B1 B2", "Y1", "Y2", "Y4")
    state = play(game, f"0 play R{face} G{face}")
    assert (list(game.prompts), state["owed"], state["direction"]) == ([turn], owed, direction)


def test_a_drawn_card_goes_alone_even_with_wider_throws():
    game = table("mixed_throw free_throw", "R6 G8 B1", "Y1", pile="R8", moves=["0 draw"])
    assert "only the drawn" in refusal(game, "0 play R8 G8")


def test_stacked_fours_grow_the_debt_and_a_draw_two_cannot_answer():
    game = table("stack_fours", "R+2 W+4 B1 B2", "W+4 W+4 Y1 Y2", "G+2 G1")
    assert play(game, "0 play R+2", "1 play W+4 W+4 green")["owed"] == 10
    assert "You owe 10" in refusal(game, "2 play G+2")
    assert "challenged" in refusal(game, "2 challenge")
    state = play(game, "2 draw")
    assert (state["sizes"], state["owed"], list(game.prompts)) == ([3, 2, 12], 0, [0])


def test_a_winning_four_adds_to_the_debt_and_cannot_be_challenged():
    game = table("stack_fours challenge", "R+2 B1 B2", "W+4", "W+4 G1")
    state = play(game, "0 play R+2", "1 play W+4 green")
    assert (state["winner"], state["sizes"], state["owed"]) == (1, [2, 0, 8], 0)


@pytest.mark.parametrize(
    ("kept", "answer", "sizes", "turn"),
    [
        ("R9", "challenge", [10, 1, 1], 1),
        ("G3", "challenge", [2, 11, 1], 2),  # a matching number is no bluff
        ("W", "challenge", [2, 11, 1], 2),
        ("R9", "draw", [2, 9, 1], 2),
    ],
)
def test_a_challenge_of_two_fours(kept, answer, sizes, turn):
    game = table("challenge", f"W+4 W+4 B1 {kept}", "W+4", "G1", moves=["0 play W+4 W+4 blue"])
    assert legal(game) == {1: {"draw", "challenge"}}
    state = play(game, f"1 {answer}")
    assert (state["sizes"], state["owed"], list(game.prompts)) == (sizes, 0, [turn])


def test_cards_drawn_for_a_late_call_do_not_make_a_bluff():
    game = table("challenge", "W+4 B1", "Y1", pile="R1 R2")
    assert play(game, "0 play W+4 blue", "0 late", "1 challenge")["sizes"] == [3, 7]


def test_a_caught_bluff_pays_the_whole_stack():
    game = table("challenge stack_fours", "W+4 B1 B2", "W+4 G1 Y2", "Y4")
    state = play(game, "0 play W+4 green", "1 play W+4 blue", "2 challenge")
    assert (state["sizes"], list(game.prompts)) == ([2, 10, 1], [2])


def test_draw_to_match_goes_on_through_a_reshuffle():
    game = table("draw_to_match", "B1", "Y1", pile="G8 Y9", left=2, moves=["0 draw"])
    hand = game.board(0).hand
    fitting = [card for card in hand if card[0] in "RW" or card[1:] == "3"]
    assert (hand[:3], fitting) == (["B1", "G8", "Y9"], hand[-1:])
    assert "pass" in legal(game)[0]


def test_draw_to_match_does_not_lengthen_a_debt():
    game = table("draw_to_match", "R+2 B1 B2", "Y1", pile="G8 Y9 G7 R1")
    assert play(game, "0 play R+2", "1 draw")["sizes"] == [2, 3]


def test_must_play_holds_for_a_drawn_card_and_for_a_debt():
    game = table("must_play draw_to_match", "B1 B2", "Y+2 Y1", pile="G8 R+2", moves=["0 draw"])
    assert "must throw" in refusal(game, "0 pass")
    play(game, "0 play R+2")
    assert legal(game) == {1: {"play Y+2"}}
    assert "must throw" in refusal(game, "1 draw")


def test_must_play_leaves_the_challenge_open():
    game = table("must_play challenge stack_fours", "W+4 B1 B2", "W+4 Y1")
    play(game, "0 play W+4 red")
    assert {move.split()[0] for move in legal(game)[1]} == {"challenge", "play"}


def test_the_call_comes_before_the_swap_and_the_new_holder_need_not_call():
    game = table("seven_zero false_call", "R7 R7 B1", "Y1 Y2", "G1 G2 G4", moves=["0 play R7 R7"])
    assert "HIJI call" in refusal(game, "0 swap 1")
    play(game, "0 hiji")
    assert legal(game) == {0: {"swap 1", "swap 2"}}
    for move in "0 swap 0", "0 swap 3", "0 draw", "0 hiji", "1 swap 0":
        assert refusal(game, move)
    assert play(game, "0 swap 2")["hands"] == [["G1", "G2", "G4"], ["Y1", "Y2"], ["B1"]]
    assert legal(game) == {1: {"draw"}}
    assert game.state(0)["hands"] == [["G1", "G2", "G4"], None, None]


def test_zeros_pass_the_hands_once_and_in_the_direction_of_play():
    game = table("seven_zero mixed_throw", "Rrev B1 B2", "Y1", "R0 G0 G1 G2")
    state = play(game, "0 play Rrev", "2 play R0 G0")
    assert (state["hands"], list(game.prompts)) == ([["Y1"], ["G1", "G2"], ["B1", "B2"]], [1])


@pytest.mark.parametrize(("throw", "asked"), [("R0 R7", {0: {"swap 1"}}), ("R7 R5", {1: {"draw"}})])
def test_the_last_card_of_a_free_throw_decides_the_swap(throw, asked):
    game = table("seven_zero free_throw", "R0 R5 R7 B1", "Y1", moves=[f"0 play {throw}"])
    assert (legal(game), game.state()["sizes"]) == (asked, [2, 1])


@pytest.mark.parametrize("card", ["R7", "R0"])
def test_a_winning_throw_moves_no_hands(card):
    state = play(table("seven_zero", card, "Y1"), f"0 play {card}")
    assert (state["winner"], state["hands"]) == (0, [[], ["Y1"]])


def test_a_false_call_costs_once_a_turn_and_keeps_the_debt():
    game = table("false_call", "R+2 B1 B2", "Y1 Y2", pile="G1 G2 G4 G5")
    assert "hiji" not in legal(game)[0]
    assert refusal(game, "1 hiji")
    assert refusal(game, "0 late")
    state = play(game, "0 hiji", "0 play R+2", "1 hiji")
    assert (state["sizes"], state["owed"]) == ([4, 4], 2)
    assert refusal(game, "1 hiji")
    assert play(game, "1 draw", "0 hiji")["sizes"] == [6, 6]


def test_a_call_with_one_card_is_not_false():
    assert "Call HIJI just after" in refusal(table("false_call", "B1", "Y1"), "0 hiji")


def test_open_hands_shows_every_hand_to_every_seat():
    game = table("open_hands", "B1", "Y1", pile="G8", moves=["0 draw"])
    assert game.state(1)["hands"] == [["G8", "B1"], ["Y1"]]


@pytest.mark.parametrize(("target", "over"), [(0, True), (86, True), (87, False)])
def test_a_round_scores_the_other_hands_with_the_last_penalty(target, over):
    hands = ["R+2", "Y9 Gskip", "W B0"]
    game = position("hiji", hands, top="R3", pile="G3 G4", rules={"target": target})
    state = play(game, "0 play R+2")
    assert (state["scores"], state["over"]) == ([86, 0, 0], over)
    assert state["winner"] == (0 if over else None)


def test_each_round_starts_afresh_and_one_seat_on():
    rules = {"target": 5000, "cheat": True}
    game = position("hiji", ["Rrev B1 B2", "Y1", "G1"], top="R3", rules=rules)
    play(game, "0 play Rrev")
    for number, first in (2, 1), (3, 2), (4, 0):
        state = play(game, f"{next(iter(game.prompts))} cheat win")
        assert (state["round"], list(game.prompts)) == (number, [first])
        assert (state["sizes"], state["direction"], state["cheated"]) == ([7] * 3, 1, True)
