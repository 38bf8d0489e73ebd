"""A mistake tried again. It is not saved, and the coach says how the new move compares."""

from copy import deepcopy
from enum import auto

from msgspec.structs import replace

from parlour.core.game.advice import Advice
from parlour.core.game.phrases import Phrase, PhraseKind
from parlour.core.game.protocols import Move, Viewer
from parlour.core.play.clock import Clock
from parlour.core.play.history import History
from parlour.core.play.link import Refused, Status
from parlour.core.play.local_link import LocalLink
from parlour.core.play.players import YOU, read_players
from parlour.core.play.refusals import TableRefusal
from parlour.core.play.table import Table
from parlour.core.practice.review import judge
from parlour.core.records import record


class SecondTry(PhraseKind):
    """What the coach says before and after the new move."""

    FIND_BETTER = auto()
    GOOD_TRY = auto()
    COACH_HAS_BETTER = auto()


def branch(history: History, steps: int, seat: Viewer, *, alone: bool = False) -> Table:
    """A practice game that goes on after so many steps, with a person in this seat.

    Bots take the other people's seats if it was a bot's, or if that person plays `alone`.
    """
    header = replace(history.header, practice=True)
    if seat is not None and (alone or seat not in header.people):
        entries = [str(player) if player.is_bot else "bot" for player in header.players]
        entries[seat] = str(header.players[seat]) if seat in header.people else YOU
        header = replace(header, players=read_players(header.game, entries))
    return record.load(record.write(History(header, history.steps[:steps])).encode())


class SecondTryLink(LocalLink):
    """The link to a table that stands just before a mistake, for the seat that made it."""

    def __init__(
        self, table: Table, mistake: Advice[Move], seat: int, clock: Clock, think_seconds: float
    ) -> None:
        super().__init__(table, clock, think_seconds)
        self._mistake = mistake
        self._seat = seat
        self._first_step = len(table.steps)
        self._board = deepcopy(table.board(seat))
        self._legal = table.prompts[seat].moves
        self._judged: Phrase | None = None

    def publish(self) -> None:
        verdict = self._verdict()
        self.tell_update(
            Status(
                can_undo=self.table.can_undo and bool(self._new_moves),
                practice=True,
                second_try=True,
                unanswered=verdict is not None and self._judged is None,
                guidance=verdict,
            )
        )

    def undo(self) -> None:
        """Take a move back, but none from before the mistake."""
        if self._new_moves:
            super().undo()
        else:
            self.tell(Refused(TableRefusal.NOTHING_TO_UNDO()))

    @property
    def _new_moves(self) -> list[Move]:
        steps = (step for step in self.table.steps[self._first_step :] if step.seat == self._seat)
        return [step.move for step in steps if isinstance(step.move, Move)]

    def _verdict(self) -> Phrase | None:
        moves = self._new_moves
        if len(moves) > 1:
            return None
        if not moves:
            self._judged = None
            return SecondTry.FIND_BETTER(move=self._mistake.name)
        if self._judged is None:
            made, advice = judge(self.game, self._board, self._legal, moves[0])
            if made and made.loss < self.game.coach.LEAST_MISTAKE:
                self._judged = self.verdict_on(made, good=True)
            else:
                self._judged = self.verdict_on(advice[0], good=False)
        return self._judged

    def verdict_on(self, advice: Advice[Move], *, good: bool) -> Phrase:
        """What the coach says. The advice is on the new move if that is good, else on its own."""
        kind = SecondTry.GOOD_TRY if good else SecondTry.COACH_HAS_BETTER
        return kind(move=advice.name, reason=advice.reason)
