"""The statistics, kept added up so that they open as quickly after 10,000 games as after 10."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from parlour.core.game.tally import Tally
from parlour.core.games import GAMES
from parlour.core.play.history import History
from parlour.core.play.players import is_name_character

PEOPLE = "people"
RECENT_REVIEWS = 50
_KEY = "player = ? AND kind = ? AND level = ?"
_INSERT_RESULT = "INSERT INTO results (game, player, kind, level, tally) VALUES (?, ?, ?, ?, ?)"


class PlayerTotals(NamedTuple):
    """One person's statistics in one game, against one level of opponent."""

    player: str
    game: str
    level: str  # of the strongest bot at the table, or `PEOPLE`
    tally: Tally
    accuracy: tuple[float, ...] = ()  # of the latest reviewed games, oldest first

    @property
    def rulesets(self) -> dict[str, "PlayerTotals"]:
        """The totals of each rule set that was played, if the game has rule sets."""
        return {
            name: self._replace(tally=tally, accuracy=())
            for name, tally in self.tally.rulesets.items()
        }


def results(history: History) -> Iterator[PlayerTotals]:
    """What a game adds to each person's statistics: nothing, unless it is over and counts."""
    if not history.over or history.practice:
        return
    header = history.header
    board = history.whole_board
    present = {player.level for player in header.players}
    level = next((level for level in reversed(list(header.game.bots)) if level in present), PEOPLE)
    events = [(event, step.seconds) for step in history.steps for event in step.events]
    for seat in header.people:
        won = int(seat == board.winner)
        form = "D" if board.winner is None else "LW"[won]
        game = Tally(
            games=1, wins=won, points=board.scores[seat], streak=won, best_streak=won, recent=form
        )
        tally = game.then(header.game.tally(events, seat))
        if ruleset := getattr(header.options, "ruleset", None):
            tally = replace(tally, rulesets={ruleset: tally})
        yield PlayerTotals(header.players[seat].name, header.game.name, level, tally)


def read(db: sqlite3.Connection) -> list[PlayerTotals]:
    rows = db.execute("SELECT player, kind, level, tally FROM totals ORDER BY player, kind, level")
    return [
        PlayerTotals(_name(key[0]), key[1], _name(key[2]), tally, _accuracy(db, key))
        for *key, stored in rows
        if key[1] in GAMES and (tally := _decoded(stored) or _sum(db, key)).games
    ]


def add(db: sqlite3.Connection, game: int, results: Iterable[PlayerTotals]) -> None:
    for result in results:
        key = result[:3]
        row = db.execute(f"SELECT tally FROM totals WHERE {_KEY}", key).fetchone()
        total = ((_decoded(row[0]) or _sum(db, key)) if row else Tally()).then(result.tally)
        add_results(db, game, [result])
        db.execute("REPLACE INTO totals VALUES (?, ?, ?, ?)", (*key, _encoded(total)))


def add_results(db: sqlite3.Connection, game: int, results: Iterable[PlayerTotals]) -> None:
    """Keep a game's results, without adding them to the totals."""
    for *key, tally, _ in results:
        db.execute(_INSERT_RESULT, (game, *key, _encoded(tally)))


def remove(db: sqlite3.Connection, game: int) -> None:
    """A streak cannot be subtracted from, so what the game was part of is added up again."""
    keys = db.execute("SELECT player, kind, level FROM results WHERE game = ?", (game,)).fetchall()
    db.execute("DELETE FROM results WHERE game = ?", (game,))
    for key in keys:
        _add_up(db, key)


def restore(db: sqlite3.Connection, *, results_are_whole: bool) -> None:
    """After damage: add up the totals that are missing, and drop those of a garbled name."""
    results, totals = (f"SELECT player, kind, level FROM {name}" for name in ("results", "totals"))
    if results_are_whole:
        db.execute(f"DELETE FROM totals WHERE (player, kind, level) NOT IN ({results})")
    for key in db.execute(f"{results} EXCEPT {totals}").fetchall():
        _add_up(db, key)


def _add_up(db: sqlite3.Connection, key: Sequence[str]) -> None:
    """Make the totals of one player, game and level again from their results."""
    db.execute(f"DELETE FROM totals WHERE {_KEY}", key)
    if (total := _sum(db, key)).games:
        db.execute("INSERT INTO totals VALUES (?, ?, ?, ?)", (*key, _encoded(total)))


def _sum(db: sqlite3.Connection, key: Sequence[str]) -> Tally:
    rows = db.execute(f"SELECT tally FROM results WHERE {_KEY} ORDER BY rowid", key)
    return reduce(Tally.then, filter(None, (_decoded(row[0]) for row in rows)), Tally())


def _accuracy(db: sqlite3.Connection, key: Sequence[str]) -> tuple[float, ...]:
    query = f"""SELECT accuracy FROM results WHERE {_KEY} AND accuracy BETWEEN 0 AND 1
        ORDER BY rowid DESC LIMIT {RECENT_REVIEWS}"""
    return tuple(accuracy for (accuracy,) in reversed(db.execute(query, key).fetchall()))


def _name(stored: object) -> str:
    """A stored name without anything that a terminal would obey, should the file be edited."""
    return "".join(filter(is_name_character, str(stored)))


def _encoded(tally: Tally) -> str:
    return msgspec.json.encode(tally).decode()


def _decoded(text: str) -> Tally | None:
    """A stored tally, or None if it is damaged."""
    try:
        return msgspec.json.decode(text, type=Tally)
    except (msgspec.DecodeError, TypeError, ValueError):
        return None
