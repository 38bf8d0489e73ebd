"""The ways in which one complete hand could be finished, each counted by the scorer itself.

The same fourteen tiles count differently by which comes last, whether that is picked up, and
which sets were claimed on the way.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from parlour.core.mahjong.analysis.packed import BIT, pack, unpack
from parlour.core.mahjong.coach.prospects import Prospects
from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.rulesets.fan_ids import McrFan
from parlour.core.mahjong.rulesets.quick import SET_BIT
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.win import Circumstances, Score, Win
from parlour.core.mahjong.tiles import MAX_SETS, Group, Meld, Tile, is_run

# Every other fan is kept if the winning tile is picked up instead of claimed.
_NEEDING_DISCARD = (McrFan.CHICKEN_HAND, McrFan.MELDED_HAND)
# A claim can earn these too: by fixing a set it rules out other waits, and shows its tiles.
_HELPED_BY_CLAIMS = (
    *_NEEDING_DISCARD,
    McrFan.EDGE_WAIT,
    McrFan.CLOSED_WAIT,
    McrFan.SINGLE_WAIT,
    McrFan.LAST_TILE,
)
_LOST_BY_CLAIMS = (  # and Flower Tiles, beside which a hand is still a Chicken Hand
    McrFan.SELF_DRAWN,
    McrFan.FULLY_CONCEALED_HAND,
    McrFan.TWO_CONCEALED_PUNGS,
    McrFan.FLOWER_TILES,
)


class Goal(NamedTuple):
    """A complete hand that some held tiles could become."""

    tiles: int  # packed, without the declared sets
    missing: int  # packed
    melds: tuple[Meld, ...]


class Finish(NamedTuple):
    """One way to get a goal's missing tiles."""

    last: Tile
    claims: tuple[Group, ...]  # the sets that are claimed before it
    self_drawn: bool


def layouts(ruleset: RuleSet, goal: Goal) -> list[tuple[Group, ...]]:
    """Every way to lay out the goal's tiles in groups."""
    tiles = unpack(goal.tiles)
    return [groups for shape in ruleset.shapes for groups in shape.layouts(tiles)]


def claim_choices(
    prospects: Prospects, goal: Goal, layout: tuple[Group, ...], last: Tile
) -> list[tuple[Group, ...]]:
    """Each choice of sets that could be claimed before this tile wins, the fewest first."""
    earlier = unpack(goal.missing - BIT[last])
    sets = [
        group
        for group in layout
        if group in SET_BIT and (prospects.chi or not is_run(group)) and set(group) & set(earlier)
    ]
    return [
        claims
        for count in range(len(sets) + 1)
        for claims in dict.fromkeys(combinations(sets, count))
        if (goal.tiles - pack(sum(claims, ()))) & 7 * BIT[last]
        and any(True for _ in claimed_tiles(claims, earlier))
    ]


def claimed_tiles(claims: tuple[Group, ...], missing: list[Tile]) -> Iterator[tuple[Tile, ...]]:
    """Each way to give every one of these sets a missing tile of its own to claim."""
    for tiles in product(*([t for t in dict.fromkeys(group) if t in missing] for group in claims)):
        if all(tiles.count(tile) <= missing.count(tile) for tile in tiles):
            yield tiles


def best_finishes(prospects: Prospects, goal: Goal, last: Tile) -> Iterator[Finish]:
    """The finishes on this tile that may count most. The first, with no claim, usually does."""
    yield (plain := Finish(last, (), self_drawn=True))
    if prospects.ruleset.fan.keys().isdisjoint(_NEEDING_DISCARD):
        return  # these rules give nothing for a claim
    is_open = any(not meld.concealed for meld in goal.melds)
    may_show = (
        prospects.copies(last) == goal.missing // BIT[last] & 7 and goal.tiles // BIT[last] & 7 > 1
    )
    fan = score_of(prospects.ruleset, win_by(prospects, goal, plain)).fan
    # Whether claims might leave it with no fan at all.
    bare = all(each.name in _LOST_BY_CLAIMS for each in fan)
    for layout in layouts(prospects.ruleset, goal):
        for claims in reversed(claim_choices(prospects, goal, layout, last)):
            if claims and (is_open or may_show):  # a narrower wait is not worth opening a hand
                yield Finish(last, claims, self_drawn=True)
            if bare or len(claims) + len(goal.melds) == MAX_SETS:
                yield Finish(last, claims, self_drawn=False)


def win_by(prospects: Prospects, goal: Goal, finish: Finish) -> Win:
    """The win that a finish makes. It is on the last of four only if the table makes it so."""
    last, claims, self_drawn = finish
    waiting = unpack(goal.tiles - BIT[last] - pack(sum(claims, ())))
    all_needed = prospects.copies(last) == goal.missing // BIT[last] & 7
    won = prospects.known._replace(
        self_drawn=self_drawn, last_of_four=all_needed and last not in waiting
    )
    return Win(Hand(waiting, [*goal.melds, *map(Meld, claims)]), last, won)


def score_of(ruleset: RuleSet, win: Win) -> Score:
    """The score of a win, remembered, since the moves of one position share most of theirs."""
    (waiting, melds), tile, won = win
    return _score(ruleset, pack(waiting), tuple(melds), tile, won)


def needs_discard(score: Score) -> bool:
    """Whether the same hand might count less if it were self-drawn."""
    return any(fan.name in _NEEDING_DISCARD for fan in score.fan)


def helped_by_claims(score: Score) -> set[str]:
    """The fan that the same hand might lose with fewer sets claimed."""
    return {fan.name for fan in score.fan if fan.name in _HELPED_BY_CLAIMS}


@lru_cache(maxsize=2048)
def _score(
    ruleset: RuleSet, waiting: int, melds: tuple[Meld, ...], tile: Tile, won: Circumstances
) -> Score:
    return ruleset.score(Win(Hand(unpack(waiting), list(melds)), tile, won))
