"""How likely each discard is to complete another hand, and its cost, by what lies face up."""

from collections.abc import Iterable, Mapping
from math import fsum, log
from typing import NamedTuple

from parlour.core.game.hands import without
from parlour.core.mahjong.ai.odds import turns_gone, unseen
from parlour.core.mahjong.ai.reading_sets import read_sets
from parlour.core.mahjong.ai.stakes import cost, usual_stakes
from parlour.core.mahjong.ai.weights import Weights, logistic, weighted, weights_for
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.tiles import (
    KINDS,
    MAX_SETS,
    SUITS,
    Tile,
    fits_flush,
    is_honour,
    rank_of,
    runs_with,
    suit_of,
)

_PARTNERS = {tile: [without(run, [tile]) for run in runs_with(tile)] for tile in KINDS}
# Chosen, not tuned.
_MOST_WAITS = 1.5  # the kinds of tile that a player is taken to wait for, on average
_HARMLESS = 0.008  # a usual tile's chance, below which all tiles together stay under that
_GREAT = 3  # a great hand costs this many times the usual
_HELD_ON_TO = 3  # and the honour that makes one is this many times likelier to be waited for
_LATELY = 3  # discards of each player
_LAST_TURN = 20  # after which danger grows no more


class Danger(NamedTuple):
    """What a discard risks."""

    risk: float  # the chance that another player wins on the tile
    cost: float  # the points that the discarder would then pay, on average
    source: int | None = None  # the seat that is likeliest to win on it

    @property
    def expected_cost(self) -> float:
        return self.risk * self.cost


def dangers(
    board: Board, tiles: Iterable[Tile] = KINDS, weights: Weights | None = None
) -> dict[Tile, Danger]:
    """The danger of each tile, if the viewer were to discard it now."""
    assert board.viewer is not None, "only a seat discards"
    weight = (weights or weights_for(board.ruleset)).dealing_in
    copies = unseen(board, board.viewer)
    seats = board.others(board.viewer)
    opponents = [Opponent(board, seat, copies) for seat in seats]
    asked = list(tiles)
    chances = [other.chances(asked, weight) for other in opponents]
    found = {}
    for tile in asked:
        risk = paid = 0.0
        for other, waits in zip(opponents, chances, strict=True):
            chance = (1 - risk) * waits[tile]  # only the first who wins on it is paid
            risk += chance
            paid += chance * other.clues.costs[tile]
        _, source = max(zip((waits[tile] for waits in chances), seats, strict=True))
        found[tile] = Danger(risk, paid / risk if risk else 0, source)
    return found


def _chance(terms: Mapping[str, float], weight: Mapping[str, float]) -> float:
    """The chance that these terms give. With none, the player cannot win on the tile."""
    return logistic(weighted(terms, weight)) if terms else 0


class Opponent:
    """Another player as the viewer sees them, and so the tiles that they may be waiting for."""

    def __init__(self, board: Board, seat: int, copies: Mapping[Tile, int]) -> None:
        melds = board.melds[seat]
        self._copies = copies
        self._sets = len(melds)
        self._river = board.discards[seat]
        self._ranks = {
            suit: [rank_of(tile) for tile in self._river if tile[1] == suit] for suit in SUITS
        }
        self._numbered_discards = sum(map(len, self._ranks.values()))
        self._just_passed = {tile for river in board.discards for tile in river[-1:]}
        self._lately_passed = {tile for river in board.discards for tile in river[-_LATELY:]}
        shown = tuple(sorted(meld.tiles[:3] for meld in melds if not meld.is_hidden))
        self._later_sets = min(len(shown), 3) - 1  # which confirm what the first set suggests
        self._only_pengs = not any(meld.is_run for meld in melds)
        winds = (board.wind_of(seat), board.round) if self._later_sets > 0 else (0, 0)
        self.clues = read_sets(board.ruleset, board.seats, shown, *winds)
        usual = usual_stakes(board.ruleset, board.seats).fan
        self._great_cost = _GREAT * cost(board.ruleset, board.seats, usual)
        turns = log(min(max(turns_gone(board), 1), _LAST_TURN) / 10)
        # The terms that are the same for every tile.
        self._general: dict[str, float] = {
            "any tile": 1,
            "turns" if melds else "turns without a set": turns,
            "sets": min(self._sets, 3),
        }

    def chances(self, tiles: Iterable[Tile], weight: Mapping[str, float]) -> dict[Tile, float]:
        """The chance that the player wins on each of these tiles."""
        if _chance(self._general, weight) < _HARMLESS:
            return {tile: self._waits_for(tile, weight) for tile in tiles}
        # Each tile is judged alone, so together they can come to more than any hand waits for.
        found = {tile: self._waits_for(tile, weight) for tile in KINDS}
        excess = max(fsum(found.values()) / _MOST_WAITS, 1)
        return {tile: chance / excess for tile, chance in found.items()}

    def _waits_for(self, tile: Tile, weight: Mapping[str, float]) -> float:
        """The chance that the player wins on this tile, judged alone.

        A player holds on to the honour that makes a great hand. That is too rare to be tuned.
        """
        great = is_honour(tile) and tile in self.clues.pointed
        great = great and self.clues.costs[tile] >= self._great_cost
        return min(_chance(self.terms(tile), weight) * (_HELD_ON_TO if great else 1), 1)

    def terms(self, tile: Tile) -> dict[str, float]:
        """The terms of the chance that the player wins on the tile. None if they cannot."""
        copies = self._copies
        # The ways in which the unseen tiles could wait for it: alone, as a pair, or in a run.
        ways = copies[tile] * (copies[tile] + 1) // 2
        if self._sets < MAX_SETS:
            ways += sum([copies[one] * copies[other] for one, other in _PARTNERS[tile]])
        # A hand with one set or none may be a special hand, which needs neither pair nor run.
        if not ways and self._sets > 1:
            return {}
        terms = self._general | self._by_discards(tile) | self._by_sets(tile)
        terms["ways to wait"] = log((1 + ways) / 10)
        return terms

    def _by_discards(self, tile: Tile) -> dict[str, float]:
        """The terms that come from what has been discarded."""
        terms: dict[str, float] = {"discarded it": 1} if tile in self._river else {}
        if tile in self._lately_passed:
            terms["just passed it" if tile in self._just_passed else "lately passed it"] = 1
        if is_honour(tile):
            terms["honour"] = 1
        else:
            ranks = self._ranks[suit_of(tile)]
            rank = rank_of(tile)
            terms["discards near it"] = any(0 < abs(other - rank) <= 3 for other in ranks)
            terms["share of its suit"] = (len(ranks) + 1) / (self._numbered_discards + 3) * 3 - 1
        return terms

    def _by_sets(self, tile: Tile) -> dict[str, float]:
        """The terms that come from the player's declared sets."""
        later_sets = self._later_sets
        if later_sets <= 0:
            return {}
        suit, pointed, enough, _ = self.clues
        terms: dict[str, float] = {"sets past the first": later_sets}
        if suit:
            fits = fits_flush(tile, suit)
            terms["fits their flush" if fits else "outside their flush"] = later_sets
        if self._only_pengs:
            terms["may make a Peng" if self._copies[tile] > 1 else "cannot make a Peng"] = (
                later_sets
            )
        if tile in pointed:
            terms["adds to their sets"] = 1
        elif not enough:
            terms["adds nothing to sets that need it"] = later_sets
        return terms
