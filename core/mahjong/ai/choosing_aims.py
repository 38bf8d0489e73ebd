"""Which few of a plan's targets the coach shows."""

from parlour.core.mahjong.ai.aim import Aim, aim_at
from parlour.core.mahjong.ai.finishes import Goal
from parlour.core.mahjong.ai.prospects import Prospects
from parlour.core.mahjong.ai.worth import JudgedPlan
from parlour.core.mahjong.analysis.packed import BIT


def aims_of(prospects: Prospects, judged: JudgedPlan) -> tuple[Aim, ...]:
    plan, ways = judged.plan, judged.ways
    goals = [Goal(plan.held + BIT[wait.tile], BIT[wait.tile], plan.melds) for wait in ways.waits]
    mask = 7 * BIT[plan.discard] if plan.discard else 0
    for each in ways.targets:
        if each.away > 1 and (each.tiles - each.missing) & mask <= plan.held & mask:
            goals.append(Goal(each.tiles, each.missing, plan.melds))
    return tuple(filter(None, (aim_at(prospects, goal) for goal in goals[:3])))
