"""A hand in progress, made up without playing it. The learner is East, in the East round."""

from collections import Counter
from collections.abc import Sequence

from parlour.core.game.chance import Chance
from parlour.core.mahjong import events as ev
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.tiles import (
    HAND_SIZE,
    REACH,
    WALL,
    WINDS,
    Tile,
    is_honour,
    suit_of,
)
from parlour.core.practice.drill_hands import drill_options, patterned_sets, with_declared

SEATS = len(WINDS)
_PLANS_TRIED = 8


def made_up_board(
    ruleset: str,
    hand: Hand,
    declared: Sequence[int],
    turns: int,
    chance: Chance,
    offer: Tile | None = None,
) -> Board | None:
    """The table after so many turns each, as the holder of this hand sees it.

    The others have `declared` sets, in the order of their seats.
    With an `offer`, North has just discarded it. Without, the hand's last tile was just picked up.
    Nothing if the tiles do not go round.
    """
    offered = [offer] if offer else []
    free = Counter(WALL) - Counter([*hand.tiles, *offered])
    plans = [hand]
    for sets in declared:
        tried = (with_declared(patterned_sets(ruleset, chance), sets) for _ in range(_PLANS_TRIED))
        plan = next((each for each in tried if Counter(each.tiles) <= free), None)
        if plan is None:
            return None
        free -= Counter(plan.tiles)
        plans.append(plan)
    rivers = []
    for plan in plans:
        rivers.append(_discards(plan, free, turns, chance))
        free -= Counter(rivers[-1])
    if min(map(len, rivers)) < turns:
        return None
    if offer:
        rivers[-1][-1] = offer

    board = Board(SEATS, drill_options(ruleset), 0)
    held = tuple(hand.concealed if offer else hand.concealed[:-1])
    melds = tuple(tuple(plan.melds) for plan in plans)
    board.apply(ev.Dealt((held, None, None, None), melds, len(WALL) - SEATS * HAND_SIZE))
    for turn in zip(*rivers, strict=True):
        for seat, tile in enumerate(turn):
            board.apply(ev.PickedUp(seat, None if seat else tile))
            board.apply(ev.Discarded(seat, tile))
    if not offer:
        board.apply(ev.PickedUp(0, hand.concealed[-1]))
    return board


def _discards(plan: Hand, free: Counter[Tile], count: int, chance: Chance) -> list[Tile]:
    """Tiles that the plan has no use for. As in real play, honours and ends tend to go first."""
    suits = {suit_of(tile) for tile in plan.tiles if not is_honour(tile)}
    wanted = {tile for tile in free if tile in plan.tiles or {suit_of(tile)} == suits}
    spare = [tile for tile in free.elements() if tile not in wanted]
    thrown = [spare.pop(chance.below(len(spare))) for _ in range(min(count, len(spare)))]
    return sorted(thrown, key=lambda tile: REACH[tile] + chance.below(3))
