"""Each guest's results against each bot, added up. Only a guest with a key has them."""

import sqlite3
from collections.abc import Mapping

from parlour.core.hub.book.rows import Count, sound_rows
from parlour.core.hub.results import Identity
from parlour.core.play.rivalry import Rivalries, Rivalry

_ADD = """INSERT INTO rivalries VALUES (:guest, :game, :bot, 1, :won, :lost)
    ON CONFLICT (guest, game, bot) DO UPDATE
    SET games = games + 1, wins = wins + :won, losses = losses + :lost"""
_OWN = """SELECT bot, games, wins, losses FROM guests JOIN rivalries ON guest = guests.id
    WHERE key = ? AND name = ? AND game = ?"""


def add(db: sqlite3.Connection, guest: int, game: str, won: bool, bots: Mapping[str, bool]) -> None:
    """Count one game of a guest's. `bots` says of each bot at the table whether it won."""
    for bot, lost in bots.items():
        db.execute(_ADD, {"guest": guest, "game": game, "bot": bot, "won": won, "lost": lost})


def read(db: sqlite3.Connection, who: Identity, game: str) -> Rivalries:
    rows = sound_rows(db.execute(_OWN, (who.key, who.name, game)), tuple[str, Count, Count, Count])
    return {bot: Rivalry(*counts) for bot, *counts in rows}
