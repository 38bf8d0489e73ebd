"""The ways to win that each plan leaves: its waits, and its further targets added up."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from parlour.core.mahjong.ai.odds import Odds, payoff
from parlour.core.mahjong.ai.plans import Plan
from parlour.core.mahjong.ai.search import SLIGHT, Target, targets
from parlour.core.mahjong.analysis.packed import BIT, TILE, bits_in, kinds, unpack
from parlour.core.mahjong.analysis.shapes import nearest_beside
from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.win import Circumstances, Score, Win
from parlour.core.mahjong.tiles import COPIES, Meld, Tile


class WinningWait(NamedTuple):
    """A wait that reaches the minimum, counted by the scorer itself."""

    tile: Tile
    on_discard: Score | None  # None if that would not reach the minimum
    self_drawn: Score | None


class WaysToWin(NamedTuple):
    waits: list[WinningWait]  # those that have an unseen copy
    ready: float  # the weight of the waits
    ready_gain: float  # that times what they win
    further: float  # the weight of the targets that lack more tiles
    further_gain: float
    slight: float  # about the weight that the search has left out
    targets: list[Target]  # of the hand before its discard


class _Searched(NamedTuple):
    targets: list[Target]
    by_spare: dict[int, tuple[float, float]]  # the further ones' weight and gain, by unused tiles
    may_be_ready: bool


def ways_to_win(odds: Odds, plans: Sequence[Plan]) -> Iterator[WaysToWin]:
    """For each plan. Those that differ only in their discard share one search."""
    searches: dict[tuple[int, tuple[Meld, ...]], _Searched] = {}
    for plan in plans:
        out = BIT[plan.discard] if plan.discard else 0
        hand = plan.held + out, plan.melds
        if hand not in searches:
            searches[hand] = _search(odds, *hand)
        found, by_spare, may_be_ready = searches[hand]
        further = further_gain = 0.0
        for spare, (weight, gain) in by_spare.items():
            if spare & out == out:
                further += weight
                further_gain += gain
        waits = _waits(odds, plan) if may_be_ready else []
        ready, ready_gain = _weigh(odds, waits)
        slight = SLIGHT * found[0].weight if found else 0
        yield WaysToWin(waits, ready, ready_gain, further, further_gain, slight, found)


def _search(odds: Odds, held: int, melds: tuple[Meld, ...]) -> _Searched:
    found = targets(odds, held, melds)
    by_spare: dict[int, tuple[float, float]] = {}
    for weight, gain, tiles, missing, away, _ in found:
        if away > 1:
            spare = kinds(held + missing - tiles)
            so_far = by_spare.get(spare, (0, 0))
            by_spare[spare] = so_far[0] + weight, so_far[1] + gain
    steps, _, _ = nearest_beside(odds.board.ruleset.shapes, held, melds)
    return _Searched(found, by_spare, steps <= 0)


@lru_cache(maxsize=4096)
def winning_score(
    ruleset: RuleSet, held: int, melds: tuple[Meld, ...], tile: Tile, won: Circumstances
) -> Score | None:
    """None if it does not reach the minimum."""
    score = ruleset.score(Win(Hand(unpack(held), list(melds)), tile, won))
    return score if ruleset.reaches_minimum(score) else None


def _waits(odds: Odds, plan: Plan) -> list[WinningWait]:
    ruleset = odds.board.ruleset
    steps, lacking, _ = nearest_beside(ruleset.shapes, plan.held, plan.melds)
    waits = []
    for bit in bits_in(lacking) if steps == 0 and odds.most_missing else ():
        if unseen := odds.unseen[TILE[bit]]:
            shown = COPIES - unseen - (plan.held // bit & 7)
            won = odds.known._replace(last_of_four=shown == COPIES - 1)
            given, drawn = (
                winning_score(ruleset, plan.held, plan.melds, TILE[bit], way)
                for way in (won, won._replace(self_drawn=True))
            )
            if given or drawn:
                waits.append(WinningWait(TILE[bit], given, drawn))
    return waits


def _weigh(odds: Odds, waits: Sequence[WinningWait]) -> tuple[float, float]:
    weight = gain = 0.0
    for tile, *scores in waits:
        given, drawn = (score.total if score else None for score in scores)
        share, won = payoff(odds.board.ruleset, odds.board.seats, given, drawn)
        weight += odds.next_copy[BIT[tile]][0] * share
        gain += odds.next_copy[BIT[tile]][0] * won
    return weight, gain
