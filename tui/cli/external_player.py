"""A `cmd:` player: a program that is asked for one move a line, and never outlives Parlour."""

import json
import os
import queue
import shlex
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from subprocess import DEVNULL, PIPE, Popen

from msgspec import to_builtins

from parlour.core.game.errors import ParlourError
from parlour.core.game.protocols import Event
from parlour.core.play.table import Table
from parlour.tui.text.commands import Failure

PREFIX = "cmd:"
SECONDS = 10
LONGEST_ANSWER = 4096

# This shell's input closes however Parlour ends, even by SIGKILL. It then kills its process group.
_GUARD = "trap '' HUP INT TERM TSTP TTIN TTOU; read line; kill -s KILL 0"


def split_command(command: str, platform: str = sys.platform) -> list[str]:
    """A command's words, as a shell finds them. On Windows a backslash escapes nothing."""
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split = True
    lexer.commenters = ""
    if platform == "win32":
        lexer.escape = ""
    return list(lexer)


class ExternalPlayer:
    """A running program that plays in the arena. `entry` is its `cmd:` in the list of players."""

    def __init__(self, entry: str) -> None:
        self._entry = entry
        try:
            if not (words := split_command(entry.removeprefix(PREFIX))):
                raise ParlourError(Failure.PROGRAM_UNNAMED(entry=entry))
            self._process = self._start(words)
        except (OSError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else str(error)
            raise ParlourError(Failure.PROGRAM_NOT_STARTED(entry=entry, cause=cause)) from None
        self._table: Table | None = None  # the game that it was last asked about
        self._steps_told = 0
        self._questions: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        # A thread does the talking, since both writing and reading can block for ever.
        threading.Thread(target=self._converse, daemon=True).start()

    def move(self, table: Table, seat: int) -> None:
        legal = [str(move) for move in table.prompts[seat].moves]
        events = to_builtins(self._news(table, seat))
        question = {"seat": seat, "view": table.state(seat), "legal": legal, "events": events}
        self._questions.put(json.dumps(question).encode() + b"\n")
        entry = self._entry
        try:
            line = self._answers.get(timeout=SECONDS)
        except queue.Empty:
            self._kill()
            raise ParlourError(Failure.PROGRAM_TOO_SLOW(entry=entry, count=SECONDS)) from None
        if not line:
            raise ParlourError(Failure.PROGRAM_ENDED(entry=entry))
        answer = line.decode(errors="replace").strip()
        try:
            table.play(seat, table.header.game.parse_move(answer))
        except ParlourError as error:
            refusal = Failure.PROGRAM_MOVE_REFUSED(entry=entry, answer=answer, why=error.phrase)
            raise ParlourError(refusal) from None

    def close(self) -> None:
        """End the program's input, which is its sign to stop, and give it a second to do so."""
        self._questions.put(b"")
        try:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(1)
        finally:  # the job may itself be stopped meanwhile
            self._kill()

    def _news(self, table: Table, seat: int) -> list[Event]:
        """What the seat has seen since it was last asked in this game."""
        since = self._steps_told if table is self._table else 0
        self._table = table
        self._steps_told = len(table.steps)
        return [event for step in table.steps[since:] for event in table.seen(step, seat)]

    def _start(self, words: list[str]) -> Popen[bytes]:
        if sys.platform == "win32":
            return Popen(words, stdin=PIPE, stdout=PIPE)
        self._guard = Popen(_GUARD, shell=True, stdin=PIPE, stdout=DEVNULL, process_group=0)
        try:
            return Popen(words, stdin=PIPE, stdout=PIPE, process_group=self._guard.pid)
        except (OSError, ValueError):
            self._guard.communicate()
            raise

    def _converse(self) -> None:
        assert self._process.stdin
        assert self._process.stdout
        with self._process.stdout as answers, suppress(OSError), self._process.stdin as questions:
            while question := self._questions.get():
                with suppress(OSError):
                    questions.write(question)
                    questions.flush()
                self._answers.put(answers.readline(LONGEST_ANSWER))

    def _kill(self) -> None:
        """Kill the program and its children. A second call does nothing."""
        if sys.platform == "win32":
            if self._process.poll() is None:
                tree = ["taskkill", "/T", "/F", "/PID", str(self._process.pid)]
                subprocess.run(tree, capture_output=True, check=False)
        elif self._guard.returncode is None:
            with suppress(OSError):  # they may all have ended
                os.killpg(self._guard.pid, signal.SIGKILL)
            self._guard.communicate()
        self._process.kill()  # it may have left the group
        self._process.wait()
