"""Runs a program in a real pseudo-terminal and shows its screen, for tests and measurements."""

import contextlib
import fcntl
import os
import select
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path

import pyte

PATIENCE = 30.0  # seconds: a busy machine can take ten to start the program
PARLOUR = [str(Path(sys.executable).with_name("parlour"))]

KEYS = {
    "enter": "\r",
    "escape": "\x1b",
    "space": " ",
    "tab": "\t",
    "backspace": "\x7f",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "home": "\x1b[H",
    "end": "\x1b[F",
    "pageup": "\x1b[5~",
    "pagedown": "\x1b[6~",
    "shift+right": "\x1b[1;2C",
    "shift+left": "\x1b[1;2D",
    "ctrl+c": "\x03",
}

# Whatever the caller's own terminal says about itself must not describe this one.
INHERITED = ("COLUMNS", "LINES", "NO_COLOR", "FORCE_COLOR", "TERM_PROGRAM", "LC_ALL", "LC_CTYPE")
INHERITED += "SSH_TTY", "TMUX", "STY"
ENVIRONMENT = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}


class Terminal:
    """A running program. Sizes are (columns, rows), and cells count from (0, 0).

    `env` is laid over the caller's environment, and a value of None unsets a variable.
    """

    def __init__(self, command, size=(80, 24), env=None):
        self.screen = pyte.Screen(*size)
        self.output = b""
        self._stream = pyte.ByteStream(self.screen)
        self._ended = False
        self._master, slave = os.openpty()
        self._set_size(size)
        self._first_modes = termios.tcgetattr(self._master)
        variables = os.environ | dict.fromkeys(INHERITED) | ENVIRONMENT | (env or {})
        try:
            self._process = subprocess.Popen(
                command,
                stdin=slave,
                stdout=slave,
                stderr=slave,
                env={name: value for name, value in variables.items() if value is not None},
                start_new_session=True,
                # Only a controlling terminal sends SIGWINCH and SIGHUP.
                preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
            )
        except OSError:
            self.hang_up()
            raise
        finally:
            os.close(slave)
        self.pid = self._process.pid

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._process.kill()
        self.hang_up()
        self._process.wait()

    def send(self, data):
        data = data.encode() if isinstance(data, str) else data
        while data:
            data = data[os.write(self._master, data) :]

    def press(self, key):
        """Press one character, or a key that KEYS names."""
        self.send(key if len(key) == 1 else KEYS[key])

    def point(self, x, y):
        self.send(f"\x1b[<35;{x + 1};{y + 1}M")

    def click(self, x, y):
        """Press and release the left button, without pointing first."""
        self.send(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    def text(self):
        return "\n".join("".join(self._cells(y)) for y in range(self.screen.lines))

    def find(self, text):
        """The cell (x, y) where the text first begins, or None."""
        for y in range(self.screen.lines):
            cells = self._cells(y)
            if (index := "".join(cells).find(text)) >= 0:
                return [x for x, cell in enumerate(cells) for _ in cell][index], y
        return None

    def read(self, timeout=0.0):
        """Paint and give the next bytes to arrive, or b"" if none do in time."""
        if self._ended or not select.select([self._master], [], [], max(timeout, 0))[0]:
            return b""
        data = b""
        # Linux reports the end of a pty as an error.
        with contextlib.suppress(OSError):
            data = os.read(self._master, 1 << 16)
        self._ended = not data
        self.output += data
        self._stream.feed(data)
        return data

    def wait_for(self, text, timeout=PATIENCE):
        """Read until the text is on the screen, and give its cell."""
        deadline = time.monotonic() + timeout
        while (cell := self.find(text)) is None:
            left = deadline - time.monotonic()
            if left < 0 or not self.read(left):
                raise TimeoutError(f"{text!r} did not appear:\n{self.text()}")
        return cell

    def settle(self, quiet=0.1, timeout=PATIENCE):
        """Read until nothing has arrived for `quiet` seconds."""
        deadline = time.monotonic() + timeout
        while self.read(quiet):
            if time.monotonic() > deadline:
                raise TimeoutError(f"The screen never came to rest:\n{self.text()}")

    def resize(self, size):
        self.screen.resize(lines=size[1], columns=size[0])
        self._set_size(size)

    def modes_are_restored(self):
        """Whether echo, line editing and the rest are as they were before the program ran."""
        return termios.tcgetattr(self._master) == self._first_modes

    def hang_up(self):
        """Close the terminal, as closing its window does."""
        self._ended = True
        if self._master is not None:
            os.close(self._master)
            self._master = None

    def wait(self, timeout=PATIENCE):
        """Read to the end and give the exit status, which is negative for a signal."""
        deadline = time.monotonic() + timeout
        while (left := deadline - time.monotonic()) > 0 and self.read(left):
            pass
        return self._process.wait(max(deadline - time.monotonic(), 0))

    def _cells(self, y):
        # The second cell of a wide character is empty. pyte's own `display` can fail on one.
        row = self.screen.buffer[y]
        return [row[x].data for x in range(self.screen.columns)]

    def _set_size(self, size):
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
