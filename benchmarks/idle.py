"""Waiting for a person: bytes sent, and CPU time in each second (peer: the bare app)"""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.programs import BARE, SCREENS, waiting
from benchmarks.report import Row

SECONDS = 5
# The peer polls its input ten times a second. Copies of it show the noise.
COPIES = 4


def run() -> Iterator[Row]:
    with waiting([*SCREENS, *[BARE] * COPIES]) as terminals:
        before = [(len(terminal.output), cpu_time(terminal.pid)) for terminal in terminals]
        time.sleep(SECONDS)
        after = [cpu_time(terminal.pid) for terminal in terminals]
        spent = []
        for terminal, (sent, cpu), cpu_after in zip(terminals, before, after, strict=True):
            while terminal.read():
                pass
            spent.append((len(terminal.output) - sent, (cpu_after - cpu) / SECONDS))
    bare_sent, bare_cpu = zip(*spent[-COPIES:], strict=True)
    noise = max(bare_cpu) - min(bare_cpu)
    for program, (sent, cpu) in zip(SCREENS, spent[:-COPIES], strict=True):
        yield Row(f"{program.name} bytes", "B", sent, median(bare_sent), limit=0)
        yield Row(f"{program.name} CPU", "ms", cpu, median(bare_cpu), times=1, noise=noise)


def cpu_time(pid: int) -> float:
    """Milliseconds run by all threads. `stat` counts in ticks of 10 ms, which would show 0."""
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6
