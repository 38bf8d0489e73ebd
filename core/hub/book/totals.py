"""Each guest's games, wins and skill, added up for tonight and for all time."""

import sqlite3
from typing import NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import asdict

from parlour.core.hub import limits
from parlour.core.hub.book.rating import Loser, Skill, after_win
from parlour.core.hub.book.rows import Count, sound_rows
from parlour.core.hub.results import Identity
from parlour.core.play.players import read_stored_name
from parlour.core.store.saves import Time

TotalRow: TypeAlias = tuple[object, ...]  # as the file has it

_REMEMBERED_ENDINGS = 10_000  # far more than can end between a crash and the next start
_ADD_TONIGHT = """INSERT INTO tonight VALUES (:guest, :game, 1, :won, :ended)
    ON CONFLICT (guest, game) DO UPDATE SET games = games + 1, wins = wins + :won, ended = :ended"""
_ADD_ALL_TIME = """INSERT INTO all_time VALUES (:guest, :game, 1, :won, :mean, :uncertainty)
    ON CONFLICT (guest, game) DO UPDATE
    SET games = games + 1, wins = wins + :won, mean = :mean, uncertainty = :uncertainty"""


class Finish(NamedTuple):
    """How one person came out of a game."""

    who: Identity
    seat: int
    place: int
    won: bool


class Total(Struct, frozen=True):
    """One guest's results at one game, added up."""

    who: Identity
    game: str
    games: Count
    wins: Count
    skill: Skill | None

    def __post_init__(self) -> None:
        read_stored_name(self.who.name)


def is_new(db: sqlite3.Connection, token: str) -> bool:
    """Whether this is the first time that the game has been told of."""
    added = db.execute("INSERT OR IGNORE INTO endings (token) VALUES (?)", (token,)).rowcount
    query = "DELETE FROM endings WHERE id <= (SELECT max(id) FROM endings) - ?"
    db.execute(query, (_REMEMBERED_ENDINGS,))
    return bool(added)


def same_night(latest: float | None, now: float) -> bool:
    """Whether the latest result is so recent that tonight still goes on."""
    return latest is not None and abs(now - latest) < limits.NIGHT_GAP_SECONDS


def latest_result(db: sqlite3.Connection) -> float | None:
    """When the latest game of tonight ended, if any has."""
    times = sound_rows(db.execute("SELECT max(ended) FROM tonight"), tuple[Time])
    return times[0][0] if times else None


def close_night(db: sqlite3.Connection, now: float) -> None:
    """Forget tonight's results if the night is over, and the guests who had no key."""
    if not same_night(latest_result(db), now):
        db.execute("DELETE FROM tonight")
        db.execute("DELETE FROM guests WHERE NOT lasting")


def add(db: sqlite3.Connection, game: str, finishes: dict[int, Finish], ended: float) -> None:
    """Count one game's finishes, by the guests' ids. One with no key is a newcomer each time."""
    skills = {guest: _skill(db, guest, game) for guest in finishes}
    skills |= _changed_skills(finishes, skills)
    for guest, finish in finishes.items():
        skill = skills[guest]
        result = {"guest": guest, "game": game, "won": finish.won}
        db.execute(_ADD_TONIGHT, {**result, "ended": ended})
        if finish.who.lasting:
            db.execute(_ADD_ALL_TIME, result | asdict(skill))


def rows(db: sqlite3.Connection, period: str) -> list[TotalRow]:
    """Every guest's totals for a period, which is `tonight` or `all_time`."""
    query = f"""SELECT key, name, lasting, own.game, own.games, own.wins, rated.mean,
        rated.uncertainty
        FROM {period} AS own JOIN guests ON guests.id = own.guest
        LEFT JOIN all_time AS rated USING (guest, game)"""
    return db.execute(query).fetchall()


def read_total(row: TotalRow) -> Total | None:
    """The total in a row, or None if the row is damaged."""
    key, name, lasting, game, games, wins, *skill = row
    total = {
        "who": {"key": key, "name": name, "lasting": bool(lasting)},
        "game": game,
        "games": games,
        "wins": wins,
        "skill": skill if lasting else None,
    }
    return next(iter(sound_rows([total], Total)), None)


def _changed_skills(finishes: dict[int, Finish], before: dict[int, Skill]) -> dict[int, Skill]:
    """The skills that a game changes. If no person has beaten another, there are none."""
    winner = next((guest for guest, finish in finishes.items() if finish.won), None)
    if winner is None:
        return {}
    # Names on one key are no rivals, or a person could gain by beating themselves.
    rivals = {
        guest: Loser(before[guest], finish.place)
        for guest, finish in finishes.items()
        if finish.who.key != finishes[winner].who.key
    }
    if not rivals:
        return {}
    won, lost = after_win(before[winner], list(rivals.values()))
    return {winner: won, **dict(zip(rivals, lost, strict=True))}


def _skill(db: sqlite3.Connection, guest: int, game: str) -> Skill:
    query = "SELECT mean, uncertainty FROM all_time WHERE guest = ? AND game = ?"
    return next(iter(sound_rows(db.execute(query, (guest, game)), Skill)), Skill())
