"""A mistake tried again. It is not saved, and the coach says how the new move compares."""

from copy import deepcopy
from enum import auto

from parlour.core.game.advice import Advice
from parlour.core.game.phrases import Phrase, PhraseKind
from parlour.core.game.protocols import Move
from parlour.core.play.clock import Clock
from parlour.core.play.link import Status
from parlour.core.play.local_link import LocalLink
from parlour.core.play.table import Table
from parlour.core.practice.review import judge


class SecondTry(PhraseKind):
    FIND_BETTER = auto()
    GOOD_TRY = auto()
    COACH_HAS_BETTER = auto()


class SecondTryLink(LocalLink):
    def __init__(
        self, table: Table, mistake: Advice[Move], seat: int, clock: Clock, think_seconds: float
    ) -> None:
        super().__init__(table, clock, think_seconds)
        self._mistake = mistake
        self._seat = seat
        self._first_step = len(table.steps)
        self._board = deepcopy(table.board(seat))
        self._legal = table.prompts[seat].moves
        self._undone_past_mistake = False

    def publish(self) -> None:
        self._undone_past_mistake |= len(self.table.steps) < self._first_step
        can_undo = self.table.can_undo
        self.tell_update(
            Status(can_undo=can_undo, practice=True, second_try=True, guidance=self._verdict())
        )

    def _verdict(self) -> Phrase | None:
        steps = self.table.steps[self._first_step :]
        moves = [
            step.move for step in steps if step.seat == self._seat and isinstance(step.move, Move)
        ]
        if self._undone_past_mistake or len(moves) > 1:
            return None
        if not moves:
            return SecondTry.FIND_BETTER(move=self._mistake.name)
        made, advice = judge(self.game, self._board, self._legal, moves[0])
        if made and made.loss < self.game.loss_scale.mistake:
            return SecondTry.GOOD_TRY(move=made.name, reason=made.reason)
        return SecondTry.COACH_HAS_BETTER(move=advice[0].name, reason=advice[0].reason)
