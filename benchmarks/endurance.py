"""The most memory that one process takes over 10,000 MahJong games in the arena"""

import os
import subprocess
from collections.abc import Iterator

from benchmarks.report import Row
from tests.terminal.pty import PARLOUR


def run() -> Iterator[Row]:
    few, many = map(_peak, (10, 10_000))
    yield Row("10,000 games (peer: 10)", "MB", many, few, limit=150)


def _peak(games: int) -> float:
    command = [*PARLOUR, "arena", "mahjong", "--players", "bot,bot", "--games", str(games)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    if status:
        raise RuntimeError("The arena failed.")
    return usage.ru_maxrss * 1024 / 1e6
