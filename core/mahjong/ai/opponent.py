"""What another player's discards and sets tell of each tile, as self-play has shown it."""

from collections.abc import Mapping
from functools import cache
from math import exp, fsum, log
from typing import NamedTuple

from parlour.core.game.hands import without
from parlour.core.mahjong.ai.network import Network, Terms, logistic
from parlour.core.mahjong.ai.reading_sets import read_sets
from parlour.core.mahjong.ai.stakes import cost, usual_stakes
from parlour.core.mahjong.ai.visible import thrown_by, turns_gone
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.tiles import (
    DRAGON_TILES,
    KINDS,
    MAX_SETS,
    SUITS,
    WIND_TILES,
    Group,
    Tile,
    is_honour,
    is_run,
    rank_of,
    runs_with,
    suit_of,
)

# Chosen, not learnt.
_MOST_WAITS = 2  # the kinds of tile that a player is taken to wait for, on average
_GREAT = 3  # a great hand costs this many times the usual
_HELD_ON_TO = 3  # and the honour that makes one is this many times likelier to be waited for
_LATELY = 3  # discards of each player
_LAST_TURN = 20  # after which danger grows no more
_AGES = ("newly",) * 2 + ("lately",) * 4  # of a player's discards, from the newest back

_PARTNERS = {tile: [without(run, [tile]) for run in runs_with(tile)] for tile in KINDS}


class Interest(NamedTuple):
    """What one player makes of one tile."""

    wins: float  # the chance that they win on it
    cost: float  # what its discarder would then pay, on average
    lets_go: float  # how readily they will discard an unseen copy: 1 for a usual tile


class Opponent:
    """Another player as the viewer sees them."""

    def __init__(self, board: Board, seat: int, unseen: Mapping[Tile, int]) -> None:
        melds = board.melds[seat]
        self._unseen = unseen
        self._sets = len(melds)
        self._great_cost = _GREAT * cost(
            board.ruleset, board.seats, usual_stakes(board.ruleset, board.seats).fan
        )
        shown = tuple(sorted(meld.tiles[:3] for meld in melds if not meld.is_hidden))
        self._later_sets = min(len(shown), 3) - 1  # which confirm what the first set suggests
        self._only_pengs = not any(map(is_run, shown))
        self._suits = {suit_of(group[0]) for group in shown} - {"z"}
        winds = board.wind_of(seat), board.round
        self.clues = read_sets(board.ruleset, board.seats, shown, *(winds if shown[1:] else (0, 0)))

        thrown = thrown_by(board, seat)
        ages = (*_AGES, *["once"] * len(thrown))
        # For each thing on the table, the fact that it is of each tile.
        self._facts = [
            _kinds(*winds),
            *map(_beside_set, shown),
            *map(_beside_discard, reversed(thrown), ages),
        ]
        rivers = [thrown_by(board, other) for other in board.others(seat)]
        self._passed = {tile: "lately passed it" for each in rivers for tile in each[-_LATELY:]}
        self._passed |= {each[-1]: "just passed it" for each in rivers if each}
        suits = [suit_of(tile) for tile in thrown if not is_honour(tile)]
        self._shares = {suit: 3 * (suits.count(suit) + 1) / (len(suits) + 3) - 1 for suit in SUITS}
        turns = min(max(turns_gone(board), 1), _LAST_TURN) / 10
        self._general = ["any tile", f"{len(melds)} sets", f"{board.seats} seats"]
        self._turns = {"turns": turns, "turns, logged": log(turns)}

    def interests(self, network: Network) -> dict[Tile, Interest]:
        """What the player makes of each tile."""
        outputs = {tile: network(self.terms(tile)) for tile in KINDS}
        wins = {tile: self._wins_on(tile, each[0]) for tile, each in outputs.items()}
        # Each tile is judged alone, so together they can come to more than any hand waits for.
        excess = max(fsum(wins.values()) / _MOST_WAITS, 1)
        return {
            tile: Interest(wins[tile] / excess, self.clues.costs[tile] * exp(dearer), exp(readier))
            for tile, (_, dearer, readier) in outputs.items()
        }

    def terms(self, tile: Tile) -> Terms:
        """The terms from which the player's interest in the tile is told."""
        unseen = self._unseen
        facts = [each[tile] for each in self._facts]
        facts += self._general
        facts += [names[unseen[near]] for near, names in _neighbours(tile)]
        if tile in self._passed:
            facts.append(self._passed[tile])
        if self._suits:
            facts += self._by_suits(tile)
        if self._later_sets > 0:
            facts += self._by_later_sets(tile)
        amounts = {
            "ways to wait": log((1 + self._ways_to_wait(tile)) / 10),
            "share of its suit": self._shares.get(suit_of(tile), 0),
        }
        return Terms(facts, amounts | self._turns)

    def _wins_on(self, tile: Tile, log_odds: float) -> float:
        """The chance that the player wins on this tile, judged alone.

        A player holds on to the honour that makes a great hand. That is too rare to be learnt.
        """
        # A hand with one set or none may be a special hand, which needs neither pair nor run.
        if self._sets > 1 and not self._ways_to_wait(tile):
            return 0
        great = tile in self.clues.pointed and self.clues.costs[tile] >= self._great_cost
        return logistic(log_odds + (log(_HELD_ON_TO) if great and is_honour(tile) else 0))

    def _ways_to_wait(self, tile: Tile) -> int:
        """The ways in which unseen tiles could wait for this one: alone, as a pair or in a run."""
        unseen = self._unseen
        ways = unseen[tile] * (unseen[tile] + 1) // 2
        for one, other in _PARTNERS[tile] if self._sets < MAX_SETS else ():
            ways += unseen[one] * unseen[other]
        return ways

    def _by_suits(self, tile: Tile) -> list[str]:
        """The facts that come from the suits of the player's sets."""
        place = "honour" if is_honour(tile) else "in" if suit_of(tile) in self._suits else "not in"
        return [f"{place}, of {len(self._suits)} suits shown"] * max(self._later_sets, 1)

    def _by_later_sets(self, tile: Tile) -> list[str]:
        """The facts that take two sets or more to show."""
        facts = []
        if self._only_pengs:
            facts.append("may make a Peng" if self._unseen[tile] > 1 else "cannot make a Peng")
        if tile in self.clues.pointed:
            facts.append("adds to their sets")
        elif not self.clues.enough:
            facts.append("adds nothing to sets that need it")
        return facts


