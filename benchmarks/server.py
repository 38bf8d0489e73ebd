"""`parlour serve` on loopback in a home of its own, and what its processes hold."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.report import Row
from tests.tui.terminal.pty import PARLOUR

HOST = "127.0.0.1"
PATIENCE = 30.0


class Server(NamedTuple):
    pid: int
    port: int
    home: Path

    def guests(self) -> list[int]:
        """The process of each."""
        return self._children(b"parlour.tui.guest.main")

    def bots(self) -> list[int]:
        """The processes that they think in."""
        return self._children(b"spawn_main")

    def open_files(self) -> int:
        return len(list(Path(f"/proc/{self.pid}/fd").iterdir()))

    def errors(self, name: str, seen_by_guests: Sequence[str]) -> Row:
        """With the crash reports. Each is printed."""
        errors = [*seen_by_guests, *(path.read_text() for path in self.home.glob("*crash.txt"))]
        for error in errors:
            print(error, file=sys.stderr)
        return Row(name, "", len(errors), 0, limit=0)

    def games_ended(self) -> int:
        return len(re.findall(" wins at | with no winner", (self.home / "news").read_text()))

    def _children(self, in_command: bytes) -> list[int]:
        found = []
        for child in Path(f"/proc/{self.pid}/task/{self.pid}/children").read_text().split():
            with suppress(OSError):  # it has just ended
                if in_command in Path(f"/proc/{child}/cmdline").read_bytes():
                    found.append(int(child))
        return found


@contextmanager
def serving() -> Iterator[Server]:
    with TemporaryDirectory() as home, Path(home, "news").open("w") as news:
        # An installed program has its bytecode, whatever the caller's environment says.
        env = os.environ | {"PARLOUR_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
        command = [*PARLOUR, "serve", "--host", HOST, "--port", "0"]
        with subprocess.Popen(command, env=env, stdout=news) as process:
            try:
                yield Server(process.pid, _port(Path(news.name)), Path(home))
            finally:
                process.terminate()
                try:
                    process.wait(PATIENCE)
                finally:
                    process.kill()


def cpu_seconds(pids: Sequence[int]) -> float:
    """In all, since they started."""
    fields = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids)
    return sum(int(each[11]) + int(each[12]) for each in fields) / os.sysconf("SC_CLK_TCK")


def _port(news: Path) -> int:
    deadline = time.monotonic() + PATIENCE
    while not (port := re.search(r"ssh -p (\d+)", news.read_text())):
        if time.monotonic() > deadline:
            raise TimeoutError("The server did not start.")
        time.sleep(0.1)
    return int(port[1])
