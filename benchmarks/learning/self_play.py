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
        self, rules: Rules, events: Sequence[Event], weights: Weights | None = None
    ) -> None:
        """Take up a game after these events, which are all that it has had."""
        whole = rules.board
        self.rules = rules
        self.luck = Luck(whole)
        self.gains = [0] * whole.seats
        self.beaten: list[int] = []  # the seats whose latest claim a stronger one has beaten
        self._boards = [Board(whole.seats, whole.options, seat) for seat in range(whole.seats)]
        self._weights = weights
        self._deals = whole.deals
        self._after_claim: dict[int, Move] = {}  # the discard that each seat's claim came with
        self._tell(events)

    def play_out(self, choose: Choose = best_plan) -> None:
        """Play to the end of the hand."""
        while (asked := self.rules.legal()) and self.rules.board.deals == self._deals:
            seat = next((seat for seat in asked if Hu() in asked[seat]), next(iter(asked)))
            self.play(seat, Hu() if Hu() in asked[seat] else self._move(seat, asked[seat], choose))

    def play(self, seat: int, move: Move) -> None:
        events = self.rules.apply(seat, move)
        self._tell(events)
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

    def _tell(self, events: Sequence[Event]) -> None:
        for event in events:
            for board in self._boards:
                board.apply(redact(event, board.viewer))

    def _move(self, seat: int, legal: Sequence[Move], choose: Choose) -> Move:
        odds = Odds(self._boards[seat], self._weights)
        chosen = choose(odds, judge_plans(odds, legal))
        self.luck.note(odds, chosen)
        if odds.board.offer and chosen.plan.discard:
            self._after_claim[seat] = Discard(chosen.plan.discard)
        return chosen.plan.move
