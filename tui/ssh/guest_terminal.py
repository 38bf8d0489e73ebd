"""One guest's terminal: an SSH channel joined to a process of their own, on a pty."""

import asyncio
import os
import signal
import socket
import sys
import termios
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import asyncssh
import msgspec

from parlour.core.game.errors import ParlourError, SetupError
from parlour.core.hub import limits
from parlour.core.hub import messages as say
from parlour.core.hub.guests import Guest
from parlour.core.hub.hub import Hub
from parlour.tui.terminal.abilities import abilities_of, is_dumb

# All that is taken of a client's environment, to choose the colours and the characters.
VARIABLES = "LC_ALL", "LC_CTYPE", "LANG", "COLORTERM", "NO_COLOR"
ANOTHER_NAME = "Choose a short, plain one, and connect with: ssh name@host"

_FROM_GUEST = msgspec.json.Decoder(say.FromGuest)
_GRACE = 3  # seconds for a process to end by itself
# For a process that died without doing so: mouse off, the first screen, the cursor back.
_RESTORE = b"\x1b[0m\x1b[?1000l\x1b[?1003l\x1b[?1006l\x1b[?1015l\x1b[?1004l\x1b[?2004l\x1b[<u"
_RESTORE += b"\x1b[?7h\x1b[?1049l\x1b[?25h"


class Venue(NamedTuple):
    hub: Hub
    folder: Path  # for crash reports
    sessions: set["Session"]


async def _next_message(reader: asyncio.StreamReader) -> say.FromGuest | None:
    """None once the process has ended, or has said something too long or senseless."""
    try:
        message: say.FromGuest = _FROM_GUEST.decode(await reader.readline())
    except (OSError, ValueError, msgspec.DecodeError):
        return None
    return message


