"""A terminal that notes when bytes arrive, and emulates them only afterwards."""

import os
import select
from collections.abc import Mapping, Sequence
from time import perf_counter
from typing import NamedTuple

from tests.tui.terminal.pty import Terminal

PATIENCE = 10.0


class Chunk(NamedTuple):
    at: float
    data: bytes


class Stopwatch(Terminal):
    """pyte is slower than much of what is measured, so it must not run between two reads."""

    def __init__(
        self, command: Sequence[str], size: tuple[int, int], env: Mapping[str, str | None]
    ) -> None:
        self.began = perf_counter()
        super().__init__(command, size, env)

    def listen(self, quiet: float, first: float = PATIENCE) -> list[Chunk]:
        """Wait up to `first` seconds for output, and take it until `quiet` seconds bring none."""
        chunks: list[Chunk] = []
        deadline = perf_counter() + first + PATIENCE
        while select.select([self._master], [], [], quiet if chunks else first)[0]:
            data = os.read(self._master, 1 << 16)
            chunks.append(Chunk(perf_counter(), data))
            if not data or chunks[-1].at > deadline:
                raise RuntimeError("The program ended, or never came to rest.")
        return chunks

    def time(self, key: str, quiet: float) -> float:
        """Milliseconds from a key to the last byte of its paint."""
        pressed = perf_counter()
        self.press(key)
        if not (chunks := self.listen(quiet)):
            raise TimeoutError(f"The key {key!r} painted nothing:\n{self.text()}")
        for chunk in chunks:
            self.paint(chunk)
        return (chunks[-1].at - pressed) * 1000

    def paint(self, chunk: Chunk) -> None:
        self.output += chunk.data
        self._stream.feed(chunk.data)
