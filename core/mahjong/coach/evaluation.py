"""Each legal move with its worth and its aims: all that the coach knows of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from parlour.core.mahjong.ai.danger import Danger
from parlour.core.mahjong.ai.odds import Odds
from parlour.core.mahjong.ai.stakes import gain
from parlour.core.mahjong.ai.worth import SAFE, JudgedPlan, judge_plans
from parlour.core.mahjong.analysis.packed import unpack
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.coach.aim import Aim, aim_of_win
from parlour.core.mahjong.coach.choosing_aims import choose_aims, likely_goals
from parlour.core.mahjong.coach.finishes import Goal
from parlour.core.mahjong.coach.nearness import Nearness, nearness
from parlour.core.mahjong.coach.prospects import Prospects, prospects_of
from parlour.core.mahjong.moves import Hu, Move
from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.settlement import win_on
from parlour.core.mahjong.tiles import Tile

_WIN_IN_HAND = 0.5  # points by which a Hu is said to beat any other move, at least


@dataclass
class _Won:
    """The hand that a Hu leaves."""

    aims: tuple[Aim, ...]
    nearness = Nearness(0, {})


@dataclass
class _Waiting:
    """The hand that any other move leaves. What is slow to know of it is found when first asked."""

    odds: Odds
    prospects: Prospects
    judged: JudgedPlan

    @cached_property
    def nearness(self) -> Nearness:
        plan = self.judged.plan
        return nearness(self.prospects, Hand(unpack(plan.held), list(plan.melds)), self._likely)

    @cached_property
    def aims(self) -> tuple[Aim, ...]:
        return choose_aims(self.prospects, self._likely, self.nearness)

    @cached_property
    def _likely(self) -> list[Goal]:
        return likely_goals(self.odds, self.judged.plan, self.judged.ways.targets)


@dataclass(frozen=True)
class Evaluation:
    """What one move is worth, and why: all that the coach says of it."""

    move: Move
    value: float  # the points that the hand may be expected to bring
    discard: Tile | None  # the move's own, or the one that follows a Peng or a Chi
    chance: float  # of winning the hand, if that tile goes through
    danger: Danger  # of that tile, or of the one that is added to a Peng
    gain: float  # what a win would bring, on average
    risked: float  # the points that the danger has taken off the value
    _left: _Won | _Waiting = field(repr=False, compare=False)

    @property
    def risk(self) -> float:
        return self.danger.risk

    @property
    def aims(self) -> tuple[Aim, ...]:
        """Up to three, the likeliest first. There are none only if no win can be made."""
        return self._left.aims

    @property
    def away(self) -> int | None:
        """Tiles from any win: 1 is ready and 0 a Hu. None if no win can be made."""
        return self._left.nearness.away

    @property
    def useful(self) -> dict[Tile, int]:
        """The tiles that bring a win one tile nearer, with their unseen copies."""
        return self._left.nearness.useful

    @property
    def exact(self) -> bool:
        """Whether every win was listed. If not, other tiles may be useful too."""
        return self._left.nearness.exact


def evaluate(board: Board, legal: Sequence[Move], only: Move | None = None) -> list[Evaluation]:
    """Every legal move, the best first. A claim is judged with its best discard.

    Aims and useful tiles are slow to find. With `only`, a move's are found when they are first
    read. Without it all are ready on return, so that a screen never waits for one.
    """
    odds = Odds(board)
    prospects = prospects_of(board, odds.seat)
    found: dict[Move, Evaluation] = {}
    most = float("inf")
    if Hu() in legal and (tile := board.offer.tile if board.offer else board.picked):
        whole = aim_of_win(board.ruleset, win_on(board, odds.seat, tile))
        won = gain(board.ruleset, board.seats, whole.score.total, self_drawn=not board.offer)
        found[Hu()] = Evaluation(Hu(), won, None, 1, SAFE, won, 0, _Won((whole,)))
        # A win in hand is always taken, so nothing is said to be worth as much.
        most = won - _WIN_IN_HAND
    for each in judge_plans(odds, legal):
        if (move := each.plan.move) not in found:
            left = _Waiting(odds, prospects, each)
            figures = each.chance, each.danger, each.gain, each.risked
            found[move] = Evaluation(move, min(each.value, most), each.plan.discard, *figures, left)
            if only is None:
                _ = left.aims
    return list(found.values())
