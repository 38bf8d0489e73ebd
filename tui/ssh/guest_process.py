"""A guest's own process, as the server sees it: started on a terminal, and joined to the hub."""

import asyncio
import os
import signal
import socket
import sys
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import NamedTuple

import asyncssh
import msgspec

from parlour.core.game.phrases import Phrase
from parlour.core.hub import limits
from parlour.core.hub import messages as say
from parlour.core.hub.guests import Guest
from parlour.core.hub.hub import Hub
from parlour.core.play.clock import Clock
from parlour.tui.ssh.auth import Auth
from parlour.tui.ssh.guesses import CodeGuesser
from parlour.tui.terminal.abilities import Abilities
from parlour.tui.text.hosting import Dismissal

SECONDS_TO_END = 3  # for a process or a connection to end by itself
# What a killed process has left undone: turn the mouse off, and bring back screen and cursor.
RESTORE = b"\x1b[0m\x1b[?1000l\x1b[?1003l\x1b[?1006l\x1b[?1015l\x1b[?1004l\x1b[?2004l\x1b[<u"
RESTORE += b"\x1b[?7h\x1b[?1049l\x1b[?25h"

_FROM_GUEST: msgspec.json.Decoder[say.FromGuest] = msgspec.json.Decoder(say.FromGuest)


class ServerState(NamedTuple):
    """What all the connections of a running server share."""

    hub: Hub
    auth: Auth
    clock: Clock  # for every timer that a guest is held to
    folder: Path  # for crash reports
    connections: set[asyncssh.SSHServerConnection]
    terminals: set["GuestProcess"]


async def _next_message(reader: asyncio.StreamReader) -> say.FromGuest | None:
    """The next message, or None if the process has ended or is too long-winded or senseless."""
    try:
        return _FROM_GUEST.decode(await reader.readline())
    except (OSError, RecursionError, ValueError, msgspec.DecodeError):
        return None


class GuestProcess:
    """One guest's process. A subclass is a kind of terminal, whose `_run` calls `_play`."""

    def __init__(
        self,
        server: ServerState,
        name: str,
        key: str | None,
        guesser: CodeGuesser | None,
        invitation: str = "",
    ) -> None:
        self._server = server
        self._guesser = guesser  # None for the host, who can read the codes anyway
        self._guest = Guest(name, key, self._send, self._guessed_wrong, invitation=invitation)
        self._loop = asyncio.get_running_loop()
        self._process: asyncio.subprocess.Process | None = None
        self._to_process: asyncio.StreamWriter | None = None
        self._ending = False
        self.farewell: Phrase | None = None  # why the visit ends, unless the guest wished it
        self.task: asyncio.Task[None] | None = None

    def start(self) -> asyncio.Task[None]:
        self._server.terminals.add(self)
        self.task = self._loop.create_task(self._run())
        return self.task

    def dismiss(self, farewell: Phrase | None = None) -> None:
        """End the visit: ask the process to stop, and kill it if it does not."""
        self.farewell = self.farewell or farewell
        self._loop.call_soon(self._server.hub.depart, self._guest)
        if not self._ending:
            self._ending = True
            self._signal(signal.SIGTERM)
            self._kill_soon()

    async def _run(self) -> None:
        raise NotImplementedError

    def _last_words(self) -> list[Phrase]:
        """What is to stay in the terminal when the screen has gone."""
        raise NotImplementedError

    def _should_ask_colours(self) -> bool:
        """Whether the process is to ask its terminal if it has full colour."""
        raise NotImplementedError

    async def _play(self, abilities: Abilities, pty: AbstractContextManager[int | None]) -> int:
        """Run the process on that pty, or else on the server's own terminal, and give its status.

        Raises `SetupError` if the hub refuses the name.
        """
        ours, theirs = socket.socketpair()
        with theirs:
            reader, self._to_process = await asyncio.open_connection(
                sock=ours, limit=limits.MESSAGE_BYTES
            )
            self._server.hub.arrive(self._guest)
            with pty as terminal:
                self._process = await self._spawn(theirs.fileno(), abilities, terminal)
        if self._ending:
            self._signal(signal.SIGKILL)
        try:
            while (message := await _next_message(reader)) is not None:
                self._hear(message)
        finally:
            self._server.hub.depart(self._guest)
            if not self._to_process.is_closing():
                self._to_process.write(say.LastWords(self._last_words()).line())
                self._to_process.close()
            self._kill_soon()
            status = await self._process.wait()
        return status

    async def _spawn(
        self, hub_socket: int, abilities: Abilities, terminal: int | None
    ) -> asyncio.subprocess.Process:
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "parlour.tui.guest.main", str(hub_socket)),
            *(abilities.depth, "ascii" if abilities.ascii else "any"),
            *("ask" if self._should_ask_colours() else "known", str(self._server.folder)),
            stdin=terminal,
            stdout=terminal,
            stderr=terminal,
            pass_fds=[hub_socket],
            env={
                "LANG": "C.UTF-8",
                **{k: v for k, v in os.environ.items() if k.startswith(("PYTHON", "LD_"))},
            },
            cwd="/",
            start_new_session=terminal is not None,
        )

    def _hear(self, message: say.FromGuest) -> None:
        refusal = None
        if isinstance(message, say.Rejoin) and self._guesser:
            refusal = self._guesser.refusal(message.code)
        if refusal:
            self._send(say.Refused(refusal))
        else:
            self._server.hub.hear(self._guest, message)

    def _guessed_wrong(self) -> None:
        if self._guesser:
            self._guesser.guessed_wrong()

    def _send(self, message: say.FromHub) -> None:
        if isinstance(message, say.Farewell):
            self.dismiss(message.reason)
        elif self._to_process and not self._ending and not self._to_process.is_closing():
            self._to_process.write(message.line())
            if self._to_process.transport.get_write_buffer_size() > limits.BACKLOG_BYTES:
                self.dismiss(Dismissal.SCREEN_BEHIND())

    def _kill_soon(self) -> None:
        self._server.clock.after(SECONDS_TO_END, lambda: self._signal(signal.SIGKILL))

    def _signal(self, number: int) -> None:
        if self._process and self._process.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self._process.pid, number)

    def _leave(self) -> None:
        self._ending = True
        self._server.hub.depart(self._guest)
        self._guest.forget_connection()
        self._server.terminals.discard(self)
        if self._to_process:
            self._to_process.close()
