"""The finished games that guests keep. Those who played one together share its record."""

import sqlite3
import zlib
from collections.abc import Mapping

import msgspec
from msgspec import Struct

from parlour.core.game.errors import ParlourError
from parlour.core.games import GAMES
from parlour.core.hub import limits
from parlour.core.hub.book.rows import sound_rows
from parlour.core.hub.results import Identity, PastGame
from parlour.core.play.players import read_stored_name
from parlour.core.play.table import Table
from parlour.core.records import record
from parlour.core.store.phrases import Storage
from parlour.core.store.saves import Time

_OWN_GAMES = """FROM guests JOIN keepers ON keepers.guest = guests.id
    JOIN past_games ON past_games.id = keepers.past_game WHERE key = ? AND name = ?"""
_DROP_OLDER = """DELETE FROM keepers WHERE guest = :guest AND past_game IN (
    SELECT past_game FROM keepers WHERE guest = :guest ORDER BY past_game DESC LIMIT -1 OFFSET :most
)"""
_INSERT = """INSERT INTO past_games (game, players, ended, winner, size, record)
    VALUES (?, ?, ?, ?, ?, ?)"""


class Packed(Struct, frozen=True):
    """A finished game, compressed and ready to be kept."""

    game: str
    players: list[str]
    winner: int | None
    record: bytes


class _Row(Struct, array_like=True):
    """A row of a guest's past games, which refuses values that no game can have."""

    id: int
    game: str
    players: str
    seat: int
    ended: Time
    winner: int | None

    def __post_init__(self) -> None:
        seats = range(len(self.names))
        if self.game not in GAMES or self.seat not in seats or self.winner not in (None, *seats):
            raise ValueError

    @property
    def names(self) -> list[str]:
        return list(map(read_stored_name, msgspec.json.decode(self.players, type=list[str])))


def pack(table: Table) -> Packed | None:
    """The table's game as it is kept, or None if it is too long to send to a guest."""
    text = record.write(table).encode()
    if len(text) > limits.PAST_GAME_BYTES:
        return None
    names = [player.name for player in table.header.players]
    compressed = zlib.compress(text, zlib.Z_BEST_SPEED)  # every guest waits for this
    return Packed(table.header.game.name, names, table.whole_board.winner, compressed)


def keep(db: sqlite3.Connection, packed: Packed, seats: Mapping[int, int], ended: float) -> None:
    """Keep a game for some guests. `seats` has the seat of each, by their id."""
    players = msgspec.json.encode(packed.players).decode()
    values = packed.game, players, ended, packed.winner, len(packed.record), packed.record
    number = db.execute(_INSERT, values).lastrowid
    for guest, seat in seats.items():
        db.execute("INSERT INTO keepers VALUES (?, ?, ?)", (guest, number, seat))
        db.execute(_DROP_OLDER, {"guest": guest, "most": limits.PAST_GAMES_A_GUEST})
    _make_room(db)


def games(db: sqlite3.Connection, who: Identity) -> list[PastGame]:
    """A guest's past games, the latest first."""
    query = f"SELECT past_game, game, players, seat, ended, winner {_OWN_GAMES} ORDER BY 1 DESC"
    return [
        PastGame(row.id, row.game, row.names, row.seat, row.ended, row.winner)
        for row in sound_rows(db.execute(query, (who.key, who.name)), _Row)
    ]


def text(db: sqlite3.Connection, who: Identity, number: int) -> str:
    """The record of one of a guest's own games. Raises `ParlourError` for any other."""
    query = f"SELECT record {_OWN_GAMES} AND past_game = ?"
    row = 0 < number < 2**63 and db.execute(query, (who.key, who.name, number)).fetchone()
    if not row:
        raise ParlourError(Storage.PAST_GAME_GONE())
    try:
        return zlib.decompress(row[0]).decode()
    except (zlib.error, TypeError, ValueError):
        raise ParlourError(Storage.PAST_GAME_DAMAGED()) from None


def _make_room(db: sqlite3.Connection) -> None:
    """Drop the oldest games until the rest are within the limit."""
    size_of_all = "SELECT total(size) FROM past_games"
    while db.execute(size_of_all).fetchone()[0] > limits.ALL_PAST_GAMES_BYTES:
        (oldest,) = db.execute("SELECT min(id) FROM past_games").fetchone()
        db.execute("DELETE FROM keepers WHERE past_game = ?", (oldest,))
        db.execute("DELETE FROM past_games WHERE id = ?", (oldest,))
