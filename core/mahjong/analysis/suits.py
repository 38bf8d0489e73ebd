"""How near packed tiles come to some sets and a pair, worked out suit by suit.

A part is what one suit holds of a complete hand: some sets and at most one pair. A suit has some
29,000 parts, so a collection of them is kept as one integer with a bit for each, and a held tile
is tried against all of them in a single operation.
"""

from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias, TypeVar

from parlour.core.mahjong.analysis.packed import ONE_OF_EACH
from parlour.core.mahjong.tiles import COPIES, MAX_SETS

T = TypeVar("T")
# Of the nearest complete hands: how many held tiles they keep, the tiles that one of them lacks,
# and the held tiles that one of them can spare.
Fit: TypeAlias = tuple[int, int, int]
# A figure for each size of part, which is `2 * sets + pairs`.
_BySize: TypeAlias = tuple[int, ...]
# Ways to share a size between two groups of suits.
_Splits: TypeAlias = tuple[tuple[int, int], ...]

_SIZES = range(2 * MAX_SETS + 2)
# Only one of the two groups may have the pair.
_SPLITS = [[(n, size - n) for n in range(size + 1) if n % 2 <= size % 2] for size in _SIZES]
_SUIT = (1 << 27) - 1
_IMPOSSIBLE = -99
_LACKING = 1
_SPARE = 2


class _Parts(NamedTuple):
    """A collection of parts. Each integer has a bit for each part."""

    every: int
    beyond: list[list[int]]  # [rank][n]: those with more than n copies of the rank


def fit_sets(hand: int, sets: int, declared: int) -> Fit:
    """The fit to this many sets and a pair, which need no fifth copy beside the declared tiles."""
    m, m_marks = _suit(hand & _SUIT, declared & _SUIT, 9)
    p, p_marks = _suit(hand >> 27 & _SUIT, declared >> 27 & _SUIT, 9)
    s, s_marks = _suit(hand >> 54 & _SUIT, declared >> 54 & _SUIT, 9)
    z, z_marks = _suit(hand >> 81, declared >> 81, 7)
    low, low_splits = _merged(m, p)
    high, high_splits = _merged(s, z)
    kept, splits = _cached_best_splits(low, high, 2 * sets + 1)
    marks = 0
    for low_size, high_size in splits:
        for m_size, p_size in low_splits[low_size]:
            marks |= m_marks[m_size] | p_marks[p_size] << 27
        for s_size, z_size in high_splits[high_size]:
            marks |= (s_marks[s_size] | z_marks[z_size] << 27) << 54
    return kept, marks & ONE_OF_EACH, marks >> 1 & ONE_OF_EACH


@lru_cache(maxsize=4096)
def _merged(first: _BySize, second: _BySize) -> tuple[_BySize, tuple[_Splits, ...]]:
    """Two groups of suits as one: the tiles that it keeps at each size, and by which splits."""
    kept, splits = zip(*[_best_splits(first, second, size) for size in _SIZES], strict=True)
    return _interned(kept), splits


def _best_splits(first: _BySize, second: _BySize, size: int) -> tuple[int, _Splits]:
    """The most tiles that two groups of suits keep at this size, and each way to keep so many."""
    most = 4 * _IMPOSSIBLE
    splits: _Splits = ()
    for split in _SPLITS[size]:
        kept = first[split[0]] + second[split[1]]
        if kept > most:
            most, splits = kept, (split,)
        elif kept == most:
            splits += (split,)
    return most, _interned(splits)


_cached_best_splits = lru_cache(maxsize=1024)(_best_splits)


@lru_cache(maxsize=2048)
def _interned(figures: T) -> T:
    """The one copy of these figures that the caches share, since few of them differ."""
    return figures


