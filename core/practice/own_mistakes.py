"""A mistake from an earlier game, set again for the person who made it."""

from collections.abc import Callable
from enum import auto

from parlour.core.game.advice import Advice
from parlour.core.game.phrases import Phrase, PhraseKind
from parlour.core.game.protocols import Move
from parlour.core.play.clock import Clock
from parlour.core.play.history import History
from parlour.core.play.table import Table
from parlour.core.practice.review import judge
from parlour.core.practice.second_try import SecondTryLink, branch


class OwnMistake(PhraseKind):
    """What the coach says of the answer to an old mistake."""

    MISTAKE_SOLVED = auto()
    MISTAKE_COMES_BACK = auto()


def set_again(history: History, step: int) -> tuple[Table, int, Advice[Move]] | None:
    """The table before that step, its mover and their move, if today's coach still minds it."""
    if history.objection or not 0 < step < len(history.steps):
        return None
    seat = history.steps[step].seat
    move = history.steps[step].move
    assert seat is not None, "only the deal has no mover"
    assert isinstance(move, Move), "only a game that is for viewing has moves as text"
    game = history.header.game
    table = branch(history, step, seat, alone=True)
    made, _ = judge(game, table.board(seat), table.prompts[seat].moves, move)
    return (table, seat, made) if made and made.loss >= game.coach.LEAST_MISTAKE else None


class OwnMistakeLink(SecondTryLink):
    """A second try whose result is kept.

    Only the first answer counts, since the coach then gives its own.
    """

    def __init__(
        self,
        table: Table,
        mistake: Advice[Move],
        seat: int,
        clock: Clock,
        think_seconds: float,
        answered: Callable[[bool], object],
    ) -> None:
        """`answered` is told whether the mistake was solved."""
        super().__init__(table, mistake, seat, clock, think_seconds)
        self._answered: Callable[[bool], object] | None = answered

    def verdict_on(self, advice: Advice[Move], *, good: bool) -> Phrase:
        if not self._answered:
            return super().verdict_on(advice, good=good)
        self._answered(good)
        self._answered = None
        kind = OwnMistake.MISTAKE_SOLVED if good else OwnMistake.MISTAKE_COMES_BACK
        return kind(move=advice.name, reason=advice.reason)
