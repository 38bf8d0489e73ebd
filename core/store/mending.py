"""Makes a sound file in place of a damaged one, and finds out what was lost."""

import json
import os
import secrets
import sqlite3
import time
from contextlib import ExitStack, closing, suppress
from itertools import count, takewhile
from pathlib import Path

import msgspec

from parlour.core.game.errors import RecordError
from parlour.core.game.phrases import Phrase
from parlour.core.play.history import History
from parlour.core.store import connections, stats
from parlour.core.store.home import OWN_DATABASE
from parlour.core.store.phrases import Storage
from parlour.core.store.salvage import salvage
from parlour.core.store.sound_part import sound_part

_COMPANIONS = "-wal", "-shm", "-journal"
# A server that has lost rows of any other table has lost something of its guests'.
_ACCOUNTED_FOR = {"steps", "results", "totals", "mistakes"}


class Mended:
    """A sound copy of a damaged file, held in memory until it can take the file's place."""

    def __init__(self, path: Path) -> None:
        self._path = path.resolve()
        self._stamp = self._current_stamp()
        log = b""
        with suppress(FileNotFoundError):
            log = Path(f"{self._path}-wal").read_bytes()
        self.db, incomplete = salvage(self._path.read_bytes(), log)
        with self.db:
            self.db.execute("BEGIN")
            # What to tell the person, who at their own machine has no guests to hear of.
            self.outcome = _put_right(self.db, incomplete, path.name != OWN_DATABASE)

    @property
    def is_outdated(self) -> bool:
        """Whether another Parlour has written to the file since, or has replaced it."""
        return self._current_stamp() != self._stamp

    def replace_file(self) -> Path | None:
        """Take the damaged file's place. Returns where that now is, or None if outdated."""
        fresh = self._path.with_name(f".{self._path.name}.{os.getpid()}")
        try:
            fresh.touch(0o600)
            with closing(connections.existing(fresh)) as db:
                connections.tune(db)
                self.db.backup(db)
                with suppress(sqlite3.OperationalError):  # the disk may not allow a log
                    db.execute("PRAGMA journal_mode = WAL")
            if self.is_outdated:
                return None
            return _swap(self._path, fresh)
        finally:
            for ending in "", *_COMPANIONS:
                Path(f"{fresh}{ending}").unlink(missing_ok=True)

    def _current_stamp(self) -> list[tuple[int, int, int]]:
        stamp = []
        for ending in "", "-wal":
            with suppress(FileNotFoundError):
                if (found := Path(f"{self._path}{ending}").stat()).st_size:
                    stamp.append((found.st_ino, found.st_size, found.st_mtime_ns))
        return stamp


def _swap(path: Path, fresh: Path) -> Path:
    """Put `fresh` in the file's place, or change nothing. Returns the file's new name."""
    names = (path.with_name(f"{path.stem}-damaged-{n}{path.suffix}") for n in count(1))
    aside = next(name for name in names if not name.exists())
    with ExitStack() as undo:
        # With no file under its name, a kill or another Parlour would begin an empty one.
        if _link(path, aside):
            undo.callback(aside.unlink)
        else:
            path.rename(aside)
            undo.callback(aside.rename, path)
        for ending in _COMPANIONS:  # they would be taken for the new file's
            with suppress(FileNotFoundError):
                moved = Path(f"{path}{ending}").rename(f"{aside}{ending}")
                undo.callback(moved.rename, f"{path}{ending}")
        fresh.replace(path)
        undo.pop_all()
    return aside


def _link(path: Path, other: Path) -> bool:
    """Give a file a second name, if the disk allows that."""
    if os.name == "nt":  # while another Parlour has the file open, the name could not be removed
        return False
    try:
        os.link(path, other)
    except FileExistsError:  # another Parlour is mending it too
        raise
    except OSError:
        return False
    return True


def _put_right(db: sqlite3.Connection, incomplete: set[str], is_servers: bool) -> list[Phrase]:
    """Make the salvaged rows agree with each other. Returns what there is to say of them."""
    lost, cut_short = _check_games(db)
    stats.restore(db, results_are_whole="results" not in incomplete)
    (kept,) = db.execute("SELECT count(*) FROM games").fetchone()
    losses = []
    if cut_short:
        losses.append(Storage.GAMES_CUT_SHORT(numbers=list(map(str, cut_short))))
    if lost:
        losses.append(Storage.GAMES_LOST(numbers=list(map(str, lost))))
    if {"games", "steps"} <= incomplete:
        losses.append(Storage.GAMES_MAY_BE_LOST())
    if {"results", "totals"} <= incomplete:
        losses.append(Storage.STATISTICS_MAY_BE_LOST())
    if "mistakes" in incomplete:
        losses.append(Storage.MISTAKES_MAY_BE_LOST())
    query = "SELECT token FROM games WHERE NOT over EXCEPT SELECT game FROM tables"
    if is_servers and (incomplete - _ACCOUNTED_FOR or db.execute(query).fetchone()):
        losses.append(Storage.GUESTS_MAY_BE_LOST())
    if not losses:
        return [Storage.NO_GAME_LOST()]
    return [Storage.GAMES_WHOLE(count=kept - len(cut_short)), *losses]


