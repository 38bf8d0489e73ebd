"""Two drills that the scorer judges: count the fan, and keep a way to the minimum."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from parlour.core.game.chance import Chance
from parlour.core.mahjong.analysis.efficiency import Outlook, outlook
from parlour.core.mahjong.analysis.packed import TILE, bits_in, pack
from parlour.core.mahjong.analysis.shapes import nearest_with_sets
from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.waits import Wait, waits
from parlour.core.mahjong.rulesets.win import Circumstances, Score, Win
from parlour.core.mahjong.tiles import COPIES, WINDS, Tile, in_order, runs_with
from parlour.core.practice.drill_hands import (
    can_exist,
    drill_options,
    first_found,
    patterned_sets,
    with_declared,
)

_TRIES = 150
_TOTALS_OFFERED = 4
_RARE = 40  # fan, which a learner will hardly meet
# How many rows of the fan table a hand earns.
_ROWS = {
    "mcr": {"easy": range(1, 3), "medium": range(3, 5), "hard": range(5, 9)},
    "hongkong": {"easy": range(1, 3), "medium": range(3, 4), "hard": range(4, 9)},
}


class Count(NamedTuple):
    """A winning hand whose fan are to be counted."""

    win: Win
    score: Score
    totals: list[int]  # to choose from


class Dilemma(NamedTuple):
    """A hand with several ways to be ready, of which only one can reach the minimum."""

    hand: Hand  # of fourteen, held by East in the East round
    ready: dict[Tile, dict[Tile, Wait]]  # each discard that leaves it ready, with the waits
    best: Tile


def count_drill(ruleset: str, level: str, chance: Chance) -> Count:
    """A winning hand below the limit. The harder it is, the more fan it has to find."""
    return first_found(partial(_count, ruleset, level), chance, _TRIES)


def minimum_drill(ruleset: str, level: str, chance: Chance) -> Dilemma:
    """A hand whose best discard can win on another's tile. The rest fail even if self-drawn."""
    return first_found(partial(_dilemma, ruleset, level), chance, _TRIES)


def _count(name: str, level: str, chance: Chance) -> Count | None:
    ruleset = drill_options(name).make_ruleset()
    hand = with_declared(patterned_sets(name, chance), chance.below(4))
    if not can_exist(hand.tiles):
        return None
    tile = chance.pick(hand.concealed)
    how = Circumstances(
        self_drawn=not chance.below(3),
        seat_wind=chance.below(len(WINDS)),
        round_wind=chance.below(len(WINDS)),
    )
    win = Win(hand.without(tile), tile, how)
    score = ruleset.score(win)
    if score.total >= (ruleset.limit or _RARE) or not ruleset.reaches_minimum(score):
        return None
    if len(score.fan) not in _ROWS[name][level]:
        return None
    step = 2 if level == "easy" and name == "mcr" else 1
    lowest = score.total - step * chance.below(_TOTALS_OFFERED)
    return Count(win, score, [lowest + step * place for place in range(_TOTALS_OFFERED)])


def _dilemma(name: str, level: str, chance: Chance) -> Dilemma | None:
    """One try at a dilemma: a hand that is ready to win, and one more tile as the best discard."""
    ruleset = drill_options(name).make_ruleset()
    whole = with_declared(patterned_sets(name, chance), 1 + chance.below(2))
    wanted = chance.pick(whole.concealed)
    waiting = whole.without(wanted)
    if not can_exist(whole.tiles) or not ruleset.may_win(Win(waiting, wanted)):
        return None
    held = waiting.concealed
    # Only a tile that joins the others can offer a second way to be ready.
    joining = {near for tile in held for run in runs_with(tile) for near in run} | set(held)
    for best in chance.shuffled(in_order(joining)):
        hand = Hand(in_order([*held, best]), whole.melds)
        ready = _ready_discards(ruleset, hand) if hand.tiles.count(best) <= COPIES else {}
        if not _suits_level(level, ready, best):
            continue
        others = (_wins_self_drawn(ruleset, hand, t, ready[t]) for t in ready if t != best)
        if any(others):
            continue
        found = {t: waits(ruleset, hand.without(t), Circumstances(), [t]) for t in ready}
        # The last of four earns more, which only the full count of each wait allows for.
        hopeful = [t for t in found if any(wait.self_drawn.wins for wait in found[t].values())]
        copies = sum(wait.unseen for wait in found[best].values() if wait.on_discard.wins)
        if hopeful == [best] and copies >= 2:
            return Dilemma(hand, found, best)
    return None


def _ready_discards(ruleset: RuleSet, hand: Hand) -> dict[Tile, Outlook]:
    """The discards that leave the hand ready. A hand that is complete has none."""
    steps, _, spare = nearest_with_sets(ruleset.shapes, pack(hand.concealed), hand.melds)
    tiles = [TILE[bit] for bit in bits_in(spare)] if steps == 0 else []
    return {tile: outlook(*hand.without(tile), [tile], ruleset.shapes) for tile in tiles}


def _suits_level(level: str, ready: Mapping[Tile, Outlook], best: Tile) -> bool:
    """Whether the wrong discards tempt enough: the harder, the wider their waits, or the more."""
    others = [left.copies for tile, left in ready.items() if tile != best]
    if not others:
        return False
    lead = ready[best].copies - max(others)
    return {
        "easy": len(others) == 1 and lead >= 0,
        "medium": len(others) == 1 and lead < 0,
        "hard": len(others) > 1 and lead <= 0,
    }[level]


def _wins_self_drawn(ruleset: RuleSet, hand: Hand, discard: Tile, left: Outlook) -> bool:
    how = Circumstances(self_drawn=True)
    return any(ruleset.may_win(Win(hand.without(discard), tile, how)) for tile in left.useful)
