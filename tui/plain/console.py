"""The lines that are written, and those that are typed."""

import io
import os
from collections.abc import Sequence
from typing import TextIO

from parlour.core.game.errors import RecordError
from parlour.core.play.players import JOINERS, SPACES
from parlour.core.records.text import read_lines
from parlour.tui.terminal.abilities import is_dumb
from parlour.tui.text import plain as words
from parlour.tui.text.phrases import worded
from parlour.tui.text.words import printable

_CLEAR = "\x1b[H\x1b[2J\x1b[3J"  # the window, and what has scrolled out of it


class Leaving(Exception):
    """The person has typed `quit`, or the input has ended."""


class Console:
    """The person's keyboard and terminal, or the pipes that stand for them."""

    def __init__(self, typed: io.BufferedReader, written: TextIO) -> None:
        self.is_terminal = typed.isatty() and written.isatty()
        self._typed = read_lines(typed)
        self._written = written

    def say(self, *lines: str) -> None:
        """Write these lines, with anything that a terminal would obey spelled out."""
        for text in filter(None, lines):
            print(printable(text, SPACES + JOINERS), file=self._written, flush=True)

    def wipe(self) -> None:
        """Take all that was said out of view. A terminal that obeys no codes can only scroll."""
        if is_dumb(os.environ.get("TERM")):
            from shutil import get_terminal_size  # It is slow to load.

            print("\n" * get_terminal_size().lines, file=self._written, flush=True)
        else:
            print(_CLEAR, end="", file=self._written, flush=True)

    def offer(self, choices: Sequence[str]) -> None:
        self.say(*(words.choice(number, label) for number, label in enumerate(choices, 1)))

    def read(self) -> str:
        """The next line that can be read and holds anything."""
        for line in self._typed:
            try:
                text = line.text()
            except RecordError as error:
                self.say(worded(error))
                continue
            if text.lower() in ("quit", "q", "exit"):
                break
            return text
        raise Leaving
