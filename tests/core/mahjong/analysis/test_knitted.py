"""The knitted shapes, against a list of every hand that has one."""

from collections import Counter
from itertools import combinations

import pytest

from parlour.core.game.chance import Chance
from parlour.core.mahjong.analysis.efficiency import outlook
from parlour.core.mahjong.analysis.shapes import KNITTED, USUAL
from parlour.core.mahjong.notation import parse_hand
from parlour.core.mahjong.tiles import HONOURS, KINDS, KNITTED_STRAIGHTS, WALL, runs_with, spell

SETS = {group for tile in KINDS for group in (*runs_with(tile), (tile,) * 3)}
STRAIGHTS = [sum(groups, ()) for groups in KNITTED_STRAIGHTS]


@pytest.fixture(scope="module")
def complete():
    hands = [(*nine, *group, tile, tile) for nine in STRAIGHTS for group in SETS for tile in KINDS]
    hands += [hand for nine in STRAIGHTS for hand in combinations((*nine, *HONOURS), 14)]
    return [hand for hand in map(Counter, hands) if max(hand.values()) <= 4]


@pytest.mark.parametrize("seed", range(8))
def test_shanten_and_useful_tiles_are_those_of_the_nearest_hands(complete, seed):
    chance = Chance("knitted", seed)
    kept = chance.shuffled(chance.pick(complete[-720:] if seed % 2 else complete).elements())
    kept = kept[: 13 - seed]
    tiles = kept + chance.shuffled((Counter(WALL) - Counter(kept)).elements())[:seed]
    held = Counter(tiles)
    lacking = [hand - held for hand in complete]
    fewest = min(each.total() for each in lacking)
    useful = {tile for each in lacking if each.total() == fewest for tile in each}
    found = outlook(tiles, shapes=KNITTED)
    assert (found.shanten, set(found.useful)) == (fewest - 1, useful)


@pytest.mark.parametrize(
    ("text", "waits"),
    [
        ("147m258p369s1234z", "567z"),
        ("147m258p36s22z [678m]", "9s"),
        ("147m258p369s2345m", "25m"),
    ],
)
def test_a_knitted_hand_is_ready_only_where_the_shapes_count(text, waits):
    hand = parse_hand(text)
    found = outlook(hand.concealed, hand.melds, shapes=(*USUAL, *KNITTED))
    assert (found.shanten, spell(found.useful)) == (0, waits)
    assert outlook(hand.concealed, hand.melds).shanten > 1


def test_a_knitted_straight_needs_no_fifth_copy():
    hand = parse_hand("147m258p36s22z [9999s]")
    assert outlook(hand.concealed, hand.melds, shapes=KNITTED).shanten > 0
