"""How likely the tiles that a hand lacks are to come, and what it would then win.

A weight is not a chance, since the hands that a search finds overlap. `winning.py` makes one
of their sum. Every constant here is chosen, not tuned.
"""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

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
_SCARCITY = 0.8  # a tile's weight grows with its unseen copies to this power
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


class Payoff(NamedTuple):
    share: float  # of the ways to get the last tile, those that reach the minimum
    gain: float  # that share times what it wins


class Odds:
    """As the viewer sees them."""

    def __init__(self, board: Board) -> None:
        assert board.viewer is not None, "only a seat has odds"
        self.board = board
        self.seat = board.viewer
        self.unseen = unseen(board, self.seat)
        turns_left = board.wall / board.seats
        # Every missing tile takes a turn, and claims can bring a few turns more.
        self.most_missing = min(board.wall, int(1.5 * turns_left) + 1)
        horizon = max(_HORIZON - _HORIZON_LOST * turns_gone(board), _LEAST_HORIZON)
        each = min(horizon, 0.5 * turns_left + 0.3) / max(sum(self.unseen.values()), 30)
        by_count = [_copies(count, each) for count in range(COPIES + 1)]
        self.next_copy = {BIT[tile]: by_count[count] for tile, count in self.unseen.items()}
        self.claim_factors = _claim_factors(board.seats - 1, chi=board.options.chi)
        self.known = known_circumstances(board, self.seat)
        self._extras = extras(board.ruleset, self.known.seat_wind, self.known.flowers)

    def payoffs(self, gangs: int, concealed_gangs: int) -> Memo[int, tuple[Payoff, ...]]:
        """By quick count: claimed and then concealed, each with a wide wait and a narrow one."""
        added = gangs * self._extras.gang + concealed_gangs * self._extras.concealed_gang
        return _payoffs(self.board.ruleset, self.board.seats, self._extras, added)


def unseen(board: Board, seat: int) -> dict[Tile, int]:
    own = tiles_in(board.melds[seat])
    seen = Counter([*board.hand, *own, *board.seen_by(seat)])
    return {tile: max(COPIES - seen[tile], 0) for tile in KINDS}


def turns_gone(board: Board) -> float:
    """About how many pick-ups each player has had."""
    in_hands = 13 * board.seats + sum(map(len, board.flowers))
    return (len(board.ruleset.tiles) - in_hands - board.wall) / board.seats


def chances_a_turn(seats: int) -> float:
    """To get a winning tile: one's own pick-up, and the others' discards."""
    return 1 + _WINNING_DISCARD * (seats - 1)


def payoff(ruleset: RuleSet, seats: int, on_discard: int | None, self_drawn: int | None) -> Payoff:
    """From the fan that each way of winning is paid, or None where it is not enough to win."""
    own = 1 / chances_a_turn(seats)
    share = won = 0.0
    for part, fan, drawn in (1 - own, on_discard, False), (own, self_drawn, True):
        if fan is not None:
            share += part
            won += part * gain(ruleset, seats, fan, self_drawn=drawn)
    return Payoff(share, won)


@lru_cache(maxsize=128)
def _payoffs(
    ruleset: RuleSet, seats: int, extra: Extras, added: int
) -> Memo[int, tuple[Payoff, ...]]:
    ways = (0, extra.self_drawn), (extra.concealed, extra.concealed_self_drawn)

    def paid(fan: int) -> int | None:
        fan += added + extra.flowers
        return fan + extra.paid_only if fan >= ruleset.minimum else None

    def work_out(fan: int) -> tuple[Payoff, ...]:
        return tuple(
            payoff(ruleset, seats, paid(fan + wait + given), paid(fan + wait + drawn))
            for given, drawn in ways
            for wait in (0, extra.narrow_wait)
        )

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


def _copies(count: int, each: float) -> tuple[float, ...]:
    """The weight of getting a first copy of a tile, then a second, and so on."""
    first = 3 * (count / 3) ** _SCARCITY * each
    return first, *(max(count - got, 0) * each / (got + 1) for got in range(1, 2 * COPIES))
