"""MahJong's bots. Each sees its own board and its legal moves, and nothing else."""

from collections.abc import Sequence

from parlour.core.chance import Chance
from parlour.core.mahjong.actions import Discard, Gang, Hu, Move, Pass, SetCall
from parlour.core.mahjong.board import Board, Offer
from parlour.core.mahjong.efficiency import Outlook, discards, outlook
from parlour.core.mahjong.tiles import Meld, Tile, is_honour, rank_of, without


def random(board: Board, legal: Sequence[Move], chance: Chance) -> Move:
    """The yardstick: takes every Hu, passes every other claim and discards at random."""
    for move in Hu(), Pass():
        if move in legal:
            return move
    return chance.pick([move for move in legal if isinstance(move, Discard)])


def normal(board: Board, legal: Sequence[Move], chance: Chance) -> Move:
    """Plays for the lowest shanten, then the most useful unseen tiles."""
    assert board.viewer is not None, "a bot has a seat"
    if Hu() in legal:
        return Hu()
    hand, melds, seen = board.hand, board.melds[board.viewer], board.seen_by(board.viewer)
    special = board.options.special_hands
    if board.offer:
        return _claim(hand, melds, seen, board.offer, legal, special)
    left = discards(hand, melds, seen, special=special)
    tile = min(chance.shuffled(left), key=lambda tile: (*_rank(left[tile]), _reach(tile)))
    for gang in (move for move in legal if isinstance(move, Gang)):
        kept = [other for other in hand if other != gang.tile]
        others = [meld for meld in melds if meld != Meld(gang.tiles[:3])]
        if (
            outlook(kept, [*others, Meld(gang.tiles)], seen, special=special).shanten
            <= left[tile].shanten
        ):
            return gang
    return Discard(tile)


def _claim(
    hand: list[Tile],
    melds: list[Meld],
    seen: list[Tile],
    offer: Offer,
    legal: Sequence[Move],
    special: bool,
) -> Move:
    """The claim that helps most, or a pass if none does."""
    now = outlook(hand, melds, seen, special=special)
    seen = without(seen, [offer.tile])
    helpful: dict[Move, Outlook] = {}
    for call in (move for move in legal if isinstance(move, SetCall)):
        kept, declared = without([*hand, offer.tile], call.tiles), [*melds, Meld(call.tiles)]
        if isinstance(call, Gang):
            # A Gang brings an extra pick-up, so it is enough that it does no harm.
            if (after := outlook(kept, declared, seen, special=special)).shanten <= now.shanten:
                helpful[call] = after
        elif (
            after := next(iter(discards(kept, declared, seen, special=special).values()))
        ).shanten < now.shanten:
            helpful[call] = after
    return min(helpful, key=lambda call: _rank(helpful[call]), default=Pass())


def _rank(left: Outlook) -> tuple[int, int]:
    return left.shanten, -left.copies


def _reach(tile: Tile) -> int:
    """How many runs the tile can be part of."""
    return 0 if is_honour(tile) else min(rank_of(tile), 10 - rank_of(tile), 3)
