"""A key, a move and the first frame, median (peer: another build of Parlour)"""

from collections.abc import Iterator, Sequence
from statistics import median

from benchmarks import cursor, move, start
from benchmarks.programs import TABLES, Program, waiting
from benchmarks.report import Row
from tests.tui.terminal.pty import PARLOUR

SLOWER_BY_AT_MOST = 1.1
LAUNCHES = 21


def run(other: str) -> Iterator[Row]:
    """`other` is the path of that build's `parlour`."""
    for table in TABLES:
        pair = table, table._replace(command=[other, *table.command[len(PARLOUR) :]])
        for size in cursor.SIZES:
            yield _row(f"{table.name} key {size[0]}x{size[1]}", _keys(pair, size))
        deals = (move.times(table.name, seed, [PARLOUR, [other]]) for seed in move.SEEDS)
        yield _row(f"{table.name} move", [[t.shown for t in one] for deal in deals for one in deal])
        launches = [[start.first_frame(each).shown for each in pair] for _ in range(1 + LAUNCHES)]
        yield _row(f"{table.name} first frame", launches[1:])


def _keys(programs: Sequence[Program], size: tuple[int, int]) -> list[list[float]]:
    with waiting(programs, size) as terminals:
        keys = cursor.KEYS * 2
        return [[terminal.time(key, cursor.QUIET) for terminal in terminals] for key in keys]


def _row(name: str, rounds: Sequence[Sequence[float]]) -> Row:
    ours, theirs, *_ = map(median, zip(*rounds, strict=True))
    return Row(name, "ms", ours, theirs, times=SLOWER_BY_AT_MOST)
