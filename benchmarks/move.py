"""A move, from the key to the last byte, median (peers: the bare app, Parlour saving nothing)"""

import sys
import time
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from benchmarks.idle import cpu_time
from benchmarks.programs import BARE, Program, waiting
from benchmarks.report import Row
from benchmarks.stopwatch import Stopwatch
from parlour.tui.widgets.stroke import HANDOVER
from tests.tui.terminal.pty import PARLOUR

UNSAVED = [sys.executable, "-m", "benchmarks.unsaved"]
# People only, so that a key makes one move and no bot's thinking pads the time.
PLAYERS = {"hiji": "Ann,Bo,Cy,Di,Ed,Flo", "mahjong": "Ann,Bo,Cy,Di"}
SEEDS = 1, 2
MOVES = 25  # too few to reach a countdown, which never stops painting
QUIET = 0.05  # three of these part one Enter from the next, so that it does not count as held


class Time(NamedTuple):
    """The milliseconds that one key takes."""

    shown: float
    cpu: float


def run() -> Iterator[Row]:
    for game in PLAYERS:
        moves = [each for seed in SEEDS for each in times(game, seed, [PARLOUR, UNSAVED])]
        saved, unsaved, bare = (
            Time(*map(median, zip(*series, strict=True))) for series in zip(*moves, strict=True)
        )
        yield Row(game, "ms", saved.shown, bare.shown, times=4)
        yield Row(f"{game} CPU", "ms", saved.cpu, bare.cpu)
        added = median(saving.shown - other.shown for saving, other, _ in moves)
        limit = max(unsaved.shown / 10, 2)
        yield Row(f"{game}, added by saving", "ms", added, unsaved.shown, limit=limit)


def times(game: str, seed: int, commands: Sequence[Sequence[str]]) -> Iterator[list[Time]]:
    """Each move's time in each of these builds of Parlour, and last a key's in the bare app."""
    table = [game, "--players", PLAYERS[game], "--seed", str(seed), "--pace", "instant"]
    programs = [Program(game, [*command, *table], "Pass to") for command in commands]
    with waiting([*programs, BARE]) as terminals:
        first, *others = tables = terminals[:-1]
        moves = 0
        while moves < MOVES:
            if first.find("Pass to"):
                _lift_curtain(*tables)
            taken = [_enter(terminal) for terminal in terminals]
            for terminal in tables:
                terminal.settle(0.01)
            if parted := [other for other in others if _prompt(other) != _prompt(first)]:
                raise RuntimeError(f"The games have parted:\n{first.text()}\n{parted[0].text()}")
            if not first.find("Colour for"):
                moves += 1
                yield taken


def _prompt(terminal: Stopwatch) -> str:
    """It says who is asked what, whichever build has painted the rest."""
    return terminal.screen.display[-2]


def _lift_curtain(*terminals: Stopwatch) -> None:
    """By a click, since an Enter so soon after another would be taken for a slip."""
    time.sleep(HANDOVER)
    for terminal in terminals:
        terminal.click(*terminal.wait_for("Show my hand"))
    for terminal in terminals:
        terminal.settle(3 * QUIET)


def _enter(terminal: Stopwatch) -> Time:
    spent = cpu_time(terminal.pid)
    return Time(terminal.time("enter", QUIET), cpu_time(terminal.pid) - spent)
