"""Opening a screen with 10,000 saved games, median (peer: the same with 10, and with 20)"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.programs import LOBBY, waiting
from benchmarks.report import Row
from benchmarks.start import first_frame
from benchmarks.stopwatch import Stopwatch
from parlour.core.games import GAMES
from parlour.core.play.new_game import new_game
from parlour.core.play.players import read_players
from parlour.core.play.table import Table
from parlour.core.store import stats
from parlour.core.store.autosave import Autosave
from parlour.core.store.home import Home
from parlour.core.store.store import Store

REAL = 10  # every home repeats these games, so that all have the same rows of statistics
SIZES = 10_000, 10, 20  # 10 leave the list half empty, and 20 fill it as 10,000 do
SCREENS = {"games list": "g", "statistics": "s"}
ROUNDS = 7
QUIET = 0.1

_COPIED = "revision, game, players, started, moves, over, winner, practice, notes"


def run() -> Iterator[Row]:
    tables = [_played(seed) for seed in range(REAL)]
    with TemporaryDirectory() as folder:
        lobbies = [LOBBY._replace(home=Path(folder, str(size))) for size in SIZES]
        for size in SIZES:
            _fill(Path(folder, str(size)), tables, size)
        # The first round only warms the caches.
        rounds = [[first_frame(lobby).shown for lobby in lobbies] for _ in range(1 + ROUNDS)]
        yield from _rows("lobby", rounds[1:])
        with waiting(lobbies) as terminals:
            for name, key in SCREENS.items():
                rounds = [[_visit(terminal, key) for terminal in terminals] for _ in range(ROUNDS)]
                yield from _rows(name, rounds)


def _rows(name: str, rounds: list[list[float]]) -> Iterator[Row]:
    crowded, *peers = map(median, zip(*rounds, strict=True))
    for size, peer in zip(SIZES[1:], peers, strict=True):
        yield Row(f"{name}, against {size}", "ms", crowded, peer, times=1.5)


def _visit(terminal: Stopwatch, key: str) -> float:
    took = terminal.time(key, QUIET)
    terminal.wait_for("esc back")
    terminal.press("escape")
    terminal.wait_for("Continue")
    terminal.settle(QUIET)
    return took


def _played(seed: int) -> Table:
    """A game in which a bot moves for the person too. The first is left unfinished."""
    game = list(GAMES.values())[seed % len(GAMES)]
    players = read_players(game, ["You", "bot", "bot", "bot"])
    table = Table(new_game(game, players, game.options(), seed))
    while not table.over and (seed or len(table.steps) < 20):
        seat = next(iter(table.prompts))
        table.play(seat, table.bot_move(seat))
    return table


def _fill(home: Path, tables: list[Table], size: int) -> None:
    with closing(Store(Home(home, home))) as store:
        for table in tables:
            Autosave(store.database, table).sync()
        store.database.write(partial(_copy, tables, size))


def _copy(tables: list[Table], size: int, db: sqlite3.Connection) -> None:
    results = [list(stats.results(table)) for table in tables]
    for number in range(REAL + 1, size + 1):
        source = (number - 1) % REAL + 1
        db.execute(
            f"INSERT INTO games (id, token, played, {_COPIED})"
            f" SELECT :new, token || :new, played - :new, {_COPIED} FROM games WHERE id = :old",
            {"new": number, "old": source},
        )
        db.execute(
            "INSERT INTO steps SELECT ?, step, line FROM steps WHERE game = ?", (number, source)
        )
        stats.add(db, number, results[source - 1])
