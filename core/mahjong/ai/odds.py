"""How likely the tiles that a hand lacks are to come. Every constant here is chosen, not learnt."""

from math import fsum

from parlour.core.mahjong.ai.opponent import Opponent
from parlour.core.mahjong.ai.payoffs import DISCARD, chances_a_turn
from parlour.core.mahjong.ai.visible import turns_gone, unseen
from parlour.core.mahjong.ai.weights import Weights, weights_for
from parlour.core.mahjong.analysis.packed import BIT, pack
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.settlement import known_circumstances
from parlour.core.mahjong.tiles import COPIES, KINDS, tiles_in

# The pick-ups that a hand is planned for: fewer as the game goes on, down to the least.
_HORIZON = 3.0
_HORIZON_LOST = 0.08  # with each turn
_LEAST_HORIZON = 1.2
_SCARCITY = 0.9  # a tile's likelihood grows with its unseen copies to this power


class Odds:
    """How likely each tile is to reach the viewer, from what they can see of one board."""

    def __init__(self, board: Board, weights: Weights | None = None) -> None:
        assert board.viewer is not None, "only a seat has odds"
        self.board = board
        self.seat = board.viewer
        self.weights = weights or weights_for(board.ruleset)
        self.known = known_circumstances(board, self.seat)
        self.unseen = unseen(board, self.seat)
        self.all_unseen = max(sum(self.unseen.values()), 1)
        # The tiles of which three lie face up and the fourth is unseen, packed.
        shown = [*board.seen_by(self.seat), *tiles_in(board.melds[self.seat])]
        last = (tile for tile, count in self.unseen.items() if count == 1)
        self.fourths = pack(tile for tile in last if shown.count(tile) == COPIES - 1)
        # What each other player makes of each tile, in the order in which they play.
        self.interests = {
            seat: Opponent(board, seat, self.unseen).interests(self.weights.opponent)
            for seat in board.others(self.seat)
        }

        turns_left = board.wall / board.seats
        # Every missing tile takes a turn, and claims can bring a few turns more.
        self.most_missing = min(board.wall, int(1.5 * turns_left) + 1)
        horizon = max(_HORIZON - _HORIZON_LOST * turns_gone(board), _LEAST_HORIZON)
        per_copy = min(horizon, 0.5 * turns_left + 0.3) / max(self.all_unseen, 30)
        by_count = [_next_copies(count, per_copy) for count in range(COPIES + 1)]
        # By a tile's bit: the likelihood of picking up a first copy, then a second, and so on.
        self.next_copy = {BIT[tile]: by_count[count] for tile, count in self.unseen.items()}

        # By a tile's bit: how many times likelier it is to come if it may be claimed for a run,
        # or for a Peng, and how much likelier than a usual tile it is as a wait.
        *_, before = everyone = self.interests.values()
        chi = DISCARD * board.options.chi
        self.for_run = {BIT[tile]: 1 + chi * before[tile].lets_go for tile in KINDS}
        self.for_peng = {
            BIT[tile]: 1 + DISCARD * fsum([each[tile].lets_go for each in everyone])
            for tile in KINDS
        }
        usual = chances_a_turn(board.seats)
        self.as_wait = {bit: chances / usual for bit, chances in self.for_peng.items()}


def _next_copies(count: int, per_copy: float) -> tuple[float, ...]:
    """The likelihood of a first copy of a tile with `count` unseen, then a second, and so on."""
    first = 3 * (count / 3) ** _SCARCITY * per_copy
    return first, *(max(count - got, 0) * per_copy / (got + 1) for got in range(1, 2 * COPIES))
