"""The minimum, and what a seat can tell of its hand's worth from its own board."""

from parlour.core.mahjong.rulesets.waits import Wait, Worth
from parlour.core.mahjong.settlement import score_now, too_small, waits_now
from parlour.tui.text.phrases import worded
from tests.support import legal, play, position, refusal

MCR = {"ruleset": "mcr"}
LOOSE = "159m159p19s23467z"
# 9s makes a Pure Straight, and 3s or 6s only a small hand.
READY = "12345678s234p55z"


def test_a_complete_hand_that_is_too_small_is_told_why():
    table = position("mahjong", [f"{READY} 12345f", LOOSE], rules=MCR, wall="6s")
    assert "hu" not in legal(table)[0]
    said = "Complete, but 6 fan of the 8 needed."
    assert refusal(table, "0 hu") == worded(too_small(table.board(0), 0)) == said
    assert score_now(table.board(0), 0).total == 6 + 5
    assert score_now(table.board(1), 0) is score_now(table.board(1), 1) is None


def test_so_is_one_that_the_tile_on_offer_completes():
    table = position("mahjong", [LOOSE, READY], rules=MCR, wall="6s", moves=["0 discard 6s"])
    assert refusal(table, "1 hu") == "Complete, but 4 fan of the 8 needed."
    assert too_small(table.board(0), 0) is None


def test_the_others_cannot_tell_a_small_hand_from_an_incomplete_one():
    def seen(third):
        hands = [LOOSE, "147m147p19s12346z", third]
        table = position("mahjong", hands, rules=MCR, wall="6s 7z", moves=["0 discard 6s"])
        return [(table.told(seat, 0), table.state(seat)) for seat in (0, 1)], table.prompts

    assert seen(READY) == seen("12345678s238p55z")


def test_a_win_is_worth_beforehand_what_it_is_then_scored():
    table = position(
        "mahjong", [LOOSE, f"{READY} 3f"], rules=MCR, wall="9s", moves=["0 discard 9s"]
    )
    assert too_small(table.board(1), 1) is None
    total = score_now(table.board(1), 1).total
    assert play(table, "1 hu")["scores"][1] == 8 + total == 28


def test_each_wait_says_whether_it_reaches_the_minimum():
    table = position("mahjong", [f"{READY} 1f", LOOSE], rules=MCR, wall="6s")
    board = table.board(0)
    assert waits_now(board, 0) == waits_now(board, 1) == {}
    planned = waits_now(board, 0, "6s")
    assert list(planned) == ["3s", "6s", "9s"]
    assert planned["6s"] == Wait(2, Worth(5, 4, False), Worth(7, 6, False))
    assert planned["9s"] == Wait(4, Worth(20, 19, True), Worth(22, 21, True))
    play(table, "0 discard 6s")
    assert waits_now(table.board(0), 0) == planned


def test_the_last_of_four_lifts_a_wait_to_the_minimum():
    hands = ["159m159p2346z [666s]", "12345s678m234p55z"]
    wait = waits_now(position("mahjong", hands, rules=MCR, wall="7z").board(1), 1)["6s"]
    assert (wait.unseen, wait.on_discard.wins, wait.self_drawn.wins) == (1, False, True)
