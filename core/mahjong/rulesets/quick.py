"""What the rule sets' quick counts share. A search tries too many hands to score each in full.

Sets are packed into one integer as tiles are: the sum of their `SET_BIT`.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from parlour.core.mahjong.notation import parse_tiles
from parlour.core.mahjong.rulesets.fan_ids import FanId
from parlour.core.mahjong.rulesets.patterns import Fan
from parlour.core.mahjong.tiles import DRAGON_TILES, KINDS, ORPHANS, RUNS, WIND_TILES, Group, Tile

SETS: tuple[Group, ...] = (*RUNS, *((tile,) * 3 for tile in KINDS))
SET_BIT = {group: 1 << 3 * place for place, group in enumerate(SETS)}
WIND_PENGS = 7 * sum(SET_BIT[(wind,) * 3] for wind in WIND_TILES)
_MOST_REMEMBERED = 170_000  # answers, which take about 25 MB

# A group has one of these traits if all its tiles are among those given.
_ALL_AMONG = {
    "green": "23468s6z",
    "reversible": "1234589p245689s5z",
    "orphans": "19m19p19s1234567z",
    **{
        ranks: f"{ranks}m{ranks}p{ranks}s"
        for ranks in ("19", "123", "456", "789", "1234", "6789", "2468", "2345678")
    },
}
# And these if any of them is. "without m" and the like are the traits of having none.
_ANY_AMONG = {"outside": "19m19p19s1234567z", "five": "5m5p5s"}
_NONE_AMONG = {
    **{f"without {suit}": f"123456789{suit}" for suit in "mps"},
    "without winds": "1234z",
    "without dragons": "567z",
}


class Summary(NamedTuple):
    """All that most fan ask of four sets, or of those and a pair."""

    traits: frozenset[str]  # those that every group has
    runs: int
    dragons: int  # this and the rest count Pengs
    winds: int
    terminals: int
    plain_winds: int  # that are neither the seat's nor the round's
    seat_wind: bool
    round_wind: bool
    dragon_pair: bool = False
    wind_pair: bool = False

    @property
    def suits(self) -> int:
        return 3 - len(self.traits & {"without m", "without p", "without s"})

    @property
    def honours(self) -> int:
        """How many of the two kinds, winds and dragons, it holds."""
        return 2 - len(self.traits & {"without winds", "without dragons"})


# How many times a hand earns each fan, before any exclusion.
Earned: TypeAlias = Callable[[Summary], Mapping[FanId, int]]
QuickCount: TypeAlias = Callable[[int, int, int], bytes]  # as `RuleSet.quick_count`


def remembering(count: QuickCount, most: int = _MOST_REMEMBERED) -> QuickCount:
    """The same count, but keeping its answers, and forgetting all when there are too many.

    The garbage collector passes over a plain dictionary of integers and bytes. It would walk an
    `lru_cache` of this size in the middle of a move, for longer than any move takes.
    """
    known: dict[int, bytes] = {}

    def remembered(sets: int, seat_wind: int, round_wind: int) -> bytes:
        key = sets << 4 | seat_wind << 2 | round_wind
        fan = known.get(key)
        if fan is None:
            if len(known) >= most:
                known.clear()
            fan = known[key] = count(sets, seat_wind, round_wind)
        return fan

    return remembered


def sets_in(packed: int) -> list[Group]:
    """The sets in a packed integer, runs first."""
    found = []
    while packed:
        group = SETS[(packed.bit_length() - 1) // 3]
        packed -= SET_BIT[group]
        found.append(group)
    return found[::-1]


def summary(sets: list[Group], seat_wind: int, round_wind: int) -> Summary:
    first, second, third, fourth = map(_traits, sets)
    pengs = [group[0] for group in sets if group[0] == group[1]]
    traits = first & second & third & fourth
    dragons = winds = terminals = plain = 0
    for tile in pengs:
        if tile in DRAGON_TILES:
            dragons += 1
        elif tile in WIND_TILES:
            winds += 1
            plain += tile not in (WIND_TILES[seat_wind], WIND_TILES[round_wind])
        elif tile in ORPHANS:
            terminals += 1
    runs = len(sets) - len(pengs)
    own = WIND_TILES[seat_wind] in pengs
    prevalent = WIND_TILES[round_wind] in pengs
    return Summary(traits, runs, dragons, winds, terminals, plain, own, prevalent)


def counter(table: Mapping[FanId, Fan], earned: Earned) -> Callable[[Summary], bytes]:
    """A function that gives the fan of four sets with each kind of tile as the pair."""

    @lru_cache(maxsize=4096)
    def total(hand: Summary) -> int:
        counts = {fan: count for fan, count in earned(hand).items() if count}
        excluded = {other for fan in counts for other in table[fan].excludes}
        return sum(table[fan].points * counts[fan] for fan in counts.keys() - excluded)

    @lru_cache(maxsize=4096)
    def by_pair(sets: Summary) -> bytes:
        return bytes(min(total(_with_pair(sets, tile)), 200) for tile in KINDS)

    return by_pair


def _with_pair(sets: Summary, tile: Tile) -> Summary:
    traits = sets.traits & _traits((tile,))
    return Summary(traits, *sets[1:-2], tile in DRAGON_TILES, tile in WIND_TILES)


@lru_cache(maxsize=len(SETS) + len(KINDS))
def _traits(group: Group) -> frozenset[str]:
    tiles = set(group)
    return frozenset(
        [name for name, among in _ALL_AMONG.items() if tiles.issubset(_tiles(among))]
        + [name for name, among in _ANY_AMONG.items() if not tiles.isdisjoint(_tiles(among))]
        + [name for name, among in _NONE_AMONG.items() if tiles.isdisjoint(_tiles(among))]
    )


_tiles = lru_cache(maxsize=32)(parse_tiles)
