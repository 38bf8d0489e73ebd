"""Resident memory after the first frame (peer: the bare app)"""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.programs import BARE, SCREENS, waiting
from benchmarks.report import Row


def run() -> Iterator[Row]:
    with waiting([BARE, *SCREENS]) as terminals:
        bare, *figures = (resident(terminal.pid) for terminal in terminals)
    for program, figure in zip(SCREENS, figures, strict=True):
        yield Row(program.name, "MB", figure, bare, times=1.35)


def resident(pid: int, part: str = "VmRSS") -> float:
    """In MB. The part `RssAnon` leaves out the libraries, which processes share."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition(f"{part}:")[2].split()[0]) * 1024 / 1e6
