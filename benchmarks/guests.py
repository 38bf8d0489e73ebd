"""Guests over SSH on loopback, at 80x24 (peer: the bare app, on a pty of its own)"""

import asyncio
import os
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from statistics import mean, median, quantiles
from time import perf_counter
from typing import NamedTuple

import asyncssh

from benchmarks.memory import resident
from benchmarks.programs import BARE, waiting
from benchmarks.report import Row
from benchmarks.server import Server, cpu_seconds, serving
from benchmarks.visitor import AT_A_GAME, IN_THE_LOBBY, KINDS, SEATS, Habits, Visitor

GAMES = "hiji", "mahjong"
GUESTS = 90  # 22 full tables, and one with two bots
ARRIVING = 3  # tables at a time
SECONDS = 60
LAPS = 6
LAP_SECONDS = 60  # at most, for all the laps


class Memory(NamedTuple):
    resident: float
    private: float


def run() -> Iterator[Row]:
    yield from laps()
    yield from load()


def laps() -> list[Row]:
    """All that a guest is sent while four people each take a turn, with no cursor moves."""
    with serving() as server:
        return asyncio.run(_laps(server))


def load(count: int = GUESTS, seconds: float = SECONDS) -> list[Row]:
    with waiting([BARE]) as (bare,):
        peer = _memory(bare.pid)
    with serving() as server:
        return asyncio.run(_load(server, count, seconds, peer))


async def _laps(server: Server) -> list[Row]:
    # Both kinds of terminal sit at each table, so that they are sent the same game.
    guests = [Visitor(f"Guest{n}", true_colour=bool(n % 2)) for n in range(SEATS * len(GAMES))]
    async with _playing(server, guests) as tables:
        games = await asyncio.gather(*map(_lap, GAMES, tables))
    return [*(row for rows in games for row in rows), _errors("errors in the laps", server, guests)]


async def _lap(game: str, table: Sequence[Visitor]) -> list[Row]:
    def turns() -> int:
        return sum(guest.turns for guest in table)

    await asyncio.sleep(1)  # neither the deal nor the end of a game is part of a lap
    before = {guest: guest.received for guest in table}
    first = turns()
    deadline = perf_counter() + LAP_SECONDS
    while turns() - first < LAPS * SEATS and perf_counter() < deadline:
        if any(guest.sees_the_end for guest in table):
            break
        await asyncio.sleep(0.05)
    if not (done := (turns() - first) / SEATS):
        raise TimeoutError(f"Nobody took a turn at {game}.")
    rows = []
    for name, true_colour, limit in ("256 colours", False, 9_999), ("true colour", True, None):
        sent = mean(g.received - before[g] for g in table if g.true_colour == true_colour)
        rows.append(Row(f"{game} lap, {name}", "B", sent / done, 0, limit=limit))
    return rows


async def _load(server: Server, count: int, seconds: float, peer: Memory) -> list[Row]:
    guests = [Visitor(f"Guest{n}") for n in range(count)]
    async with _playing(server, guests) as tables:
        for guest in guests:
            guest.habits = Habits()
        await asyncio.sleep(3)  # for the last deal
        for guest in guests:
            guest.answers.clear()
            guest.overtaken = guest.turns = guest.lines = 0
        games = server.games_ended()
        cpu = await _cpu_over(seconds, server)
        memory = [_memory(pid) for pid in server.guests()]
        own_memory = resident(server.pid)
    largest = max(memory)
    return [
        Row(f"guests, at {len(tables)} tables", "", len(memory), 0),
        Row("turns", "", sum(guest.turns for guest in guests), 0),
        Row("lines of chat", "", sum(guest.lines for guest in guests), 0),
        Row("games that ended", "", server.games_ended() - games, 0),
        *_answers(guests),
        _errors("errors", server, guests),
        Row("guest's memory, median", "MB", median(m.resident for m in memory), peer.resident),
        Row("guest's memory, largest", "MB", largest.resident, peer.resident, times=1.4),
        Row("  without shared libraries", "MB", largest.private, peer.private),
        Row("server's memory", "MB", own_memory, 0),
        *cpu,
    ]


def _memory(pid: int) -> Memory:
    return Memory(resident(pid), resident(pid, "RssAnon"))


async def _cpu_over(seconds: float, server: Server) -> list[Row]:
    users = {
        "guests": server.guests(),
        "server": [server.pid, *server.bots()],
        "clients": [os.getpid()],
    }
    before = {name: cpu_seconds(pids) for name, pids in users.items()}
    await asyncio.sleep(seconds)
    return [
        Row(f"CPU a second, {name}", "ms", (cpu_seconds(pids) - before[name]) / seconds * 1000, 0)
        for name, pids in users.items()
    ]


def _answers(guests: Sequence[Visitor]) -> Iterator[Row]:
    answers = [answer for guest in guests for answer in guest.answers]
    times = [answer.milliseconds for answer in answers]
    yield Row("keys timed", "", len(times), 0)
    yield Row("keys overtaken by a turn", "", sum(guest.overtaken for guest in guests), 0)
    yield Row("answer median", "ms", median(times), 0)
    yield Row("answer 95th", "ms", quantiles(times, n=20)[-1], 0, limit=50)
    for kind in KINDS:
        times = [answer.milliseconds for answer in answers if answer.kind == kind]
        yield Row(f"  of {len(times):,} {kind} keys", "ms", quantiles(times, n=20)[-1], 0)


def _errors(name: str, server: Server, guests: Sequence[Visitor]) -> Row:
    return server.errors(name, [error for guest in guests for error in guest.errors])


@asynccontextmanager
async def _playing(server: Server, guests: list[Visitor]) -> AsyncIterator[list[list[Visitor]]]:
    """The first tables play while the rest arrive, so that the games are at different stages."""
    tables = [guests[first : first + SEATS] for first in range(0, len(guests), SEATS)]
    door = asyncio.Semaphore(ARRIVING)
    free_seats = asyncio.Lock()  # one table has them at a time, so that its friends find it
    stop = asyncio.Event()

    async def arrive(guest: Visitor) -> None:
        key = asyncssh.generate_private_key("ssh-ed25519")
        await connections.enter_async_context(guest.connected(server, key))
        await guest.see(IN_THE_LOBBY)

    async def gather(number: int, table: list[Visitor]) -> None:
        host, *friends = table
        async with door:
            await asyncio.gather(*map(arrive, table))
            await host.set_up(GAMES[number % len(GAMES)])
            async with free_seats:
                await host.open_table()
                await asyncio.gather(*(friend.join() for friend in friends))
                if len(table) < SEATS:
                    await host.begin_with_bots()
        if len(table) == SEATS:
            await asyncio.gather(*(guest.get_ready() for guest in table))
        for guest in table:
            await guest.see(AT_A_GAME)
            players.create_task(guest.play(stop))

    async with AsyncExitStack() as connections, asyncio.TaskGroup() as players:
        await asyncio.gather(*map(gather, range(len(tables)), tables))
        yield tables
        stop.set()
