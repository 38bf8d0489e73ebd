"""From launch to the first whole frame, median (peer: a bare Textual app)"""

from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from benchmarks.idle import cpu_time
from benchmarks.programs import BARE, SCREENS, TABLES, Program, started
from benchmarks.report import Row

ROUNDS = 61


class Launch(NamedTuple):
    """In milliseconds."""

    shown: float  # until the text on the screen is the text that stays
    cpu: float  # until the program is at rest


def run() -> Iterator[Row]:
    programs = BARE, *SCREENS
    # Taking turns spreads any load evenly. The first round only warms the caches.
    rounds = [[first_frame(program) for program in programs] for _ in range(1 + ROUNDS)][1:]
    bare, *figures = (
        Launch(*map(median, zip(*launches, strict=True))) for launches in zip(*rounds, strict=True)
    )
    for program, figure in zip(SCREENS, figures, strict=True):
        yield Row(
            program.name, "ms", figure.shown, bare.shown, times=1.5 if program in TABLES else 2
        )
        yield Row(f"{program.name} CPU", "ms", figure.cpu, bare.cpu)


def first_frame(program: Program) -> Launch:
    with started(program) as terminal:
        shown, changed = "", terminal.began
        while program.ready not in shown:
            chunks = terminal.listen(0.15)
            if not chunks:
                raise TimeoutError(f"{program.name} never showed {program.ready!r}:\n{shown}")
            for chunk in chunks:
                terminal.paint(chunk)
                if (text := terminal.text()) != shown:
                    shown, changed = text, chunk.at
        return Launch((changed - terminal.began) * 1000, cpu_time(terminal.pid))
