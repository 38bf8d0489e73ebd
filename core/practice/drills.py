"""Hands to practise on: which discard, and which tiles win?"""

from collections.abc import Sequence

from parlour.core.game.chance import Chance
from parlour.core.mahjong.analysis.efficiency import discards, outlook, shanten
from parlour.core.mahjong.tiles import KINDS, MAX_SETS, SUITS, Tile, in_order, is_honour, suit_of
from parlour.core.practice.drill_hands import any_set, can_exist

LEVELS = ("easy", "medium", "hard")  # streaks are stored under these names
# The fewer the suits, the more the sets run into each other.
_SUITS = {"easy": 3, "medium": 2, "hard": 1}
_WAITS = {"easy": range(1, 3), "medium": range(3, 5), "hard": range(4, 10)}


def discard_drill(level: str, chance: Chance) -> list[Tile]:
    """Fourteen tiles. On `easy` one discard stands out; on `hard` several come close."""
    while True:
        suits = _SUITS[level] + (chance.below(2) if level == "hard" else 0)
        hand = _complete(chance, suits, honours=level == "easy")
        pool = [tile for tile in KINDS if suit_of(tile) in map(suit_of, hand)]
        for _ in range(chance.below(2) + 1 + (level == "medium")):
            hand[chance.below(len(hand))] = chance.pick(pool)
        if not can_exist(hand) or shanten(hand) < 0:
            continue
        ranked = list(discards(hand).values())
        level_with_best = [left.copies for left in ranked if left.shanten == ranked[0].shanten]
        runners_up = [copies for copies in level_with_best if copies < level_with_best[0]]
        if len(level_with_best) - len(runners_up) > 2:
            continue
        gap = level_with_best[0] - max(runners_up, default=0)
        fits = {
            "easy": len(runners_up) <= 1 and gap >= 4,
            "medium": len(runners_up) >= 2 and gap >= 3,
            "hard": len(runners_up) >= 3 and gap <= 3,
        }
        if fits[level]:
            return in_order(hand)


def waits_drill(level: str, chance: Chance) -> list[Tile]:
    """Thirteen tiles that are ready."""
    while True:
        hand = _complete(chance, _SUITS[level], honours=level == "easy")
        del hand[chance.below(len(hand))]
        left = outlook(hand)
        varied = level != "easy" or len(set(hand)) >= 10
        if varied and left.shanten == 0 and len(left.useful) in _WAITS[level]:
            return in_order(hand)


def best_discards(hand: Sequence[Tile]) -> list[Tile]:
    """Those that leave the hand nearest to ready, with the most useful tiles."""
    left = discards(hand)
    best = next(iter(left.values()))
    return [t for t in left if (left[t].shanten, left[t].copies) == (best.shanten, best.copies)]


def _complete(chance: Chance, suits: int, *, honours: bool) -> list[Tile]:
    """Four sets and a pair, from so many suits."""
    chosen = chance.shuffled(SUITS)[:suits]
    pool = [tile for tile in KINDS if suit_of(tile) in chosen or (honours and is_honour(tile))]
    while True:
        hand = [chance.pick(pool)] * 2
        for _ in range(MAX_SETS):
            hand += any_set(pool, chance)
        if can_exist(hand):
            return hand
