"""How likely the tiles that a hand lacks are to come, and what it would then win.

Every constant here is chosen, not tuned.
"""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import Generic, TypeVar

from msgspec import Struct

from parlour.core.mahjong.ai.stakes import Extras, extras, gain
from parlour.core.mahjong.analysis.packed import BIT
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.settlement import known_circumstances
from parlour.core.mahjong.tiles import COPIES, KINDS, ORPHANS, RUNS, Tile, is_honour, tiles_in

K = TypeVar("K")
V = TypeVar("V")

# The pick-ups that a hand is planned for: fewer as the game goes on, down to the least.
_HORIZON = 3.0
_HORIZON_LOST = 0.08  # with each turn
_LEAST_HORIZON = 1.2
_SCARCITY = 0.8  # a tile's likelihood grows with its unseen copies to this power
# How much likelier a set becomes for each player that it can be claimed from.
_CHI = 0.7
_PENG = 0.83
_PENG_OF_TERMINALS = 1.08
_PENG_OF_HONOURS = 1.33
_WINNING_DISCARD = 0.83  # each other player's discard, against a pick-up of one's own


class Memo(dict[K, V], Generic[K, V]):
    """A dictionary that works out what it lacks. Looking up is far quicker than a cached call."""

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        value = self[key] = self._work_out(key)
        return value


class Payoff(Struct, frozen=True, gc=False):
    """What a ready hand gets from its last tile, which may be a discard or its own pick-up."""

    share: float  # of those ways to get it, the part that reaches the minimum
    hope: float  # that share times its gain


class Payoffs(Struct, frozen=True, gc=False):
    """One hand's payoffs: with a claimed set or concealed, and on a wide wait or a narrow one."""

    claimed_wide: Payoff
    claimed_narrow: Payoff
    concealed_wide: Payoff
    concealed_narrow: Payoff


class Odds:
    """How likely each tile is to reach the viewer, from what they can see of one board."""

    def __init__(self, board: Board) -> None:
        assert board.viewer is not None, "only a seat has odds"
        self.board = board
        self.seat = board.viewer
        self.unseen = unseen(board, self.seat)
        turns_left = board.wall / board.seats
        # Every missing tile takes a turn, and claims can bring a few turns more.
        self.most_missing = min(board.wall, int(1.5 * turns_left) + 1)
        horizon = max(_HORIZON - _HORIZON_LOST * turns_gone(board), _LEAST_HORIZON)
        per_copy = min(horizon, 0.5 * turns_left + 0.3) / max(sum(self.unseen.values()), 30)
        by_count = [_next_copies(count, per_copy) for count in range(COPIES + 1)]
        # By a tile's bit: the likelihood of picking up a first copy, then a second, and so on.
        self.next_copy = {BIT[tile]: by_count[count] for tile, count in self.unseen.items()}
        self.claim_factors = _claim_factors(board.seats - 1, chi=board.options.chi)
        self.known = known_circumstances(board, self.seat)
        self._extras = extras(board.ruleset, self.known.seat_wind, self.known.flowers)

    def payoffs(self, gangs: int, concealed_gangs: int) -> Memo[int, Payoffs]:
        """The payoffs of a hand with these open and concealed Gangs, by its quick count of fan."""
        added = gangs * self._extras.gang + concealed_gangs * self._extras.concealed_gang
        return _payoffs(self.board.ruleset, self.board.seats, self._extras, added)


def unseen(board: Board, seat: int) -> dict[Tile, int]:
    """How many copies of each tile the seat has not seen."""
    own = tiles_in(board.melds[seat])
    seen = Counter([*board.hand, *own, *board.seen_by(seat)])
    return {tile: max(COPIES - seen[tile], 0) for tile in KINDS}


def turns_gone(board: Board) -> float:
    """About how many pick-ups each player has had."""
    in_hands = 13 * board.seats + sum(map(len, board.flowers))
    return (len(board.ruleset.tiles) - in_hands - board.wall) / board.seats


def chances_a_turn(seats: int) -> float:
    """How many chances a turn gives to get a winning tile: a pick-up, and the others' discards."""
    return 1 + _WINNING_DISCARD * (seats - 1)


def payoff(ruleset: RuleSet, seats: int, on_discard: int | None, self_drawn: int | None) -> Payoff:
    """The payoff of a hand, from its fan on a discard and self-drawn. None is too few to win."""
    own = 1 / chances_a_turn(seats)
    share = hope = 0.0
    for part, fan, drawn in (1 - own, on_discard, False), (own, self_drawn, True):
        if fan is not None:
            share += part
            hope += part * gain(ruleset, seats, fan, self_drawn=drawn)
    return Payoff(share, hope)


@lru_cache(maxsize=128)
def _payoffs(ruleset: RuleSet, seats: int, extra: Extras, added: int) -> Memo[int, Payoffs]:
    # The fan added on a discard and when self-drawn: with a claimed set, and then concealed.
    ways = (0, extra.self_drawn), (extra.concealed, extra.concealed_self_drawn)

    def paid(fan: int) -> int | None:
        fan += added + extra.flowers
        return fan + extra.paid_only if fan >= ruleset.minimum else None

    def work_out(fan: int) -> Payoffs:
        each = (
            payoff(ruleset, seats, paid(fan + wait + on_discard), paid(fan + wait + self_drawn))
            for on_discard, self_drawn in ways
            for wait in (0, extra.narrow_wait)
        )
        return Payoffs(*each)

    return Memo(work_out)


@lru_cache(maxsize=8)
def _claim_factors(others: int, *, chi: bool) -> list[float]:
    """How much likelier each set, and then each pair, is for the chance of claiming a tile."""
    pengs = [
        _PENG_OF_HONOURS if is_honour(tile) else _PENG_OF_TERMINALS if tile in ORPHANS else _PENG
        for tile in KINDS
    ]
    runs = [1 + _CHI * chi] * len(RUNS)
    return [*runs, *(1 + factor * others for factor in pengs), *[1] * len(KINDS)]


def _next_copies(count: int, per_copy: float) -> tuple[float, ...]:
    """The likelihood of a first copy of a tile with `count` unseen, then a second, and so on."""
    first = 3 * (count / 3) ** _SCARCITY * per_copy
    return first, *(max(count - got, 0) * per_copy / (got + 1) for got in range(1, 2 * COPIES))
