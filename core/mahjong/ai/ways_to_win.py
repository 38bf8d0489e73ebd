"""The ways to win that each plan leaves: its waits, and its further targets added up."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from parlour.core.mahjong.ai.odds import Odds, payoff
from parlour.core.mahjong.ai.plans import Plan
from parlour.core.mahjong.ai.search import SLIGHT, Target, targets
from parlour.core.mahjong.analysis.packed import BIT, TILE, bits_in, kinds, unpack
from parlour.core.mahjong.analysis.shapes import nearest_with_sets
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
    """All the ways in which one plan's hand could win, added up."""

    waits: list[WinningWait]  # those that have an unseen copy
    ready: float  # the likelihood of the waits
    ready_hope: float
    further: float  # the likelihood of the targets that lack two tiles or more
    further_hope: float
    slight: float  # about the likelihood that the search has left out
    targets: list[Target]  # of the hand before its discard


class _Searched(NamedTuple):
    """The search of a hand before its discard, which serves every discard from that hand."""

    targets: list[Target]
    # The likelihood and the hope of the further targets, by the held tiles that they can spare.
    by_spare: dict[int, tuple[float, float]]
    may_be_ready: bool


def ways_to_win(odds: Odds, plans: Sequence[Plan]) -> Iterator[WaysToWin]:
    """Each plan's ways to win. Plans that differ only in their discard share one search."""
    searches: dict[tuple[int, tuple[Meld, ...]], _Searched] = {}
    for plan in plans:
        discard = BIT[plan.discard] if plan.discard else 0
        hand = plan.held + discard, plan.melds
        if hand not in searches:
            searches[hand] = _search(odds, *hand)
        found, by_spare, may_be_ready = searches[hand]
        further = further_hope = 0.0
        for spare, (likelihood, hope) in by_spare.items():
            if spare & discard == discard:
                further += likelihood
                further_hope += hope
        waits = _waits(odds, plan) if may_be_ready else []
        ready, ready_hope = _added_up(odds, waits)
        slight = SLIGHT * found[0].likelihood if found else 0
        yield WaysToWin(waits, ready, ready_hope, further, further_hope, slight, found)


def _search(odds: Odds, held: int, melds: tuple[Meld, ...]) -> _Searched:
    found = targets(odds, held, melds)
    by_spare: dict[int, tuple[float, float]] = {}
    for target in found:
        if target.away > 1:
            spare = kinds(held + target.missing - target.tiles)
            likelihood, hope = by_spare.get(spare, (0, 0))
            by_spare[spare] = likelihood + target.likelihood, hope + target.hope
    shanten, _, _ = nearest_with_sets(odds.board.ruleset.shapes, held, melds)
    return _Searched(found, by_spare, may_be_ready=shanten <= 0)


@lru_cache(maxsize=4096)
def winning_score(
    ruleset: RuleSet, held: int, melds: tuple[Meld, ...], tile: Tile, won: Circumstances
) -> Score | None:
    """The score of packed tiles that win on this one, or None if it is below the minimum."""
    score = ruleset.score(Win(Hand(unpack(held), list(melds)), tile, won))
    return score if ruleset.reaches_minimum(score) else None


def _waits(odds: Odds, plan: Plan) -> list[WinningWait]:
    """The unseen tiles on which the plan's hand would win."""
    ruleset = odds.board.ruleset
    shanten, lacking, _ = nearest_with_sets(ruleset.shapes, plan.held, plan.melds)
    waits = []
    for bit in bits_in(lacking) if shanten == 0 and odds.most_missing else ():
        if unseen := odds.unseen[TILE[bit]]:
            shown = COPIES - unseen - (plan.held // bit & 7)
            won = odds.known._replace(last_of_four=shown == COPIES - 1)
            on_discard, self_drawn = (
                winning_score(ruleset, plan.held, plan.melds, TILE[bit], way)
                for way in (won, won._replace(self_drawn=True))
            )
            if on_discard or self_drawn:
                waits.append(WinningWait(TILE[bit], on_discard, self_drawn))
    return waits


def _added_up(odds: Odds, waits: Sequence[WinningWait]) -> tuple[float, float]:
    """The likelihood and the hope of these waits together."""
    likelihood = hope = 0.0
    for tile, *scores in waits:
        on_discard, self_drawn = (score.total if score else None for score in scores)
        paid = payoff(odds.board.ruleset, odds.board.seats, on_discard, self_drawn)
        coming = odds.next_copy[BIT[tile]][0]
        likelihood += coming * paid.share
        hope += coming * paid.hope
    return likelihood, hope
