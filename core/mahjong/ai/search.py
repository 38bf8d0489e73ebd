"""The search for a hand's targets: the complete hands that it could become, and that may win.

There are far too many to list, so it builds each from the likeliest groups first, and gives up on
any that is already much less likely than the best so far. Every constant is chosen, not tuned.
"""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.core.mahjong.ai.needs import GROUPS, NOTHING, Choice, Need, Needs
from parlour.core.mahjong.ai.odds import Odds
from parlour.core.mahjong.ai.special_hands import Special, knitted_straights, special_hands
from parlour.core.mahjong.ai.stakes import Style, style_of
from parlour.core.mahjong.analysis.packed import bits_in, kinds
from parlour.core.mahjong.rulesets.quick import SET_BIT, SETS, WIND_PENGS, QuickCount
from parlour.core.mahjong.tiles import KINDS, MAX_SETS, SUITS, Meld, fits_flush, is_run

SLIGHT = 0.06  # a target with less than this share of the best one's likelihood is left out
_WORK = 700  # steps of one walk, after which it leaves out ever more
_MORE_WORK = 100  # steps between two doublings of what it leaves out
_TARGET_WORK = 2  # the steps that a target counts as
_PROBES = (5e-2, 4e-3, 2e-4, 4e-6)  # shares of the likeliest hand, tried until one holds a target
_SHALLOW = 0.02  # that share, below which only the narrow pools are searched if there are any

# The groups of each pool, as their places in `GROUPS`.
_EVERYTHING = list(range(len(GROUPS)))
# Where few hands can win, each flush and the hands of Pengs are searched apart, since a search of
# everything would not get to them.
_NARROW_POOLS = [
    *([place for place in _EVERYTHING if fits_flush(GROUPS[place][0], suit)] for suit in SUITS),
    [place for place in _EVERYTHING if not is_run(GROUPS[place])],
]


class Target(NamedTuple):
    """A complete hand that the tiles could become, and that would reach the minimum."""

    likelihood: float  # of winning with it
    hope: float  # that times its gain
    tiles: int  # packed, without the declared sets
    missing: int  # packed
    away: int  # how many are missing
    sets: int  # the sum of their `SET_BIT`s, the declared too. A special hand's groups are no sets


class _Pool(NamedTuple):
    """The groups that one walk chooses from, the likeliest first."""

    sets: list[Choice]
    pairs: list[Choice]


def targets(odds: Odds, held: int, melds: Sequence[Meld]) -> list[Target]:
    """The targets of these packed tiles and declared sets that lack a tile, the likeliest first."""
    return _Search(odds, held, melds).run() if odds.most_missing else []


