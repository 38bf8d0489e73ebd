import pytest

from parlour.core.mahjong.coach.advice import LEAST_MISTAKE, advise
from parlour.tui.text.phrases import tip
from tests.support import position

LOOSE = "159m159p19s23467z"
OTHER = "28m28p238s123457z"
READY = "234678m234p55z78s"


def said(advice):
    """A tip as `parlour advise` prints it."""
    return tip(advice, in_codes=True)


def advice(table, seat=0):
    return advise(table.board(seat), table.prompts[seat].moves)


def on_turn(hand, picked, other=OTHER):
    return position("mahjong", [hand, other], wall=picked)


def offered(hand, tile):
    return advice(position("mahjong", [LOOSE, hand], wall=tile, moves=[f"0 discard {tile}"]), 1)


def test_every_discard_is_judged_and_the_best_comes_first_with_its_reason():
    table = on_turn(READY, "1z")
    best, *rest = advice(table)
    assert said(best).startswith("Discard East: ready to win on 6s or 9s (8 unseen); 1 tile nearer")
    assert best.loss == 0
    assert {item.move for item in (best, *rest)} == set(table.prompts[0].moves)
    assert all("2 tiles from" in said(item) for item in rest)
    assert all(item.loss in (0, pytest.approx(best.value - item.value, abs=0.02)) for item in rest)
    assert rest[-1].loss >= LEAST_MISTAKE


def test_a_narrower_wait_costs_less_than_a_step_back():
    best, narrow, back, *_ = advice(on_turn(READY, "5s"))
    assert [str(item.move) for item in (best, narrow)] == ["discard 5s", "discard 8s"]
    assert best.value > narrow.value > back.value


def test_advice_on_only_one_move_is_what_the_whole_advice_says_of_it():
    table = on_turn(READY, "5s")
    best, *_, worst = advice(table)
    first, only = advise(table.board(0), table.prompts[0].moves, only=worst.move)
    assert (first, only._replace(rebuttal=None)) == (best, worst)
    assert only.rebuttal.facts["move"] == best.name
    assert only.rebuttal.facts["difference"].facts["rival"].facts == {"tile": worst.move.tile}


def test_a_choice_between_lone_honours_is_within_the_noise():
    items = advice(on_turn("23467m234p78s234z", "8m"))
    assert [item.loss for item in items if str(item.move).endswith("z")] == [0, 0, 0]


def test_a_win_comes_before_all_else():
    best, *rest = advice(on_turn(READY, "6s"))
    assert said(best) == "Hu: your hand is complete"
    assert {said(item).partition(": ")[2] for item in rest} == {"it gives up a win"}
    assert all(item.loss > 0 for item in rest)


def test_a_small_win_comes_strictly_before_the_hope_of_a_great_one():
    best, *rest = offered("23444666888s66z", "1s")  # a 4s would make All Green
    assert str(best.move) == "hu"
    assert all(item.value < best.value and item.loss > 0 for item in rest)


@pytest.mark.parametrize(
    ("hand", "tile", "words"),
    [
        (
            "234678m22p155z78s",
            "5z",
            "Peng White: then discard East; ready to win on 6s or 9s (8 unseen)",
        ),
        (
            "234678m24p155z78s",
            "3p",
            "Chi 234p: then discard East; ready to win on 6s or 9s (8 unseen)",
        ),
        (READY, "5m", "Pass: ready to win on 6s or 9s (8 unseen)"),
        ("678m22p555z78s [234m]", "5z", "Gang White: ready to win on 6s or 9s (8 unseen)"),
    ],
)
def test_a_claim_is_advised_with_the_discard_that_follows(hand, tile, words):
    assert said(offered(hand, tile)[0]).startswith(words)


@pytest.mark.parametrize(
    ("hand", "ruleset", "words"),
    [
        ("12345678s234p55z", "simple", "Pure Straight on 9s"),
        ("12345678s234p55z", "mcr", "ready for Pure Straight on 9s"),
        ("123m456p79s22z666m", "mcr", "ready for Mixed Straight on 8s (4 unseen)"),
        ("123m46p79s22z666m6z", "mcr", "2 tiles from Mixed Straight"),
        ("12367m12379p115s", "mcr", "only self-drawn"),
        ("24456m447p56678s", "mcr", "only without claiming"),
        ("234678m345p5567s", "hongkong", "on 5s or 8s, only self-drawn"),
    ],
)
def test_a_tip_names_the_hand_and_the_tiles_that_win_it(hand, ruleset, words):
    rules = {"ruleset": ruleset, "flowers": False}
    table = position("mahjong", [hand, OTHER], wall="3z", rules=rules)
    assert any(words in said(item) for item in advice(table)[:2])


def test_the_last_copy_of_a_tile_is_not_named_as_a_hand():
    hands = ["45678m11s [234s] [234p]", "28m28p2347z77p [333m]"]
    table = position("mahjong", hands, wall="1z", rules={"ruleset": "mcr", "flowers": False})
    assert said(advice(table)[0]).startswith(
        "Discard East: ready to win on 3m, only as the Last Tile"
    )


def test_a_hopeless_hand_is_told_why_a_tile_is_risky():
    hands = ["1346m2478p2358s5z", "22s55z [666z] [777z] [123m]", "258m369p147s1234z"]
    *_, worst = advice(position("mahjong", hands, wall="9m", left=4))
    assert said(worst).startswith("Discard White")
    assert said(worst).endswith("is risky, as South shows Pengs of the Green and Red dragons")
    assert worst.loss >= LEAST_MISTAKE
    assert worst.kind == "defence"


def test_a_wait_with_no_tile_left_is_not_called_ready():
    hands = ["234678m234p55z13s", "2222s28m28p12347z"]
    moves = ["0 discard 6z", "1 gang 2s", "1 discard 1z"]
    table = position("mahjong", hands, wall="6z 9m 9p 7p", moves=moves)
    assert not any("ready" in said(item) for item in advice(table))
