"""Positions in which any strong player agrees, and what must hold of every position."""

from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import pytest

from parlour.core.mahjong.coach.evaluation import evaluate
from parlour.core.mahjong.moves import SetCall
from parlour.core.mahjong.options import RULESETS
from parlour.core.mahjong.rulesets.fan.quick import quick_fan
from parlour.core.mahjong.rulesets.quick import remembering
from parlour.core.mahjong.rulesets.simple import Simple
from parlour.core.mahjong.settlement import waits_now
from tests.support import position

MCR = {"ruleset": "mcr", "flowers": False}
LOOSE = "159m159p19s23467z"


def ranked(hands, seat=0, **setup):
    table = position("mahjong", hands, **setup)
    return evaluate(table.board(seat), table.prompts[seat].moves)


def best(hands, seat=0, **setup):
    return str(ranked(hands, seat, **setup)[0].move)


def test_a_gang_that_cuts_a_wide_wait_is_not_made():
    hand = "234m666z7778s345p"
    assert best([hand, LOOSE], wall="7s") == "discard 7s"
    assert best([LOOSE, hand], 1, wall="7s", moves=["0 discard 7s"]) == "pass"


def test_a_gang_that_costs_nothing_is_made():
    assert best(["234678m333p55z78s", LOOSE], wall="3p") == "gang 3p"


def test_of_two_ways_to_the_same_wait_the_one_with_more_fan_is_kept():
    first, *_ = ranked(["12456789s678p22m", LOOSE], wall="4s")
    assert (str(first.move), first.aims[0].pattern) == ("discard 4s", "Pure Straight")


def test_a_wait_that_reaches_the_minimum_beats_a_wider_one_that_does_not():
    hands = ["345m345p35678s88p", LOOSE]
    first, *_ = ranked(hands, wall="6s", rules=MCR)
    assert str(first.move) == "discard 6s"
    assert (first.aims[0].pattern, tuple(first.useful)) == ("Mixed Triple Chow", ("4s",))


def test_a_claim_that_breaks_a_ready_hand_is_passed():
    hands = [LOOSE, "123m456678p78s55z"]
    assert best(hands, 1, wall="6s", moves=["0 discard 6s"], rules=MCR) == "pass"


def test_a_claim_that_locks_in_a_pattern_is_made_and_names_its_discard():
    hands = [LOOSE, "345m345p35s88p78m1z"]
    first, _ = ranked(hands, 1, wall="4s", moves=["0 discard 4s"], rules=MCR)
    assert (str(first.move), first.discard) == ("chi 345s", "1z")
    assert (first.aims[0].pattern, tuple(first.useful)) == ("Mixed Triple Chow", ("6m", "9m"))


@pytest.mark.parametrize("rules", [{}, MCR, {"ruleset": "hongkong"}])
def test_a_hopeless_hand_does_not_give_the_third_dragon(rules):
    hands = ["1346m2478p2358s5z", "22s55z [666z] [777z] [123m]", "258m369p147s1234z"]
    moves = ranked(hands, wall="9m", left=4, rules=rules)
    assert str(moves[-1].move) == "discard 5z"
    assert moves[0].value - moves[-1].value > 1.5


def test_a_win_is_worth_what_it_pays():
    table = position("mahjong", ["12345678s234p55z", LOOSE], wall="9s")
    first, *_ = evaluate(table.board(0), table.prompts[0].moves)
    table.play(0, first.move)
    assert (first.away, first.value) == (0, table.whole_board.scores[0])


@pytest.mark.parametrize(
    ("hand", "tile", "pattern"),
    [
        ("1155m2299p13z148s", "1z", "Seven Pairs"),
        ("147m25p369s1235z2m", "2m", "Lesser Honors and Knitted Tiles"),
        ("147m258p36s2239s1z", "4z", "Knitted Straight"),
        ("19m19p1s123456z45p", "5m", "Thirteen Orphans"),
    ],
)
def test_special_hands_are_aimed_at(hand, tile, pattern):
    assert ranked([hand, "2368m2368p23568s"], wall=tile, rules=MCR)[0].aims[0].pattern == pattern


def test_a_flush_is_found_where_little_else_can_win():
    rules = {"ruleset": "hongkong", "flowers": False}
    first, *_ = ranked(["1235789p3346z38s", LOOSE], wall="9m", rules=rules)
    assert first.aims[0].pattern == "Half Flush"


def test_nothing_is_aimed_at_after_the_last_pick_up():
    moves = ranked(["234678m234p55z78s", LOOSE], wall="1z", left=1)
    assert {(each.aims, each.away, each.chance) for each in moves} == {((), None, 0)}


def positions(ruleset, seats=4, steps=45):
    players = ["bot:hard"] * seats
    table = position("mahjong", None, players=players, rules={"ruleset": ruleset}, seed=5)
    while table.prompts and len(table.steps) < steps:
        seat = next(iter(table.prompts))
        move = table.bot_move(seat)
        yield table.board(seat), table.prompts[seat].moves, move
        table.play(seat, move)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_move_is_valued_and_a_ready_hand_has_the_tables_waits(ruleset):
    for board, legal, bots_move in positions(ruleset):
        moves = evaluate(board, legal)
        assert moves[0].move == bots_move
        assert sorted(str(each.move) for each in moves) == sorted(map(str, legal))
        for each in moves:
            if each.away and not isinstance(each.move, SetCall):
                waits = waits_now(board, board.viewer, each.discard).items()
                winning = {
                    tile: wait.unseen
                    for tile, wait in waits
                    if wait.unseen and (wait.on_discard.wins or wait.self_drawn.wins)
                }
                assert winning == (each.useful if each.away == 1 else {})


def test_the_answer_is_the_same_whatever_is_cached_and_in_any_thread(monkeypatch):
    asked = [(deepcopy(board), legal) for board, legal, _ in positions("mcr", steps=8)]
    warm = [evaluate(*each) for each in asked]
    forgetful = remembering(quick_fan, most=50)
    monkeypatch.setattr(Simple, "quick_count", staticmethod(forgetful))
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(evaluate, *zip(*asked, strict=True))) == warm


def test_a_far_hand_keeps_its_runs_rather_than_dream_of_a_great_hand():
    first, *_ = ranked(["39m17p12345s1456z", "2468m2468p2468s2z"], wall="7z")
    assert first.discard not in ("2s", "3s", "4s", "5s")
