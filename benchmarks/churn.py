"""Guests coming and going over SSH (peer: the same server, once it has settled)"""

import asyncio
import random
from collections.abc import Iterator, Sequence
from itertools import count
from statistics import mean
from time import perf_counter
from typing import NamedTuple

import asyncssh

from benchmarks.memory import resident
from benchmarks.report import Row
from benchmarks.server import Server, serving
from benchmarks.visitor import AT_A_GAME, IN_THE_LOBBY, Habits, Visitor

MINUTES = 20
STRETCHES = 10  # the first two are for settling
PAIRS = 4  # of guests, at a time
REGULARS = 12
TABLES = ("hiji", 2), ("hiji", 2), ("hiji", 3), ("mahjong", 4)  # bots take the other seats
STAY_SECONDS = 10, 70
BRISK = Habits(key_every=0.3, chat_every=20, browses=False)


class Person(NamedTuple):
    name: str
    key: asyncssh.SSHKey | None


class Sample(NamedTuple):
    memory: float
    bots_memory: float
    open_files: int


def run(minutes: float = MINUTES) -> Iterator[Row]:
    with serving() as server:
        yield from asyncio.run(_churn(server, minutes * 60))


async def _churn(server: Server, seconds: float) -> list[Row]:
    await asyncio.sleep(2)
    files_at_first = server.open_files()
    crowd = Crowd(server, perf_counter() + seconds)
    samples, *_ = await asyncio.gather(
        _watch(server, seconds), *(crowd.come_and_go() for _ in range(PAIRS))
    )
    await asyncio.sleep(5)  # for the last guests' processes to end
    size = len(samples) // STRETCHES
    stretches = [_mean(samples[n * size : (n + 1) * size]) for n in range(STRETCHES)]
    settled, last = stretches[2], stretches[-1]
    rows = []
    for number, stretch in enumerate(stretches, 1):
        minute = number * seconds / STRETCHES / 60
        name = f"to minute {minute:.3g}, {stretch.open_files} files open"
        rows.append(Row(name, "MB", stretch.memory, settled.memory))
    return [
        *rows,
        Row("server's memory at last", "MB", last.memory, settled.memory, times=1.05),
        Row("its bots' processes", "MB", last.bots_memory, settled.bots_memory),
        Row("files open, with all gone", "", server.open_files(), files_at_first, times=1.5),
        Row("guests' processes left", "", len(server.guests()), 0, limit=0),
        Row("visits", "", crowd.visits, 0),
        Row("games that ended", "", server.games_ended(), 0),
        server.errors("errors", crowd.errors),
    ]


async def _watch(server: Server, seconds: float) -> list[Sample]:
    samples = []
    for _ in range(round(seconds)):
        await asyncio.sleep(1)
        bots_memory = sum(map(resident, server.bots()))
        samples.append(Sample(resident(server.pid), bots_memory, server.open_files()))
    return samples


def _mean(samples: Sequence[Sample]) -> Sample:
    memory, bots_memory, open_files = map(mean, zip(*samples, strict=True))
    return Sample(memory, bots_memory, round(open_files))


class Crowd:
    """Half are regulars, who return with their keys. Of the strangers, some have no key."""

    def __init__(self, server: Server, closing_time: float) -> None:
        self.visits = 0
        self.errors: list[str] = []
        self._server = server
        self._closing_time = closing_time
        self._random = random.Random(1)
        self._strangers = count()
        self._at_home = [Person(f"Regular{n}", _new_key()) for n in range(REGULARS)]
        self._free_seats = asyncio.Lock()  # one table has them at a time

    async def come_and_go(self) -> None:
        while perf_counter() < self._closing_time:
            people = self._next_person(), self._next_person()
            guests = [Visitor(person.name) for person in people]
            try:
                await self._visit(people, guests)
            except TimeoutError as error:
                self.errors.append(str(error))
            self.errors += (error for guest in guests for error in guest.errors)
            self.visits += len(guests)
            self._at_home += (person for person in people if person.name.startswith("Regular"))

    def _next_person(self) -> Person:
        if self._random.random() < 0.5:
            return self._at_home.pop(0)
        key = _new_key() if self._random.random() < 0.7 else None
        return Person(f"Guest{next(self._strangers)}", key)

    async def _visit(self, people: Sequence[Person], guests: Sequence[Visitor]) -> None:
        host, friend = guests
        async with (
            host.connected(self._server, people[0].key),
            friend.connected(self._server, people[1].key),
        ):
            await asyncio.gather(*map(self._reach_lobby, guests))
            await friend.say("anyone for a game?")
            await host.set_up(*self._random.choice(TABLES))
            async with self._free_seats:
                await host.open_table()
                await friend.join()
                await host.begin_with_bots()
            await asyncio.gather(*map(self._stay, guests))

    async def _reach_lobby(self, guest: Visitor) -> None:
        """A regular may find an old seat waiting, and plays there a little."""
        await guest.see(IN_THE_LOBBY, AT_A_GAME)
        if await guest.shows(AT_A_GAME, "your seat waits", within=2):
            await guest.see(AT_A_GAME)
            await self._play(guest, 5)
            await guest.go_to_lobby()

    async def _stay(self, guest: Visitor) -> None:
        await self._play(guest, self._random.uniform(*STAY_SECONDS))
        match self._random.choice(["drops", "quits", "leaves by the lobby"]):
            case "drops":
                guest.drop()
            case "quits":
                await guest.quit()
            case _:
                await guest.go_to_lobby()
                await guest.quit()

    async def _play(self, guest: Visitor, seconds: float) -> None:
        stop = asyncio.Event()
        asyncio.get_running_loop().call_later(seconds, stop.set)
        guest.habits = BRISK
        await guest.play(stop)


def _new_key() -> asyncssh.SSHKey:
    return asyncssh.generate_private_key("ssh-ed25519")
