"""The SSH server: its key, its socket, and an orderly end."""

import asyncio
import gc
import os
import signal
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import asyncssh

from parlour.core.game.errors import ParlourError
from parlour.core.game.phrases import Phrase
from parlour.core.hub import limits
from parlour.core.hub.hub import Hub
from parlour.core.hub.phrases import HubNotice
from parlour.core.play.clock import Clock
from parlour.core.play.listening_clock import ListeningClock
from parlour.core.play.workers import PooledClock
from parlour.core.store.crash_report import report
from parlour.core.store.home import write_whole
from parlour.core.store.store import Store
from parlour.tui.language import _
from parlour.tui.ssh.auth import Auth
from parlour.tui.ssh.connection import Login, MeteredConnection
from parlour.tui.ssh.guest_process import ServerState
from parlour.tui.ssh.guest_terminal import VARIABLES
from parlour.tui.text.hosting import CannotServe, HostWarning
from parlour.tui.text.phrases import worded


class Server(NamedTuple):
    """A server that is listening."""

    port: int
    fingerprint: str
    state: ServerState


def invitation(host: str, port: int) -> str:
    """The command that brings a friend to a server that listens there."""
    address = socket.gethostname() if host in ("0.0.0.0", "::") else host
    return f"ssh -p {port} NAME@{address}"


def host_key(folder: Path) -> asyncssh.SSHKey:
    """The server's own key. It is made once, and only the host may read it."""
    path = folder / "ssh_host_key"
    try:
        if not path.exists():
            key = asyncssh.generate_private_key("ssh-ed25519")
            write_whole(path, key.export_private_key(), 0o600)
        if path.stat().st_mode & 0o077:
            path.chmod(0o600)
        return asyncssh.read_private_key(path)
    except OSError as error:
        why = CannotServe.HOST_KEY_NOT_KEPT(path=str(path), cause=error.strerror)
    except ValueError:
        why = CannotServe.HOST_KEY_DAMAGED(path=str(path))
    raise ParlourError(why)


@asynccontextmanager
async def listening(
    store: Store,
    auth: Auth,
    host: str,
    port: int,
    clock: Clock,
    tell_host: Callable[[Phrase], object] = lambda news: None,
) -> AsyncIterator[Server]:
    """A hub behind an open port. At the end each guest is told why it stops."""
    key = host_key(store.home.data)
    clock = ListeningClock(clock)
    state = ServerState(Hub(store, clock, tell_host), auth, clock, store.home.data, set(), set())
    options = asyncssh.SSHServerConnectionOptions(
        config=None,
        server_factory=lambda: Login(state),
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
        login_timeout=0,  # `Login` has a timer of its own, which a stall does not run down
        # These are counted one by one, so the longest stall costs a guest only one.
        keepalive_interval=15,
        keepalive_count_max=3,
    )
    loop = asyncio.get_running_loop()
    try:
        listener = await loop.create_server(lambda: MeteredConnection(loop, options), host, port)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else None
        raise ParlourError(CannotServe.CANNOT_LISTEN(host=host, port=port, cause=cause)) from None
    try:
        yield Server(listener.sockets[0].getsockname()[1], key.get_fingerprint(), state)
    finally:
        listener.close()
        terminals = list(state.terminals)
        state.hub.stop()
        for terminal in terminals:
            terminal.dismiss(HubNotice.STOPPING())  # the hub has not met newcomers yet
        await asyncio.gather(*(t.task for t in terminals if t.task), return_exceptions=True)
        for connection in list(state.connections):
            connection.close()


@asynccontextmanager
async def running(
    store: Store,
    auth: Auth,
    host: str,
    port: int,
    tell_host: Callable[[Phrase], object],
    warn: Callable[[Phrase], object],
) -> AsyncIterator[Server]:
    """`listening`, with bots that think in other processes, and with crashes survived."""

    def survive(loop: object, context: dict[str, object]) -> None:
        if isinstance(error := context.get("exception"), BaseException):
            crash = report(error, store.home.data, "server-crash.txt")
            warn(HostWarning.CRASH_SURVIVED(report=crash))

    loop = asyncio.get_running_loop()
    usual_handler = loop.get_exception_handler()
    loop.set_exception_handler(survive)
    try:
        with closing(PooledClock()) as clock:
            async with listening(store, auth, host, port, clock, tell_host) as server:
                yield server
    finally:
        loop.set_exception_handler(usual_handler)


async def serve(
    store: Store,
    auth: Auth,
    host: str,
    port: int,
    tell: Callable[[str], object],
    warn: Callable[[Phrase], object],
) -> None:
    """Run a server and tell the host its news, until a signal asks it to stop."""

    def tell_news(news: Phrase) -> None:
        tell(f"{datetime.now():%Y-%m-%d %H:%M:%S}  {worded(news)}")

    stop = asyncio.Event()
    for number in signal.SIGHUP, signal.SIGINT, signal.SIGTERM:
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with running(store, auth, host, port, tell_news, warn) as server:
        tell(_("Parlour is open. Friends come in, each with their own name, by:"))
        tell(f"\n    {invitation(host, server.port)}\n")
        tell(_("The host key's fingerprint is {key}").format(key=server.fingerprint))
        tell(_("Ctrl+C stops it. Tables are kept."))
        # A closed connection is full of cycles, which Python would leave for hundreds of visits.
        gc.freeze()
        gc.set_threshold(700, 3, 3)
        await stop.wait()
