"""The most memory that the arena takes for MahJong, `hard` against `normal`"""

import re
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.report import Row
from tests.tui.terminal.pty import PARLOUR


def run() -> Iterator[Row]:
    few, many = map(_peak, (10, 10_000))
    yield Row("10,000 games (peer: 10)", "MB", many, few, limit=150)


def _peak(games: int) -> float:
    """From /proc, since a child's own account of its peak starts at its parent's."""
    command = [*PARLOUR, "arena", "mahjong", "--players", "bot:hard,bot", "--games", str(games)]
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            status = Path(f"/proc/{process.pid}/status").read_text()
            peak = int(found[1]) if (found := re.search(r"VmHWM:\s+(\d+)", status)) else peak
            time.sleep(0.05)
    if process.returncode:
        raise RuntimeError("The arena failed.")
    return peak * 1024 / 1e6
