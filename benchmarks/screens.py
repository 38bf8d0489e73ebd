"""Opening a screen for the first time, to its last byte, median (peer: the same screen again)"""

from collections.abc import Iterator
from statistics import median

from benchmarks.programs import LOBBY, TABLES, Program, waiting
from benchmarks.report import Row

HIJI, MAHJONG = TABLES
SCREENS = {
    "set-up": (LOBBY, "enter"),
    "practice": (LOBBY, "p"),
    "settings": (LOBBY, "o"),
    "help in the lobby": (LOBBY, "?"),
    "help at HIJI": (HIJI, "?"),
    "help at MahJong": (MAHJONG, "?"),
}
ROUNDS = 3
QUIET = 0.3


def run() -> Iterator[Row]:
    for name, (program, key) in SCREENS.items():
        rounds = [_open_twice(program, key) for _ in range(ROUNDS)]
        first, again = map(median, zip(*rounds, strict=True))
        yield Row(name, "ms", first, again)


def _open_twice(program: Program, key: str) -> tuple[float, float]:
    with waiting([program]) as (terminal,):
        first = terminal.time(key, QUIET)
        terminal.time("escape", QUIET)
        return first, terminal.time(key, QUIET)
