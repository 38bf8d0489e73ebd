"""How likely each discard is to complete another hand, and its cost, by what lies face up."""

from collections.abc import Iterable
from typing import NamedTuple

from parlour.core.mahjong.ai.odds import Odds
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.tiles import KINDS, Tile


class Danger(NamedTuple):
    """What a discard risks."""

    risk: float  # the chance that another player wins on the tile
    cost: float  # the points that the discarder would then pay, on average
    source: int | None = None  # the seat that is likeliest to win on it

    @property
    def expected_cost(self) -> float:
        return self.risk * self.cost


SAFE = Danger(0, 0)


def dangers(board: Board, tiles: Iterable[Tile] = KINDS) -> dict[Tile, Danger]:
    """The danger of each tile, if the viewer were to discard it now."""
    odds = Odds(board)
    return {tile: danger_of(odds, tile) for tile in tiles}


def danger_of(odds: Odds, tile: Tile) -> Danger:
    risk = paid = 0.0
    for interests in odds.interests.values():
        chance = (1 - risk) * interests[tile].wins  # only the first who wins on it is paid
        risk += chance
        paid += chance * interests[tile].cost
    source = max(odds.interests, key=lambda seat: odds.interests[seat][tile].wins)
    return Danger(risk, paid / risk if risk else 0, source)
