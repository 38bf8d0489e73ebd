"""A table's score across its games."""

from collections.abc import Mapping

from msgspec import Struct

from parlour.core.play.history import History


class Score(Struct, frozen=True):
    wins: int = 0
    points: int = 0


class RunningScore(Struct):
    """It is saved, so its fields keep their names. A change of game begins another score."""

    games: dict[str, int] = {}  # how many have ended, by the name of the game
    scores: dict[str, dict[str, Score]] = {}  # by the name of the game, and then by scorer

    def of(self, game: str, scorer: str) -> Score:
        return self.scores.get(game, {}).get(scorer, Score())

    def add(self, ended: History, scorers: Mapping[int, str]) -> None:
        """`scorers` says who is credited with each seat."""
        game = ended.header.game.name
        board = ended.whole_board
        self.games[game] = self.games.get(game, 0) + 1
        for seat, scorer in scorers.items():
            before = self.of(game, scorer)
            after = Score(before.wins + (seat == board.winner), before.points + board.scores[seat])
            self.scores.setdefault(game, {})[scorer] = after
