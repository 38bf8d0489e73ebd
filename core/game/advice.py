"""What a coach says of a move."""

from typing import Any, NamedTuple


class Advice(NamedTuple):
    move: Any
    loss: float  # against the best move: 0 for none, up to 1 for a blunder
    words: str  # the move and its reason, short enough for one line: `Discard 9p: one from ready…`

    @property
    def name(self) -> str:
        """The move without its reason: `Discard 9p`."""
        return self.words.partition(":")[0]
