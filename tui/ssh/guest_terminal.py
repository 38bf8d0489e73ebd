"""One guest's terminal: an SSH channel joined to a process of their own, on a pty."""

import os
import signal
import termios
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import asyncssh

from parlour.core.game.errors import SetupError
from parlour.core.game.phrases import Phrase
from parlour.core.hub import limits
from parlour.core.hub.messages import CRASH_STATUS
from parlour.core.play.clock import Timer
from parlour.tui.ssh.guesses import CodeGuesser
from parlour.tui.ssh.guest_process import RESTORE, SECONDS_TO_END, GuestProcess, ServerState
from parlour.tui.terminal.abilities import Abilities, abilities_of, is_dumb, worth_asking
from parlour.tui.text.hosting import Dismissal
from parlour.tui.text.phrases import worded

# All that is taken of a client's environment, to choose the colours and the characters.
VARIABLES = "LC_ALL", "LC_CTYPE", "LANG", "COLORTERM", "NO_COLOR"


class GuestTerminal(GuestProcess, asyncssh.SSHServerSession[bytes]):
    """An SSH session that plays. asyncssh grants it a pty, and no command or subsystem."""

    def __init__(
        self, server: ServerState, name: str, key: str | None, guesser: CodeGuesser
    ) -> None:
        super().__init__(server, name, key, guesser)
        self._pty: int | None = None
        self._unread_timer: Timer | None = None
        self._owes_last_words = True  # unless the process has shown them, in the guest's language

    # What the client asks for

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan
        self._ssh = chan.get_connection()  # a channel forgets its connection when it closes
        chan.set_write_buffer_limits(limits.UNREAD_BYTES)

    def shell_requested(self) -> bool:
        return self.task is None

    def session_started(self) -> None:
        self.start()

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
            self._unread_timer = self._server.clock.after(limits.UNREAD_SECONDS, self._ssh.abort)

    def resume_writing(self) -> None:
        if self._unread_timer:
            self._unread_timer.cancel()
            self._unread_timer = None
            if self._pty is not None:
                self._loop.add_reader(self._pty, self._relay)

    # The guest's process

    async def _run(self) -> None:
        status = 1
        try:
            if is_dumb(self._channel.get_terminal_type()):
                self.farewell = Dismissal.DUMB_TERMINAL()
            else:
                status = await self._play_on_a_pty()
        except SetupError as error:  # the hub has refused the name
            self.farewell = Dismissal.NAME_REFUSED(why=error.phrase)
        except OSError:
            self.farewell = Dismissal.NO_PROCESS()
        finally:
            self._leave()
            self._close(status)
        # OpenSSH drops what it has not yet shown if the connection ends before the channel has.
        await self._channel.wait_closed()

    @contextmanager
    def _new_pty(self) -> Iterator[int]:
        """A new pty's end for the process, which is closed here once the process has it."""
        self._pty, child_end = os.openpty()
        try:
            os.set_blocking(self._pty, False)
            self.terminal_size_changed(*self._channel.get_terminal_size())
            self._loop.add_reader(self._pty, self._relay)
            yield child_end
        finally:
            os.close(child_end)

    async def _play_on_a_pty(self) -> int:
        status = await self._play(self._abilities(), self._new_pty())
        while self._relay():
            pass
        self._owes_last_words = status not in (0, CRASH_STATUS)
        if status < 0:
            self._write(RESTORE)
            self.farewell = self.farewell or Dismissal.SCREEN_STOPPED()
        return int(status != 0)

    def _last_words(self) -> list[Phrase]:
        return [*filter(None, [self.farewell]), *self._guest.parting]

    def _abilities(self) -> Abilities:
        """What the client's terminal can show. None of its variables reaches the process."""
        return abilities_of(self._environment())

    def _should_ask_colours(self) -> bool:
        return worth_asking(self._environment())

    def _environment(self) -> dict[str, str]:
        term = self._channel.get_terminal_type() or ""
        return {"LANG": "UTF-8", **self._channel.get_environment(), "TERM": term}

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

    def _close(self, status: int) -> None:
        if self._unread_timer:
            self._unread_timer.cancel()
        if self._pty is not None:
            self._loop.remove_reader(self._pty)
            os.close(self._pty)
            self._pty = None
        encoding = "ascii" if self._abilities().ascii else "utf-8"
        for phrase in self._last_words() if self._owes_last_words else ():
            self._write(f"{worded(phrase)}\r\n".encode(encoding, "replace"))
        with suppress(OSError):
            self._channel.exit(status)
        self._server.clock.after(SECONDS_TO_END, self._ssh.abort)
