"""What a seat can tell of the tiles that may still come, and of the table that it must win at."""

from typing import NamedTuple

from parlour.core.mahjong.analysis.packed import BIT, pack
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.win import Circumstances
from parlour.core.mahjong.settlement import known_circumstances
from parlour.core.mahjong.tiles import COPIES, FLOWERS, KINDS, WALL, Flower, Tile, tiles_in


class Prospects(NamedTuple):
    """All that decides which wins a hand can still make. No move of its own changes any of it."""

    ruleset: RuleSet
    unseen: int  # packed
    known: Circumstances  # the winds and the flowers
    chi: bool = True  # whether a run may be claimed
    flowers_to_come: tuple[Flower, ...] = ()
    wall: int = len(WALL)  # no more missing tiles than this can come

    def copies(self, tile: Tile) -> int:
        """How many of this tile are unseen."""
        return self.unseen // BIT[tile] & 7


def prospects_of(board: Board, seat: int) -> Prospects:
    """The prospects of a seat whose hand the board shows."""
    seen = [*(board.hands[seat] or ()), *tiles_in(board.melds[seat]), *board.seen_by(seat)]
    if board.offer and board.offer.robbing and board.offer.seat != seat:
        seen.append(board.offer.tile)
    unseen = pack(tile for tile in KINDS for _ in range(COPIES - seen.count(tile)))
    out = {flower for flowers in board.flowers for flower in flowers}
    to_come = tuple(each for each in FLOWERS if board.ruleset.flowers and each not in out)
    known = known_circumstances(board, seat)
    return Prospects(board.ruleset, unseen, known, board.options.chi, to_come, board.wall)
