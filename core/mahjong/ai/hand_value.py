"""What a hand is worth in points, looking one tile ahead.

A hand races the others: if it advances at some rate a turn and they end the hand at another, it
gets there first `rate / (rate + hazard)` of the time. Its worth is that chance at each step, times
what a win gains over a loss. Floats are added with `+` or `fsum`, as `sum` differs by version.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from parlour.core.game.hands import without
from parlour.core.mahjong.ai.fan_estimate import likely_fan
from parlour.core.mahjong.analysis.packed import BIT, TILE, each, kinds, pack, pairs, unpack
from parlour.core.mahjong.analysis.shapes import SETS_AND_PAIR, nearest
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.win import Circumstances, Win
from parlour.core.mahjong.tiles import (
    COPIES,
    KINDS,
    MAX_SETS,
    ORPHANS,
    REACH,
    Meld,
    Tile,
    runs_with,
    tiles_in,
)

USUAL_FAN = 6
_SELF_DRAWN_FAN = 0.5  # on average
_HAZARD = {2: 0.11, 3: 0.18, 4: 0.24}  # by the number of players
_USUAL_COPIES = (5.5, 16, 30, 45, 60, 70, 80, 80, 80, 80)  # of useful tiles, by shanten
# By the runs that a tile can be part of: the others keep middle tiles and let the rest go.
_IN_WALL = (1.1, 1.08, 1.0, 0.93)
_LET_GO = (1.4, 1.25, 1.0, 0.75)
_FASTEST = 2  # of the discards after a useful tile, those whose fan is estimated

_RUNS = {
    BIT[tile]: [(pack(without(run, [tile])), Meld(run)) for run in runs_with(tile)]
    for tile in KINDS
}
_RUN_STARTS = pack(tile for tile in KINDS if REACH[tile] and tile[0] <= "7")


class PackedHand(NamedTuple):
    held: int
    melds: tuple[Meld, ...]


class HandValues:
    """The worth of the hands that one seat could have after this move."""

    def __init__(self, board: Board, seat: int) -> None:
        self.unseen = unseen(board, seat)
        self._ruleset = board.ruleset
        self._chi = board.options.chi
        # From further off, a special hand is a trap: it has few useful tiles and allows no claim.
        held = pack(board.hand)
        near = pairs(held).bit_count() >= 5 or (kinds(held) & pack(ORPHANS)).bit_count() >= 10
        self._aims = board.ruleset.shapes if near else (SETS_AND_PAIR,)
        self._others = others = board.seats - 1
        self._winds = Circumstances(seat_wind=board.wind_of(seat), round_wind=board.round)
        self._valued = pack(
            {"5z", "6z", "7z", f"{board.wind_of(seat) + 1}z", f"{board.round + 1}z"}
        )
        self._hazard = _HAZARD[board.seats]
        # A win also saves what a loss would have cost.
        won, lost, *_ = board.ruleset.payments(0, board.seats, winner=0, source=None)
        self._stake = won - lost + USUAL_FAN * (others + 1) / (2 * others)
        self._payers = 2 * others / (others + 1)
        total = max(sum(self.unseen.values()), 1)
        self._drawn = {BIT[t]: n * _IN_WALL[REACH[t]] / total for t, n in self.unseen.items()}
        self._offered = {BIT[t]: n * _LET_GO[REACH[t]] / total for t, n in self.unseen.items()}
        self._live = pack(tile for tile, copies in self.unseen.items() if copies)
        self._onward = [1.0]  # [n]: the usual chance to take n more steps
        for steps, copies in enumerate(_USUAL_COPIES):
            rate = copies / 110 * (1.4 + 0.15 * others if steps else 1 + others)
            self._onward.append(self._onward[-1] * rate / (rate + self._hazard))
        self._speeds: dict[int, float] = {}
        self._rough_worths: dict[PackedHand, float] = {}

    def shanten(self, hand: PackedHand) -> int:
        return self._nearest(hand)[0]

    def rough_worth(self, hand: PackedHand) -> float:
        """The worth of a hand that waits for a tile, from its useful tiles alone."""
        if (worth := self._rough_worths.get(hand)) is None:
            steps, lacking, _ = self._nearest(hand)
            if steps:
                fan = likely_fan(*hand, lacking, self._valued, self._ruleset.shapes)
                speed = self._speed(hand.held, MAX_SETS - len(hand.melds))
                worth = speed * (self._stake + self._payers * (fan + _SELF_DRAWN_FAN))
            else:
                rate, gain = self._wins(hand, lacking, self._guess)
                worth = gain / (rate + self._hazard)
            self._rough_worths[hand] = worth
        return worth

    def worth_ahead(self, hand: PackedHand) -> float:
        """The same, from where each tile would lead."""
        steps, lacking, _ = self._nearest(hand)
        if steps:
            rate, gain = self._advances(hand, steps, lacking)
        else:
            rate, gain = self._wins(hand, lacking, self._count)
        worth = gain / (rate + self._hazard)
        sets = MAX_SETS - len(hand.melds)
        if steps > 1 or not (speed := self._speed(hand.held, sets)):
            return worth
        # A tile that only widens the hand raises its worth as much as it raises its speed.
        for bit in each(_near(hand.held) & self._live & ~lacking):
            held = hand.held + bit
            spare = nearest(self._aims, held, sets)[2] & ~bit
            wider = max((self._speed(held - out, sets) for out in each(spare)), default=0)
            if wider > speed:
                rate += self._drawn[bit]
                gain += self._drawn[bit] * worth * wider / speed
        return gain / (rate + self._hazard)

    def _nearest(self, hand: PackedHand) -> tuple[int, int, int]:
        return nearest(self._aims, hand.held, MAX_SETS - len(hand.melds))

    def _speed(self, held: int, sets: int) -> float:
        """The chance to finish first."""
        if (speed := self._speeds.get(held)) is None:
            steps, lacking, _ = nearest(self._aims, held, sets)
            anyone = pairs(held) if steps else lacking
            before = _run_gaps(held) if self._chi else 0
            rate = 0.0
            for bit in each(lacking):
                rate += self._drawn[bit]
                if bit & anyone:
                    rate += self._offered[bit] * self._others
                elif bit & before:
                    rate += self._offered[bit]
            speed = self._onward[steps] * rate / (rate + self._hazard)
            if steps:
                # A hand that is wider than usual now stays so at its later steps.
                width = speed / self._onward[steps + 1]
                speed *= width if steps > 1 else sqrt(width)
            self._speeds[held] = speed
        return speed

    def _advances(self, hand: PackedHand, steps: int, lacking: int) -> tuple[float, float]:
        """How often a turn brings the hand a step nearer, and that times the worth it then has."""
        rate = gain = 0.0
        for bit in each(lacking & self._live):
            rate += self._drawn[bit]
            gain += self._drawn[bit] * self._after(PackedHand(hand.held + bit, hand.melds))
            sources = 0
            best = 0.0
            for seats, claimed in self._claims(hand, bit):
                if self.shanten(claimed) < steps:
                    sources = max(sources, seats)
                    best = max(best, self._after(claimed))
            rate += self._offered[bit] * sources
            gain += self._offered[bit] * sources * best
        return rate, gain

    def _claims(self, hand: PackedHand, bit: int) -> Iterator[tuple[int, PackedHand]]:
        """Each claim of the tile, with the number of players that it can be made from."""
        held, melds = hand
        if pairs(held) & bit:
            yield self._others, PackedHand(held - 2 * bit, (*melds, Meld((TILE[bit],) * 3)))
        for own, run in _RUNS[bit] if self._chi else ():
            if kinds(held) & own == own:
                yield 1, PackedHand(held - own, (*melds, run))

    def _after(self, hand: PackedHand) -> float:
        """The worth after the best discard."""
        held, melds = hand
        left = [held - out for out in each(self._nearest(hand)[2])]
        left.sort(key=lambda kept: -self._speed(kept, MAX_SETS - len(melds)))
        return max(self.rough_worth(PackedHand(kept, melds)) for kept in left[:_FASTEST])

    def _guess(self, hand: PackedHand, bit: int) -> float:
        return likely_fan(hand.held + bit, hand.melds, 0, self._valued, self._ruleset.shapes)

    def _count(self, hand: PackedHand, bit: int) -> float:
        return _fan(hand, TILE[bit], self._winds, self._ruleset)

    def _wins(
        self, hand: PackedHand, waits: int, fan_of: Callable[[PackedHand, int], float]
    ) -> tuple[float, float]:
        """How often a turn completes a ready hand, and that times the prize."""
        rate = gain = 0.0
        self_drawn = 1 + all(meld.concealed for meld in hand.melds)
        for bit in each(waits & self._live):
            fan = fan_of(hand, bit)
            drawn = self._drawn[bit]
            offered = self._offered[bit] * self._others
            rate += drawn + offered
            gain += drawn * (self._stake + (fan + self_drawn) * self._others)
            gain += offered * (self._stake + fan)
        return rate, gain


def unseen(board: Board, seat: int) -> dict[Tile, int]:
    own = tiles_in(board.melds[seat])
    seen = Counter([*board.hand, *own, *board.seen_by(seat)])
    return {tile: max(COPIES - seen[tile], 0) for tile in KINDS}


@lru_cache(maxsize=2048)
def _fan(hand: PackedHand, tile: Tile, winds: Circumstances, ruleset: RuleSet) -> int:
    return ruleset.score(Win(Hand(unpack(hand.held), list(hand.melds)), tile, winds)).total


def _run_gaps(held: int) -> int:
    """The tiles that make a run with two held ones."""
    low, middle, high = (kinds(held) >> shift & _RUN_STARTS for shift in (0, 3, 6))
    return middle & high | (low & high) << 3 | (low & middle) << 6


def _near(held: int) -> int:
    """The held tiles and those that share a run with one."""
    tiles = kinds(held)
    starts = (tiles | tiles >> 3 | tiles >> 6) & _RUN_STARTS
    return tiles | starts | starts << 3 | starts << 6
