"""Asking the terminal what its environment does not tell, while Parlour's modules load."""

import os
import select
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from parlour.tui.terminal.answers import COLOUR_QUESTIONS, LAST_QUESTION, Answers

STDIN = 0
STDERR = 2  # where Textual draws, while it has `sys.stderr` pointing elsewhere

# Seconds from when the questions were sent.
FIRST_FRAME_WAIT = 0.1  # for which the first frame waits for the answers
QUICK_LINK = 0.1  # within which a link that is good for motion answers
PARTING_WAIT = 2.0  # for which the terminal is kept from the shell while an answer is owed


class Inquiry:
    """One round of questions to a terminal.

    A thread listens, so that the answer is timed as it comes. Then the driver takes over, with
    all that was typed meanwhile, and passes its own input through `hear`.
    """

    def __init__(self, modes: list[Any]) -> None:
        self.modes = modes  # the terminal's, from before it was asked
        self.handed_over = False
        self._answers = Answers()
        self._asked_at = time.monotonic()
        self._round_trip: float | None = None
        self._typed = b""
        self._woken, self._waker = os.pipe()
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    @property
    def full_colour(self) -> bool:
        return self._answers.full_colour

    @property
    def quick_link(self) -> bool:
        return self._round_trip is not None and self._round_trip <= QUICK_LINK

    def hear(self, data: bytes) -> bytes:
        """Note the answers in this input, and give what the keyboard may have of it."""
        data = self._answers.hear(data)
        if self._answers.complete and self._round_trip is None:
            self._round_trip = time.monotonic() - self._asked_at
        return data

    def wait_briefly(self) -> None:
        """Give the answers time to come before the first frame. Loading has mostly done so."""
        self._listener.join(self._left_of(FIRST_FRAME_WAIT))

    def hand_over(self) -> bytes:
        """Stop listening, and give the input that has come so far."""
        if not self.handed_over:
            self.handed_over = True
            os.close(self._waker)
            self._listener.join()
            os.close(self._woken)
        typed, self._typed = self._typed, b""
        return typed

    def see_out(self) -> None:
        """Read any answer that is still on its way, or the shell would take it for typing."""
        with suppress(OSError):
            while not self._answers.complete and (left := self._left_of(PARTING_WAIT)):
                if select.select([STDIN], [], [], left)[0]:
                    if not (data := os.read(STDIN, 4096)):
                        return
                    self.hear(data)

    def _listen(self) -> None:
        with suppress(OSError):
            while not self._answers.complete:
                if self._woken in select.select([STDIN, self._woken], [], [])[0]:
                    return
                if not (data := os.read(STDIN, 4096)):
                    return
                self._typed += self.hear(data)

    def _left_of(self, seconds: float) -> float:
        return max(self._asked_at + seconds - time.monotonic(), 0)


@contextmanager
def asking(*, colours: bool, link: bool = False) -> Iterator[Inquiry | None]:
    """A block in which the terminal is asked about its colours, its link, both or neither.

    If the block ends before a driver has taken the terminal over, it is put back as it was.
    """
    if sys.platform == "win32" or not (colours or link):
        yield None
        return
    import termios
    import tty

    try:
        termios.tcdrain(STDIN)  # a job in the background stops here, before it notes the modes
        modes, quiet = termios.tcgetattr(STDIN), termios.tcgetattr(STDIN)
    except termios.error:
        yield None
        return
    quiet[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON)
    quiet[tty.CC][termios.VMIN] = 1
    # Ctrl+Z waits for the app as a key, since now it would leave the answers to the shell.
    quiet[tty.CC][termios.VSUSP] = os.fpathconf(STDIN, "PC_VDISABLE")
    on_term = signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    inquiry = Inquiry(modes)
    try:
        with suppress(OSError, termios.error):  # the driver will find that the terminal has gone
            termios.tcsetattr(STDIN, termios.TCSANOW, quiet)
            os.write(STDERR, COLOUR_QUESTIONS * colours + LAST_QUESTION)
        yield inquiry
    finally:
        if not inquiry.handed_over:
            inquiry.hand_over()
            try:
                inquiry.see_out()
            finally:
                with suppress(termios.error):
                    termios.tcsetattr(STDIN, termios.TCSANOW, modes)
        signal.signal(signal.SIGTERM, on_term)
