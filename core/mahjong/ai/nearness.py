"""How many tiles a hand is from a win at its table, and which tiles bring it nearer.

It lists the complete hands that lack one tile, then two, and so on, until one of them would win.
A hand that is far from any win has too many to list. Then only so many are looked at for each
distance, the likely ones first. Whatever is found still wins, but there may be more useful tiles,
or even a nearer win, and the answer says that it is not exact.

A win that needs the wall's last tile or a Gang that is not yet made is no plan, and is left out.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple, TypeVar

from parlour.core.mahjong.ai.complete_hands import (
    SHAPES_WITHOUT_SETS,
    size,
    with_knitted_straight,
    with_sets,
    without_sets,
)
from parlour.core.mahjong.ai.finishes import Finish, Goal, claim_choices, layouts, score_of, win_by
from parlour.core.mahjong.ai.prospects import Prospects
from parlour.core.mahjong.ai.rough_count import left_out
from parlour.core.mahjong.analysis.packed import (
    BIT,
    ONE_OF_EACH,
    TILE,
    bits_in,
    kinds,
    pack,
    pairs,
)
from parlour.core.mahjong.analysis.shapes import KNITTED_STRAIGHT, nearest_with_sets
from parlour.core.mahjong.analysis.suits import fit_sets
from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.rulesets.quick import SET_BIT, WIND_PENGS, sets_in
from parlour.core.mahjong.tiles import COPIES, KINDS, MAX_SETS, RUNS, Meld, Tile, rank_of

T = TypeVar("T")

# The work for one distance.
_MOST_LISTED = 6000  # choices of sets
_MOST_SPECIAL = 300  # hands of one special shape
_MOST_SCORED = 120  # finishes that the scorer is asked about

_HIGH_FAN = 24  # from here on a quick count may be wrong either way, as some fan exclude others
_PENGS = sum(SET_BIT[(tile,) * 3] for tile in KINDS)
_OUTER_RUNS = 7 * sum(SET_BIT[run] for run in RUNS if rank_of(run[0]) in (1, 7))
_FIVES = pack(("5m", "5p", "5s"))
# The tiles that each run may wait for alone: its middle, the 3 of 123 and the 7 of 789.
_NARROW = {
    run: pack({run[1], *run[2:] * (rank_of(run[0]) == 1), *run[:1] * (rank_of(run[0]) == 7)})
    for run in RUNS
}


class Nearness(NamedTuple):
    """How near a hand is to any hand that would win."""

    away: int | None  # tiles from a win: 1 is ready. None if no win can be made
    useful: dict[Tile, int]  # the tiles that lower that by one, with their unseen copies
    exact: bool = True  # or else the hand was too far to list every win
    goals: tuple[Goal, ...] = ()  # winning hands at that distance, enough to have every useful tile


def nearness(prospects: Prospects, hand: Hand, likely: Sequence[Goal] = ()) -> Nearness:
    """The nearness of a hand that waits for a tile. Its `likely` goals are tried first."""
    held, melds = pack(hand.concealed), tuple(hand.melds)
    shanten, _, _ = nearest_with_sets(prospects.ruleset.shapes, held, melds)
    exact = True
    for away in range(shanten + 1, min(len(hand.concealed) + 1, prospects.wall) + 1):
        listing = _Listing(prospects, held, melds, away)
        listing.run(goal for goal in likely if size(goal.missing) == away)
        exact &= listing.whole
        if listing.goals:
            tiles = (TILE[bit] for bit in bits_in(listing.useful))
            useful = {tile: prospects.copies(tile) for tile in tiles}
            return Nearness(away, useful, exact, tuple(listing.goals))
    return Nearness(None, {}, exact)


class _Listing:
    """The winning hands at one distance. One that would add no useful tile is passed over."""

    def __init__(self, prospects: Prospects, held: int, melds: tuple[Meld, ...], away: int) -> None:
        self.goals: list[Goal] = []
        self.useful = 0  # packed
        self.whole = True  # whether no bound on the work has cut it short
        self._prospects = prospects
        self._ruleset = prospects.ruleset
        self._held = held
        self._melds = melds
        self._sets = MAX_SETS - len(melds)
        self._away = away
        self._scored = 0

    def run(self, likely: Iterable[Goal]) -> None:
        held, unseen, away = self._held, self._prospects.unseen, self._away
        for goal in islice(likely, 3):
            self._ask_scorer(goal, kinds(goal.missing), with_claims=True)
        for shape in self._ruleset.shapes:
            if shape is KNITTED_STRAIGHT:
                hands = with_knitted_straight(held, unseen, self._sets, away)
            elif shape in SHAPES_WITHOUT_SETS and not self._melds:
                hands = without_sets(shape, held, unseen, away)
            else:
                continue
            for tiles, missing in self._at_most(_MOST_SPECIAL, hands):
                self._ask_scorer(Goal(tiles, missing, self._melds), kinds(missing))
        gone = COPIES * ONE_OF_EACH - held - unseen
        kept, lacking, _ = fit_sets(held, self._sets, gone)
        if kept + away < 3 * self._sets + 2:
            return
        if self._ruleset.minimum:
            self._list_sets()
        else:
            self._take_any_sets(lacking)

    def _take_any_sets(self, lacking: int) -> None:
        """Where every hand wins, the fit of the tiles has already told which are useful."""
        choices = with_sets(self._held, self._prospects.unseen, self._sets, self._away)
        for (_, used, missing), pair, lacks in choices:
            for bit in bits_in(pair):
                goal = Goal(used + missing + 2 * bit, missing + lacks * bit, self._melds)
                self._keep(goal, kinds(goal.missing))
            if not lacking & ~self.useful:
                return

    def _list_sets(self) -> None:
        """Judge the hands of sets by their quick count, and ask the scorer about the doubtful."""
        prospects, ruleset, melds = self._prospects, self._ruleset, self._melds
        winds = prospects.known.seat_wind, prospects.known.round_wind
        added = left_out(ruleset, prospects.known, melds)
        declared = sum(SET_BIT[meld.tiles[:3]] for meld in melds)
        doubtful = []
        choices = with_sets(self._held, prospects.unseen, self._sets, self._away)
        for (sets, used, missing), pair, lacks in self._at_most(_MOST_LISTED, choices):
            if not kinds(missing) & ~self.useful:
                pair = pair & ~self.useful if lacks else 0
            if not pair:
                continue
            every = sets + declared
            by_pair = ruleset.quick_count(every, *winds if every & WIND_PENGS else (0, 0))
            needed = ruleset.minimum - added.picked_up[(sets & _PENGS).bit_count()]
            # A set that has all of its tiles cannot be claimed, and nor can a pair but to win.
            all_claimed = added.all_claimed if lacks and size(missing) >= self._sets else 0
            scarce = kinds(missing) & ~kinds(prospects.unseen - missing)
            for bit in bits_in(pair):
                fan = by_pair[bit.bit_length() // 3]
                short = needed - fan
                last_of_four = added.last_of_four if scarce else 0
                # The quick count knows neither of the hands of 123s and 789s, nor Nine Gates.
                unsure = fan >= _HIGH_FAN or (bit & _FIVES and not every & ~_OUTER_RUNS)
                unsure = unsure or (not melds and ruleset.limit and fan * 2 > ruleset.limit)
                chicken = added.chicken >= ruleset.minimum and not fan
                most = last_of_four + max(added.narrow_wait, all_claimed)
                if short > most and not (unsure or chicken):
                    continue
                goal = Goal(used + missing + 2 * bit, missing + lacks * bit, melds)
                lasts = kinds(goal.missing)
                if short <= 0 and not unsure:
                    self._keep(goal, lasts)
                elif unsure or chicken:
                    doubtful.append((goal, lasts, True))
                else:
                    if short <= added.narrow_wait:
                        narrow = bit
                        for group in sets_in(sets):
                            narrow |= _NARROW.get(group, 0)
                        doubtful.append((goal, lasts & narrow, False))
                    if short <= last_of_four + added.narrow_wait and scarce:
                        doubtful.append((goal, scarce, bool(scarce & pairs(goal.tiles))))
                    if short <= all_claimed - 1 + last_of_four and self._claims_all(
                        sets, goal, bit
                    ):
                        doubtful.append((goal, bit, True))
        for goal, lasts, with_claims in doubtful:
            self._ask_scorer(goal, lasts, with_claims=with_claims)

    def _claims_all(self, sets: int, goal: Goal, pair: int) -> bool:
        """Whether every set might be claimed, so that the pair comes last."""
        missing = goal.missing - pair
        lacking = all(pack(set(group)) & kinds(missing) for group in sets_in(sets))
        return lacking and bool(kinds(goal.missing) & pair)

    def _ask_scorer(self, goal: Goal, lasts: int, *, with_claims: bool = False) -> None:
        """Keep the goal if it wins with one of these tiles last, and adds a useful tile."""
        for last in bits_in(lasts):
            if self._helping(goal, last) & ~self.useful and self._wins(goal, last, with_claims):
                self._keep(goal, last)

    def _wins(self, goal: Goal, last: int, with_claims: bool) -> bool:
        if not self._ruleset.minimum:
            return True
        for finish in self._finishes(goal, TILE[last], with_claims):
            if self._scored == _MOST_SCORED:
                self.whole = False
                return False
            self._scored += 1
            score = score_of(self._ruleset, win_by(self._prospects, goal, finish))
            if self._ruleset.reaches_minimum(score):
                return True
        return False

    def _finishes(self, goal: Goal, last: Tile, with_claims: bool) -> Iterator[Finish]:
        """The finishes on this tile that may count most."""
        yield Finish(last, (), self_drawn=True)
        is_last_of_four = self._prospects.copies(last) == goal.missing // BIT[last] & 7
        for layout in layouts(self._ruleset, goal) if with_claims else ():
            choices = claim_choices(self._prospects, goal, layout, last)
            for claims in choices:
                # Claims may put the tile's other copies on view, or leave the hand with no fan.
                if claims and is_last_of_four:
                    yield Finish(last, claims, self_drawn=True)
                if is_last_of_four or len(claims) == len(choices[-1]):
                    yield Finish(last, claims, self_drawn=False)

    def _keep(self, goal: Goal, lasts: int) -> None:
        """Take in a goal that wins with any of these tiles last."""
        helping = 0
        for last in bits_in(lasts):
            helping |= self._helping(goal, last)
        if helping & ~self.useful:
            self.useful |= helping
            if goal not in self.goals:
                self.goals.append(goal)

    def _helping(self, goal: Goal, last: int) -> int:
        """The tiles that help now if this one must come last. It does so only for a ready hand."""
        return kinds(goal.missing - last) or last

    def _at_most(self, most: int, items: Iterator[T]) -> Iterator[T]:
        yield from islice(items, most)
        if next(items, None):
            self.whole = False
