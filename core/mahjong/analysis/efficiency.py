"""Shanten, useful tiles and the worth of each discard."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from parlour.core.game.hands import without
from parlour.core.mahjong.analysis.suits import NO_FIT, SIZES, SPLITS, Fit, Fits, suit_fits
from parlour.core.mahjong.tiles import (
    COPIES,
    HAND_SIZE,
    INDEX,
    KINDS,
    ORPHANS,
    Meld,
    Tile,
    in_order,
    tiles_in,
)

_ORPHANS = [INDEX[tile] for tile in ORPHANS]


class Outlook(NamedTuple):
    """Where a hand that waits for a tile stands."""

    shanten: int
    useful: dict[Tile, int]  # the tiles that lower the shanten, with the copies not yet seen

    @property
    def copies(self) -> int:
        return sum(self.useful.values())


def shanten(tiles: Sequence[Tile], melds: Sequence[Meld] = (), *, special: bool = True) -> int:
    """0 is ready and -1 complete. Sets that a short hand does not name count as declared.

    Without `special`, here and below, seven pairs and the thirteen orphans do not count.
    """
    return _distance(_counts(tiles), _counts(tiles_in(melds)), special)[0]


def is_complete(tiles: Sequence[Tile], melds: Sequence[Meld] = (), *, special: bool = True) -> bool:
    return shanten(tiles, melds, special=special) == -1


def outlook(
    tiles: Sequence[Tile],
    melds: Sequence[Meld] = (),
    seen: Iterable[Tile] = (),
    *,
    special: bool = True,
) -> Outlook:
    """`seen` holds the visible tiles that are neither in the hand nor in its sets."""
    declared = tiles_in(melds)
    visible = Counter([*tiles, *declared, *seen])
    return _outlook(_counts(tiles), _counts(declared), visible, special)


def discards(
    tiles: Sequence[Tile],
    melds: Sequence[Meld] = (),
    seen: Iterable[Tile] = (),
    *,
    special: bool = True,
) -> dict[Tile, Outlook]:
    """What each discard would leave: lowest shanten first, then most useful copies."""
    declared = tiles_in(melds)
    visible, taken = Counter([*tiles, *declared, *seen]), _counts(declared)
    found = {
        tile: _outlook(_counts(without(tiles, [tile])), taken, visible, special)
        for tile in in_order(set(tiles))
    }
    return dict(sorted(found.items(), key=lambda item: (item[1].shanten, -item[1].copies)))


def _counts(tiles: Iterable[Tile]) -> tuple[int, ...]:
    counts = [0] * len(KINDS)
    for tile in tiles:
        counts[INDEX[tile]] += 1
    return tuple(counts)


def _outlook(
    held: tuple[int, ...], declared: tuple[int, ...], visible: Counter[Tile], special: bool
) -> Outlook:
    steps, lacking = _distance(held, declared, special)
    useful = (tile for index, tile in enumerate(KINDS) if lacking >> index & 1)
    return Outlook(steps, {tile: COPIES - visible.get(tile, 0) for tile in useful})


def _distance(held: tuple[int, ...], declared: tuple[int, ...], special: bool) -> tuple[int, int]:
    """The shanten, and a bit for each tile that one of the nearest complete hands lacks."""
    size = sum(held)
    sets = size // 3
    m, p, s, z = (suit_fits(held[at : at + 9], declared[at : at + 9]) for at in (0, 9, 18, 27))
    fits = [_joined(_both(m, p), _both(s, z), 2 * sets + 1, 18)]
    if special and size >= HAND_SIZE:
        fits += [_seven_pairs(held), _thirteen_orphans(held)]
    most = max(kept for kept, _ in fits)
    lacking = 0
    for kept, tiles in fits:
        lacking |= tiles if kept == most else 0
    return 3 * sets + 1 - most, lacking


@lru_cache(maxsize=4096)
def _both(first: Fits, second: Fits) -> Fits:
    return tuple(_joined(first, second, size, 9) for size in SIZES)


def _joined(first: Fits, second: Fits, size: int, shift: int) -> Fit:
    """The best way to share a shape of this size between two groups of suits."""
    most, lacking = NO_FIT
    for one, other in SPLITS[size]:
        kept = first[one][0] + second[other][0]
        if kept >= most:
            tiles = first[one][1] | second[other][1] << shift
            most, lacking = kept, tiles if kept > most else lacking | tiles
    return most, lacking


def _seven_pairs(held: tuple[int, ...]) -> Fit:
    odd = [index for index, count in enumerate(held) if count % 2]
    pairs = (sum(held) - len(odd)) // 2
    return 7 + pairs, sum(1 << index for index in odd)


def _thirteen_orphans(held: tuple[int, ...]) -> Fit:
    missing = [index for index in _ORPHANS if not held[index]]
    paired = any(held[index] > 1 for index in _ORPHANS)
    lacking = missing if paired else _ORPHANS
    return len(_ORPHANS) - len(missing) + paired, sum(1 << index for index in lacking)
