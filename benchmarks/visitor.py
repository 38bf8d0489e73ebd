"""A guest over SSH who plays without emulating a terminal, so that fifty cost little CPU."""

import asyncio
import random
import re
from collections.abc import Iterator
from itertools import chain, cycle
from time import perf_counter

import asyncssh
import pyte

from parlour.styles.palette import FELT
from tests.tui.terminal.pty import KEYS

SIZE = 80, 24
PATIENCE = 60.0  # for a screen, while fifty processes start
UNANSWERED = 5.0

GOLD = [shade.removeprefix("#") for shade in FELT["gold"]]  # the row under a list's cursor
TITLE = re.compile(rb"\x1b\][02];([^\x07\x1b]*)")
# Other people's moves and the time limit paint too, so not every byte is an answer.
CURSOR = re.compile("━▲".encode())
FOOT = re.compile(rb"\x1b\[2[0-4];\d+H")  # the foot of the hand, and the prompt


class Visitor(asyncssh.SSHClientSession[bytes]):
    def __init__(self, name: str, true_colour: bool) -> None:
        self.name, self.true_colour = name, true_colour
        self.received = 0
        self.turns = 0  # a claim that is refused is none
        self.answers: list[float] = []  # in milliseconds
        self.errors: list[str] = []
        self._random = random.Random(name)
        self._screen = pyte.Screen(*SIZE)
        self._stream = pyte.ByteStream(self._screen)
        self._unseen = bytearray()
        self._asked: float | None = None  # since when the table has waited for this guest
        self._counted = False
        self._over = False
        self._awaited: tuple[re.Pattern[bytes], asyncio.Future[float | None]] | None = None

    def connection_made(self, chan: asyncssh.SSHClientChannel[bytes]) -> None:
        self._channel = chan

    def connection_lost(self, exc: Exception | None) -> None:
        self.errors.append(f"{self.name} was disconnected.")
        self._over = True

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        now = perf_counter()
        self.received += len(data)
        self._unseen += data
        if self._awaited and self._awaited[0].search(data):
            self._answer(now)
        for title in TITLE.findall(data):
            self._asked = now if title.startswith(b"Your turn") else None
            self._counted = False
            if self._asked:  # the prompt that follows would pass for the answer to a key
                self._answer(None)
        if self._asked and not self._counted and b"Your turn," in data:
            self.turns, self._counted = self.turns + 1, True
        if b"Another game" in data or b" wins" in data or b"You win" in data:
            self._over = True
            self._answer(None)

    async def see(self, text: str, *, under_cursor: bool = False) -> None:
        """Only here is the terminal emulated, and nothing is timed meanwhile."""
        deadline = perf_counter() + PATIENCE
        while True:
            self._stream.feed(bytes(self._unseen))
            self._unseen.clear()
            rows = self._screen.display
            screen = "\n".join(rows)
            if under_cursor:
                rows = [row for y, row in enumerate(rows) if self._screen.buffer[y][2].bg in GOLD]
            if any(text in row for row in rows):
                return
            while not self._unseen:
                if self.errors or perf_counter() > deadline:
                    raise TimeoutError(f"{self.name} never saw {text!r}:\n{screen}")
                await asyncio.sleep(0.05)

    async def press(self, *keys: str) -> None:
        for key in keys:
            await asyncio.sleep(0.15)  # any sooner, and the same key counts as held down
            self._write(key)

    async def play(self, stop: asyncio.Event, browsing: bool) -> None:
        """A key a second. One who is `browsing` also looks through their hand between moves."""
        idle, turn = cycle(["right", "left"]), None
        keys: Iterator[str] = iter(())
        await asyncio.sleep(self._random.random())  # people do not press in step
        while True:
            await asyncio.sleep(self._random.uniform(0.7, 1.3))
            if self._asked:  # a prompt must be on the screen before a key can answer it
                await asyncio.sleep(self._asked + 0.7 - perf_counter())
            if stop.is_set() or self._over:
                return
            if self._asked:
                if turn != self._asked:
                    turn, keys = self._asked, _keys_of_a_turn(browsing)
                await self._time(next(keys), FOOT)
            elif browsing:
                await self._time(next(idle), CURSOR)

    async def _time(self, key: str, answer: re.Pattern[bytes]) -> None:
        arrival = asyncio.get_running_loop().create_future()
        self._awaited = answer, arrival
        pressed = perf_counter()
        self._write(key)
        try:
            if at := await asyncio.wait_for(arrival, UNANSWERED):
                self.answers.append((at - pressed) * 1000)
        except TimeoutError:
            self.errors.append(f"{self.name} had no answer to {key!r}.")

    def _answer(self, at: float | None) -> None:
        if self._awaited and not self._awaited[1].done():
            self._awaited[1].set_result(at)
        self._awaited = None

    def _write(self, key: str) -> None:
        self._channel.write(KEYS.get(key, key).encode())


def _keys_of_a_turn(browsing: bool) -> Iterator[str]:
    """Enter answers every prompt, unless the cursor has strayed to a card that does not fit."""
    looks = ["right", "left"] if browsing else []
    return chain(looks, ["enter"] * 3, cycle(["right", "enter"]))
