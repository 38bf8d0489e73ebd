"""Which few of the hands that a plan could win with the coach shows."""

from collections.abc import Iterable, Sequence
from itertools import islice

from parlour.core.mahjong.ai.odds import Odds
from parlour.core.mahjong.ai.plans import Plan
from parlour.core.mahjong.ai.search import Target, targets
from parlour.core.mahjong.analysis.packed import BIT
from parlour.core.mahjong.coach.aim import Aim, aim_at
from parlour.core.mahjong.coach.complete_hands import lacked, size
from parlour.core.mahjong.coach.finishes import Goal
from parlour.core.mahjong.coach.nearness import Nearness
from parlour.core.mahjong.coach.prospects import Prospects

MOST_AIMS = 3
_LOOKED_AT = 40  # of the likeliest targets
_SOURCES = 3  # about how many times likelier a wait is to come if a discard will do
_UNLIKELY = 0.1  # below this share of the first aim's likelihood, a target is no rival to it


def likely_goals(odds: Odds, plan: Plan, found: Sequence[Target]) -> list[Goal]:
    """The plan's likely goals, the likeliest first, from the targets found before its discard."""
    mask = 7 * BIT[plan.discard] if plan.discard else 0
    kept = [each for each in found if (each.tiles - each.missing) & mask <= plan.held & mask]
    if found and not kept:
        # The shared search has left out all that so poor a discard keeps.
        kept = targets(odds, plan.held, plan.melds)
    least = _UNLIKELY * kept[0].likelihood if kept else 0
    likely = [each for each in kept[:_LOOKED_AT] if each.likelihood >= least]
    return [Goal(each.tiles, each.missing, plan.melds) for each in likely]


def choose_aims(prospects: Prospects, likely: Sequence[Goal], near: Nearness) -> tuple[Aim, ...]:
    """Up to three aims, the likeliest first. One at least is as near as any win."""
    if near.away is None:
        return ()
    if near.away == 1:
        chosen = _different(
            sorted(_aims(prospects, near.goals), key=lambda aim: _wait_rank(prospects, aim))
        )
        further = (goal for goal in likely if size(goal.missing) > 1)
        # A hand that must first give up a wait is worth showing only for another pattern.
        for aim in _aims(prospects, islice(further, MOST_AIMS - len(chosen))):
            if all(aim.pattern != other.pattern for other in chosen):
                chosen.append(aim)
        return tuple(chosen)
    within = [goal for goal in likely if near.away <= size(goal.missing) <= prospects.wall]
    chosen = _different(_aims(prospects, _varied(within)))
    if all(aim.away > near.away for aim in chosen):
        chosen[MOST_AIMS - 1 :] = _aims(prospects, near.goals[:1])
    return tuple(chosen)


def _aims(prospects: Prospects, goals: Iterable[Goal]) -> list[Aim]:
    return [aim for goal in goals if (aim := aim_at(prospects, goal))]


def _wait_rank(prospects: Prospects, aim: Aim) -> tuple[int, int]:
    """The order of waits: by their chances to come, and then by their fan."""
    sources = 1 if aim.conditions.self_drawn else _SOURCES
    return -sources * prospects.copies(aim.win.tile), -aim.score.total


def _varied(goals: Sequence[Goal]) -> list[Goal]:
    """A few of the goals, in order. One that differs from an earlier in a tile or two gives way."""
    apart: list[Goal] = []
    for goal in goals:
        if all(_differing(goal, other) > 2 for other in apart) and len(apart) < MOST_AIMS:
            apart.append(goal)
    alike = [goal for goal in goals if goal not in apart][: max(MOST_AIMS - len(apart), 1)]
    return [goal for goal in goals if goal in apart or goal in alike]


def _different(aims: Sequence[Aim]) -> list[Aim]:
    """Three of the aims, in order: first the likeliest of each pattern, and then any."""
    patterns = [aim.pattern for aim in aims]
    places = sorted(range(len(aims)), key=lambda at: patterns.index(patterns[at]) < at)
    return [aims[at] for at in sorted(places[:MOST_AIMS])]


def _differing(goal: Goal, other: Goal) -> int:
    return size(lacked(goal.tiles, other.tiles))
