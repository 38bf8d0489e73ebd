"""A full discard analysis of a fresh hand, in CPU time (peer: the `mahjong` package)"""

from collections.abc import Iterator, Sequence
from time import process_time

from mahjong.shanten import Shanten

from benchmarks.report import Row
from parlour.core.game.chance import Chance
from parlour.core.mahjong.analysis.efficiency import discards
from parlour.core.mahjong.tiles import COPIES, INDEX, KINDS, WALL, Tile

HANDS = 400


def run() -> Iterator[Row]:
    ours = theirs = 0.0
    # No hand comes twice, and the caches begin as this process has them: empty, if run first.
    for number in range(HANDS):
        hand = Chance(number, "analysis").shuffled(WALL)[:14]
        began = process_time()
        discards(hand)
        middle = process_time()
        _peer(hand)
        ours, theirs = ours + middle - began, theirs + process_time() - middle
    yield Row("a hand, mean", "ms", ours * 1000 / HANDS, theirs * 1000 / HANDS, times=1 / 30)


def _peer(hand: Sequence[Tile]) -> dict[Tile, tuple[int, dict[Tile, int]]]:
    """The same job: each discard's shanten, and each tile that lowers it with its unseen copies."""
    counts = [hand.count(tile) for tile in KINDS]
    unseen = [COPIES - count for count in counts]
    found = {}
    for tile in set(hand):
        counts[INDEX[tile]] -= 1
        now, useful = Shanten.calculate_shanten(counts), {}
        for index, kind in enumerate(KINDS):
            if counts[index] < COPIES:
                counts[index] += 1
                if Shanten.calculate_shanten(counts) < now:
                    useful[kind] = unseen[index]
                counts[index] -= 1
        counts[INDEX[tile]] += 1
        found[tile] = now, useful
    return found
