"""One player's decisions against the coach's, judged on what they could know at the time."""

from abc import ABC, abstractmethod
from bisect import bisect_right, insort
from collections.abc import Iterator, Sequence
from copy import deepcopy
from statistics import fmean
from typing import NamedTuple

from parlour.core.game.advice import Advice
from parlour.core.game.protocols import AnyBoard, AnyGame, Move
from parlour.core.play.history import History
from parlour.core.play.table import Table


class Decision(NamedTuple):
    """A move at which the player had a choice, beside the coach's own."""

    step: int
    hand: int  # its place on the score sheet
    number: int  # among the player's decisions in that hand, from 1
    made: Advice[Move]
    best: Advice[Move]


def judge(
    game: AnyGame, board: AnyBoard, legal: Sequence[Move], move: Move
) -> tuple[Advice[Move] | None, Sequence[Advice[Move]]]:
    """What the coach says of the move made, if anything, and all that it says, the best first."""
    # A wider throw is legal without being listed.
    advice = game.coach.advise(board, list(dict.fromkeys([*legal, move])), only=move)
    return next((item for item in advice if item.move == move), None), advice


class Decisions(ABC):
    """One seat's decisions, which are judged as `work` is stepped through."""

    def __init__(self, game: AnyGame, seat: int) -> None:
        self.game = game
        self.seat = seat
        self.decisions: list[Decision] = []
        self.mistakes: list[Decision] = []  # the worst first
        self.positions: dict[int, AnyBoard] = {}  # by a mistake's step, as the player knew it
        self.done = 0.0  # the share of the steps that has been gone through
        self._marks = 0.0
        # Goes through the steps, pausing after each to say if the coach had to think.
        self.work = self._go_through()

    @property
    def accuracy(self) -> float:
        """That of all the decisions so far. A screen asks at every key, so it is kept summed."""
        return self._marks / len(self.decisions) if self.decisions else 1

    def accuracy_of(self, decisions: Sequence[Decision]) -> float:
        """The mean of their marks, which go from 1, for no loss, down to 0 for a mistake."""
        return fmean(map(self._mark, decisions)) if decisions else 1

    def _mark(self, decision: Decision) -> float:
        return max(1 - decision.made.loss / self.game.coach.LEAST_MISTAKE, 0)

    def decision_after(self, step: int) -> Decision | None:
        """The first decision after this step, among those judged so far."""
        place = bisect_right(self.decisions, step, key=lambda decision: decision.step)
        return self.decisions[place] if place < len(self.decisions) else None

    @abstractmethod
    def _go_through(self) -> Iterator[bool]: ...

    def _judge(self, step: int, board: AnyBoard, legal: Sequence[Move], move: Move) -> None:
        made, advice = judge(self.game, board, legal, move)
        if not made:
            return
        hand = board.deals - 1
        last = self.decisions[-1] if self.decisions else None
        number = last.number + 1 if last and last.hand == hand else 1
        best = advice[0]._replace(reason=made.rebuttal or advice[0].reason)
        decision = Decision(step, hand, number, made, best)
        if made.loss >= self.game.coach.LEAST_MISTAKE:
            self.positions[step] = deepcopy(board)  # first, since a screen may be reading
            insort(self.mistakes, decision, key=lambda mistake: -mistake.made.loss)
        self._marks += self._mark(decision)
        self.decisions.append(decision)


class Review(Decisions):
    """One seat's decisions in a whole game, which is played again from its history."""

    def __init__(self, history: History, seat: int) -> None:
        super().__init__(history.header.game, seat)
        self.history = history

    def _go_through(self) -> Iterator[bool]:
        steps = self.history.steps
        table = Table(self.history.header, steps[0].shuffles)
        for place, step in enumerate(steps[1:], 1):
            assert step.seat is not None, "only the deal has no mover"
            assert isinstance(step.move, Move), "a game that is for viewing only has no review"
            prompt = table.prompts[step.seat]
            decides = step.seat == self.seat and prompt.seconds is None and len(prompt.moves) > 1
            if decides:
                self._judge(place, table.board(self.seat), prompt.moves, step.move)
            table.play(step.seat, step.move, shuffles=step.shuffles)
            self.done = place / len(steps)
            yield decides
        self.done = 1
