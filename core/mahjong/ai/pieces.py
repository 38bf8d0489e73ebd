"""What each set and each pair would ask of one hand.

The search reads these in its inner loops, so they are plain tuples.
"""

from typing import TypeAlias

from parlour.core.mahjong.ai.odds import Memo, Odds
from parlour.core.mahjong.analysis.packed import BIT, pack
from parlour.core.mahjong.rulesets.quick import SET_BIT, SETS
from parlour.core.mahjong.tiles import INDEX, KINDS, RUNS, Group

# What a group adds to a target: its weight with any claim, its missing tiles, their number, that
# number over the claim factor, the claim factor, and how many of them make a narrow wait.
Piece: TypeAlias = tuple[float, int, int, float, float, int]
# A group to choose: its weight alone, its tiles, their mask, its tag, and its bit among the sets
# or its place among the pairs. The tag and what other groups took of the mask find its piece.
Choice: TypeAlias = tuple[float, int, int, int, int]

NOTHING: Piece = (1, 0, 0, 0, 1, 0)  # of a group that is held whole
PAIRS = tuple((tile, tile) for tile in KINDS)
GROUPS: tuple[Group, ...] = (*SETS, *PAIRS)

_TAG_SHIFT = 3 * len(KINDS)
_BITS = [[BIT[tile] for tile in group] for group in GROUPS]
_PLACES = [[INDEX[tile] for tile in group] for group in GROUPS]
_CHOICES = [
    (pack(group), 7 * pack(set(group)), tag << _TAG_SHIFT, SET_BIT.get(group, INDEX[group[0]]))
    for tag, group in enumerate(GROUPS)
]
# The tiles that a run waits for alone: its middle, the 3 of 123 and the 7 of 789.
_EDGES = (2, "3"), (0, "7")
_NARROW = [
    [BIT[tile] for place, tile in enumerate(run) if place == 1 or (place, tile[0]) in _EDGES]
    for run in RUNS
]


class Pieces(Memo[int, Piece]):
    def __init__(self, odds: Odds, held: int) -> None:
        super().__init__(self._piece)
        self._odds = odds
        self._held = held
        # The weight of having one, two and three of each tile.
        having = []
        for bit, copies in odds.next_copy.items():
            one, two, three, *_ = (1.0,) * (held // bit & 7) + copies
            having.append((one, one * two, one * two * three))
        weights = [having[a][0] * having[b][0] * having[c][0] for a, b, c in _PLACES[: len(RUNS)]]
        weights += [each[2] for each in having] + [each[1] for each in having]
        self._alone = [
            weight * claim if weight < 1 else 1
            for weight, claim in zip(weights, odds.claim_factors, strict=True)
        ]

    def choices(self, tags: list[int]) -> list[Choice]:
        """Of the groups at these places in `GROUPS`, the weightiest first."""
        ranked = sorted(tags, key=self._alone.__getitem__, reverse=True)
        return [(self._alone[tag], *_CHOICES[tag]) for tag in ranked if self._alone[tag]]

    def _piece(self, used: int) -> Piece:
        tag = used >> _TAG_SHIFT
        claim = weight = self._odds.claim_factors[tag]
        missing = count = 0
        for bit in _BITS[tag]:
            short = (used // bit & 7) - (self._held // bit & 7)
            used += bit
            if short >= 0:
                weight *= self._odds.next_copy[bit][short]
                missing += bit
                count += 1
        if not count:
            return NOTHING
        narrow = count if tag >= len(SETS) else tag < len(RUNS) and missing in _NARROW[tag]
        return weight, missing, count, count / claim, claim, narrow
