"""The hand that a move plays for, counted by the scorer itself so that the coach can name it."""

from collections.abc import Iterator
from typing import NamedTuple

from parlour.core.mahjong.ai.odds import Odds
from parlour.core.mahjong.ai.plans import Plan
from parlour.core.mahjong.ai.search import Target, targets
from parlour.core.mahjong.ai.stakes import usual_stakes
from parlour.core.mahjong.ai.ways_to_win import WaysToWin, WinningWait, winning_score
from parlour.core.mahjong.analysis.packed import BIT, TILE, bits_in, kinds, pack, unpack
from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.rulesets.quick import SET_BIT, sets_in
from parlour.core.mahjong.rulesets.win import Score, Win
from parlour.core.mahjong.tiles import Meld, Tile, is_run

_TRIED = 3  # the most targets that are scored for one aim
_RIVAL_SHARE = 0.25  # a nearer target is named if it has this share of the leading one's hope


class Aim(NamedTuple):
    """The winning hand that a move mainly plays for."""

    pattern: str | None  # the identifier of its main fan, or None if it has only small ones
    fan: int  # all that it would count
    away: int  # how many tiles it lacks: 1 for a ready hand, and 0 for a win
    needs: tuple[Tile, ...]  # those tiles. For a ready hand, every unseen tile that would win
    copies: int = 0  # of a ready hand's winning tiles, how many are unseen
    best: tuple[Tile, ...] = ()  # of those tiles, the ones that give the pattern
    self_drawn: tuple[Tile, ...] = ()  # and the ones that win only if picked up
    concealed: bool = False  # whether a claim would leave it short of the minimum


def aim_of_win(odds: Odds, score: Score) -> Aim:
    """The aim of a Hu, which is the hand as it stands."""
    return Aim(_main_fan(odds, score), score.total, 0, ())


def aim_of(odds: Odds, plan: Plan, ways: WaysToWin) -> Aim | None:
    """The aim of a plan: its waits, or else the nearest of its best targets that really wins."""
    if ways.waits:
        return _aim_when_ready(odds, plan, ways.waits)
    found = [each for each in ways.targets if _survives_discard(plan, each)]
    if not found and plan.discard and ways.targets:
        # The shared search has left out all that so poor a discard keeps.
        found = targets(odds, plan.held, plan.melds)
    found = [each for each in found if each.away > 1]
    least = _RIVAL_SHARE * max((each.hope for each in found), default=0)
    found.sort(key=lambda each: (each.hope < least, each.away, -each.hope))
    for target in found[:_TRIED]:
        if aim := next(_as_aims(odds, plan, target), None):
            return aim
    return None


def _survives_discard(plan: Plan, target: Target) -> bool:
    """Whether the plan keeps every held tile that the target uses."""
    mask = 7 * BIT[plan.discard] if plan.discard else 0
    return (target.tiles - target.missing) & mask <= plan.held & mask


def _aim_when_ready(odds: Odds, plan: Plan, waits: list[WinningWait]) -> Aim:
    """The aim of a ready hand, named for the best of its waits. One on a discard comes first."""
    scores = {tile: score for tile, claimed, drawn in waits if (score := claimed or drawn)}
    self_drawn = tuple(wait.tile for wait in waits if not wait.on_discard)
    leading = max(scores, key=lambda tile: (tile not in self_drawn, scores[tile].total))
    patterns = {tile: _main_fan_on(odds, plan, tile, tile in self_drawn) for tile in scores}
    pattern = patterns[leading]
    best = tuple(tile for tile in scores if patterns[tile] == pattern)
    copies = sum(odds.unseen[tile] for tile in scores)
    return Aim(pattern, scores[leading].total, 1, tuple(scores), copies, best, self_drawn)


def _main_fan_on(odds: Odds, plan: Plan, tile: Tile, self_drawn: bool) -> str | None:
    """The main fan of a win on this tile. That for a tile's last copy is no hand to aim at."""
    won = odds.known._replace(self_drawn=self_drawn)
    hand = Hand(unpack(plan.held), list(plan.melds))
    return _main_fan(odds, odds.board.ruleset.score(Win(hand, tile, won)))


def _as_aims(odds: Odds, plan: Plan, target: Target) -> Iterator[Aim]:
    """The target as an aim, for each way that it wins: with claims, without, and self-drawn."""
    ruleset = odds.board.ruleset
    needs = tuple(unpack(target.missing))
    declared = sum(SET_BIT[meld.tiles[:3]] for meld in plan.melds)
    sets = sets_in(target.sets - declared) if target.sets else []
    for claiming, self_drawn in (True, False), (False, False), (True, True), (False, True):
        for last in bits_in(kinds(target.missing)):
            held = target.tiles - last
            melds = plan.melds
            lacking = target.missing - last
            for group in sets if claiming else ():
                taken = kinds(lacking) & pack(set(group))
                may_claim = odds.board.options.chi or not is_run(group)
                if taken and may_claim and TILE[last] not in group:
                    held -= pack(group)
                    melds = (*melds, Meld(group))
                    lacking -= taken
            way = odds.known._replace(self_drawn=self_drawn)
            if score := winning_score(ruleset, held, melds, TILE[last], way):
                aim = Aim(_main_fan(odds, score), score.total, target.away, needs)
                yield aim._replace(self_drawn=needs if self_drawn else (), concealed=not claiming)


def _main_fan(odds: Odds, score: Score) -> str | None:
    """The identifier of the score's largest fan, if that is large enough to name a hand by."""
    usual = usual_stakes(odds.board.ruleset, odds.board.seats).fan
    main = score.fan[0] if score.fan else None
    return main.name if main and main.points >= max(usual // 2 - 1, 3) else None
