"""How near a hand is to a win that reaches the minimum, by the patterns that most often do.

This is how the easy and normal bots play under a minimum. It is far quicker than the search.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import permutations
from typing import TypeAlias

from parlour.core.mahjong.ai.odds import unseen
from parlour.core.mahjong.ai.plans import Plan
from parlour.core.mahjong.ai.stakes import ORDINARY_HAND, THREE_RUNS_HAND
from parlour.core.mahjong.analysis.efficiency import Outlook
from parlour.core.mahjong.analysis.packed import BIT, TILE, bits_in, kinds, pack, unpack
from parlour.core.mahjong.analysis.shapes import (
    SETS_AND_PAIR,
    best_fit,
    fit_around,
    nearest_with_sets,
)
from parlour.core.mahjong.analysis.suits import Fit, fit_sets
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.notation import Hand, parse_hand
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.win import Win
from parlour.core.mahjong.settlement import waits_of
from parlour.core.mahjong.tiles import KINDS, MAX_SETS, SUITS, Meld, fits_flush, tiles_in

# A kind of hand, as a function: from the packed concealed tiles and the declared sets, their fit
# to each way of making it.
_Pattern: TypeAlias = Callable[[int, Sequence[Meld]], Iterator[Fit]]

# For each suit, a mask of the packed tiles that its flush may hold.
_FLUSHES = [7 * pack(tile for tile in KINDS if fits_flush(tile, suit)) for suit in SUITS]
# The patterns of three runs that share no tile: the suit and the lowest rank of each run.
_STARTS = [
    *((suit * 3, (1, 4, 7)) for suit in SUITS),
    *((SUITS, (low,) * 3) for low in range(1, 8)),
    *(
        ("".join(suits), lows)
        for suits in permutations(SUITS)
        for lows in [(1, 4, 7), *((low, low + 1, low + 2) for low in range(1, 6))]
    ),
]
_THREE_RUNS = [  # the same, with each run packed
    {0o111 * BIT[f"{low}{suit}"] for suit, low in zip(suits, lows, strict=True)}
    for suits, lows in _STARTS
]


def pattern_outlooks(board: Board, seat: int, plans: Sequence[Plan]) -> list[Outlook]:
    """How near a win each plan leaves the seat's hand. It is ready only if a wait would win."""
    ruleset = board.ruleset
    copies = unseen(board, seat)
    patterns = _patterns_to_play_for(ruleset)
    special = [shape for shape in ruleset.shapes if shape is not SETS_AND_PAIR]

    def outlook(held: int, melds: Sequence[Meld]) -> Outlook:
        sets = MAX_SETS - len(melds)
        shanten, lacking, spare = nearest_with_sets(special, held, melds)
        ready = shanten == 0 or nearest_with_sets([SETS_AND_PAIR], held, melds)[0] == 0
        waits = waits_of(board, seat, Hand(unpack(held), list(melds)), []) if ready else {}
        # A wait that wins only when self-drawn has far fewer chances.
        winning = {
            tile: copies[tile] if wait.on_discard.wins else 1
            for tile, wait in waits.items()
            if copies[tile] and wait.self_drawn.wins
        }
        if winning:
            return Outlook(0, winning)
        fits = [fit for pattern in patterns for fit in pattern(held, melds)]
        kept, lacking, _ = best_fit([(3 * sets + 1 - shanten, lacking, spare), *fits])
        useful = {TILE[bit]: copies[TILE[bit]] for bit in bits_in(lacking)}
        return Outlook(max(3 * sets + 1 - kept, 1), useful)

    return [outlook(plan.held, plan.melds) for plan in plans]


def _any_sets(held: int, melds: Sequence[Meld]) -> Iterator[Fit]:
    """The pattern of any four sets and a pair."""
    yield fit_sets(held, MAX_SETS - len(melds), pack(tiles_in(melds)))


def _flush(held: int, melds: Sequence[Meld]) -> Iterator[Fit]:
    """The pattern of one suit, with or without honours."""
    declared = pack(tiles_in(melds))
    for allowed in _FLUSHES:
        if not declared & ~allowed:
            kept, lacking, _ = fit_sets(held & allowed, MAX_SETS - len(melds), declared)
            yield kept, lacking & allowed, 0


def _all_pengs(held: int, melds: Sequence[Meld]) -> Iterator[Fit]:
    """The pattern of four Pengs and a pair."""
    if any(meld.is_run for meld in melds):
        return
    counts = {bit: held // bit & 7 for bit in bits_in(kinds(held))}
    sizes = [3] * (MAX_SETS - len(melds)) + [2]
    largest = sorted(counts.values(), reverse=True)[: len(sizes)]
    lacking = sum(bit for bit, count in counts.items() if largest[-1] <= count < 3)
    yield sum(map(min, largest, sizes)), lacking, 0


def _three_runs(held: int, melds: Sequence[Meld]) -> Iterator[Fit]:
    """The pattern of three related runs. Only those that lack the fewest tiles are tried."""
    sets = MAX_SETS - len(melds)
    shown = frozenset(0o111 * BIT[meld.tiles[0]] for meld in melds if meld.is_run)
    possible = _runs_to_make(shown, sets)
    absent = ~kinds(held)
    missing = [(tiles & absent).bit_count() for tiles, _ in possible]
    fewest = min(missing, default=0)
    for (tiles, runs), count in zip(possible, missing, strict=True):
        if count == fewest:
            yield fit_around(tiles, held, sets - runs, pack(tiles_in(melds)))


@lru_cache(maxsize=64)
def _runs_to_make(shown: frozenset[int], sets: int) -> list[tuple[int, int]]:
    """For each pattern that there is room for, the tiles and the number of its undeclared runs."""
    return [(sum(left), len(left)) for runs in _THREE_RUNS if len(left := runs - shown) <= sets]


# Each pattern with an ordinary hand of its kind, by which any rule set can tell what it is worth.
_EXAMPLES: dict[_Pattern, Win] = {
    _any_sets: Win(parse_hand(ORDINARY_HAND), "8p"),
    _flush: Win(parse_hand("23467p22z [888p] [777z]"), "5p"),
    _all_pengs: Win(parse_hand("222m77p33z [555s] [777z]"), "7p"),
    _three_runs: Win(parse_hand(THREE_RUNS_HAND), "9s"),
}


@cache
def _patterns_to_play_for(ruleset: RuleSet) -> list[_Pattern]:
    """The patterns that usually reach the minimum, or else come nearest to it."""
    worth = {pattern: ruleset.score(win).total for pattern, win in _EXAMPLES.items()}
    enough = min(ruleset.minimum, max(worth.values()))
    return [pattern for pattern in worth if worth[pattern] >= enough]
