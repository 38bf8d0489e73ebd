"""A guest's terminal over SSH: it presses a key, and times the answer on the screen."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from time import perf_counter

import asyncssh

from benchmarks.screen import Screen
from benchmarks.server import HOST, Server
from tests.tui.terminal.pty import KEYS

SIZE = 80, 24
PATIENCE = 60.0  # for a screen, while other guests' processes start
UNANSWERED = 10.0


class Terminal(asyncssh.SSHClientSession[bytes]):
    def __init__(self, name: str, true_colour: bool = False) -> None:
        self.name = name
        self.true_colour = true_colour
        self.screen = Screen(*SIZE)
        self.received = 0
        self.errors: list[str] = []
        self._staying = True
        self._awaited: tuple[Callable[[], bool], asyncio.Future[float]] | None = None

    @asynccontextmanager
    async def connected(self, server: Server, key: asyncssh.SSHKey | None) -> AsyncIterator[None]:
        """The line drops at the end, unless the guest has quit."""
        host_key = asyncssh.read_private_key(server.home / "ssh_host_key").convert_to_public()
        self._connection = await asyncssh.connect(
            HOST,
            server.port,
            username=self.name,
            client_keys=[key] if key else None,
            password="",
            known_hosts=([host_key], [], []),
            config=None,
            agent_path=None,
            compression_algs=["none"],  # as OpenSSH's ssh has it
            connect_timeout=PATIENCE,
        )
        try:
            self._channel, _ = await self._connection.create_session(
                lambda: self,
                term_type="xterm-256color",
                term_size=SIZE,
                env={"COLORTERM": "truecolor"} if self.true_colour else {},
                encoding=None,
            )
            yield
        finally:
            self.drop()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._staying:
            self.errors.append(f"{self.name} was disconnected:\n{self.screen}")

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        now = perf_counter()
        self.received += len(data)
        self.screen.feed(data)
        if self._awaited:
            condition, arrival = self._awaited
            if not arrival.done() and condition():
                arrival.set_result(now)

    def press(self, key: str) -> None:
        self._channel.write(KEYS.get(key, key).encode())

    async def time(self, key: str, answered: Callable[[], bool]) -> float | None:
        """Milliseconds from the key to the bytes that answer it. No answer is an error."""
        pressed = perf_counter()
        self.press(key)
        if at := await self._wait(answered, UNANSWERED):
            return (at - pressed) * 1000
        self.errors.append(f"{self.name} had no answer to {key!r}:\n{self.screen}")
        return None

    async def shows(self, *texts: str, within: float) -> bool:
        """Whether any of them is on the screen, now or soon."""

        def shown() -> bool:
            return any(text in self.screen for text in texts)

        return shown() or bool(await self._wait(shown, within))

    async def see(self, *texts: str) -> None:
        if not await self.shows(*texts, within=PATIENCE):
            raise TimeoutError(f"{self.name} never saw {' or '.join(texts)}:\n{self.screen}")

    def drop(self) -> None:
        self._staying = False
        self._connection.abort()

    async def quit(self) -> None:
        self._staying = False
        self.press("q")
        await asyncio.wait_for(self._channel.wait_closed(), PATIENCE)

    async def _wait(self, condition: Callable[[], bool], seconds: float) -> float | None:
        """When the screen came to meet it, if it did."""
        arrival: asyncio.Future[float] = asyncio.get_running_loop().create_future()
        self._awaited = condition, arrival
        with suppress(TimeoutError):
            return await asyncio.wait_for(arrival, seconds)
        return None
