"""Tiles from a win and useful tiles, against a brute force that knows only the scorer."""

from collections import Counter
from itertools import combinations, combinations_with_replacement, islice
from unittest import mock

import pytest

from parlour.core.game.hands import without
from parlour.core.mahjong.analysis.efficiency import outlook, shanten
from parlour.core.mahjong.coach.nearness import nearness
from parlour.core.mahjong.coach.prospects import prospects_of
from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.rulesets.mcr import Mcr
from parlour.core.mahjong.rulesets.quick import SETS
from parlour.core.mahjong.tiles import KINDS, in_order
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.mahjong.hint import WIDTH, describe
from tests.core.mahjong.coach.played import finishes, positions, unseen_by
from tests.support import position

MCR = {"ruleset": "mcr", "flowers": False}
LOOSE = "159m159p19s23467z"


def completions(board, hand, away):
    """The concealed tiles and the missing ones of each complete hand at this distance."""
    shapes, unseen = board.ruleset.shapes, unseen_by(board)
    for gone in set(combinations(in_order(hand.concealed), away - 1)):
        kept = without(hand.concealed, gone)
        for drawn in combinations_with_replacement(KINDS, away - 1):
            if max(Counter([*kept, *drawn]).values()) > 4 or set(drawn) & set(gone):
                continue
            steps, waits = outlook([*kept, *drawn], hand.melds, shapes=shapes)
            for last in waits if steps == 0 else ():
                missing = in_order([*drawn, last])
                if last not in gone and Counter(missing) <= unseen:
                    yield tuple(in_order([*kept, *missing])), tuple(missing)


def brute_force(board, hand, furthest):
    for away in range(1, furthest + 1):
        useful = set()
        for tiles, missing in set(completions(board, hand, away)):
            layouts = [each for shape in board.ruleset.shapes for each in shape.layouts([*tiles])]
            for layout in layouts:
                sets = [group for group in layout if group in SETS]
                for win in finishes(board, tiles, hand.melds, [*missing], sets):
                    helping = set(without(missing, [win.tile]) or missing)
                    if helping - useful and board.ruleset.may_win(win):
                        useful |= helping
        if useful:
            return away, {tile: unseen_by(board)[tile] for tile in useful}
    return None


def near(board):
    hand = Hand(board.hand, board.melds[board.viewer])
    return hand, nearness(prospects_of(board, board.viewer), hand)


def waiting(hand, rules=MCR, others=(LOOSE,), **setup):
    return position("mahjong", [*others, hand], rules=rules, **setup).board(len(others))


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"minimum": 6, "chi": False},
        {"ruleset": "mcr"},
        {"ruleset": "mcr", "minimum": 16, "special_hands": False},
        {"ruleset": "hongkong"},
        {"ruleset": "hongkong", "minimum": 5, "limit": 5},
    ],
    ids=str,
)
def test_near_hands_agree_with_brute_force(rules):
    boards = (
        board
        for board, _ in positions(rules, range(40), every=3)
        if board.offer and board.wall > 2
        if shanten(board.hand, board.melds[board.viewer], board.ruleset.shapes) <= 1
    )
    distances = []
    for board in islice(boards, 12):
        hand, found = near(board)
        distances.append(found.away)
        if expected := brute_force(board, hand, 2):
            assert (found.away, found.useful, found.exact) == (*expected, True), hand
        else:
            assert found.away is None or found.away > 2, hand
    assert len(distances) == 12


@pytest.mark.parametrize(
    ("hand", "away"),
    [
        ("[234m] [678p] [555s] 78s14z", 2),  # Chicken Hand
        ("[234m] [678p] [555z] 78s14z", 2),  # Melded Hand
        ("[234m] 222p77788s5p1z", 2),  # Three Concealed Pungs
        ("147m258p39s12355z", 2),
        ("147m258p36s22z78m4z", 2),  # Knitted Straight
        ("1199m2277p33s145z", 2),
        ("19m19p19s123455z5m", 2),
        ("[123m] [789p] 13s55m9p14z", 3),
    ],
)
def test_each_kind_of_hand_agrees_with_brute_force(hand, away):
    board = waiting(hand, others=["2468m2468p2468s6z"], wall="3m")
    held, found = near(board)
    assert (found.away, found.useful) == brute_force(board, held, away)


def test_a_complete_shape_below_the_minimum_is_not_ready():
    hand = "[234m] [666s] 234p67s88m"
    assert near(waiting(hand, {}, wall="3z"))[1].away == 1
    assert near(waiting(hand, wall="3z"))[1].away > 1


def test_a_wait_with_no_copy_left_is_no_wait():
    board = waiting("123m456p789s11z13s", {}, ["[2222s] 159m159p2346z"], wall="7z")
    assert near(board)[1].away == 2


def test_a_hand_too_far_to_list_says_so_and_still_finds_a_win():
    found = near(waiting("147m147p147s1234z", {**MCR, "minimum": 24, "special_hands": False}))[1]
    assert found.useful
    assert not found.exact


def test_under_a_huge_minimum_the_listing_stops_at_the_first_distance_that_is_too_large():
    board = waiting("[444p] 123467s33z69m", {**MCR, "minimum": 88})
    with mock.patch.object(Mcr, "score", autospec=True, side_effect=Mcr.score) as score:
        assert not near(board)[1].exact
    assert 0 < score.call_count < 400


def test_the_hint_names_as_many_useful_tiles_as_fit():
    def words(count):
        return describe("9 circles", 3, dict.fromkeys(KINDS[:count], 1))

    assert words(1) == "9 circles: 3 tiles from a win, 1 useful tile (1萬)"
    assert words(12).endswith("12 useful tiles (123456789萬 123●)")
    assert words(34) == "9 circles: 3 tiles from a win, 34 useful tiles"
    assert all(cell_count(words(count)) <= WIDTH for count in range(35))
    assert describe("East", None, {}) == "East: no win in reach"
