"""What a coach says of a move."""

from typing import Generic, NamedTuple, TypeVar

from parlour.core.game.phrases import Phrase

MoveT = TypeVar("MoveT")


class Advice(NamedTuple, Generic[MoveT]):
    """The figures are in MahJong's points, or in HIJI's percentage points of winning chance."""

    move: MoveT
    value: float  # MahJong: what the hand may be expected to bring. HIJI: 0 for the best move
    loss: float  # against the best move, and 0 if that is within the coach's own noise
    name: Phrase
    reason: Phrase
    kind: str = ""  # of skill that the loss is put down to: one of the coach's `KINDS`
    losses: tuple[float, ...] = ()  # of all the moves that were weighed, the best first
    # The best move's reason as set against this one, where that is not its usual reason.
    rebuttal: Phrase | None = None
