"""The programs that are measured, and how each is started."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.stopwatch import Stopwatch
from tests.tui.terminal.pty import PARLOUR

Size = tuple[int, int]


class Program(NamedTuple):
    name: str
    command: Sequence[str]
    ready: str  # on the screen once it waits for a person
    home: Path | None = None  # an empty one, if none is given


BARE = Program("bare", [sys.executable, "-m", "benchmarks.bare"], "keys: 0")
LOBBY = Program("lobby", PARLOUR, "quit")
NO_DEAL = "--pace", "instant"  # so that the first frame is also the one that stays
# With these seeds the person moves first, so that nothing happens until a key is pressed.
TABLES = (
    Program("hiji", [*PARLOUR, "hiji", "--seed", "3", *NO_DEAL], "Your turn"),
    Program("mahjong", [*PARLOUR, "mahjong", "--seed", "1", *NO_DEAL], "Your turn"),
)
SCREENS = (LOBBY, *TABLES)


@contextmanager
def started(program: Program, size: Size = (80, 24)) -> Iterator[Stopwatch]:
    with TemporaryDirectory() as home:
        # An installed program has its bytecode, whatever the caller's environment says.
        env = {"PARLOUR_HOME": str(program.home or home), "PYTHONDONTWRITEBYTECODE": None}
        with Stopwatch(program.command, size, env) as terminal:
            yield terminal


@contextmanager
def waiting(programs: Sequence[Program], size: Size = (80, 24)) -> Iterator[list[Stopwatch]]:
    """All the programs at once, each at rest and waiting for a person."""
    with ExitStack() as stack:
        terminals = [stack.enter_context(started(program, size)) for program in programs]
        for program, terminal in zip(programs, terminals, strict=True):
            terminal.wait_for(program.ready)
            terminal.settle(0.2)
        yield terminals
