"""A key of HIJI, to its paint or in CPU time, in a long game or a big hand (peer: a usual one)"""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.idle import cpu_time
from benchmarks.programs import Program, waiting
from benchmarks.report import Row
from parlour.core.game.chance import Chance
from parlour.core.hiji.cards import DECK
from parlour.core.records import record
from tests.tui.terminal.pty import PARLOUR

USUAL_MOVES = 60
SAMPLES = 30
TARGETS = 5000, 500  # of a long match and a usual one


def run() -> Iterator[Row]:
    yield from _moves()
    yield from _going_back()


def _moves() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        positions = _long(USUAL_MOVES), _long(10 * USUAL_MOVES), _holding(7), _holding(60)
        programs = []
        for number, text in enumerate(positions):
            path = Path(folder, f"{number}.jsonl")
            path.write_text(text, "utf-8")
            programs.append(Program("", [*PARLOUR, "open", str(path), "--pace", "instant"], "quit"))
        times: list[list[float]] = [[] for _ in programs]
        with waiting(programs) as terminals:
            for _ in range(SAMPLES):
                for terminal, taken in zip(terminals, times, strict=True):
                    pressed = perf_counter()
                    terminal.press("d")
                    taken.append((terminal.listen(0.04)[-1].at - pressed) * 1000)
                    terminal.press("u")  # so that every sample is of the same position
                    terminal.listen(0.1)
    usual, long, seven, sixty = map(median, times)
    yield Row(f"move {10 * USUAL_MOVES} (peer: {USUAL_MOVES})", "ms", long, usual, times=1.2)
    yield Row("60 cards (peer: 7)", "ms", sixty, seven, times=1.2)


def _going_back() -> Iterator[Row]:
    """Each key is pressed again and again, from the end of the match."""
    with TemporaryDirectory() as folder:
        paths = [Path(folder, f"{target}.jsonl") for target in TARGETS]
        for path, target in zip(paths, TARGETS, strict=True):
            path.write_text(_nearly_over(target), "utf-8")
        for name, command, key in ("step back", "replay", "left"), ("undo", "open", "u"):
            programs = [
                Program("", [*PARLOUR, command, str(path), "--pace", "instant"], "quit")
                for path in paths
            ]
            with waiting(programs) as terminals:
                for terminal in terminals if command == "replay" else ():
                    terminal.wait_for("Review c", timeout=60)  # the coach has finished
                    terminal.press("end")
                    terminal.settle()
                before = [cpu_time(terminal.pid) for terminal in terminals]
                for _ in range(SAMPLES):
                    for terminal in terminals:
                        terminal.time(key, quiet=0.1)
                long, usual = (
                    (cpu_time(terminal.pid) - spent) / SAMPLES
                    for terminal, spent in zip(terminals, before, strict=True)
                )
            yield Row(f"{name} CPU, {TARGETS[0]} ({TARGETS[1]})", "ms", long, usual, times=1.2)


def _nearly_over(target: int) -> str:
    """A match, stopped before the person's last move."""
    table = record.load(_header(rules={"target": target}).encode())
    while not table.over:
        seat = next(iter(table.prompts))
        table.play(seat, table.bot_move(seat))
    table.undo()
    return record.write(table)


def _header(**more: object) -> str:
    return json.dumps({"format": 1, "game": "hiji", "players": ["Ann", "bot"], **more})


def _long(moves: int) -> str:
    """A match, stopped at the person's first ordinary turn with seven cards after so many moves."""
    table = record.load(_header(rules={"target": 5000}).encode())
    while True:
        board = table.board(0)
        dealt = any(isinstance(event, table.header.game.dealt) for event in table.steps[-1].events)
        plain = not (dealt or board.calling or board.drawn or board.owed) and len(board.hand) == 7
        if len(table.steps) > moves and 0 in table.prompts and plain:
            return record.write(table)
        seat = next(iter(table.prompts))
        table.play(seat, table.bot_move(seat))


def _holding(cards: int) -> str:
    deck = Chance("length").shuffled(card for card in DECK if card not in ("R3", "R4"))
    hands = [" ".join(deck[:cards]), " ".join(deck[-7:])]
    return _header(setup={"hands": hands, "top": "R3", "pile": "R4"})
