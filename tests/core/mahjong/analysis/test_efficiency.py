"""Shanten and useful tiles, against a slow reference that follows the definition."""

from collections import Counter
from functools import cache
from itertools import product

import pytest

from parlour.core.game.chance import Chance
from parlour.core.game.hands import without
from parlour.core.mahjong.analysis.efficiency import discards, outlook, shanten
from parlour.core.mahjong.notation import parse_hand, parse_tiles
from parlour.core.mahjong.tiles import KINDS, ORPHANS, Meld

NEVER = 99


@cache
def fewest_missing(kinds, sets, pairs, ending=0, going_on=0):
    """The fewest tiles lacking from any hand of this many sets and pairs.

    `kinds` holds, for each tile still to consider, the copies held, the copies not declared, and
    whether a run can start there. Runs begun earlier end on the first tile, or go on past it.
    """
    if not kinds:
        return NEVER if sets or pairs else 0
    held, free, starts_run = kinds[0]
    best = NEVER
    for runs, threes, twos in product(range(sets * starts_run + 1), (0, 1), range(pairs + 1)):
        used = ending + going_on + runs + 3 * threes + 2 * twos
        if used <= free and runs + threes <= sets:
            rest = fewest_missing(kinds[1:], sets - runs - threes, pairs - twos, going_on, runs)
            best = min(best, max(used - held, 0) + rest)
    return best


def slow_shanten(tiles, melds):
    held, declared = Counter(tiles), Counter(tile for meld in melds for tile in meld.tiles)
    kinds = tuple((held[t], 4 - declared[t], t[1] != "z" and t[0] <= "7") for t in KINDS)
    missing = [fewest_missing(kinds, len(tiles) // 3, 1)]
    if len(tiles) >= 13:
        # Each tile can make two of the seven pairs: take the seven that lack least.
        costs = [2 - min(max(held[tile] - used, 0), 2) for tile in KINDS for used in (0, 2)]
        missing.append(sum(sorted(costs)[:7]))
        missing += [(Counter([*ORPHANS, second]) - held).total() for second in ORPHANS]
    return min(missing) - 1


def slow_useful(tiles, melds):
    own = Counter([*tiles, *(tile for meld in melds for tile in meld.tiles)])
    now = slow_shanten(tiles, melds)
    return {t: 4 - own[t] for t in KINDS if own[t] < 4 and slow_shanten([*tiles, t], melds) < now}


def random_hands(count, size):
    """Narrow pools give the crowded hands in which a fifth copy would be wanted."""
    pools = [KINDS, KINDS[:9], KINDS[:4] + KINDS[27:30], KINDS[6:12], ORPHANS]
    for number in range(count):
        chance, pool = Chance("hand", size, number), pools[number % len(pools)]
        alike = chance.shuffled(pool)[: chance.pick([0, 0, 0, 1, 2, 3, 4])]
        melds = [Meld((tile,) * chance.pick([3, 3, 4])) for tile in alike]
        rest = without(pool * 4, [tile for meld in melds for tile in meld.tiles])
        yield chance.shuffled(rest)[: size - 3 * len(melds)], melds


@pytest.mark.parametrize("size", [13, 14])
def test_shanten_agrees_with_the_reference(size):
    for hand in random_hands(35, size):
        assert shanten(*hand) == slow_shanten(*hand), hand


def test_useful_tiles_agree_with_the_reference():
    for hand in random_hands(10, 13):
        assert outlook(*hand).useful == slow_useful(*hand), hand


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        pytest.param("777789s234m666p22z", -1, id="four alike in two sets"),
        pytest.param("34567p222456s789m", 0, id="one discard from ready"),
        pytest.param("234567p678s4444z", 1, id="no wait on a fifth copy"),
        pytest.param("9s123456m456p [999s]", 1, id="no wait on a fifth copy, with a Peng"),
        pytest.param("12p55z345678s (3333p)", 1, id="no wait on the tile of a Gang"),
        pytest.param("2222m4444p33s115z", 0, id="seven pairs with four alike"),
        pytest.param("19m19p19s1234567z", 0, id="thirteen orphans"),
        pytest.param("19m19p19s4567z [234s]", 6, id="no orphans with a declared set"),
    ],
)
def test_the_shanten_of_awkward_hands(text, expected):
    assert shanten(*parse_hand(text)) == slow_shanten(*parse_hand(text)) == expected


@pytest.mark.parametrize(
    ("text", "waits"),
    [
        ("1112345678999s", "123456789s"),
        ("19m19p19s1234567z", "19m19p19s1234567z"),
        ("199m19p19s123456z", "7z"),
        ("2288m44p3377s115z", "5z"),
        ("34567p44z", "258p"),
        ("6z", "6z"),
    ],
)
def test_the_useful_tiles_of_a_ready_hand_are_its_waits(text, waits):
    tiles = parse_tiles(text)
    assert outlook(tiles) == (0, {tile: 4 - tiles.count(tile) for tile in parse_tiles(waits)})


def test_copies_in_own_sets_and_in_sight_are_not_counted():
    found = outlook(*parse_hand("67m44z [555m]"), seen=["8m", "8m", "1p"])
    assert (found.useful, found.copies) == ({"5m": 1, "8m": 2}, 3)


def test_discards_are_ranked_by_shanten_and_then_by_useful_copies():
    for tiles, melds in random_hands(20, 14):
        ranked = discards(tiles, melds)
        # The discarded tile counts as seen.
        assert ranked == {t: outlook(without(tiles, [t]), melds, [t]) for t in tiles}
        keys = [(left.shanten, -left.copies) for left in ranked.values()]
        assert keys == sorted(keys)
