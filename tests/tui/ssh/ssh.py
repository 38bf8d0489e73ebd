"""A real server on loopback, and real SSH clients with a screen each."""

import asyncio
import re
import time
from contextlib import AsyncExitStack, suppress

import asyncssh
import pyte
from rich.cells import cell_len

from parlour.core.play.clock import RealClock
from parlour.tui.ssh.auth import Auth
from parlour.tui.ssh.server import listening
from parlour.tui.widgets.stroke import DOUBLED

HOST = "127.0.0.1"
PATIENCE = 30  # seconds: a busy machine can take ten to start a guest's process


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


async def until(condition, explain=lambda: ""):
    deadline = asyncio.get_running_loop().time() + PATIENCE
    while not condition():
        assert asyncio.get_running_loop().time() < deadline, explain()
        await asyncio.sleep(0.01)


class Client(asyncssh.SSHClientSession):
    def __init__(self):
        self.screen = pyte.Screen(80, 24)
        self.output, self.closed = b"", False
        self._typed_at = 0
        self._stream = pyte.ByteStream(self.screen)

    def connection_made(self, chan):
        self.channel, self.connection = chan, chan.get_connection()

    def data_received(self, data, datatype):
        self.output += data
        self._stream.feed(data)

    def connection_lost(self, exc):
        self.closed = True

    @property
    def title(self):
        """pyte's own would mistake the shape of the mouse pointer for one."""
        return re.findall(rb"\x1b\]2;(.*?)\a", self.output)[-1].decode()

    def row(self, y):
        return "".join(self.screen.buffer[y][x].data for x in range(80))

    def text(self):
        return "\n".join(map(self.row, range(24)))

    async def sees(self, text):
        await until(lambda: text in self.text(), lambda: f"No {text!r} in:\n{self.text()}")

    def types(self, keys):
        self._typed_at = time.monotonic()
        self.channel.write(keys.encode())

    def click(self, *buttons):
        """The first of these that is on the prompt line, if any is."""
        prompt = self.row(22)
        if button := next((button for button in buttons if button in prompt), None):
            x = cell_len(prompt[: prompt.rindex(button)]) + 3
            self.types(f"\x1b[<0;{x};23M\x1b[<0;{x};23m")

    async def chooses(self, button):
        await until(lambda: button in self.row(22), self.text)
        await asyncio.sleep(0.1)  # a click in the instant of painting counts as typed ahead
        await asyncio.sleep(self._typed_at + DOUBLED + 0.1 - time.monotonic())
        self.click(button)


class Parlour(AsyncExitStack):
    def __init__(self, store):
        super().__init__()
        self._store = store
        self.news = []

    async def start(self, **way_in):
        clock = RealClock()
        server = listening(self._store, Auth(clock, **way_in), HOST, 0, clock, self.news.append)
        self.port, self.fingerprint, self.state = await self.enter_async_context(server)
        self.hub = self.state.hub

    async def connect(self, name="ann", key=None, password="", port=None):
        """Unlike OpenSSH, this client tries nothing but keys if its password is None."""
        connection = await asyncssh.connect(
            HOST,
            port or self.port,
            username=name,
            password=password,
            client_keys=[key] if key else None,
            agent_path=None,
            config=None,
            known_hosts=None,
            gss_host=None,
            x509_trusted_certs=None,
            connect_timeout=PATIENCE,
        )
        self.callback(connection.abort)
        return connection

    async def shell(self, name="ann", key=None, port=None, password="", **asked):
        connection = await self.connect(name, key, password, port)
        asked = {"term_type": "xterm-256color", "term_size": (80, 24), **asked}
        return (await connection.create_session(Client, encoding=None, **asked))[1]

    async def guest(self, name="ann", key=None, port=None, **asked):
        client = await self.shell(name, key, port, **asked)
        await client.sees("Welcome")
        return client

    def terminal(self, name):
        return next(terminal for terminal in self.state.terminals if terminal._guest.name == name)

    async def slow_port(self, round_trip):
        """Another way to this server, on which everything is late."""

        async def carry(reader, writer):
            loop = asyncio.get_running_loop()
            with suppress(OSError):
                while data := await reader.read(1 << 16):
                    loop.call_later(round_trip / 2, writer.write, data)
            writer.close()

        async def relay(reader, writer):
            far_reader, far_writer = await asyncio.open_connection(HOST, self.port)
            with suppress(asyncio.CancelledError):
                await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))

        listener = await asyncio.start_server(relay, HOST, 0)
        self.callback(listener.close)
        return listener.sockets[0].getsockname()[1]