def _check_games(db: sqlite3.Connection) -> tuple[list[int], list[int]]:
    """Keep each game up to its first lost move. Returns those that are lost, and those cut short.

    A game's moves say all that its line in the list of games does, so that can be made again.
    """
    lost, cut_short = [], []
    listed = dict(db.execute("SELECT id, moves FROM games"))
    begun = {number for (number,) in db.execute("SELECT DISTINCT game FROM steps WHERE step = 0")}
    # The unlisted come first, since one may be a listed game whose number was spoiled.
    for number in *sorted(begun - listed.keys()), *sorted(listed):
        row = db.execute("SELECT moves, over FROM games WHERE id = ?", (number,)).fetchone()
        if number in listed and not row:
            continue
        lines, has_gap = _sound_lines(db, number)
        if row and len(lines) == row[0] + 1 and _is_counted(db, number):
            continue
        db.execute("DELETE FROM steps WHERE game = ? AND step >= ?", (number, len(lines)))
        if not (history := _history(lines)):
            db.execute("DELETE FROM steps WHERE game = ?", (number,))
            db.execute("DELETE FROM games WHERE id = ?", (number,))
            lost.append(number)
            continue
        if not row:
            _list_again(db, number, history)
        moves = len(history.steps) - 1
        if not history.over and (has_gap or moves < len(lines) - 1 or (row and moves < row[0])):
            cut_short.append(number)
        db.execute("DELETE FROM steps WHERE game = ? AND step > ?", (number, moves))
        db.execute("UPDATE games SET moves = ? WHERE id = ?", (moves, number))
        if not db.execute("SELECT 1 FROM results WHERE game = ?", (number,)).fetchone():
            stats.add_results(db, number, stats.results(history))
    query = "SELECT game FROM steps WHERE game NOT IN (SELECT id FROM games) GROUP BY 1"
    # A single move of an unknown game is another game's, whose number was spoiled.
    lost += [number for (number,) in db.execute(f"{query} HAVING count(*) > 1")]
    db.execute(f"DELETE FROM steps WHERE game IN ({query})")
    return sorted(lost), sorted(cut_short)


def _sound_lines(db: sqlite3.Connection, number: int) -> tuple[list[str], bool]:
    """A game's record up to the first line that is missing or garbled, and whether more follows."""

    def is_sound(numbered: tuple[int, tuple[int, str]]) -> bool:
        place, (step, line) = numbered
        with suppress(msgspec.DecodeError, RecursionError):
            return step == place and bool(msgspec.json.decode(line, type=msgspec.Raw))
        return False

    query = "SELECT step, line FROM steps WHERE game = ? AND step >= 0 ORDER BY step"
    rows = db.execute(query, (number,)).fetchall()
    lines = [line for _, (_, line) in takewhile(is_sound, enumerate(rows))]
    return lines, len(lines) < len(rows)


def _is_counted(db: sqlite3.Connection, number: int) -> bool:
    """Whether a game is in the statistics, or has no place there."""
    query = """SELECT NOT over OR practice OR EXISTS (SELECT * FROM results WHERE results.game = id)
        FROM games WHERE id = ?"""
    return bool(db.execute(query, (number,)).fetchone()[0])


def _history(lines: list[str]) -> History | None:
    """As much of a game as these lines give."""
    try:
        return sound_part("\n".join(lines))[0]
    except RecordError:
        return None


def _list_again(db: sqlite3.Connection, number: int, history: History) -> None:
    players = json.dumps([str(player) for player in history.header.players])
    summary = history.header.game.name, players, len(history.steps) - 1
    own_line = """UPDATE games SET id = ? WHERE id = (SELECT id FROM games WHERE game = ?
        AND players = ? AND moves = ? AND id NOT IN (SELECT game FROM steps))"""
    if db.execute(own_line, (number, *summary)).rowcount:
        return
    # Its times are gone, so it takes its place after the game that was begun before it.
    query = "SELECT started FROM games ORDER BY id > ?1, abs(id - ?1) LIMIT 1"
    (when,) = db.execute(query, (number,)).fetchone() or (time.time(),)
    end = history.over, history.whole_board.winner, history.practice
    db.execute(
        """INSERT INTO games (id, token, revision, started, played, game, players, moves, over,
        winner, practice) VALUES (?, ?, 0, ?, ?, ?, ?, ?, ?, ?, ?)""",
        (number, secrets.token_hex(16), when, when, *summary, *end),
    )
