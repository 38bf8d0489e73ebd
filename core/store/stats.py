"""A person's results, added up."""

from collections.abc import Iterator
from typing import NamedTuple

from parlour.core.game.tally import Tally
from parlour.core.play.history import History

PEOPLE = "people"


class PlayerTotals(NamedTuple):
    player: str
    game: str
    level: str  # of the strongest bot at the table, or `PEOPLE`
    tally: Tally


def results(history: History) -> Iterator[PlayerTotals]:
    """What a game adds to each person's statistics: nothing, unless it is over and counts."""
    if not history.over or history.practice:
        return
    header, board = history.header, history.whole_board
    present = {player.level for player in header.players}
    level = next((level for level in reversed(list(header.game.bots)) if level in present), PEOPLE)
    events = [(event, step.seconds) for step in history.steps for event in step.events]
    for seat in header.people:
        won = int(seat == board.winner)
        form = "D" if board.winner is None else "LW"[won]
        game = Tally(
            games=1, wins=won, points=board.scores[seat], streak=won, best_streak=won, recent=form
        )
        figures = header.game.tally(events, seat)
        yield PlayerTotals(header.players[seat].name, header.game.name, level, game.then(figures))
