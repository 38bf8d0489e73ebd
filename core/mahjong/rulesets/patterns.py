"""A row of a fan table, and the tests that every rule set's table is written in."""

from collections.abc import Callable, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from parlour.core.mahjong.analysis.shapes import SETS_AND_PAIR, SEVEN_PAIRS
from parlour.core.mahjong.notation import parse_tiles
from parlour.core.mahjong.rulesets.fan_ids import FanId
from parlour.core.mahjong.rulesets.reading import Reading
from parlour.core.mahjong.tiles import (
    COPIES,
    DRAGON_TILES,
    ORPHANS,
    WIND_TILES,
    Tile,
    is_honour,
    rank_of,
    suit_of,
)

# The sets that together earn a fan, as places among a reading's Chis and then its Pengs.
Related: TypeAlias = tuple[int, ...]
# A test says how many times the fan is earned, or, if it relates sets, by which.
Test: TypeAlias = Callable[[Reading], int | list[Related]]

PURE = True  # all in one suit
MIXED = False  # each in another suit


class Fan(NamedTuple):
    """A pattern that a winning hand scores for. Its words are in `tui/text/mahjong/`."""

    points: int
    id: FanId
    example: str  # as `parlour score` takes it under that rule set
    test: Test
    excludes: tuple[FanId, ...] = ()  # those that are not counted beside it


def only(tiles: str) -> Test:
    """The test that a hand has no tiles but these."""
    allowed = frozenset(parse_tiles(tiles))
    return lambda hand: allowed.issuperset(hand.tiles)


def only_ranks(ranks: str) -> Test:
    return only(f"{ranks}m{ranks}p{ranks}s")


def each_set_holds(tiles: str) -> Test:
    """The test that every set, and the pair, holds one of these tiles."""
    wanted = frozenset(parse_tiles(tiles))

    def test(hand: Reading) -> bool:
        groups = (*hand.groups, *(meld.tiles for meld in hand.melds))
        return hand.shape is SETS_AND_PAIR and all(wanted.intersection(group) for group in groups)

    return test


class Relation(Struct, frozen=True):
    """The test for `size` sets of numbers, each starting one of the steps above the last."""

    of_runs: bool  # or else of Pengs
    size: int
    pure: bool
    steps: tuple[int, ...]

    def __call__(self, hand: Reading) -> list[Related]:
        sets = enumerate(hand.chis) if self.of_runs else enumerate(hand.pengs, len(hand.chis))
        numbered = [(place, tile) for place, tile in sets if not is_honour(tile)]
        found = []
        for chosen in combinations(numbered, self.size):
            if len({suit_of(tile) for _, tile in chosen}) == (1 if self.pure else self.size):
                ranks = sorted(rank_of(tile) for _, tile in chosen)
                gaps = {high - low for low, high in pairwise(ranks)}
                if gaps in [{step} for step in self.steps]:
                    found.append(tuple(place for place, _ in chosen))
        return found


def chis(size: int, pure: bool, *steps: int) -> Test:
    return Relation(True, size, pure, steps)


def pengs(size: int, pure: bool, *steps: int) -> Test:
    return Relation(False, size, pure, steps)


def pengs_of(hand: Reading, kinds: Sequence[Tile]) -> int:
    return sum(tile in kinds for tile in hand.pengs)


def gangs(hand: Reading) -> int:
    return sum(meld.is_gang for meld in hand.melds)


def concealed_gangs(hand: Reading) -> int:
    return sum(meld.concealed for meld in hand.melds)


def claimed_sets(hand: Reading) -> int:
    return len(hand.melds) - concealed_gangs(hand)


def suits(hand: Reading) -> int:
    return len({suit_of(tile) for tile in hand.tiles} - {"z"})


def has_honours(hand: Reading) -> bool:
    return is_honour(hand.tiles[-1])


def full_flush(hand: Reading) -> bool:
    return suits(hand) == 1 and not has_honours(hand)


def half_flush(hand: Reading) -> bool:
    return suits(hand) == 1 and has_honours(hand)


def all_types(hand: Reading) -> bool:
    held = set(hand.tiles)
    has_both_honours = not held.isdisjoint(WIND_TILES) and not held.isdisjoint(DRAGON_TILES)
    return has_both_honours and suits(hand) == 3


def all_chis(hand: Reading) -> bool:
    return len(hand.chis) == 4 and not has_honours(hand)


def all_even_pengs(hand: Reading) -> bool:
    even = all(rank_of(tile) % 2 == 0 for tile in hand.tiles)
    return len(hand.pengs) == 4 and even and not has_honours(hand)


def nine_gates(hand: Reading) -> bool:
    ranks = "".join(sorted(tile[0] for tile in hand.waiting))
    return ranks == "1112345678999" and full_flush(hand)


def shifted_pairs(hand: Reading) -> bool:
    if hand.shape is not SEVEN_PAIRS or not full_flush(hand):
        return False
    return "".join(tile[0] for tile in hand.tiles[::2]) in "123456789"


def terminal_chis(suit_count: int) -> Test:
    """The test for 123 and 789 twice and a pair of 5s: all in one suit, or a suit for each."""

    def test(hand: Reading) -> bool:
        lows = [suit_of(tile) for tile in hand.chis if rank_of(tile) == 1]
        highs = [suit_of(tile) for tile in hand.chis if rank_of(tile) == 7]
        fives = hand.pair in ("5m", "5p", "5s")
        return len(lows) == 2 and lows == highs and fives and suits(hand) == suit_count

    return test


def last_of_four(hand: Reading) -> bool:
    """Whether the winning tile's other three are in view, if only in the winner's own sets."""
    declared = sum(meld.tiles.count(hand.tile) for meld in hand.melds)
    return hand.won.last_of_four or declared == COPIES - 1


def tile_hogs(hand: Reading) -> int:
    """The number of kinds of which it holds all four, but not as a Gang."""
    return sum(hand.tiles.count(tile) == COPIES for tile in set(hand.tiles)) - gangs(hand)


def plain_outer_pengs(hand: Reading) -> int:
    """The number of Pengs of 1s, 9s and winds, less those that a higher fan has paid for."""
    paid = {*DRAGON_TILES, WIND_TILES[hand.won.seat_wind], WIND_TILES[hand.won.round_wind]}
    if pengs_of(hand, WIND_TILES) >= 3:
        paid.update(WIND_TILES)
    count = sum(tile in ORPHANS and tile not in paid for tile in hand.pengs)
    # Every reading of Nine Gates has one such Peng, so only a second counts.
    return count - nine_gates(hand)
