"""The search's targets, which rest on a quick count, against the scorer."""

import pytest

from parlour.core.mahjong.ai.odds import Odds
from parlour.core.mahjong.ai.search import targets
from parlour.core.mahjong.analysis.packed import pack, unpack
from parlour.core.mahjong.rulesets.quick import SETS
from parlour.core.mahjong.tiles import spell
from tests.core.mahjong.coach.played import finishes
from tests.support import position

MCR = {"ruleset": "mcr", "flowers": False}
OTHER = "689m136p2468s567z"


def searched(hand, picked, other=OTHER):
    """The board, and the hand's targets by their missing tiles."""
    board = position("mahjong", [hand, other], wall=picked, rules=MCR).board(0)
    found = targets(Odds(board), pack(board.hand), board.melds[0])
    return board, {spell(unpack(each.missing)): each for each in reversed(found)}


def winning_fan(board, target):
    """Every fan in any way to win with the target."""
    tiles, ruleset = unpack(target.tiles), board.ruleset
    names = set()
    layouts = [groups for shape in ruleset.shapes for groups in shape.layouts(tiles)]
    sets = ([each for each in groups if each in SETS] for groups in layouts)
    missing = unpack(target.missing)
    for win in (w for each in sets for w in finishes(board, tiles, board.melds[0], missing, each)):
        if ruleset.may_win(win):
            names |= {fan.name for fan in ruleset.score(win).fan}
    return names


@pytest.mark.parametrize(
    ("hand", "picked", "other", "missing", "fan"),
    [
        ("[234m] [678p] [555s] 78s14z", "9m", OTHER, "9s4z", "Chicken Hand"),
        ("[234m] [678p] [555s] 78s14z", "9m", OTHER, "9m6s", "Melded Hand"),
        ("[789s] 222m888p55s13z", "4m", OTHER, "5s3z", "Three Concealed Pungs"),
        ("[234m] 678p46s2377p1z", "4z", "[555s] 689m136p2s567z", "4p5s", "Last Tile"),
    ],
)
def test_a_hand_that_wins_only_by_how_it_is_finished_is_seen_before_it_is_ready(
    hand, picked, other, missing, fan
):
    board, found = searched(hand, picked, other)
    assert fan in winning_fan(board, found[missing])


@pytest.mark.parametrize(
    ("hand", "picked"),
    [("[234m] [678p] [555s] 78s14z", "9m"), ("[234m] [678p] [555s] 12s99p", "2z")],
)
def test_no_target_two_tiles_from_an_open_hand_falls_short_of_the_minimum(hand, picked):
    board, found = searched(hand, picked)
    near = [each for each in found.values() if each.away == 2]
    assert near
    assert [spell(unpack(each.tiles)) for each in near if not winning_fan(board, each)] == []


def test_of_two_waits_the_one_that_others_let_go_is_likelier():
    _, found = searched("1155m477p449s223z", "9s")
    assert found["3z"].likelihood > 1.2 * found["4p"].likelihood
