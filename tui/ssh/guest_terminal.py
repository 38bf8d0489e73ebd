"""One guest's terminal: an SSH channel joined to a process of their own, on a pty."""

import asyncio
import os
import signal
import socket
import sys
import termios
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import asyncssh
import msgspec

from parlour.core.game.errors import SetupError
from parlour.core.hub import limits
from parlour.core.hub import messages as say
from parlour.core.hub.guests import Guest
from parlour.core.hub.hub import Hub
from parlour.tui.ssh.auth import Auth
from parlour.tui.terminal.abilities import abilities_of, is_dumb
from parlour.tui.text import hosting as text
from parlour.tui.text.phrases import worded

# All that is taken of a client's environment, to choose the colours and the characters.
VARIABLES = "LC_ALL", "LC_CTYPE", "LANG", "COLORTERM", "NO_COLOR"

_FROM_GUEST: msgspec.json.Decoder[say.FromGuest] = msgspec.json.Decoder(say.FromGuest)
_SECONDS_TO_END = 3  # for a process or a connection to end by itself
# What a killed process has left undone: turn the mouse off, and bring back screen and cursor.
_RESTORE = b"\x1b[0m\x1b[?1000l\x1b[?1003l\x1b[?1006l\x1b[?1015l\x1b[?1004l\x1b[?2004l\x1b[<u"
_RESTORE += b"\x1b[?7h\x1b[?1049l\x1b[?25h"


class ServerState(NamedTuple):
    hub: Hub
    auth: Auth
    folder: Path  # for crash reports
    connections: set[asyncssh.SSHServerConnection]
    terminals: set["GuestTerminal"]


async def _next_message(reader: asyncio.StreamReader) -> say.FromGuest | None:
    """None once the process has ended, or has said something too long or senseless."""
    try:
        return _FROM_GUEST.decode(await reader.readline())
    except (OSError, ValueError, msgspec.DecodeError):
        return None


