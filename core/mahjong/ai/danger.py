"""How likely each discard is to complete another hand, judged by what lies face up."""

from collections.abc import Mapping
from math import fsum
from typing import NamedTuple

from parlour.core.game.hands import without
from parlour.core.mahjong.ai.hand_value import USUAL_FAN, unseen
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.tiles import KINDS, MAX_SETS, Tile, runs_with

# How often a player is ready, by their discards plus two for each declared set.
_READY = (0, 0, 0.01, 0.02, 0.04, 0.09, 0.14, 0.2, 0.27, 0.35, 0.44, 0.52, 0.6, 0.68, 0.75, 0.8)
_WAITS = 1.8  # the kinds of tile that a ready hand waits for
_DISCARDED = 0.3  # a player seldom waits for a tile that they let go
_PASSED = (0.2, 0.4, 0.55, 0.7)  # nor for one that went by one, two or more turns ago


def _run_waits() -> dict[tuple[Tile, ...], list[Tile]]:
    waits: dict[tuple[Tile, ...], list[Tile]] = {}
    for tile in KINDS:
        for run in runs_with(tile):
            waits.setdefault(tuple(without(run, [tile])), []).append(tile)
    return waits


_RUN_WAITS = _run_waits()


class Danger(NamedTuple):
    risk: float  # the chance that another player wins on the tile
    cost: float  # the points that the discarder would then pay, on average


def dangers(board: Board) -> dict[Tile, Danger]:
    """Of each kind of tile, if the viewer were to discard it now."""
    assert board.viewer is not None, "only a seat discards"
    cost = -board.ruleset.payments(USUAL_FAN, board.seats, winner=0, source=1)[1]
    found = risks(board, board.viewer, unseen(board, board.viewer))
    return {tile: Danger(risk, cost) for tile, risk in found.items()}


def readiness(board: Board, seat: int) -> float:
    """The chance that the seat is one tile from complete."""
    sets = len(board.melds[seat])
    if sets >= MAX_SETS - 1:
        return 1 if sets == MAX_SETS else 0.85
    return _READY[min(len(board.discards[seat]) + 2 * sets, len(_READY) - 1)]


def risks(board: Board, seat: int, unseen: Mapping[Tile, int]) -> dict[Tile, float]:
    """For each tile, the chance that someone wins on it if this seat discards it."""
    safe = dict.fromkeys(KINDS, 1.0)
    for other in board.others(seat):
        if ready := readiness(board, other):
            waits = _waits(board, other, unseen)
            total = fsum(waits.values()) or 1
            for tile, weight in waits.items():
                safe[tile] *= 1 - ready * min(_WAITS * weight / total, 1)
    return {tile: 1 - chance for tile, chance in safe.items()}


def _waits(board: Board, seat: int, unseen: Mapping[Tile, int]) -> dict[Tile, float]:
    """A weight for each tile: the ways that the unseen tiles could wait for it."""
    doubt = dict.fromkeys(KINDS, 1.0)
    for age, factor in reversed(list(enumerate(_PASSED, 1))):
        doubt |= {river[-age]: factor for river in board.discards if len(river) >= age}
    for tile in board.discards[seat]:
        doubt[tile] *= _DISCARDED
    weights = {tile: doubt[tile] * n * n / 2 for tile, n in unseen.items()}
    if board.sizes[seat] > 1:
        for (low, high), tiles in _RUN_WAITS.items():
            # Players keep the shapes that wait on both sides.
            weight = unseen[low] * unseen[high] * (1.0 if len(tiles) == 2 else 0.3)
            for tile in tiles:
                weight *= doubt[tile]
            for tile in tiles:
                weights[tile] += weight
    return weights
