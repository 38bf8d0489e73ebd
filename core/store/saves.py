"""The saved games: listing, opening and deleting them."""

import math
import sqlite3
from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta

from parlour.core.game.errors import ParlourError, RecordError, StoreError
from parlour.core.game.protocols import AnyGame
from parlour.core.games import GAMES
from parlour.core.play.history import History
from parlour.core.play.players import Player, read_players
from parlour.core.records import record
from parlour.core.store import totals
from parlour.core.store.database import Database
from parlour.core.store.stats import PlayerTotals

# Games are ordered by `played`, so that column never runs backwards, even if the clock does.
# While it is ahead of the clock, the game's note of this name has the time to show.
CLOCK_NOTE = "played"

_LAST_TIME = 30_000_000_000
_Time = Annotated[float, Meta(ge=0, le=_LAST_TIME)]
_Row = tuple[str, _Time, _Time, int, int, int | None, int]
_COLUMNS = "id, players, game, started, played, moves, over, winner, practice, notes"


class Entry(NamedTuple):
    """A line of the list of games. `game` is None if even that much of it is damaged."""

    id: int
    game: AnyGame | None = None
    players: Sequence[Player] = ()
    started: float = 0
    played: float = 0
    moves: int = 0
    over: bool = False
    winner: int | None = None
    practice: bool = False


class Saved(NamedTuple):
    id: int
    token: str
    revision: int
    notes: dict[str, Any]
    text: str

    def read(self) -> History:
        try:
            return record.read(self.text.encode())
        except RecordError as error:
            cause = f"Game {self.id} is damaged at line {error.line}: {error}"
            raise StoreError(f"{cause} 'parlour games' lists the others.") from None


class Saves:
    def __init__(self, database: Database) -> None:
        self.database = database

    def entries(self, start: int = 0, count: int = -1, *, unfinished: bool = False) -> list[Entry]:
        """The one played last comes first."""
        where = "WHERE NOT over" if unfinished else ""
        query = (
            f"SELECT {_COLUMNS} FROM games {where} ORDER BY played DESC, id DESC LIMIT ? OFFSET ?"
        )
        return self.database.read(lambda db: list(map(_entry, db.execute(query, (count, start)))))

    def count(self) -> int:
        return self.database.read(
            lambda db: int(db.execute("SELECT count(*) FROM games").fetchone()[0])
        )

    def player_totals(self) -> list[PlayerTotals]:
        return self.database.read(totals.read)

    def latest(self, *, unfinished: bool = False) -> Saved:
        entries = self.entries(count=1, unfinished=unfinished)
        if not entries:
            kind = "unfinished" if unfinished else "saved"
            raise StoreError(f"There is no {kind} game. Start one with 'parlour'.")
        return self.get(entries[0].id)

    def get(self, number: int) -> Saved:
        def fetch(db: sqlite3.Connection) -> Saved | None:
            query = "SELECT token, CAST(revision AS INTEGER), notes FROM games WHERE id = ?"
            if (row := db.execute(query, (number,)).fetchone()) is None:
                return None
            lines = db.execute("SELECT line FROM steps WHERE game = ? ORDER BY step", (number,))
            text = "".join(f"{line}\n" for (line,) in lines)
            return Saved(number, row[0], row[1], _notes(row[2]), text)

        saved = self.database.read(fetch) if 0 < number < 2**63 else None
        if saved is None:
            raise StoreError(f"There is no saved game {number}. 'parlour games' lists them.")
        return saved

    def delete(self, number: int) -> None:
        self.database.write(lambda db: erase(db, number))


def time_after_others(db: sqlite3.Connection, number: int) -> float:
    """The least `played` that puts this game first in the list."""
    query = "SELECT played FROM games WHERE played < ? AND id != ? ORDER BY played DESC LIMIT 1"
    row = db.execute(query, (_LAST_TIME, number)).fetchone()
    return math.nextafter(row[0], math.inf) if row else 0


def erase(db: sqlite3.Connection, number: int) -> None:
    totals.remove(db, number)
    db.execute("DELETE FROM steps WHERE game = ?", (number,))
    db.execute("DELETE FROM games WHERE id = ?", (number,))


def _entry(row: tuple[Any, ...]) -> Entry:
    try:
        name, started, played, moves, over, winner, practice = msgspec.convert(row[2:-1], _Row)
        played = msgspec.convert(_notes(row[-1]).get(CLOCK_NOTE, played), _Time)
        players = read_players(
            GAMES[name], msgspec.json.decode(row[1], type=list[str]), any_level=True
        )
        winner = None if winner is None else range(len(players))[winner]
    except (msgspec.DecodeError, ParlourError, LookupError, TypeError, ValueError):
        return Entry(row[0])
    return Entry(
        row[0], GAMES[name], players, started, played, moves, bool(over), winner, bool(practice)
    )


def _notes(text: str) -> dict[str, Any]:
    try:
        return msgspec.json.decode(text, type=dict[str, Any])
    except (msgspec.DecodeError, TypeError, ValueError):  # a hand's order is not worth a game
        return {}
