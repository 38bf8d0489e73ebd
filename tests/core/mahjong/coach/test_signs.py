"""A sign of danger or of safety is on the table, and bears on its own tile."""

import doctest
from collections import Counter

import pytest

from parlour.core.game.chance import Chance
from parlour.core.mahjong import events as ev
from parlour.core.mahjong.ai.danger import dangers
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.coach.risk_levels import LOW_RISK
from parlour.core.mahjong.coach.signs import (
    OF_DANGER,
    Sign,
    sign_of,
    sign_of_danger,
    sign_of_safety,
)
from parlour.core.mahjong.notation import parse_hand
from parlour.core.mahjong.tiles import is_honour, tiles_in
from parlour.core.practice.drill_hands import DRILLED_RULESETS, drill_options
from parlour.core.practice.table_drills import safety_drill
from parlour.tui.text.mahjong import signs as words
from parlour.tui.text.phrases import worded

WEST = 2


def facing(sets="", discards="", *, hand="123456789m1199s", wall=60, others=""):
    """East's board, where West has these sets and discards, and South those `others`."""
    board = Board(4, drill_options("mcr"), 0)
    melds = (), (), tuple(parse_hand(sets).melds) if sets else (), ()
    board.apply(ev.Dealt((tuple(parse_hand(hand).concealed), None, None, None), melds, wall))
    board.discards[WEST], board.discards[1] = discards.split(), others.split()
    board.discarders = [WEST] * len(discards.split()) + [1] * len(others.split())
    return board


@pytest.mark.parametrize(
    ("sets", "discards", "tile", "said"),
    [
        ("[123p] [123s]", "", "2m", "West shows 123 of circles and of bamboos"),
        ("[123p] [123s] [777m]", "", "2m", "West shows 123 of circles and of bamboos"),
        ("[123p] [456s]", "", "8m", "West shows 123 of circles and 456 of bamboos"),
        ("[123p] [789p]", "", "5p", "West shows 123 and 789 of circles"),
        ("[555z] [777z]", "", "6z", "West shows Pengs of the White and Red dragons"),
        ("[222z] [444z]", "", "3z", "West shows Pengs of the South and North winds"),
        ("[234p] [888p]", "", "6p", "West shows only circles"),
        ("[234p] [888p]", "", "1z", "honours fit West's flush of circles"),
        ("[234p] [555z]", "", "9p", "West shows only circles and honours"),
        ("[222p] [777s]", "", "4m", "West shows 2 Pengs and no run"),
        ("[234p] [777s] [678p]", "", "1m", "West has 3 sets and has not discarded it"),
        ("", "1p 9p 2s 8s 3p 7s", "5m", "West has discarded no characters"),
        ("", "", "6z", "nobody has shown this honour"),
    ],
)
def test_a_warning_names_what_the_player_shows(sets, discards, tile, said):
    assert worded(sign_of_danger(facing(sets, discards), tile, WEST)) == said


@pytest.mark.parametrize(
    ("board", "tile"),
    [
        (facing("[123p] [123s]"), "7m"),  # no part of the third run
        (facing("[123p] [123s]", "2m"), "2m"),  # let go already
        (facing("[123p] [123s]", others="1m 1m 1m"), "2m"),  # the third run cannot be made
        (facing("[234p] [888p]"), "5s"),
        (facing("[234p] [555z]", "1p 6p 7p 1s"), "9p"),  # the suit is not being kept
        (facing("[222p] [777s]", others="4m 4m"), "4m"),  # too few left for a Peng
        (facing("", "1p 9p 2s"), "5m"),  # too few discards to tell
        (facing(others="6z"), "6z"),
    ],
)
def test_a_sign_that_does_not_bear_on_the_tile_is_not_given(board, tile):
    assert sign_of_danger(board, tile, WEST).kind == Sign.NO_SIGN


def test_with_no_other_sign_a_late_hand_is_one():
    said = worded(sign_of_danger(facing(wall=20), "5m", WEST))
    assert said == "it is late, with 20 tiles in the wall"


@pytest.mark.parametrize(
    ("board", "tile", "said", "label"),
    [
        (facing(discards="4z 4z", others="4z"), "4z", "3 are out", "safe: 3 are out"),
        (facing("[123p] [123s]", "5m 1z"), "5m", "West discarded it", "West discarded it"),
        (
            facing(others="1z 5m"),
            "5m",
            "it has just been discarded safely",
            "just discarded safely",
        ),
        (facing("[234p] [888p]"), "5m", "West shows only circles", "not West's suit"),
        (facing(wall=80), "5m", "it is early in the hand", "low risk this early"),
        (facing(others="5m 1z", wall=30), "5m", "nothing on the table points to it", ""),
    ],
)
def test_safety_has_its_signs_too(board, tile, said, label):
    sign = sign_of_safety(board, tile)
    assert (words.remark(sign), words.label(sign)) == (said, label)


def test_a_screen_with_names_calls_the_player_by_name():
    sign = sign_of_danger(facing("[123p] [123s]"), "2m", WEST)
    named = words.with_names(sign, ["Ann", "Mei", "{Kofi}", "Lena"].__getitem__)
    assert worded(named) == "{Kofi} shows 123 of circles and of bamboos"
    assert words.label(named) == "fits {Kofi}'s sets"


@pytest.mark.parametrize("ruleset", DRILLED_RULESETS)
def test_every_sign_is_true_of_the_table(ruleset):
    kinds = set()
    for seed in range(25):
        board = safety_drill(ruleset, "hard", Chance(seed)).board
        out = Counter(board.seen_by(0))
        for tile, danger in dangers(board, set(board.hand)).items():
            sign = sign_of(board, tile, danger)
            facts = sign.facts
            kinds.add(sign.kind)
            melds = board.melds[facts.get("seat", 0)]
            if sign.kind in OF_DANGER:
                assert danger.risk >= LOW_RISK
                assert facts.get("seat", danger.source) == danger.source
            elif sign.kind != Sign.NO_SIGN:
                assert danger.risk < LOW_RISK
            match sign.kind:
                case Sign.SHOWS_RELATED_SETS:
                    assert set(facts["sets"]) <= {"".join(meld.tiles[:3]) for meld in melds}
                case Sign.SHOWS_FLUSH | Sign.OUTSIDE_FLUSH:
                    assert {each[1] for each in tiles_in(melds)} - {"z"} == {facts["suit"]}
                    assert (tile[1] in (facts["suit"], "z")) == (sign.kind == Sign.SHOWS_FLUSH)
                case Sign.SHOWS_MANY_SETS | Sign.SHOWS_ONLY_PENGS:
                    assert facts["count"] == len(melds)
                case Sign.HONOUR_NOT_SHOWN | Sign.COPIES_ARE_OUT:
                    assert is_honour(tile)
                    assert out[tile] == facts.get("count", 0)
                case Sign.DISCARDED_BY_PLAYER:
                    assert tile in board.discards[facts["seat"]]
    assert len(kinds) >= 6


def test_the_examples_hold():
    failed, tried = doctest.testmod(words)
    assert (failed, tried > 0) == (0, True)


def test_the_old_discard_of_a_player_whom_claims_have_skipped_has_not_just_passed():
    board = facing(others="5m")
    assert sign_of_safety(board, "5m").kind is Sign.JUST_PASSED
    board.discarders += [WEST, 3, 0, 3]  # North has claimed East's discard
    assert sign_of_safety(board, "5m").kind is not Sign.JUST_PASSED
