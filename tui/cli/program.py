"""Another program, run so that it and its children end when Parlour does."""

import os
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from subprocess import DEVNULL, PIPE, Popen

# Its input closes however Parlour ends, even by SIGKILL, and it then kills its own process group.
_GUARD = "trap '' HUP INT TERM TSTP TTIN TTOU; read line; kill -s KILL 0"


def split_command(command: str, platform: str = sys.platform) -> list[str]:
    """As a shell splits it, but on Windows a backslash is part of a path and escapes nothing."""
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split = True
    lexer.commenters = ""
    if platform == "win32":
        lexer.escape = ""
    return list(lexer)


class Program:
    def __init__(self, command: str) -> None:
        """Raises `OSError` or `ValueError` if it cannot be started."""
        if not (words := split_command(command)):
            raise ValueError("it names no command")
        if sys.platform == "win32":
            self.process = Popen(words, stdin=PIPE, stdout=PIPE)
        else:
            self._guard = Popen(_GUARD, shell=True, stdin=PIPE, stdout=DEVNULL, process_group=0)
            try:
                self.process = Popen(words, stdin=PIPE, stdout=PIPE, process_group=self._guard.pid)
            except (OSError, ValueError):
                self._guard.communicate()
                raise

    def kill(self) -> None:
        """With its children. A second call does nothing."""
        if sys.platform == "win32":
            if self.process.poll() is None:
                tree = ["taskkill", "/T", "/F", "/PID", str(self.process.pid)]
                subprocess.run(tree, capture_output=True, check=False)
        elif self._guard.returncode is None:
            with suppress(OSError):  # they may all have ended
                os.killpg(self._guard.pid, signal.SIGKILL)
            self._guard.communicate()
        self.process.kill()  # it may have left the group
        self.process.wait()
