"""The count of a winning hand, in the reading that is worth most."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from parlour.core.game.errors import ParlourError
from parlour.core.mahjong.analysis.suits import MAX_SETS
from parlour.core.mahjong.rulesets.fan.fan import FAN
from parlour.core.mahjong.rulesets.fan.patterns import Link
from parlour.core.mahjong.rulesets.reading import Circumstances, Reading, readings
from parlour.core.mahjong.tiles import Meld, Tile

__all__ = ["Awarded", "Circumstances", "Score", "score"]

_CHICKEN = FAN["Chicken Hand"]


class Awarded(Struct, frozen=True):
    name: str
    points: int  # for one
    count: int


class Score(NamedTuple):
    total: int
    fan: tuple[Awarded, ...]  # highest first
    groups: tuple[tuple[Tile, ...], ...]  # the concealed tiles with the winning one, pair last


def score(
    waiting: Sequence[Tile],
    melds: Sequence[Meld],
    tile: Tile,
    circumstances: Circumstances,
    special_hands: bool = True,
) -> Score:
    """`waiting` is the concealed tiles without the winning one, which must complete them."""
    scores = [_count(hand) for hand in readings(waiting, melds, tile, circumstances, special_hands)]
    if not scores:
        raise ParlourError(f"{tile} does not complete the hand.")
    return max(scores, key=lambda found: found.total)


def _count(hand: Reading) -> Score:
    """Down the table, so that a fan is awarded before any that it excludes is tried."""
    awarded: list[Awarded] = []
    excluded: set[str] = set()
    families = list(range(MAX_SETS))
    for fan in FAN.values():
        if fan.name not in excluded:
            found = fan.test(hand)
            if count := _join(found, families) if isinstance(found, list) else int(found):
                awarded.append(Awarded(fan.name, fan.points, count))
                excluded.update(fan.excludes)
    awarded = awarded or [Awarded(_CHICKEN.name, _CHICKEN.points, 1)]
    return Score(sum(fan.points * fan.count for fan in awarded), tuple(awarded), hand.groups)


def _join(links: Iterable[Link], families: list[int]) -> int:
    """How many links count. Sets that a fan has related, even through others, earn no more."""
    count = 0
    for link in links:
        joined = {families[place] for place in link}
        if len(joined) == len(link):
            families[:] = [min(joined) if family in joined else family for family in families]
            count += 1
    return count
