"""What one hand would need to make each set and each pair, worked out once for a search.

The search reads these in its inner loops, where a `Struct` is quicker than a `NamedTuple`.
"""

from msgspec import Struct

from parlour.core.mahjong.ai.odds import Memo, Odds
from parlour.core.mahjong.analysis.packed import BIT, pack
from parlour.core.mahjong.rulesets.quick import SET_BIT, SETS
from parlour.core.mahjong.tiles import INDEX, KINDS, RUNS, Group


class Need(Struct, frozen=True, gc=False):
    """What the hand lacks of one group, once a target's other groups have taken their tiles."""

    likelihood: float  # of getting the missing tiles, by pick-ups or a claim
    missing: int  # packed
    away: int  # how many are missing
    claim_factor: float  # how many times likelier the group is because it can be claimed
    as_last: float  # `away` over that factor: the tile that wins gains nothing from a claim
    narrow: int  # how many of the missing tiles would be a narrow wait, if they came last


class Choice(Struct, frozen=True, gc=False):
    """A group that the search may put into a target.

    With the other groups' tiles packed as `used`, its need is `needs[used & mask | tag]`.
    """

    likelihood: float  # if no other group takes its tiles, and so the most that it can be
    tiles: int  # packed
    mask: int  # all the bits that count its kinds of tile
    tag: int  # its place in `GROUPS`, shifted past the bits of any packed tiles
    code: int  # as a quick count knows it: a set's `SET_BIT`, or the `INDEX` of a pair's tile


NOTHING = Need(likelihood=1, missing=0, away=0, claim_factor=1, as_last=0, narrow=0)
PAIRS = tuple((tile, tile) for tile in KINDS)
GROUPS: tuple[Group, ...] = (*SETS, *PAIRS)

_TAG_SHIFT = 3 * len(KINDS)
_BITS = [[BIT[tile] for tile in group] for group in GROUPS]
_RUN_INDEXES = [[INDEX[tile] for tile in run] for run in RUNS]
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
        # For each kind of tile, the likelihood of coming to hold one, two and three of it.
        ones, twos, threes = [], [], []
        for bit, copies in odds.next_copy.items():
            first, second, third, *_ = (1.0,) * (held // bit & 7) + copies
            ones.append(first)
            twos.append(first * second)
            threes.append(first * second * third)
        runs = [ones[low] * ones[middle] * ones[high] for low, middle, high in _RUN_INDEXES]
        self._likelihoods = [  # of each of `GROUPS`
            by_pick_ups * factor if by_pick_ups < 1 else 1
            for by_pick_ups, factor in zip(runs + threes + twos, odds.claim_factors, strict=True)
        ]

    def choices(self, places: list[int]) -> list[Choice]:
        """The groups at these places in `GROUPS` that can still be made, the likeliest first."""
        likelihoods = self._likelihoods
        ranked = sorted(places, key=likelihoods.__getitem__, reverse=True)
        return [Choice(likelihoods[at], *_FIXED_FIELDS[at]) for at in ranked if likelihoods[at]]

    def _need(self, key: int) -> Need:
        place = key >> _TAG_SHIFT
        likelihood = claim_factor = self._odds.claim_factors[place]
        used = key
        missing = away = 0
        for bit in _BITS[place]:
            lacked_already = (used // bit & 7) - (self._held // bit & 7)
            used += bit
            if lacked_already >= 0:
                likelihood *= self._odds.next_copy[bit][lacked_already]
                missing += bit
                away += 1
        if not away:
            return NOTHING
        is_pair = place >= len(SETS)
        narrow = away if is_pair else place < len(RUNS) and missing in _NARROW[place]
        return Need(likelihood, missing, away, claim_factor, away / claim_factor, narrow)
