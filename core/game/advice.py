"""What a coach says of a move."""

from typing import Generic, NamedTuple, TypeVar

from parlour.core.game.phrases import Phrase

MoveT = TypeVar("MoveT")


class Advice(NamedTuple, Generic[MoveT]):
    move: MoveT
    loss: float  # against the best move: 0 for none, up to 1 for a blunder
    name: Phrase
    reason: Phrase