class _Search:
    """The search for one hand's targets, in several walks that each choose from a pool."""

    def __init__(self, odds: Odds, held: int, melds: Sequence[Meld]) -> None:
        self._odds = odds
        self._held = held
        self._melds = melds
        self._declared = sum(SET_BIT[meld.tiles[:3]] for meld in melds)
        self._sets_to_make = MAX_SETS - len(melds)
        self._concealed = all(meld.concealed for meld in melds)
        concealed_gangs = sum(meld.concealed for meld in melds)
        open_gangs = sum(meld.is_gang for meld in melds) - concealed_gangs
        self._payoffs = odds.payoffs(open_gangs, concealed_gangs)
        self._needs = Needs(odds, held)
        self._found: dict[int, Target] = {}  # by their tiles
        # The highest rough likelihood so far. A rough one does not ask which tile comes last.
        self._best = 0.0

    def run(self) -> list[Target]:
        ruleset = self._odds.board.ruleset
        for special in () if self._melds else special_hands(ruleset, self._held):
            self._add_special(special)
        everything = self._pool(_EVERYTHING)
        likeliest = self._likeliest(everything)
        pools = [(everything, 0.0)]  # each with the least likelihood that is looked at in it
        if style_of(ruleset) is Style.FLUSHES:
            pools = [(self._pool(places), 0.0) for places in _NARROW_POOLS]
            pools.append((everything, _SHALLOW * likeliest))
        # Short walks find one good target first, by which the full ones can leave out the rest.
        for share in _PROBES:
            if self._best < share * likeliest:
                for pool, least in pools:
                    if share * likeliest >= least:
                        self._walk(pool, ruleset.quick_count, share * likeliest, 1)
                if self._best >= share * likeliest:
                    break
        for pool, least in pools:
            self._walk(pool, ruleset.quick_count, max(least, _PROBES[-1] * likeliest), SLIGHT)
        for straight in knitted_straights(ruleset, self._held) if self._sets_to_make >= 3 else ():
            self._walk_from_straight(everything, straight)
        found = sorted(self._found.values(), reverse=True)
        return [each for each in found if each.likelihood >= SLIGHT * SLIGHT * found[0].likelihood]

    def _pool(self, places: list[int]) -> _Pool:
        """The groups at these places in `GROUPS`, or none if a declared set is not among them."""
        if not all(GROUPS.index(meld.tiles[:3]) in places for meld in self._melds):
            return _Pool([], [])
        sets = self._needs.choices([place for place in places if place < len(SETS)])
        return _Pool(sets, self._needs.choices([place for place in places if place >= len(SETS)]))

    def _likeliest(self, pool: _Pool) -> float:
        """About the likelihood of the likeliest complete hand, whether or not it may win."""
        needs = self._needs
        likelihood = 1.0
        used = 0
        for choices in [*[pool.sets[:16]] * self._sets_to_make, pool.pairs[:8]]:
            most, taken = max(
                [(needs[used & each.mask | each.tag].likelihood, each.tiles) for each in choices],
                default=(0, 0),
            )
            likelihood *= most or 0.01
            used += taken
        return likelihood

    def _walk_from_straight(self, pool: _Pool, straight: Special) -> None:
        """Find the targets that have this knitted straight in place of three sets."""
        fan_with_any_pair = bytes([straight.fan]) * len(KINDS)
        need = self._need_of(straight)
        self._walk(pool, lambda *_: fan_with_any_pair, 0, SLIGHT, straight.tiles, need)

    def _walk(
        self,
        pool: _Pool,
        count: QuickCount,
        floor: float,
        share: float,
        straight: int = 0,
        start: Need = NOTHING,
    ) -> None:
        """Find targets by choosing their sets from the pool, depth first, and then their pair.

        Nothing is looked at whose likelihood is below the floor, or below this share of the best.
        A walk may begin with the packed tiles of a knitted `straight`, whose need is `start`.
        """
        sets, pairs = pool
        if not pairs:
            return
        needs = self._needs
        payoffs = self._payoffs
        concealed = self._concealed
        seat_wind, round_wind = self._odds.known.seat_wind, self._odds.known.round_wind
        best_pair = pairs[0].likelihood
        floor = max(floor, share * self._best)
        work = 0
        path = [start]  # the needs of the groups that have been chosen

        # In both, `so_far` is the likelihood of those groups, `used` their packed tiles, and
        # `chosen` the sum of their codes.
        def choose_set(first: int, left: int, so_far: float, used: int, chosen: int) -> None:
            nonlocal work, floor
            for place, choice in enumerate(sets[first:], first):
                # No later set is likelier than this one, which bounds all the other groups.
                others = so_far * choice.likelihood ** (left - 1) * best_pair
                if others * choice.likelihood <= floor:
                    break
                need = needs[used & choice.mask | choice.tag]
                if others * need.likelihood > floor:
                    path.append(need)
                    with_it = so_far * need.likelihood
                    if left > 1:
                        choose_set(
                            place, left - 1, with_it, used + choice.tiles, chosen + choice.code
                        )
                    else:
                        choose_pair(with_it, used + choice.tiles, chosen + choice.code)
                    path.pop()
                    work += 1
            if work > _WORK:
                work -= _MORE_WORK
                floor *= 2

        def choose_pair(so_far: float, used: int, chosen: int) -> None:
            nonlocal work, floor
            # Most hands are the same in every wind, and can share what has been counted.
            has_wind = chosen & WIND_PENGS
            fan_by_pair = count(chosen, seat_wind, round_wind) if has_wind else count(chosen, 0, 0)
            # No pair does better than the one with the most fan, and no wait than a narrow one.
            best = payoffs[max(fan_by_pair)]
            at_most = best.claimed_narrow.share
            unclaimed = 0.0  # the part of the likelihood that needs no claim
            if concealed and best.concealed_narrow.share:
                unclaimed = 1.0
                for need in path:
                    unclaimed /= need.claim_factor
                at_most += unclaimed * (best.concealed_narrow.share - at_most)
            at_most *= so_far
            for pair in pairs:
                if at_most * pair.likelihood <= floor:
                    break
                need = needs[used & pair.mask | pair.tag]
                if at_most * need.likelihood <= floor:
                    continue
                fan = fan_by_pair[pair.code]
                paid = payoffs[fan]
                winning = paid.claimed_narrow.share
                winning += unclaimed * (paid.concealed_narrow.share - winning)
                if so_far * need.likelihood * winning > floor:
                    work += _TARGET_WORK
                    its_sets = self._declared if straight else chosen
                    rough = self._add([*path, need], used + pair.tiles, its_sets, fan)
                    if rough > self._best:
                        self._best = rough
                        floor = max(floor, share * rough)

        if left := self._sets_to_make - (3 if straight else 0):
            choose_set(0, left, start.likelihood, straight, self._declared)
        elif start.likelihood:
            choose_pair(start.likelihood, straight, self._declared)

    def _add(self, needs: list[Need], tiles: int, sets: int, fan: int) -> float:
        """Keep the target whose groups have these needs. Returns its rough likelihood."""
        rough = claim_factor = 1.0
        missing = away = narrow_waits = 0
        as_last = 0.0
        for need in needs:
            if need.away:
                rough *= need.likelihood
                missing += need.missing
                away += need.away
                as_last += need.as_last
                claim_factor *= need.claim_factor
                narrow_waits += need.narrow
        if not 0 < away <= self._odds.most_missing:
            return 0
        # Any missing tile may come last, and its set then needs no claim of its own.
        whole = rough * as_last / away
        concealed = rough / claim_factor if self._concealed else 0
        claimed = whole - concealed
        narrow = narrow_waits / away
        wide = 1 - narrow
        paid = self._payoffs[fan]
        on_wide, on_narrow = paid.claimed_wide, paid.claimed_narrow
        likelihood = claimed * (wide * on_wide.share + narrow * on_narrow.share)
        hope = claimed * (wide * on_wide.hope + narrow * on_narrow.hope)
        if concealed:
            on_wide, on_narrow = paid.concealed_wide, paid.concealed_narrow
            likelihood += concealed * (wide * on_wide.share + narrow * on_narrow.share)
            hope += concealed * (wide * on_wide.hope + narrow * on_narrow.hope)
        known = self._found.get(tiles)
        if likelihood > 0 and (known is None or hope > known.hope):  # the better of two layouts
            self._found[tiles] = Target(likelihood, hope, tiles, missing, away, sets)
        return likelihood * away / as_last

    def _add_special(self, special: Special) -> None:
        """Keep a special hand as a target, if it can still be made and would win."""
        need = self._need_of(special)
        paid = self._payoffs[special.fan].claimed_wide  # its own fan allow for being concealed
        likelihood, hope = need.likelihood * paid.share, need.likelihood * paid.hope
        if likelihood and 0 < need.away <= self._odds.most_missing:
            tiles = special.tiles
            self._found[tiles] = Target(likelihood, hope, tiles, need.missing, need.away, sets=0)
            self._best = max(self._best, likelihood)

    def _need_of(self, special: Special) -> Need:
        """What the hand lacks of a special hand's tiles, none of which can be claimed for a set."""
        tiles = special.tiles
        likelihood = 1.0
        missing = away = 0
        for bit in bits_in(kinds(tiles)):
            for lacked_already in range((tiles // bit & 7) - (self._held // bit & 7)):
                likelihood *= self._odds.next_copy[bit][lacked_already]
                missing += bit
                away += 1
        likelihood *= special.factor
        return Need(likelihood, missing, away, claim_factor=1, as_last=away, narrow=0)
