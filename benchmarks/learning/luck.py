"""How much the pick-ups have favoured each seat, which can be taken out of a noisy result.

A pick-up's luck is a rough guess at what that tile was worth, less the mean of the same guess over
the wall. So its own mean is zero however poor the guess is, and subtracting it adds no bias.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import IntEnum
from math import sqrt
from typing import NamedTuple

import numpy as np

from parlour.core.mahjong.ai.odds import Odds
from parlour.core.mahjong.ai.stakes import usual_stakes
from parlour.core.mahjong.ai.ways_to_win import WinningWait
from parlour.core.mahjong.ai.worth import JudgedPlan
from parlour.core.mahjong.analysis.packed import TILE, bits_in, kinds
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.tiles import REACH, Tile, is_flower, is_honour


class Kind(IntEnum):
    """The kinds of luck. Each is kept apart, so that a regression can find its true size."""

    WINS = 0
    HELPS = 1
    MAY_BE_CLAIMED = 2
    FEEDS_HONOUR = 3
    FEEDS_OUTER_TILE = 4
    FEEDS_MIDDLE_TILE = 5


class _Hopes(NamedTuple):
    """What one seat was hoping for after its last discard."""

    chance: float
    waits: dict[Tile, WinningWait]
    helps: dict[Tile, float]  # by how many times each tile would raise its targets' likelihood


class Luck:
    """The luck of one hand so far."""

    def __init__(self, board: Board) -> None:
        self._board = board  # from which nothing is hidden
        self._hopes = [_Hopes(0, {}, {})] * board.seats
        usual = usual_stakes(board.ruleset, board.seats).gain
        self._loss = usual / (board.seats - 1)
        self._swing = usual + self._loss  # between winning and not
        self.points = np.zeros((board.seats, len(Kind)))  # by seat and kind

    def note(self, odds: Odds, chosen: JudgedPlan) -> None:
        """Take in the plan that a seat has settled on."""
        ways = chosen.ways
        total = ways.ready + ways.slight + sum(each.likelihood for each in ways.further)
        helps: Counter[Tile] = Counter()
        for target in ways.further:
            for bit in bits_in(kinds(target.missing)):
                helps[TILE[bit]] += target.likelihood / total / odds.next_copy[bit][0]
        waits = {wait.tile: wait for wait in ways.waits}
        self._hopes[odds.seat] = _Hopes(chosen.chance, waits, helps)

    def waits_of(self, seat: int) -> dict[Tile, WinningWait]:
        return self._hopes[seat].waits

    def pick_up(self, seat: int, picked: Tile, wall: Sequence[Tile]) -> None:
        """Add the luck of picking up this tile, when it might have been any other of the wall."""
        copies = Counter(tile for tile in [picked, *wall] if not is_flower(tile))
        chances = np.array([each.chance + 0.01 for each in self._hopes])
        chances /= max(chances.sum(), 0.7)
        for tile, count in copies.items():
            surprise = (tile == picked) - count / copies.total()
            for kind, points in self._effects(seat, tile, chances):
                self.points[:, kind] += surprise * points

    def _effects(
        self, seat: int, tile: Tile, chances: np.ndarray
    ) -> Iterator[tuple[Kind, np.ndarray]]:
        """What it would be worth to each seat that this one picks up the tile."""
        board, own = self._board, self._hopes[seat]
        if (wait := own.waits.get(tile)) and wait.self_drawn:
            yield Kind.WINS, self._win(wait.self_drawn.total, seat, None, chances)
            return
        if tile in own.helps:
            yield Kind.HELPS, self._step(seat, tile, chances)
        let_go = 1 / (1 + 0.7 * own.helps.get(tile, 0))
        others = board.others(seat)
        for other in others:
            if (wait := self._hopes[other].waits.get(tile)) and wait.on_discard:
                kind = Kind.FEEDS_OUTER_TILE if REACH[tile] < 3 else Kind.FEEDS_MIDDLE_TILE
                won = self._win(wait.on_discard.total, other, seat, chances)
                yield Kind.FEEDS_HONOUR if is_honour(tile) else kind, let_go * won
                return
        for other in others:
            may_chi = other == others[0] and not is_honour(tile)
            if tile in self._hopes[other].helps and (may_chi or board.hands[other].count(tile) > 1):
                yield Kind.MAY_BE_CLAIMED, let_go * self._step(other, tile, chances)

    def _win(self, fan: int, winner: int, source: int | None, chances: np.ndarray) -> np.ndarray:
        paid = self._board.ruleset.payments(fan, self._board.seats, winner, source)
        return paid - (chances * self._swing - self._loss)

    def _step(self, seat: int, tile: Tile, chances: np.ndarray) -> np.ndarray:
        """What each seat gains when this one gets a tile that helps it."""
        before = chances[seat]
        raised = before * sqrt(1 + self._hopes[seat].helps[tile])
        gained = self._swing * (raised / (raised + 1 - before) - before)
        points = -gained * chances / (1 - before)
        points[seat] = gained
        return points


def without_luck(results: np.ndarray, luck: np.ndarray) -> np.ndarray:
    """The results, less as much of each kind of luck as best accounts for them."""
    return results - luck @ np.linalg.lstsq(luck, results, rcond=None)[0]
