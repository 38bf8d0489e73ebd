"""A table's score across its games."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from parlour.core.hub.results import Identity
from parlour.core.play.history import Header, History
from parlour.core.play.players import Player
from parlour.core.play.sitting import Score, Sitting


class RunningScore(Struct):
    """A table's score so far, with one for each game. Its fields' names are saved."""

    games: dict[str, int] = {}  # how many have ended, by the name of the game
    scores: dict[str, dict[str, Score]] = {}  # by the name of the game, and then by scorer

    def by_name(
        self, game: str, players: Sequence[Player], people: Mapping[int, Identity]
    ) -> dict[str, Score]:
        scores = self.scores.get(game, {})
        scorers = zip(players, _scorers(players, people), strict=True)
        return {player.name: scores.get(scorer, Score()) for player, scorer in scorers}

    def add(self, ended: History, people: Mapping[int, Identity]) -> None:
        game = ended.header.game.name
        board = ended.whole_board
        self.games[game] = self.games.get(game, 0) + 1
        scores = self.scores.setdefault(game, {})
        for seat, scorer in enumerate(_scorers(ended.header.players, people)):
            scores[scorer] = scores.get(scorer, Score()).after(board, seat)

    def sitting(self, header: Header, people: Mapping[int, Identity]) -> Sitting:
        """The score as the players of this game are shown it."""
        game = header.game.name
        scores = self.by_name(game, header.players, people)
        return Sitting(self.games.get(game, 0), [scores[each.name] for each in header.players])


def _scorers(players: Sequence[Player], people: Mapping[int, Identity]) -> list[str]:
    """What each seat's score is kept under. A name would not do: it can be taken, or change."""
    levels = [player.level for player in players]
    return [
        f"{people[seat].key} {people[seat].name}"
        if seat in people
        else f"{level} bot {levels[:seat].count(level)}"
        for seat, level in enumerate(levels)
    ]
