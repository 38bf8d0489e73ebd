"""A move, from the key to the last byte of its paint, median (peer: Parlour saving nothing)"""

import sys
from collections.abc import Iterator
from statistics import median

from benchmarks.programs import Program, waiting
from benchmarks.report import Row
from tests.tui.terminal.pty import PARLOUR

UNSAVED = [sys.executable, "-m", "benchmarks.unsaved"]
# People only, so that a key makes one move and no bot's thinking pads the time.
PLAYERS = {"hiji": "Ann,Bo,Cy,Di,Ed,Flo", "mahjong": "Ann,Bo,Cy,Di"}
SEEDS = 1, 2
MOVES = 25  # too few to reach a countdown, which never stops painting
QUIET = 0.06  # two of these part one Enter from the next, so that it does not count as held


def run() -> Iterator[Row]:
    for game in PLAYERS:
        pairs = [pair for seed in SEEDS for pair in _moves(game, seed)]
        saved, unsaved = map(median, zip(*pairs, strict=True))
        yield Row(game, "ms", saved, unsaved)
        added = median(one - other for one, other in pairs)
        yield Row(f"{game} added", "ms", added, unsaved, limit=max(unsaved / 10, 2))


def _moves(game: str, seed: int) -> Iterator[tuple[float, float]]:
    """The milliseconds that each move takes, with saving and without."""
    table = [game, "--players", PLAYERS[game], "--seed", str(seed), "--pace", "instant"]
    programs = [Program(game, [*command, *table], "Pass to") for command in (PARLOUR, UNSAVED)]
    with waiting(programs) as (saving, peer):
        moves = 0
        while moves < MOVES:
            lifting = saving.find("Pass to")
            times = saving.time("enter", QUIET), peer.time("enter", QUIET)
            for terminal in saving, peer:
                terminal.settle(0.01)
            if saving.text() != peer.text():
                raise RuntimeError(f"The two games have parted:\n{saving.text()}\n{peer.text()}")
            if not lifting and not saving.find("Colour for"):
                moves += 1
                yield times
