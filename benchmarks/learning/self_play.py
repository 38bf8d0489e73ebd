"""One hand of MahJong in which the hard bot's evaluation sits at every seat."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from benchmarks.learning.luck import Luck
from parlour.core.mahjong.ai.odds import Odds
from parlour.core.mahjong.ai.weights import Weights
from parlour.core.mahjong.ai.worth import JudgedPlan, judge_plans
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.events import Claimed, Event, PickedUp, Scored, redact
from parlour.core.mahjong.moves import Discard, Hu, Move
from parlour.core.mahjong.rules import Rules

# Picks one of a seat's plans, which are given with the best first.
Choose: TypeAlias = Callable[[Odds, list[JudgedPlan]], JudgedPlan]


def best_plan(odds: Odds, plans: list[JudgedPlan]) -> JudgedPlan:
    return plans[0]


class SelfPlay:
    """A hand in play, with each seat's board and the luck so far."""

    def __init__(
        self, rules: Rules, boards: Sequence[Board], weights: Weights | None = None
    ) -> None:
        self.rules = rules
        self.luck = Luck(rules.board)
        self.gains = [0] * len(boards)
        self.beaten: list[int] = []  # the seats whose latest claim a stronger one has beaten
        self._boards = boards
        self._weights = weights
        self._deals = max(rules.board.deals, 1)
        self._after_claim: dict[int, Move] = {}  # the discard that each seat's claim came with

    def play_out(self, choose: Choose = best_plan) -> None:
        """Play to the end of the hand."""
        while (asked := self.rules.legal()) and self.rules.board.deals == self._deals:
            seat = next((seat for seat in asked if Hu() in asked[seat]), next(iter(asked)))
            self.play(seat, Hu() if Hu() in asked[seat] else self._move(seat, asked[seat], choose))

    def play(self, seat: int, move: Move) -> None:
        self.tell(self.rules.apply(seat, move))

    def tell(self, events: Sequence[Event]) -> None:
        """Bring each board up to date."""
        for event in events:
            for board in self._boards:
                board.apply(redact(event, board.viewer))
        match events:
            case [*_, Claimed(seat=seat)] if seat in self._after_claim:
                discard = self._after_claim.pop(seat)
                self.beaten += self._after_claim
                self._after_claim = {}
                self.play(seat, discard)
            case [Claimed(), *_]:
                self.beaten += self._after_claim
                self._after_claim = {}
        if events and isinstance(last := events[-1], PickedUp):
            self.luck.pick_up(last.seat, last.tile, self.rules.wall)
        self.gains = next((each.gains for each in events if isinstance(each, Scored)), self.gains)

    def _move(self, seat: int, legal: Sequence[Move], choose: Choose) -> Move:
        odds = Odds(self._boards[seat], self._weights)
        chosen = choose(odds, judge_plans(odds, legal))
        self.luck.note(odds, chosen)
        if odds.board.offer and chosen.plan.discard:
            self._after_claim[seat] = Discard(chosen.plan.discard)
        return chosen.plan.move
