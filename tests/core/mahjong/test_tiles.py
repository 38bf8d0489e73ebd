from collections import Counter

import pytest

from parlour.core.mahjong.tiles import WALL, runs_with, spell


def test_the_wall_has_four_each_of_34_tiles():
    suited = [rank + suit for suit in "mps" for rank in "123456789"]
    assert Counter(WALL) == dict.fromkeys([*suited, *(rank + "z" for rank in "1234567")], 4)


@pytest.mark.parametrize(
    ("tile", "runs"),
    [("1s", ["123s"]), ("8m", ["678m", "789m"]), ("5p", ["345p", "456p", "567p"]), ("2z", [])],
)
def test_runs_stay_inside_one_suit_and_honours_make_none(tile, runs):
    assert [spell(run) for run in runs_with(tile)] == runs
