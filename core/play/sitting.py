"""A sitting: the games that are played one after another at one table."""

from collections.abc import Sequence

from msgspec import Struct

from parlour.core.game.protocols import AnyBoard
from parlour.core.play.players import Player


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

    def reseated(self, before: Sequence[Player], now: Sequence[Player]) -> "Sitting":
        """The sitting once the same players have drawn other seats."""
        scores = dict(zip((player.name for player in before), self.scores, strict=False))
        return Sitting(self.games, [scores.get(player.name, Score()) for player in now])