class Session(asyncssh.SSHServerSession[bytes]):
    """A command or a subsystem is refused, as asyncssh does unless told otherwise."""

    def __init__(
        self, venue: Venue, new_guest: Callable[[Callable[[say.FromHub], None]], Guest]
    ) -> None:
        self._venue = venue
        self._guest = new_guest(self._send)
        self._loop = asyncio.get_running_loop()
        self._master: int | None = None
        self._process: asyncio.subprocess.Process | None = None
        self._hub_end: asyncio.StreamWriter | None = None
        self._unread: asyncio.TimerHandle | None = None
        self._farewell = ""
        self._ending = False
        self.task: asyncio.Task[None] | None = None

    @property
    def is_playing(self) -> bool:
        return self.task is not None and not self.task.done()

    # What the client asks for

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan
        self._ssh = chan.get_connection()  # which a channel forgets when it closes
        chan.set_write_buffer_limits(limits.UNREAD_BYTES)

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        return True

    def shell_requested(self) -> bool:
        return self.task is None

    def session_started(self) -> None:
        self._venue.sessions.add(self)
        self.task = self._loop.create_task(self._host())

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._master is not None:
            widest, tallest = limits.WINDOW
            termios.tcsetwinsize(self._master, (min(height, tallest), min(width, widest)))
            self._signal(signal.SIGWINCH)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self._master is not None:
            with suppress(OSError):  # what the pty has no room for is dropped
                os.write(self._master, data)

    def eof_received(self) -> bool:
        self.dismiss()
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self.dismiss()

    def pause_writing(self) -> None:
        if self._master is not None and not self._ending:
            self._loop.remove_reader(self._master)
            self._unread = self._loop.call_later(limits.UNREAD_SECONDS, self._ssh.abort)

    def resume_writing(self) -> None:
        if self._unread:
            self._unread.cancel()
            self._unread = None
            if self._master is not None:
                self._loop.add_reader(self._master, self._relay)

    # The guest's process

    def dismiss(self, farewell: str = "") -> None:
        self._farewell = self._farewell or farewell
        self._loop.call_soon(self._venue.hub.depart, self._guest)
        if not self._ending:
            self._ending = True
            self._signal(signal.SIGTERM)
            self._loop.call_later(_GRACE, self._signal, signal.SIGKILL)

    async def _host(self) -> None:
        status = 1
        try:
            if is_dumb(self._channel.get_terminal_type()):
                raise ParlourError("Playing needs a terminal. Connect with ssh -t.")
            status = await self._run_process()
        except SetupError as error:  # the hub has refused the name
            self._farewell = f"{error} {ANOTHER_NAME}"
        except ParlourError as error:
            self._farewell = str(error)
        except OSError:
            self._farewell = "The server has no room for another guest."
        finally:
            self._venue.hub.depart(self._guest)
            self._venue.sessions.discard(self)
            self._close(status)

    async def _run_process(self) -> int:
        ours, theirs = socket.socketpair()
        with theirs:
            reader, self._hub_end = await asyncio.open_connection(
                sock=ours, limit=limits.MESSAGE_BYTES
            )
            self._venue.hub.arrive(self._guest)
            self._process = await self._spawn(theirs.fileno())
        if self._ending:
            self._signal(signal.SIGKILL)
        try:
            while (message := await _next_message(reader)) is not None:
                self._venue.hub.hear(self._guest, message)
        finally:
            self._venue.hub.depart(self._guest)
            self._loop.call_later(_GRACE, self._signal, signal.SIGKILL)
            status = await self._process.wait()
        while self._relay():
            pass
        if status < 0:
            self._write(_RESTORE)
            self._farewell = self._farewell or "Your screen has stopped. Connect again to go on."
        return int(status != 0)

    def _abilities(self) -> tuple[str, bool]:
        """The client's variables are only read here. None of them reaches the process."""
        term = self._channel.get_terminal_type() or ""
        return abilities_of({"LANG": "UTF-8", **self._channel.get_environment(), "TERM": term})

    async def _spawn(self, hub_socket: int) -> asyncio.subprocess.Process:
        depth, ascii_only = self._abilities()
        self._master, slave = os.openpty()
        try:
            os.set_blocking(self._master, False)
            self.terminal_size_changed(*self._channel.get_terminal_size())
            self._loop.add_reader(self._master, self._relay)
            return await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "parlour.tui.ssh.guest", str(hub_socket)),
                *(depth, "ascii" if ascii_only else "any", str(self._venue.folder)),
                stdin=slave,
                stdout=slave,
                stderr=slave,
                pass_fds=[hub_socket],
                env={
                    "LANG": "C.UTF-8",
                    **{k: v for k, v in os.environ.items() if k.startswith(("PYTHON", "LD_"))},
                },
                cwd="/",
                start_new_session=True,
            )
        finally:
            os.close(slave)

    def _relay(self) -> bool:
        """Pass on what the process has painted, and say whether there was any."""
        if self._master is None:
            return False
        try:
            data = os.read(self._master, 1 << 16)
        except BlockingIOError:
            return False
        except OSError:  # the process has ended
            data = b""
        if not data:
            self._loop.remove_reader(self._master)
        self._write(data)
        return bool(data)

    def _write(self, data: bytes) -> None:
        with suppress(OSError):
            self._channel.write(data)

    def _send(self, message: say.FromHub) -> None:
        if isinstance(message, say.Farewell):
            self.dismiss(message.reason)
        elif self._hub_end and not self._ending and not self._hub_end.is_closing():
            self._hub_end.write(message.line())
            if self._hub_end.transport.get_write_buffer_size() > limits.BACKLOG_BYTES:
                self.dismiss("Your screen fell too far behind. Connect again to go on.")

    def _signal(self, number: int) -> None:
        if self._process and self._process.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self._process.pid, number)

    def _close(self, status: int) -> None:
        self._ending = True
        if self._unread:
            self._unread.cancel()
        if self._master is not None:
            self._loop.remove_reader(self._master)
            os.close(self._master)
            self._master = None
        if self._hub_end:
            self._hub_end.close()
        if self._farewell:
            _, ascii_only = self._abilities()
            self._write(
                f"{self._farewell}\r\n".encode("ascii" if ascii_only else "utf-8", "replace")
            )
        with suppress(OSError):
            self._channel.exit(status)
        self._loop.call_later(_GRACE, self._ssh.abort)
