"""What one hand would need to make each set and each pair, worked out once for a search.

The search reads these in its inner loops, where a `Struct` is quicker than a `NamedTuple`.
"""

from enum import IntEnum

from msgspec import Struct

from parlour.core.mahjong.ai.memo import Memo
from parlour.core.mahjong.ai.odds import Odds
from parlour.core.mahjong.analysis.packed import BIT, bits_in, kinds, pack
from parlour.core.mahjong.rulesets.quick import SET_BIT, SETS
from parlour.core.mahjong.tiles import INDEX, KINDS, RUNS, Group


class Mark(IntEnum):
    """What a set may bring to fan that the quick count leaves out. Marks are added up in octal."""

    HELD_SET = 0o1
    HELD_PENG = 0o10
    PENG_TO_MAKE = 0o100
    LACKS_A_FOURTH = 0o1000

    def count_in(self, marks: int) -> int:
        return marks // self % 8


class Need(Struct, frozen=True, gc=False):
    """What the hand lacks of one group, once a target's other groups have taken their tiles."""

    likelihood: float  # of getting the missing tiles, by pick-ups or a claim
    missing: int  # packed
    away: int  # how many are missing
    claim_factor: float  # how many times likelier the group is because it can be claimed
    as_wait: float  # the sum, over those tiles, of `Odds.as_wait`
    narrow: int = 0  # how many of them would be a narrow wait, if they came last
    fourths: int = 0  # and how many the last of their four
    marks: int = 0


class Choice(Struct, frozen=True, gc=False):
    """A group that the search may put into a target.

    With the other groups' tiles packed as `used`, its need is `needs[used & mask | tag]`.
    """

    likelihood: float  # if no other group takes its tiles, and so the most that it can be
    tiles: int  # packed
    mask: int  # all the bits that count its kinds of tile
    tag: int  # its place in `GROUPS`, shifted past the bits of any packed tiles
    code: int  # as a quick count knows it: a set's `SET_BIT`, or the `INDEX` of a pair's tile


_HELD_RUN = Need(
    likelihood=1, missing=0, away=0, claim_factor=1, as_wait=0, marks=int(Mark.HELD_SET)
)
_HELD_PENG = Need(1, 0, 0, 1, 0, marks=Mark.HELD_SET + Mark.HELD_PENG)
_HELD_PAIR = Need(1, 0, 0, 1, 0)
_OF_PENG, _OF_FOURTH = int(Mark.PENG_TO_MAKE), int(Mark.LACKS_A_FOURTH)
PAIRS = tuple((tile, tile) for tile in KINDS)
GROUPS: tuple[Group, ...] = (*SETS, *PAIRS)

_TAG_SHIFT = 3 * len(KINDS)
_BITS = [[BIT[tile] for tile in group] for group in GROUPS]
# Of each group, the fields of its `Choice` that are the same for every hand.
_FIXED_FIELDS = [
    (pack(group), 7 * pack(set(group)), place << _TAG_SHIFT, SET_BIT.get(group, INDEX[group[0]]))
    for place, group in enumerate(GROUPS)
]
# The tiles that a run waits for alone: its middle, the 3 of 123 and the 7 of 789.
_EDGES = (2, "3"), (0, "7")
_NARROW = [
    [BIT[tile] for place, tile in enumerate(run) if place == 1 or (place, tile[0]) in _EDGES]
    for run in RUNS
]


class Needs(Memo[int, Need]):
    """The needs of one packed hand, each worked out when it is first looked up. See `Choice`."""

    def __init__(self, odds: Odds, held: int) -> None:
        super().__init__(self._need)
        self._odds = odds
        self._held = held
        # Of each of `GROUPS`: its likelihood if no other group takes its tiles.
        self._likelihoods = [
            min(self[place << _TAG_SHIFT].likelihood, 1) for place in range(len(GROUPS))
        ]

    def choices(self, places: list[int]) -> list[Choice]:
        """The groups at these places in `GROUPS` that can still be made, the likeliest first."""
        likelihoods = self._likelihoods
        ranked = sorted(places, key=likelihoods.__getitem__, reverse=True)
        return [Choice(likelihoods[at], *_FIXED_FIELDS[at]) for at in ranked if likelihoods[at]]

    def of_singles(self, tiles: int, factor: float) -> Need:
        """The need of packed tiles of which none can be claimed for a set, with this factor."""
        likelihood, as_wait = factor, 0.0
        missing = away = 0
        for bit in bits_in(kinds(tiles)):
            for lacked_already in range((tiles // bit & 7) - (self._held // bit & 7)):
                likelihood *= self._odds.next_copy[bit][lacked_already]
                as_wait += self._odds.as_wait[bit]
                missing += bit
                away += 1
        return Need(likelihood, missing, away, 1, as_wait)

    def _need(self, key: int) -> Need:
        odds = self._odds
        place = key >> _TAG_SHIFT
        is_run, is_pair = place < len(RUNS), place >= len(SETS)
        by_claim = odds.for_run if is_run else odds.for_peng
        likelihood, as_wait, claimable = 1.0, 0.0, 0.0
        used = key
        missing = away = 0
        for bit in _BITS[place]:
            lacked_already = (used // bit & 7) - (self._held // bit & 7)
            used += bit
            if lacked_already >= 0:
                likelihood *= odds.next_copy[bit][lacked_already]
                as_wait += odds.as_wait[bit]
                claimable += by_claim[bit]
                missing += bit
                away += 1
        if not away:
            return _HELD_RUN if is_run else _HELD_PAIR if is_pair else _HELD_PENG
        if is_pair:
            return Need(likelihood, missing, away, 1, as_wait, narrow=away)
        factor = claimable / away
        narrow = is_run and missing in _NARROW[place]
        fourths = (missing & odds.fourths).bit_count()
        marks = _OF_PENG if not is_run else _OF_FOURTH if fourths else 0
        return Need(likelihood * factor, missing, away, factor, as_wait, narrow, fourths, marks)
