import pytest

from parlour.core.game.options import read_options
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.options import Options
from parlour.core.mahjong.table_points import table_points


def ended(scores, *, over=True, **rules):
    board = Board(len(scores), read_options(Options, {"ruleset": "mcr", "rounds": 4} | rules), None)
    board.scores = scores
    board.over = over
    return board


@pytest.mark.parametrize(
    ("scores", "points"),
    [
        ([-8, 40, -50, 18], [1, 4, 0, 2]),
        ([30, -60, 30, 0], [3, 0, 3, 1]),
        ([-8, -8, 24, -8], [1, 1, 4, 1]),
        ([0, 0, 0, 0], [1.75] * 4),
    ],
)
def test_table_points_go_by_place_and_level_scores_share_them(scores, points):
    assert table_points(ended(scores)) == points


def test_they_are_only_for_a_finished_match_of_four_under_a_rule_set_that_has_them():
    four = [3, 1, 0, -4]
    boards = ended([1, 0, -1]), ended(four, over=False), ended(four, rounds=0)
    assert [*map(table_points, (*boards, ended(four, ruleset="simple")))] == [None] * 4