class GuestTerminal(asyncssh.SSHServerSession[bytes]):
    """Unless told otherwise, asyncssh grants a pty and refuses a command or a subsystem."""

    def __init__(
        self, server: ServerState, name: str, key: str | None, guessed_wrong: Callable[[], object]
    ) -> None:
        self._server = server
        self._guest = Guest(name, key, self._send, guessed_wrong)
        self._loop = asyncio.get_running_loop()
        self._pty: int | None = None
        self._process: asyncio.subprocess.Process | None = None
        self._to_process: asyncio.StreamWriter | None = None
        self._unread_timer: asyncio.TimerHandle | None = None
        self._farewell = ""
        self._ending = False
        self.task: asyncio.Task[None] | None = None

    # What the client asks for

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan
        self._ssh = chan.get_connection()  # a channel forgets its connection when it closes
        chan.set_write_buffer_limits(limits.UNREAD_BYTES)

    def shell_requested(self) -> bool:
        return self.task is None

    def session_started(self) -> None:
        self._server.terminals.add(self)
        self.task = self._loop.create_task(self._run())

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._pty is not None:
            widest, tallest = limits.WINDOW
            termios.tcsetwinsize(self._pty, (min(height, tallest), min(width, widest)))
            self._signal(signal.SIGWINCH)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self._pty is not None:
            with suppress(OSError):  # what does not fit in the pty is dropped
                os.write(self._pty, data)

    def eof_received(self) -> bool:
        self.dismiss()
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self.dismiss()

    def pause_writing(self) -> None:
        if self._pty is not None and not self._ending:
            self._loop.remove_reader(self._pty)
            self._unread_timer = self._loop.call_later(limits.UNREAD_SECONDS, self._ssh.abort)

    def resume_writing(self) -> None:
        if self._unread_timer:
            self._unread_timer.cancel()
            self._unread_timer = None
            if self._pty is not None:
                self._loop.add_reader(self._pty, self._relay)

    # The guest's process

    def dismiss(self, farewell: str = "") -> None:
        self._farewell = self._farewell or farewell
        self._loop.call_soon(self._server.hub.depart, self._guest)
        if not self._ending:
            self._ending = True
            self._signal(signal.SIGTERM)
            self._loop.call_later(_SECONDS_TO_END, self._signal, signal.SIGKILL)

    async def _run(self) -> None:
        status = 1
        try:
            if is_dumb(self._channel.get_terminal_type()):
                self._farewell = text.NEEDS_TERMINAL
            else:
                status = await self._run_process()
        except SetupError as error:  # the hub has refused the name
            self._farewell = text.ANOTHER_NAME.format(why=worded(error))
        except OSError:
            self._farewell = text.NO_PROCESS
        finally:
            self._server.hub.depart(self._guest)
            self._server.terminals.discard(self)
            self._close(status)
        # OpenSSH drops what it has not yet shown if the connection ends before the channel has.
        await self._channel.wait_closed()

    async def _run_process(self) -> int:
        ours, theirs = socket.socketpair()
        with theirs:
            reader, self._to_process = await asyncio.open_connection(
                sock=ours, limit=limits.MESSAGE_BYTES
            )
            self._server.hub.arrive(self._guest)
            self._process = await self._spawn(theirs.fileno())
        if self._ending:
            self._signal(signal.SIGKILL)
        try:
            while (message := await _next_message(reader)) is not None:
                self._server.hub.hear(self._guest, message)
        finally:
            self._server.hub.depart(self._guest)
            self._loop.call_later(_SECONDS_TO_END, self._signal, signal.SIGKILL)
            status = await self._process.wait()
        while self._relay():
            pass
        if status < 0:
            self._write(_RESTORE)
            self._farewell = self._farewell or text.SCREEN_STOPPED
        return int(status != 0)

    def _abilities(self) -> tuple[str, bool]:
        """The client's variables are only read here. None of them reaches the process."""
        term = self._channel.get_terminal_type() or ""
        return abilities_of({"LANG": "UTF-8", **self._channel.get_environment(), "TERM": term})

    async def _spawn(self, hub_socket: int) -> asyncio.subprocess.Process:
        depth, ascii_only = self._abilities()
        self._pty, child_end = os.openpty()
        try:
            os.set_blocking(self._pty, False)
            self.terminal_size_changed(*self._channel.get_terminal_size())
            self._loop.add_reader(self._pty, self._relay)
            return await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "parlour.tui.ssh.guest", str(hub_socket)),
                *(depth, "ascii" if ascii_only else "any", str(self._server.folder)),
                stdin=child_end,
                stdout=child_end,
                stderr=child_end,
                pass_fds=[hub_socket],
                env={
                    "LANG": "C.UTF-8",
                    **{k: v for k, v in os.environ.items() if k.startswith(("PYTHON", "LD_"))},
                },
                cwd="/",
                start_new_session=True,
            )
        finally:
            os.close(child_end)

    def _relay(self) -> bool:
        """Pass on what the process has painted, and say whether there was any."""
        if self._pty is None:
            return False
        try:
            data = os.read(self._pty, 1 << 16)
        except BlockingIOError:
            return False
        except OSError:  # the process has ended
            data = b""
        if not data:
            self._loop.remove_reader(self._pty)
        self._write(data)
        return bool(data)

    def _write(self, data: bytes) -> None:
        with suppress(OSError):
            self._channel.write(data)

    def _send(self, message: say.FromHub) -> None:
        if isinstance(message, say.Farewell):
            self.dismiss(worded(message.reason))
        elif self._to_process and not self._ending and not self._to_process.is_closing():
            self._to_process.write(message.line())
            if self._to_process.transport.get_write_buffer_size() > limits.BACKLOG_BYTES:
                self.dismiss(text.SCREEN_BEHIND)

    def _signal(self, number: int) -> None:
        if self._process and self._process.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self._process.pid, number)

    def _close(self, status: int) -> None:
        self._ending = True
        if self._unread_timer:
            self._unread_timer.cancel()
        if self._pty is not None:
            self._loop.remove_reader(self._pty)
            os.close(self._pty)
            self._pty = None
        if self._to_process:
            self._to_process.close()
        if self._farewell:
            _, ascii_only = self._abilities()
            encoding = "ascii" if ascii_only else "utf-8"
            self._write(f"{self._farewell}\r\n".encode(encoding, "replace"))
        with suppress(OSError):
            self._channel.exit(status)
        self._loop.call_later(_SECONDS_TO_END, self._ssh.abort)
