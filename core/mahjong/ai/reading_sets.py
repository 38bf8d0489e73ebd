"""What a player's declared sets point to: a flush, or a set that would make a big hand of them."""

from collections.abc import Mapping
from functools import lru_cache, partial
from statistics import median_low
from typing import NamedTuple

from parlour.core.mahjong.ai.stakes import cost, usual_stakes
from parlour.core.mahjong.rulesets.quick import SET_BIT, SETS
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.tiles import INDEX, KINDS, MAX_SETS, Group, Tile, is_honour, suit_of

# Chosen, not tuned.
_FEWEST_SETS = 2  # one set alone points to too many hands
_LIKELIER_RUN = 3  # than a Peng, as the set that a tile completes
_LIKELIER_POINTED = 5  # a set that is pointed to, than another
_FILLERS = (("2m", "3m", "4m"), ("7s", "8s", "9s"), ("4p",) * 3)  # with little in common


class SetClues(NamedTuple):
    """What a player's declared sets give away about the rest of their hand."""

    suit: str | None  # of a flush, if the sets allow one and show which
    pointed: frozenset[Tile]  # the tiles of the groups that would add much fan to them
    enough: bool  # whether they reach the minimum with almost any other tiles
    costs: dict[Tile, float]  # what giving each tile would cost


@lru_cache(maxsize=2048)
def read_sets(
    ruleset: RuleSet, seats: int, sets: tuple[Group, ...], seat_wind: int, round_wind: int
) -> SetClues:
    """The clues in these declared sets, found by counting them with each group that could join."""
    suits = {suit_of(group[0]) for group in sets} - {"z"}
    suit = min(suits) if len(suits) == 1 else None
    usual = usual_stakes(ruleset, seats).fan
    if len(sets) < _FEWEST_SETS:
        return SetClues(suit, frozenset(), False, dict.fromkeys(KINDS, cost(ruleset, seats, usual)))
    count = partial(_count, ruleset, sets, seat_wind, round_wind)
    fan = dict(_fan_by_group(ruleset, sets, seat_wind, round_wind))
    plain = median_low(fan.values())
    pointed = wanted_groups(ruleset, seats, sets, seat_wind, round_wind)
    if suit:
        flush = count(*(tuple(f"{rank}{suit}" for rank in run) for run in ("123", "567")))
        for group in fan:
            if suit_of(group[0]) == suit or is_honour(group[0]):
                fan[group] = max(fan[group], flush[INDEX[group[0]]])

    paid = dict.fromkeys(KINDS, 0.0)
    ways = dict.fromkeys(KINDS, 0.0)
    prices = {points: cost(ruleset, seats, max(points, usual)) for points in set(fan.values())}
    for group, points in fan.items():
        likelihood = _LIKELIER_POINTED if group in pointed else 1
        likelihood *= _LIKELIER_RUN if group[0] != group[1] else 1
        for tile in set(group):
            ways[tile] += likelihood
            paid[tile] += likelihood * prices[points]
    tiles = frozenset(tile for group in pointed for tile in group)
    costs = {tile: paid[tile] / ways[tile] for tile in KINDS}
    return SetClues(suit, tiles, plain >= ruleset.minimum, costs)


def wanted_groups(
    ruleset: RuleSet, seats: int, sets: tuple[Group, ...], seat_wind: int, round_wind: int
) -> set[Group]:
    """The sets and pairs that would add much more fan to these declared sets than most would."""
    if len(sets) < _FEWEST_SETS:
        return set()
    fan = _fan_by_group(ruleset, sets, seat_wind, round_wind)
    plain = median_low(fan.values())
    much = max(usual_stakes(ruleset, seats).fan / 2, 2)
    return {group for group in fan if fan[group] - plain >= much}


@lru_cache(maxsize=64)
def _fan_by_group(
    ruleset: RuleSet, sets: tuple[Group, ...], seat_wind: int, round_wind: int
) -> Mapping[Group, int]:
    """The sets' fan with each group that could be concealed, and nothing else that fits."""
    count = partial(_count, ruleset, sets, seat_wind, round_wind)
    fan: dict[Group, int] = {}
    if len(sets) < MAX_SETS:
        fillers = _FILLERS[: MAX_SETS - len(sets)]
        fan = {group: min([min(count(group, rest)) for rest in fillers]) for group in SETS}
    by_pair = zip(KINDS, count(*_FILLERS), count(*_FILLERS[::-1]), strict=True)
    return fan | {(tile, tile): min(counts) for tile, *counts in by_pair}


def _count(
    ruleset: RuleSet, sets: tuple[Group, ...], seat_wind: int, round_wind: int, *more: Group
) -> bytes:
    """The quick count, with each pair, of the declared sets and as many more as make four."""
    four = sum(SET_BIT[group] for group in (*sets, *more)[:MAX_SETS])
    return ruleset.quick_count(four, seat_wind, round_wind)
