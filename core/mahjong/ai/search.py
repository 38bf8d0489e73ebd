"""The targets near a hand: the complete hands that it could become, and that may win.

Every constant here is chosen, not tuned.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from parlour.core.mahjong.ai.odds import Odds
from parlour.core.mahjong.ai.pieces import GROUPS, NOTHING, Choice, Piece, Pieces
from parlour.core.mahjong.ai.special_hands import knitted_straights, special_hands
from parlour.core.mahjong.ai.stakes import Style, style_of
from parlour.core.mahjong.analysis.packed import bits_in, kinds
from parlour.core.mahjong.rulesets.quick import SET_BIT, SETS, WIND_PENGS, QuickCount
from parlour.core.mahjong.tiles import KINDS, MAX_SETS, SUITS, Meld, fits_flush, is_run

SLIGHT = 0.06  # a target that weighs less than this share of the best is left out
_WORK = 700  # steps of one walk, after which it leaves out ever more
_MORE_WORK = 100  # steps between two doublings of what it leaves out
_TARGET_WORK = 2  # the steps that a target counts as
_PROBES = (5e-2, 4e-3, 2e-4, 4e-6)  # shares of the likeliest hand, tried until one holds a target
_SHALLOW = 0.02  # that share, below which only the narrow pools are searched if there are any

# A pool is the groups that a walk chooses from, as their places in `GROUPS`.
_EVERYTHING = list(range(len(GROUPS)))
# Where few hands can win, these are searched apart, since a search of all would not get to them.
_NARROW_POOLS = [
    *([tag for tag in _EVERYTHING if fits_flush(GROUPS[tag][0], suit)] for suit in SUITS),
    [tag for tag in _EVERYTHING if not is_run(GROUPS[tag])],
]

_Pool: TypeAlias = tuple[list[Choice], list[Choice]]  # its sets and its pairs


class Target(NamedTuple):
    weight: float  # how likely it is to be won with
    gain: float  # the weight times what it wins
    tiles: int  # packed, without the declared sets
    missing: int  # packed
    away: int  # how many are missing
    sets: int  # packed, with the declared ones. None of a special hand's own groups is among them


def targets(odds: Odds, held: int, melds: Sequence[Meld]) -> list[Target]:
    """Those that lack a tile or more of the packed concealed tiles, the weightiest first."""
    return _Search(odds, held, melds).run() if odds.most_missing else []


class _Search:
    def __init__(self, odds: Odds, held: int, melds: Sequence[Meld]) -> None:
        self._odds = odds
        self._held = held
        self._melds = melds
        self._declared = sum(SET_BIT[meld.tiles[:3]] for meld in melds)
        self._left = MAX_SETS - len(melds)
        self._concealed = all(meld.concealed for meld in melds)
        hidden = sum(meld.concealed for meld in melds)
        self._payoffs = odds.payoffs(sum(meld.is_gang for meld in melds) - hidden, hidden)
        self._pieces = Pieces(odds, held)
        self._found: dict[int, Target] = {}
        # Targets are left out by a rough weight, which does not ask which tile comes last.
        self._best = 0.0

    def run(self) -> list[Target]:
        ruleset = self._odds.board.ruleset
        for special in () if self._melds else special_hands(ruleset, self._held):
            self._add_special(*special)
        everything = self._pool(_EVERYTHING)
        likeliest = self._likeliest(everything)
        pools = [(everything, 0.0)]  # each with the least weight that is looked at in it
        if style_of(ruleset) is Style.FLUSHES:
            pools = [(self._pool(tags), 0.0) for tags in _NARROW_POOLS]
            pools.append((everything, _SHALLOW * likeliest))
        for share in _PROBES:
            if self._best < share * likeliest:
                for pool, least in pools:
                    if share * likeliest >= least:
                        self._walk(pool, ruleset.quick_count, share * likeliest, 1)
                if self._best >= share * likeliest:
                    break
        for pool, least in pools:
            self._walk(pool, ruleset.quick_count, max(least, _PROBES[-1] * likeliest), SLIGHT)
        for straight in knitted_straights(ruleset, self._held) if self._left >= 3 else ():
            self._walk_around(everything, *straight)
        found = sorted(self._found.values(), reverse=True)
        return [target for target in found if target.weight >= SLIGHT * SLIGHT * found[0].weight]

    def _pool(self, tags: list[int]) -> _Pool:
        if not all(GROUPS.index(meld.tiles[:3]) in tags for meld in self._melds):
            return [], []
        sets = self._pieces.choices([tag for tag in tags if tag < len(SETS)])
        return sets, self._pieces.choices([tag for tag in tags if tag >= len(SETS)])

    def _likeliest(self, pool: _Pool) -> float:
        """About the weight of the likeliest complete hand, whether or not it may win."""
        sets, pairs = pool
        weight = 1.0
        used = 0
        for choices in [*[sets[:16]] * self._left, pairs[:8]]:
            most, taken = max(
                [(self._pieces[used & mask | tag][0], tiles) for _, tiles, mask, tag, _ in choices],
                default=(0, 0),
            )
            weight *= most or 0.01
            used += taken
        return weight

    def _walk_around(self, pool: _Pool, straight: int, fan: int, factor: float) -> None:
        """A knitted straight stands for three sets."""
        weight, missing, away = self._lacking(straight)
        counts = bytes([fan]) * len(KINDS)
        start = factor * weight, missing, away, away, 1, 0
        self._walk(pool, lambda *_: counts, 0, SLIGHT, straight, start)

    def _walk(
        self,
        pool: _Pool,
        count: QuickCount,
        floor: float,
        share: float,
        straight: int = 0,
        start: Piece = NOTHING,
    ) -> None:
        """Choose the sets, depth first, and then the pair.

        Nothing is looked at that weighs less than the floor, or than this share of the best.
        """
        sets, pairs = pool
        if not pairs:
            return
        pieces = self._pieces
        payoffs = self._payoffs
        concealed = self._concealed
        seat_wind, round_wind = self._odds.known.seat_wind, self._odds.known.round_wind
        best_pair = pairs[0][0]
        floor = max(floor, share * self._best)
        work = 0
        path = [start]

        def choose_set(first: int, left: int, weight: float, used: int, chosen: int) -> None:
            nonlocal work, floor
            for place, (alone, tiles, mask, tag, bit) in enumerate(sets[first:], first):
                rest = weight * alone ** (left - 1) * best_pair
                if rest * alone <= floor:
                    break
                piece = pieces[used & mask | tag]
                if rest * piece[0] > floor:
                    path.append(piece)
                    if left > 1:
                        choose_set(place, left - 1, weight * piece[0], used + tiles, chosen + bit)
                    else:
                        choose_pair(weight * piece[0], used + tiles, chosen + bit)
                    path.pop()
                    work += 1
            if work > _WORK:
                work -= _MORE_WORK
                floor *= 2

        def choose_pair(weight: float, used: int, chosen: int) -> None:
            nonlocal work, floor
            # Most hands are the same in every wind, and can share what has been counted.
            windy = chosen & WIND_PENGS
            fan = count(chosen, seat_wind, round_wind) if windy else count(chosen, 0, 0)
            _, claimed, _, unclaimed = payoffs[max(fan)]
            kindest = claimed[0]
            unaided = 0.0  # the share of the weight that needs no claim
            if concealed and unclaimed[0]:
                unaided = 1.0
                for piece in path:
                    unaided /= piece[4]
                kindest += unaided * (unclaimed[0] - kindest)
            kindest *= weight
            for alone, tiles, mask, tag, place in pairs:
                if kindest * alone <= floor:
                    break
                piece = pieces[used & mask | tag]
                if kindest * piece[0] <= floor:
                    continue
                _, claimed, _, unclaimed = payoffs[fan[place]]
                rough = weight * piece[0] * (claimed[0] + unaided * (unclaimed[0] - claimed[0]))
                if rough > floor:
                    work += _TARGET_WORK
                    named = self._declared if straight else chosen
                    rough = self._add([*path, piece], used + tiles, named, fan[place])
                    if rough > self._best:
                        self._best = rough
                        floor = max(floor, share * rough)

        if left := self._left - 3 * bool(straight):
            choose_set(0, left, start[0], straight, self._declared)
        elif start[0]:
            choose_pair(start[0], straight, self._declared)

    def _add(self, pieces: list[Piece], tiles: int, sets: int, fan: int) -> float:
        """Keep the target, and give its rough weight."""
        rough = claims = 1.0
        missing = away = narrow = 0
        last = 0.0
        for piece in pieces:
            if piece[2]:
                rough *= piece[0]
                missing += piece[1]
                away += piece[2]
                last += piece[3]
                claims *= piece[4]
                narrow += piece[5]
        if not 0 < away <= self._odds.most_missing:
            return 0
        # Any missing tile may come last, and its set then needs no claim of its own.
        whole = rough * last / away
        concealed = rough / claims if self._concealed else 0
        claimed = whole - concealed
        single = narrow / away
        wide = 1 - single
        one, two, three, four = self._payoffs[fan]
        weight = claimed * (wide * one[0] + single * two[0])
        gain = claimed * (wide * one[1] + single * two[1])
        if concealed:
            weight += concealed * (wide * three[0] + single * four[0])
            gain += concealed * (wide * three[1] + single * four[1])
        known = self._found.get(tiles)
        if weight > 0 and (known is None or gain > known.gain):  # of two readings, the better
            self._found[tiles] = Target(weight, gain, tiles, missing, away, sets)
        return weight * away / last

    def _add_special(self, tiles: int, fan: int, factor: float) -> None:
        weight, missing, away = self._lacking(tiles)
        share, gain = (weight * factor * part for part in self._payoffs[fan][0])
        if share and 0 < away <= self._odds.most_missing:
            self._found[tiles] = Target(share, gain, tiles, missing, away, 0)
            self._best = max(self._best, share)

    def _lacking(self, tiles: int) -> tuple[float, int, int]:
        """The weight of picking up what the hand lacks of these tiles, those, and their number."""
        weight = 1.0
        missing = away = 0
        for bit in bits_in(kinds(tiles)):
            for short in range((tiles // bit & 7) - (self._held // bit & 7)):
                weight *= self._odds.next_copy[bit][short]
                missing += bit
                away += 1
        return weight, missing, away
