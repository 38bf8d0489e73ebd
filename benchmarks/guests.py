"""Guests over SSH on loopback, at 80x24 (peer: the bare app, on a pty of its own)"""

import asyncio
import os
import re
import subprocess
import sys
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import asyncssh

from benchmarks.memory import resident
from benchmarks.programs import BARE, waiting
from benchmarks.report import Row
from benchmarks.visitor import PATIENCE, SIZE, Visitor
from tests.tui.terminal.pty import PARLOUR

GAMES = "hiji", "mahjong"
SEATS = 4
GUESTS = 50  # twelve full tables, and one with two bots
SECONDS = 20
LAPS = 4
LAP_SECONDS = 60  # at most, for all the laps


class Server(NamedTuple):
    pid: int
    port: int
    home: Path


def run() -> Iterator[Row]:
    yield from laps()
    yield from load()


def laps() -> list[Row]:
    """All that a guest is sent while four people each take a turn, with no cursor moves."""
    with _server() as server:
        return asyncio.run(_laps(server))


def load(count: int = GUESTS) -> list[Row]:
    with waiting([BARE]) as (bare,):
        peer = resident(bare.pid)
    with _server() as server:
        return asyncio.run(_load(server, count, peer))


async def _laps(server: Server) -> list[Row]:
    # Both kinds of terminal sit at each table, so that they are sent the same game.
    guests = [Visitor(f"Guest{n}", true_colour=bool(n % 2)) for n in range(SEATS * len(GAMES))]
    async with _seated(server, guests) as tables:
        games = await asyncio.gather(*map(_lap, GAMES, tables))
        errors = _errors("errors in the laps", server, guests)
    return [*(row for rows in games for row in rows), errors]


async def _lap(game: str, table: Sequence[Visitor]) -> list[Row]:
    def turns() -> int:
        return sum(guest.turns for guest in table)

    await asyncio.sleep(2)  # the deal is no part of a lap
    before, first = {guest: guest.received for guest in table}, turns()
    stop, deadline = asyncio.Event(), perf_counter() + LAP_SECONDS
    playing = asyncio.gather(*(guest.play(stop, browsing=False) for guest in table))
    while turns() - first < LAPS * SEATS and perf_counter() < deadline and not playing.done():
        await asyncio.sleep(0.05)
    if not (done := (turns() - first) / SEATS):
        raise TimeoutError(f"Nobody took a turn at {game}.")
    rows = []
    for name, true_colour, limit in ("256 colours", False, 9_999), ("true colour", True, None):
        sent = mean(g.received - before[g] for g in table if g.true_colour == true_colour)
        rows.append(Row(f"{game} lap, {name}", "B", sent / done, 0, limit=limit))
    stop.set()
    await playing
    return rows


async def _load(server: Server, count: int, peer: float) -> list[Row]:
    guests = [Visitor(f"Guest{n}", true_colour=False) for n in range(count)]
    async with _seated(server, guests) as tables:
        await asyncio.sleep(2)  # for the deals
        stop = asyncio.Event()
        asyncio.get_running_loop().call_later(SECONDS, stop.set)
        await asyncio.gather(*(guest.play(stop, browsing=True) for guest in guests))
        memory = [resident(pid) for pid in _children(server.pid)]
        times = [time for guest in guests for time in guest.answers]
        return [
            Row(f"keys, {count} guests, {len(tables)} tables", "", len(times), 0),
            Row("turns", "", sum(guest.turns for guest in guests), 0),
            Row("answer median", "ms", median(times), 0),
            Row("answer 95th", "ms", quantiles(times, n=20)[-1], 0, limit=50),
            _errors("errors", server, guests),
            Row("guest's memory, median", "MB", median(memory), peer),
            Row("guest's memory, largest", "MB", max(memory), peer, times=1.4),
            Row("server's memory", "MB", resident(server.pid), 0),
        ]


@contextmanager
def _server() -> Iterator[Server]:
    with TemporaryDirectory() as home:
        # An installed program has its bytecode, whatever the caller's environment says.
        env = os.environ | {"PARLOUR_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
        command = [*PARLOUR, "serve", "--host", "127.0.0.1", "--port", "0"]
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as process:
            try:
                ports = (re.search(r"ssh -p (\d+)", line) for line in process.stdout or ())
                if not (port := next(filter(None, ports), None)):
                    raise RuntimeError("The server did not start.")
                yield Server(process.pid, int(port[1]), Path(home))
            finally:
                process.terminate()
                try:
                    process.wait(PATIENCE)
                finally:
                    process.kill()


@asynccontextmanager
async def _seated(server: Server, guests: list[Visitor]) -> AsyncIterator[list[list[Visitor]]]:
    """All the games begin together, so that nobody's time runs out while the rest arrive."""
    tables = [guests[first : first + SEATS] for first in range(0, len(guests), SEATS)]
    async with AsyncExitStack() as stack:
        for table in tables:
            await asyncio.gather(*(_connect(server, guest, stack) for guest in table))
        for number, (host, *_) in enumerate(tables):
            await host.press("n")
            await host.see("set up a table")
            if GAMES[number % len(GAMES)] == "mahjong":
                await host.press("up", "right")
                await host.see("MahJong  set up")
            await host.press("enter")
            await host.see("Waiting for")
        # A cursor stays on its table, so all choose before the first game shifts the list.
        await asyncio.gather(*(_choose(table, number) for number, table in enumerate(tables)))
        await asyncio.gather(*map(_begin, tables))
        yield tables


async def _connect(server: Server, guest: Visitor, stack: AsyncExitStack) -> None:
    host_key = asyncssh.read_private_key(server.home / "ssh_host_key").convert_to_public()
    connection = await stack.enter_async_context(
        asyncssh.connect(
            "127.0.0.1",
            server.port,
            username=guest.name,
            client_keys=[asyncssh.generate_private_key("ssh-ed25519")],
            known_hosts=([host_key], [], []),
            config=None,
            agent_path=None,
            compression_algs=["none"],  # as OpenSSH's ssh has it
            connect_timeout=PATIENCE,
        )
    )
    await connection.create_session(
        lambda: guest,
        term_type="xterm-256color",
        term_size=SIZE,
        env={"COLORTERM": "truecolor"} if guest.true_colour else {},
        encoding=None,
    )
    await guest.see("Welcome")


async def _choose(table: list[Visitor], number: int) -> None:
    for guest in table[1:]:
        await guest.press(*["down"] * number)
        game = "HIJI   " if GAMES[number % len(GAMES)] == "hiji" else "MahJong"
        await guest.see(f"{game}  {table[0].name} ", under_cursor=True)


async def _begin(table: list[Visitor]) -> None:
    host, *friends = table
    for guest in friends:
        await guest.press("enter")
    if len(table) < SEATS:
        await host.see(f"Waiting for {SEATS - len(table)} more")
        await host.press("b")
    for guest in table:
        await guest.see("rejoin code")


def _errors(name: str, server: Server, guests: list[Visitor]) -> Row:
    """Keys with no answer, lost connections and crash reports."""
    errors = [error for guest in guests for error in guest.errors]
    errors += (report.read_text() for report in server.home.glob("*crash.txt"))
    for error in errors:
        print(error, file=sys.stderr)
    return Row(name, "", len(errors), 0, limit=0)


def _children(pid: int) -> list[int]:
    return [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]