@lru_cache(maxsize=8192)
def _suit(hand: int, declared: int, ranks: int) -> tuple[_BySize, _BySize]:
    """The tiles that the best parts keep, and a mark on each tile that is lacking or spare."""
    parts, of_size = _all_parts(ranks)
    held = [hand >> 3 * rank & 7 for rank in range(ranks)]
    keeping = _keeping(parts, held, declared)
    # A part lacks a rank if it has more copies than are held, and can spare one if it has fewer.
    lacking = [(_LACKING << 3 * rank, parts.beyond[rank][n]) for rank, n in enumerate(held)]
    using = [(_SPARE << 3 * rank, parts.beyond[rank][n - 1]) for rank, n in enumerate(held) if n]
    kept = []
    marks = []
    for sized in of_size:
        count = len(keeping) - 1
        while not (best := keeping[count] & sized) and count:
            count -= 1
        marked = sum([mark for mark, those in lacking if best & those])
        if count < sum(held):
            marked |= sum([mark for mark, those in using if best & those != best])
        kept.append(count if best else _IMPOSSIBLE)
        marks.append(marked)
    return _interned(tuple(kept)), tuple(marks)


def _keeping(parts: _Parts, held: list[int], declared: int) -> list[int]:
    """[n]: the parts that keep at least n held tiles, and need no fifth copy of a declared one."""
    allowed = parts.every
    for rank, beyond in enumerate(parts.beyond):
        if count := declared >> 3 * rank & 7:
            allowed &= ~beyond[COPIES - count]
    keeping = [allowed]
    for beyond, count in zip(parts.beyond, held, strict=True):
        for keeps_it in beyond[:count]:
            best = keeping[-1] & keeps_it
            for n in range(len(keeping) - 1, 0, -1):
                keeping[n] |= keeping[n - 1] & keeps_it
            if best:
                keeping.append(best)
    return keeping


@cache
def _all_parts(ranks: int) -> tuple[_Parts, list[int]]:
    """All parts, and those of each size. The smaller get the lower bits, which are quicker."""
    # While it is built, a part is an integer with a byte for each rank, so that `+` joins two.
    ones = [1 << 8 * rank for rank in range(ranks)]
    runs = [sum(ones[low : low + 3]) for low in range(7)] if ranks == 9 else []
    sets = runs + [3 * one for one in ones]
    # With `lift` added, a fifth copy of any rank sets one of the bits of `overflow`.
    lift = (7 - COPIES) * sum(ones)
    overflow = 8 * sum(ones)
    sizes: list[_Parts] = []
    parts = {0}
    for count in range(MAX_SETS + 1):
        if count:
            larger = {part + one_set for part in parts for one_set in sets}
            parts = {part for part in larger if not (part + lift) & overflow}
        alone = _as_bits(parts, ranks)
        sizes += alone, _side_by_side([_with_pair(alone, rank) for rank in range(ranks)])[0]
    return _side_by_side(sizes)


def _as_bits(parts: set[int], ranks: int) -> _Parts:
    """The collection of these parts, each given as an integer with a byte for each rank."""
    rows = b"".join(part.to_bytes(ranks, "little") for part in parts)
    more_than = [b"0" * (n + 1) + b"1" * (255 - n) for n in range(COPIES + 1)]
    beyond = [[int(rows[r::ranks].translate(t), 2) for t in more_than] for r in range(ranks)]
    return _Parts((1 << len(parts)) - 1, beyond)


def _with_pair(parts: _Parts, rank: int) -> _Parts:
    """The same parts, each with a pair of this rank added, unless that needs a fifth copy."""
    beyond = parts.beyond.copy()
    beyond[rank] = [parts.every, parts.every, *parts.beyond[rank][:-2]]
    return _Parts(parts.every ^ beyond[rank][COPIES], beyond)


def _side_by_side(groups: list[_Parts]) -> tuple[_Parts, list[int]]:
    """The groups as one, and the bits of each within it."""
    beyond = [[0] * (COPIES + 1) for _ in groups[0].beyond]
    members = []
    start = 0
    for group in groups:
        for whole, own in zip(beyond, group.beyond, strict=True):
            for n, those in enumerate(own):
                whole[n] |= (those & group.every) << start
        members.append(group.every << start)
        start += group.every.bit_length()
    return _Parts(sum(members), beyond), members
