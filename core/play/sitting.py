"""A sitting: the games that are played one after another at one table."""

from collections.abc import Sequence

from msgspec import Struct

from parlour.core.game.protocols import AnyBoard


class Score(Struct, frozen=True):
    """One player's wins and points in a sitting. A hub saves the names of its fields."""

    wins: int = 0
    points: int = 0

    def after(self, ended: AnyBoard, seat: int) -> "Score":
        return Score(self.wins + (seat == ended.winner), self.points + ended.scores[seat])


class Sitting(Struct, frozen=True):
    """How many games have ended at a table, and what they have brought each seat."""

    games: int = 0
    scores: Sequence[Score] = ()

    def after(self, board: AnyBoard) -> "Sitting":
        """The sitting with this game too, if it is over."""
        if not board.over:
            return self
        before = self.scores or [Score()] * len(board.scores)
        return Sitting(self.games + 1, [old.after(board, seat) for seat, old in enumerate(before)])
