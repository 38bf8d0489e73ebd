"""How many tiles a hand is from a win at its table, and which tiles bring it nearer.

It lists the complete hands that lack one tile, then two, and so on, until one of them would win.
A hand that is far from any win has too many to list. Then only so many are looked at for each
distance, the likely ones first. Whatever is found still wins, but there may be more useful tiles,
or even a nearer win, and the answer says that it is not exact. Beyond a distance that was cut
short with no win, as under a huge minimum, only the likely hands are tried.

A win that needs the wall's last tile or a Gang that is not yet made is no plan, and is left out.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple, TypeVar

from parlour.core.mahjong.ai.rough_count import LeftOut, left_out
from parlour.core.mahjong.analysis.packed import (
    ONE_OF_EACH,
    TILE,
    bits_in,
    kinds,
    pack,
)
from parlour.core.mahjong.analysis.shapes import KNITTED_STRAIGHT, nearest_with_sets
from parlour.core.mahjong.analysis.suits import fit_sets
from parlour.core.mahjong.coach.complete_hands import (
    SHAPES_WITHOUT_SETS,
    size,
    with_knitted_straight,
    with_sets,
    without_sets,
)
from parlour.core.mahjong.coach.finishes import Goal, best_finishes, score_of, win_by
from parlour.core.mahjong.coach.prospects import Prospects
from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.rulesets.quick import SET_BIT, WIND_PENGS, sets_in
from parlour.core.mahjong.tiles import COPIES, KINDS, MAX_SETS, RUNS, Meld, Tile, is_run, rank_of

T = TypeVar("T")

# The work for one distance.
_MOST_LIKELY = 3  # goals that the search has found
_MOST_LISTED = 6000  # choices of sets
_MOST_SPECIAL = 300  # hands of one special shape
_MOST_SCORED = 200  # finishes that the scorer is asked about

_HIGH_FAN = 24  # from here on a quick count may be wrong either way, as some fan exclude others
_PENGS = sum(SET_BIT[(tile,) * 3] for tile in KINDS)
_OUTER_RUNS = 7 * sum(SET_BIT[run] for run in RUNS if rank_of(run[0]) in (1, 7))
_FIVES = pack(("5m", "5p", "5s"))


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
        listing.try_likely(goal for goal in likely if size(goal.missing) == away)
        if exact:
            listing.list_all()
            exact = listing.whole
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

    def try_likely(self, goals: Iterable[Goal]) -> None:
        for goal in islice(goals, _MOST_LIKELY):
            self._ask_scorer(goal, kinds(goal.missing))

    def list_all(self) -> None:
        held, unseen, away = self._held, self._prospects.unseen, self._away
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
            for bit in bits_in(pair):
                fan = by_pair[bit.bit_length() // 3]
                goal = Goal(used + missing + 2 * bit, missing + lacks * bit, melds)
                may_be_chicken = not fan and added.chicken >= ruleset.minimum
                if may_be_chicken or self._is_miscounted(fan, every, bit):
                    doubtful.append((goal, kinds(goal.missing)))
                elif fan >= needed:
                    self._keep(goal, kinds(goal.missing))
                elif lasts := self._making_up(needed - fan, added, goal, sets, bit):
                    doubtful.append((goal, lasts))
        for goal, lasts in doubtful:
            self._ask_scorer(goal, lasts)

    def _making_up(self, short: int, added: LeftOut, goal: Goal, sets: int, pair: int) -> int:
        """The missing tiles that might add the fan that a hand is short of, if they came last."""
        missing = kinds(goal.missing)
        scarce = missing & ~kinds(self._prospects.unseen - goal.missing)
        lasts = scarce if short <= added.last_of_four + added.narrow_wait else 0
        if short <= added.narrow_wait:
            lasts |= missing & (pair | _narrow_waits(sets))
        if missing & pair and size(goal.missing) > self._sets:
            most = added.all_claimed + (added.last_of_four if scarce & pair else 0)
            if short <= most and _each_lacks(sets, goal.missing - pair):
                lasts |= pair
        return lasts

    def _is_miscounted(self, fan: int, sets: int, pair: int) -> bool:
        """Whether a quick count may be far out: for a high hand, 123s and 789s, or Nine Gates."""
        high = self._ruleset.limit // 2 if self._ruleset.limit and not self._melds else _HIGH_FAN
        return fan >= high or bool(pair & _FIVES and not sets & ~_OUTER_RUNS)

    def _ask_scorer(self, goal: Goal, lasts: int) -> None:
        """Keep the goal if it wins with one of these tiles last, and adds a useful tile."""
        for last in bits_in(lasts):
            if _helping(goal, last) & ~self.useful and self._wins(goal, TILE[last]):
                self._keep(goal, last)

    def _wins(self, goal: Goal, last: Tile) -> bool:
        if not self._ruleset.minimum:
            return True
        for finish in best_finishes(self._prospects, goal, last):
            if self._scored == _MOST_SCORED:
                self.whole = False
                return False
            self._scored += 1
            score = score_of(self._ruleset, win_by(self._prospects, goal, finish))
            if self._ruleset.reaches_minimum(score):
                return True
        return False

    def _keep(self, goal: Goal, lasts: int) -> None:
        """Take in a goal that wins with any of these tiles last."""
        helping = 0
        for last in bits_in(lasts):
            helping |= _helping(goal, last)
        if helping & ~self.useful:
            self.useful |= helping
            if goal not in self.goals:
                self.goals.append(goal)

    def _at_most(self, most: int, items: Iterator[T]) -> Iterator[T]:
        yield from islice(items, most)
        if next(items, None):
            self.whole = False


def _helping(goal: Goal, last: int) -> int:
    """The tiles that help now if this one must come last. It does so only for a ready hand."""
    return kinds(goal.missing - last) or last


def _narrow_waits(sets: int) -> int:
    """The tiles that a run among these sets may wait for alone: a middle, a 3 and a 7."""
    runs = [group for group in sets_in(sets) if is_run(group)]
    edges = [run[2] for run in runs if rank_of(run[0]) == 1]
    edges += [run[0] for run in runs if rank_of(run[0]) == 7]
    return pack({*edges, *(run[1] for run in runs)})


def _each_lacks(sets: int, missing: int) -> bool:
    """Whether each of these sets has a missing tile, without which it cannot be claimed."""
    return all(pack(set(group)) & kinds(missing) for group in sets_in(sets))
