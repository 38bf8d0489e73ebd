"""Lines for the host, written by a thread so that the server never waits for their reader."""

import os
import queue
import threading
from contextlib import suppress
from typing import TextIO

UNREAD_LINES = 1000  # any more are dropped
SECONDS_TO_FINISH = 1


class Announcer:
    """A stream's writer that never blocks. It drops the lines for which there is no room."""

    def __init__(self, stream: TextIO | None) -> None:
        """The stream is None if it was closed before the program began."""
        self._lines: queue.Queue[str | None] = queue.Queue(UNREAD_LINES)
        self._writer = threading.Thread(target=self._write_to, args=[stream], daemon=True)
        self._writer.start()

    def say(self, line: str) -> None:
        with suppress(queue.Full):
            self._lines.put_nowait(line)

    def close(self) -> None:
        with suppress(queue.Full):
            self._lines.put(None, timeout=SECONDS_TO_FINISH)
            self._writer.join(SECONDS_TO_FINISH)

    def _write_to(self, stream: TextIO | None) -> None:
        while stream and (line := self._lines.get()) is not None:
            data = f"{line}\n".encode(stream.encoding, stream.errors or "replace")
            # Python cannot exit while a thread is stuck in the stream's own `write`.
            with suppress(OSError):
                while data:
                    data = data[os.write(stream.fileno(), data) :]
