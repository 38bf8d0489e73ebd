"""The saved games: listing, opening and deleting them."""

import sqlite3
from collections.abc import Callable, Sequence
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta

from parlour.core.game.errors import ParlourError, RecordError, StoreError
from parlour.core.game.phrases import Phrase
from parlour.core.game.protocols import AnyGame
from parlour.core.games import GAMES
from parlour.core.play.history import History
from parlour.core.play.players import Player, read_players
from parlour.core.play.rivalry import Rivalries
from parlour.core.records import record
from parlour.core.store import rivalries, stats
from parlour.core.store.database import Database
from parlour.core.store.phrases import Storage
from parlour.core.store.sound_part import sound_part

# Games are ordered by `played`, so that column never runs backwards, even if the clock does.
# While it is ahead of the clock, the game's note of this name has the time to show.
CLOCK_NOTE = "played"

LAST_TIME = 30_000_000_000  # about the year 2900: a later time is damage
Time = Annotated[float, Meta(ge=0, le=LAST_TIME)]
_Row = tuple[str, Time, Time, int, int, int | None, int]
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
    """A game as it was read from the database: its record's text, and what is kept with it."""

    id: int
    token: str
    revision: int
    notes: dict[str, object]
    text: str

    def read(self) -> History:
        """The whole game, or a `StoreError`."""
        try:
            return record.read(self.text.encode())
        except RecordError as error:
            raise self._damaged(error) from None

    def read_sound_part(self, warn: Callable[[Phrase], object]) -> History:
        """The game up to its first spoiled move, if it has one."""
        try:
            history, spoiled = sound_part(self.text)
        except RecordError as error:
            raise self._damaged(error) from None
        if spoiled:
            warn(Storage.SAVE_OPENED_IN_PART(number=self.id, line=spoiled))
        return history

    def goes_beyond(self, history: History) -> bool:
        return self.text.count("\n") > len(history.steps)

    def _damaged(self, error: RecordError) -> StoreError:
        return StoreError(Storage.SAVE_DAMAGED(number=self.id, line=error.line, cause=error.phrase))


class Saves:
    """The saved games of one database, and their statistics."""

    def __init__(self, database: Database) -> None:
        self.database = database

    def entries(self, start: int = 0, count: int = -1, *, unfinished: bool = False) -> list[Entry]:
        """The one played last comes first."""
        where = "WHERE NOT over" if unfinished else ""
        query = f"SELECT {_COLUMNS} FROM games {where} ORDER BY played DESC, id DESC LIMIT ?, ?"
        return self.database.read(lambda db: list(map(_entry, db.execute(query, (start, count)))))

    def count(self) -> int:
        query = "SELECT count(*) FROM games"
        return int(self.database.read(lambda db: db.execute(query).fetchone()[0]))

    def player_totals(self) -> list[stats.PlayerTotals]:
        return self.database.read(stats.read)

    def rivalries(self, game: AnyGame, name: str) -> Rivalries:
        """How the person of this name has fared against each bot. If unreadable, there are none."""
        try:
            return self.database.read(lambda db: rivalries.read(db, game, name))
        except StoreError:
            return {}

    def keep_accuracy(self, number: int, player: str, accuracy: float) -> None:
        """Keep what a review found, from 0 to 1, in place of what an earlier one did.

        Nothing is kept for a bot, or for a game that is not in the statistics.
        """
        query = "UPDATE results SET accuracy = ? WHERE game = ? AND player = ?"
        self.database.write(lambda db: db.execute(query, (round(accuracy, 4), number, player)))

    def latest(self, *, unfinished: bool = False) -> Saved:
        if entries := self.entries(count=1, unfinished=unfinished):
            return self.get(entries[0].id)
        raise StoreError(Storage.NO_UNFINISHED_SAVES() if unfinished else Storage.NO_SAVES())

    def get(self, number: int) -> Saved:
        def fetch(db: sqlite3.Connection) -> Saved:
            query = "SELECT token, CAST(revision AS INTEGER), notes, moves FROM games WHERE id = ?"
            if not 0 < number < 2**63 or not (row := db.execute(query, (number,)).fetchone()):
                raise StoreError(Storage.NO_SUCH_SAVE(number=number))
            token, revision, notes, moves = row
            lines = db.execute("SELECT line FROM steps WHERE game = ? ORDER BY step", (number,))
            text = "".join(f"{line}\n" for (line,) in lines)
            if text.count("\n") - 1 != moves:
                self.database.suspect_damage()
            return Saved(number, token, revision, _notes(notes), text)

        return self.database.read(fetch)

    def delete(self, number: int) -> None:
        self.database.write(lambda db: erase(db, number))


def erase(db: sqlite3.Connection, number: int) -> None:
    stats.remove(db, number)
    db.execute("DELETE FROM steps WHERE game = ?", (number,))
    db.execute("DELETE FROM games WHERE id = ?", (number,))


def _entry(row: tuple[Any, ...]) -> Entry:
    try:
        name, started, played, moves, over, winner, practice = msgspec.convert(row[2:-1], _Row)
        played = msgspec.convert(_notes(row[-1]).get(CLOCK_NOTE, played), Time)
        entries = msgspec.json.decode(row[1], type=list[str])
        players = read_players(GAMES[name], entries, any_level=True)
        winner = None if winner is None else range(len(players))[winner]
    except (msgspec.DecodeError, ParlourError, LookupError, TypeError, ValueError):
        return Entry(row[0])
    return Entry(
        row[0], GAMES[name], players, started, played, moves, bool(over), winner, bool(practice)
    )


def _notes(text: str) -> dict[str, object]:
    try:
        return msgspec.json.decode(text, type=dict[str, object])
    except (msgspec.DecodeError, TypeError, ValueError):  # bad notes must not cost the game
        return {}
