"""A move, from the key to the last byte, median (peers: the bare app, Parlour saving nothing)"""

import sys
import time
from collections.abc import Iterator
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
SEEDS = 1, 2, 1, 2, 1, 2  # again and again, since a machine is slower in some minutes than others
MOVES = 25  # too few to reach a countdown, which never stops painting
QUIET = 0.05  # three of these part one Enter from the next, so that it does not count as held


class Times(NamedTuple):
    """The milliseconds that one key takes in each program."""

    saved: float
    unsaved: float
    bare: float
    saved_cpu: float
    bare_cpu: float


def run() -> Iterator[Row]:
    for game in PLAYERS:
        moves = [times for seed in SEEDS for times in _moves(game, seed)]
        saved, unsaved, bare, cpu, bare_cpu = map(median, zip(*moves, strict=True))
        yield Row(game, "ms", saved, bare, times=4)
        yield Row(f"{game} CPU", "ms", cpu, bare_cpu)
        added = median(times.saved - times.unsaved for times in moves)
        yield Row(f"{game}, added by saving", "ms", added, unsaved, limit=max(unsaved / 10, 2))


def _moves(game: str, seed: int) -> Iterator[Times]:
    table = [game, "--players", PLAYERS[game], "--seed", str(seed), "--pace", "instant"]
    programs = [Program(game, [*command, *table], "Pass to") for command in (PARLOUR, UNSAVED)]
    with waiting([*programs, BARE]) as terminals:
        saving, peer = terminals[:2]
        moves = 0
        while moves < MOVES:
            if saving.find("Pass to"):
                _lift_curtain(saving, peer)
            (saved, cpu), (unsaved, _), (bare, bare_cpu) = map(_enter, terminals)
            for terminal in saving, peer:
                terminal.settle(0.01)
            if saving.text() != peer.text():
                raise RuntimeError(f"The two games have parted:\n{saving.text()}\n{peer.text()}")
            if not saving.find("Colour for"):
                moves += 1
                yield Times(saved, unsaved, bare, cpu, bare_cpu)


def _lift_curtain(*terminals: Stopwatch) -> None:
    """By a click, since an Enter so soon after another would be taken for a slip."""
    time.sleep(HANDOVER)
    for terminal in terminals:
        terminal.click(*terminal.wait_for("Show my hand"))
    for terminal in terminals:
        terminal.settle(3 * QUIET)


def _enter(terminal: Stopwatch) -> tuple[float, float]:
    """On the clock, and in CPU time."""
    spent = cpu_time(terminal.pid)
    return terminal.time("enter", QUIET), cpu_time(terminal.pid) - spent
