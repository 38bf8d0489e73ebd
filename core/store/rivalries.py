"""A person's results against each bot, counted from the list of games.

Nothing is kept for them but an index, so they follow every undo, deletion and mending.
"""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import suppress

import msgspec

from parlour.core.game.errors import ParlourError
from parlour.core.game.protocols import AnyGame
from parlour.core.play.players import Player, read_players
from parlour.core.play.rivalry import Rivalries, Rivalry

_OUTCOMES = """SELECT players, winner, count(*) FROM games
    WHERE game = ? AND over AND NOT practice GROUP BY players, winner"""


def read(db: sqlite3.Connection, game: AnyGame, name: str) -> Rivalries:
    """The rivalries of the person of this name, in the games that the statistics count."""
    found: dict[str, Rivalry] = {}
    person = Player(name)
    for players, winner, games in _outcomes(db, game):
        for bot in players if person in players else ():
            if bot.is_bot:
                before = found.get(bot.name, Rivalry())
                wins = before.wins + games * (winner == person)
                losses = before.losses + games * (winner == bot)
                found[bot.name] = Rivalry(before.games + games, wins, losses)
    return found


def _outcomes(
    db: sqlite3.Connection, game: AnyGame
) -> Iterator[tuple[Sequence[Player], Player | None, int]]:
    """Each table of players with each winner, and how often. A damaged row is left out."""
    for stored, seat, games in db.execute(_OUTCOMES, (game.name,)).fetchall():
        with suppress(msgspec.DecodeError, ParlourError, LookupError, TypeError, ValueError):
            entries = msgspec.json.decode(stored, type=list[str])
            players = read_players(game, entries, any_level=True)
            yield players, None if seat is None else players[seat], games
