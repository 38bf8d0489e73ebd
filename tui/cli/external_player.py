"""A `cmd:` player: a program in any language, asked for one move a line."""

import json
import queue
import subprocess
import threading
from contextlib import suppress

from parlour.core.game.errors import ParlourError
from parlour.core.play.table import Table
from parlour.tui.cli.program import Program
from parlour.tui.text.words import quoted

PREFIX = "cmd:"
SECONDS = 10
LONGEST_ANSWER = 4096


class Outsider:
    def __init__(self, entry: str) -> None:
        self._name = f"The player {quoted(entry, 120)}"
        try:
            self._program = Program(entry.removeprefix(PREFIX))
        except (OSError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise ParlourError(f"{self._name} cannot be started: {cause}.") from None
        self._questions: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        # In a thread, since writing to a program that does not read can block as reading can.
        threading.Thread(target=self._converse, daemon=True).start()

    def move(self, table: Table, seat: int) -> None:
        view = table.state(seat)
        question = {"seat": seat, "view": view, "legal": view["legal"][str(seat)]}
        self._questions.put(json.dumps(question).encode() + b"\n")
        try:
            answer = self._answers.get(timeout=SECONDS).decode(errors="replace")
        except queue.Empty:
            self._program.kill()
            raise ParlourError(f"{self._name} took over {SECONDS} seconds for a move.") from None
        if not answer:
            raise ParlourError(f"{self._name} ended without answering.")
        try:
            table.play(seat, table.header.game.parse_move(answer.strip()))
        except ParlourError as error:
            raise ParlourError(f"{self._name} answered {quoted(answer.strip())}: {error}") from None

    def close(self, patience: float = 1) -> None:
        """The end of its input is its sign to stop."""
        self._questions.put(b"")
        try:
            with suppress(subprocess.TimeoutExpired):
                self._program.process.wait(patience)
        finally:  # the job may itself be stopped meanwhile
            self._program.kill()

    def _converse(self) -> None:
        process = self._program.process
        assert process.stdin
        assert process.stdout
        with process.stdout as answers, suppress(OSError), process.stdin as questions:
            while question := self._questions.get():
                with suppress(OSError):
                    questions.write(question)
                    questions.flush()
                self._answers.put(answers.readline(LONGEST_ANSWER))