def _inward(tile: Tile, other: Tile) -> int:
    """How many ranks the other lies from the tile, counted toward the middle of the suit."""
    step = rank_of(other) - rank_of(tile)
    return -step if rank_of(tile) > 5 else step


@cache
def _kinds(seat_wind: int, round_wind: int) -> dict[Tile, str]:
    """What kind of tile each is, to a player with these winds. A 9 is as a 1, and so on."""
    kinds = {tile: f"a {min(rank_of(tile), 10 - rank_of(tile))}" for tile in KINDS}
    kinds |= dict.fromkeys(WIND_TILES, "a plain wind") | dict.fromkeys(DRAGON_TILES, "a dragon")
    return kinds | {WIND_TILES[wind]: "a wind of theirs" for wind in (seat_wind, round_wind)}


@cache
def _neighbours(tile: Tile) -> list[tuple[Tile, list[str]]]:
    """The tile and those that share a run with it, each with its fact by its unseen copies."""
    near = sorted({tile, *(other for pair in _PARTNERS[tile] for other in pair)})
    return [
        (other, [f"{count} unseen at {_inward(tile, other):+}" for count in range(5)])
        for other in near
    ]


@cache
def _beside_discard(discard: Tile, age: str) -> dict[Tile, str]:
    """For each tile, the fact that the player has discarded this one."""

    def what(tile: Tile) -> str:
        if discard == tile:
            return "it"
        if is_honour(discard):
            return "an honour"
        if suit_of(discard) == suit_of(tile):
            return f"its suit at {min(max(_inward(tile, discard), -3), 4):+}"
        middle = "a middle tile" if 3 <= rank_of(discard) <= 7 else "an outer tile"
        return f"{middle}, for an honour" if is_honour(tile) else middle

    return {tile: f"{age} discarded {what(tile)}" for tile in KINDS}


@cache
def _beside_set(group: Group) -> dict[Tile, str]:
    """For each tile, the fact that the player shows this set."""
    middle = group[1]
    name, furthest = ("a run", 6) if is_run(group) else ("a Peng", 2)

    def where(tile: Tile) -> str:
        if is_honour(middle) or is_honour(tile):
            return "of honours" * is_honour(middle) + ", for an honour" * is_honour(tile)
        suit = "its" if suit_of(middle) == suit_of(tile) else "another"
        return f"of {suit} suit, {min(abs(_inward(tile, middle)), furthest)} off"

    return {tile: f"shows {name} {where(tile)}".replace(" ,", ",") for tile in KINDS}
