"""A cursor move, from the key to the last byte of its paint (peer: a key in the bare app)"""

from collections.abc import Iterator
from statistics import median, quantiles
from time import perf_counter
from typing import NamedTuple

from benchmarks.idle import cpu_time
from benchmarks.programs import BARE, TABLES, waiting
from benchmarks.report import Row
from benchmarks.stopwatch import Stopwatch

SIZES = (80, 24), (140, 40)
KEYS = ["right"] * 42 + ["left"] * 42  # whole laps of a hand of 7 or of 14
QUIET = 0.025  # longer than one of Textual's frames


class Move(NamedTuple):
    pressed: float
    painted: float
    size: int
    cpu: float


def run() -> Iterator[Row]:
    for size in SIZES:
        with waiting([BARE, *TABLES], size) as terminals:
            series: list[list[Move]] = [[] for _ in terminals]
            for key in KEYS:
                for terminal, moves in zip(terminals, series, strict=True):
                    _press(terminal, key, moves)
        bare, *figures = map(_figures, series)
        for program, (middle, tail, sent, cpu) in zip(TABLES, figures, strict=True):
            name = f"{program.name} {size[0]}x{size[1]}"
            yield Row(f"{name} median", "ms", middle, bare[0], times=2)
            yield Row(f"{name} 95th", "ms", tail, bare[1])
            yield Row(f"{name} CPU", "ms", cpu, bare[3])
            yield Row(f"{name} bytes", "B", sent, bare[2], limit=399 if size == SIZES[0] else 999)


def _press(terminal: Stopwatch, key: str, moves: list[Move]) -> None:
    # What came after the last move seemed over is charged to it, not taken for a quick answer.
    if (late := terminal.listen(QUIET, first=0)) and moves:
        size = moves[-1].size + sum(len(chunk.data) for chunk in late)
        moves[-1] = moves[-1]._replace(painted=late[-1].at, size=size)
    spent = cpu_time(terminal.pid)
    pressed = perf_counter()
    terminal.press(key)
    chunks = terminal.listen(QUIET)
    if not chunks:
        raise TimeoutError(f"The key {key!r} painted nothing.")
    size = sum(len(chunk.data) for chunk in chunks)
    moves.append(Move(pressed, chunks[-1].at, size, cpu_time(terminal.pid) - spent))


def _figures(moves: list[Move]) -> tuple[float, float, float, float]:
    times = [(move.painted - move.pressed) * 1000 for move in moves]
    sent = median(move.size for move in moves)
    return median(times), quantiles(times, n=20)[-1], sent, median(move.cpu for move in moves)
