"""The SSH server: its key, its socket, and an orderly end."""

import asyncio
import os
import signal
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, NamedTuple

import asyncssh

from parlour.core.game.errors import ParlourError
from parlour.core.hub import limits
from parlour.core.hub.hub import STOPPING, Hub
from parlour.core.play.clock import Clock, RealClock
from parlour.core.store.crash_report import report
from parlour.core.store.home import shown
from parlour.core.store.store import Store
from parlour.tui.ssh.auth import Auth
from parlour.tui.ssh.connection import Connection
from parlour.tui.ssh.guest_terminal import VARIABLES, Venue
from parlour.tui.ssh.metered import MeteredConnection
from parlour.tui.text.phrases import worded
from parlour.tui.text.words import printable


class Serving(NamedTuple):
    port: int
    fingerprint: str
    venue: Venue


def host_key(folder: Path) -> asyncssh.SSHKey:
    """Made once, and readable only by the host."""
    path = folder / "ssh_host_key"
    try:
        if not path.exists():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            fresh = folder / f".ssh_host_key.{os.getpid()}"
            fresh.touch(0o600)
            fresh.write_bytes(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
            fresh.replace(path)
        if path.stat().st_mode & 0o077:
            path.chmod(0o600)
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise ParlourError(
            f"Cannot keep the host key in {shown(path)}: {error.strerror}."
        ) from None
    except ValueError:
        raise ParlourError(
            f"{shown(path)} is no private key. Remove it to have a new one made."
        ) from None


@asynccontextmanager
async def serving(
    store: Store, auth: Auth, host: str, port: int, clock: Clock
) -> AsyncIterator[Serving]:
    key = host_key(store.home.data)
    venue = Venue(Hub(store, clock), store.home.data, set())
    connections: set[asyncssh.SSHServerConnection] = set()
    options = asyncssh.SSHServerConnectionOptions(
        config=None,
        server_factory=lambda: Connection(auth, venue, connections),
        server_host_keys=[key],
        encoding=None,
        line_editor=False,
        agent_forwarding=False,
        x11_forwarding=False,
        gss_host=None,
        # Compression makes much of a few bytes, so these two bound what is kept of them.
        accept_env=VARIABLES,
        window=limits.OPENING_BYTES,
        max_auth_tries=None,  # a friend's agent may offer many keys before the right one
        login_timeout=limits.LOGIN_SECONDS,
        keepalive_interval=15,
        keepalive_count_max=3,
    )
    loop = asyncio.get_running_loop()
    try:
        listener = await loop.create_server(lambda: MeteredConnection(loop, options), host, port)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else "No such address"
        raise ParlourError(f"Cannot listen on {printable(host)} port {port}: {cause}.") from None
    try:
        yield Serving(listener.sockets[0].getsockname()[1], key.get_fingerprint(), venue)
    finally:
        listener.close()
        sessions = list(venue.sessions)
        venue.hub.stop()
        for session in sessions:
            session.dismiss(STOPPING)  # the hub has not met those who are just arriving
        await asyncio.gather(*(s.task for s in sessions if s.task), return_exceptions=True)
        for connection in list(connections):
            connection.close()


async def serve(
    store: Store, auth: Auth, host: str, port: int, tell: Callable[[str], object]
) -> None:
    """Until a signal asks it to stop."""
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in signal.SIGHUP, signal.SIGINT, signal.SIGTERM:
        loop.add_signal_handler(number, stop.set)

    def survive(_: object, context: dict[str, Any]) -> None:
        if error := context.get("exception"):
            store.warn(
                f"{worded(report(error, store.home.data, 'server-crash.txt'))} The rest goes on."
            )

    loop.set_exception_handler(survive)
    async with serving(store, auth, host, port, RealClock()) as server:
        address = socket.gethostname() if host in ("0.0.0.0", "::") else host
        tell(
            "Parlour is open. Friends come in, each with their own name, by:\n\n"
            f"    ssh -p {server.port} NAME@{address}\n"
        )
        tell(
            f"The host key's fingerprint is {server.fingerprint}\nCtrl+C stops it. Tables are kept."
        )
        await stop.wait()
