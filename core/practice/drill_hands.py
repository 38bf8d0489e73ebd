"""What the drills under a minimum are made from: hands of the common patterns, and a search."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeVar

from parlour.core.game.chance import Chance
from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.options import RULESETS, Options
from parlour.core.mahjong.tiles import (
    DRAGON_TILES,
    KINDS,
    MAX_SETS,
    RUN_FROM,
    SUITS,
    WALL,
    WIND_TILES,
    Group,
    Meld,
    Tile,
    fits_flush,
    in_order,
    runs_with,
)

T = TypeVar("T")

DRILLED_RULESETS = ("mcr", "hongkong")
_EVERY_TILE = Counter(WALL)


def drill_options(ruleset: str) -> Options:
    """The rule set as it is usually played, but without flowers, which are only luck."""
    usual = RULESETS[ruleset]()
    return Options(ruleset=ruleset, minimum=usual.minimum, limit=usual.limit)


def first_found(attempt: Callable[[Chance], T | None], chance: Chance, tries: int) -> T:
    """The position from the first attempt that succeeds.

    If every try fails, a spare one is used, which the tests know to be found in time.
    """
    for source in chance, Chance("spare"):
        for _ in range(tries):
            if (found := attempt(source)) is not None:
                return found
    raise AssertionError("the spare position is always found")


def patterned_sets(ruleset: str, chance: Chance) -> list[Group]:
    """Four sets and then a pair, in one of its common patterns. They may need a fifth copy."""
    sets, pool = chance.pick(_PATTERNS[ruleset])(chance)
    while len(sets) < MAX_SETS:
        sets.append(any_set(pool, chance))
    return [*chance.shuffled(sets), (chance.pick(pool),) * 2]


def any_set(pool: Sequence[Tile], chance: Chance) -> Group:
    """A set with one of these tiles in it, most often a run."""
    tile = chance.pick(pool)
    runs = runs_with(tile)
    return chance.pick(runs) if runs and chance.below(4) else (tile,) * 3


def with_declared(sets: Sequence[Group], declared: int) -> Hand:
    """A hand of these sets, of which the first few are declared."""
    concealed = in_order(tile for group in sets[declared:] for tile in group)
    return Hand(concealed, [Meld(group) for group in sets[:declared]])


def can_exist(tiles: Sequence[Tile]) -> bool:
    """Whether a wall has enough copies of each."""
    return Counter(tiles) <= _EVERY_TILE


# How a hand begins: the sets that make its pattern, and the tiles that the rest may be made from.
_Start = tuple[list[Group], Sequence[Tile]]


def _runs(lows: Sequence[int], suits: Sequence[str]) -> _Start:
    return [RUN_FROM[f"{low}{suit}"] for low, suit in zip(lows, suits, strict=True)], KINDS


def _shifted_runs(chance: Chance) -> _Start:
    low = 1 + chance.below(5)
    return _runs((low, low + 1, low + 2), chance.shuffled(SUITS))


def _same_runs(chance: Chance) -> _Start:
    return _runs([1 + chance.below(7)] * 3, SUITS)


def _straight(chance: Chance) -> _Start:
    suits = chance.shuffled(SUITS)
    return _runs((1, 4, 7), suits if chance.below(3) else [suits[0]] * 3)


def _all_types(chance: Chance) -> _Start:
    runs, _ = _runs([1 + chance.below(7) for _ in SUITS], SUITS)
    return [*runs, (chance.pick(DRAGON_TILES),) * 3], WIND_TILES


def _flush(chance: Chance) -> _Start:
    suit = chance.pick(SUITS)
    return [], [tile for tile in KINDS if fits_flush(tile, suit)]


def _all_pengs(chance: Chance) -> _Start:
    return [(tile,) * 3 for tile in chance.shuffled(KINDS)[:MAX_SETS]], KINDS


def _honours(chance: Chance) -> _Start:
    return [(tile,) * 3 for tile in chance.shuffled([WIND_TILES[0], *DRAGON_TILES])[:2]], KINDS


def _all_runs(chance: Chance) -> _Start:
    suits = [chance.pick(SUITS) for _ in range(MAX_SETS)]
    return _runs([1 + chance.below(7) for _ in suits], suits)


_PATTERNS: dict[str, Sequence[Callable[[Chance], _Start]]] = {
    "mcr": (_shifted_runs, _shifted_runs, _same_runs, _straight, _all_types, _flush, _all_pengs),
    "hongkong": (_flush, _flush, _all_pengs, _honours, _all_runs),
}
