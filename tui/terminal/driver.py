"""The one module that reaches into Textual, for what its public API cannot mend."""

import asyncio
import codecs
import math
import os
import select
import signal
import socket
import sys
import time
from contextlib import suppress
from typing import Any

from textual import events
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.driver import Driver
from textual.message import Message

from parlour.tui.terminal.noise import cleaned, sifted
from parlour.tui.terminal.wire import Wire

HUNG_UP = 129  # the exit status for a terminal that has gone, as after SIGHUP
ABANDONED = 1.0  # the seconds of silence after which a paste that has not ended never will
HEELS = 0.02  # the seconds within which the next piece of a long paste is there to be read
STDERR = 2  # where Textual draws, while it has `sys.stderr` pointing elsewhere


class _Output:
    """A terminal that has gone swallows what is written, so that the program can still end."""

    def write(self, text: str) -> None:
        data = text.encode(errors="replace")
        with suppress(OSError):
            while data:
                select.select([], [STDERR], [])
                with suppress(BlockingIOError):
                    data = data[os.write(STDERR, data) :]

    def flush(self) -> None:
        pass


if sys.platform != "win32":
    from textual.drivers.linux_driver import LinuxDriver

    class SturdyDriver(LinuxDriver):
        def __init__(self, app: "SturdyApp", **options: Any) -> None:
            super().__init__(app, **options)
            self._file = _Output()  # type: ignore[assignment]
            self._sturdy_app = app
            self._wire = Wire()
            self._window: tuple[int, int] | None = None  # a new size, for the next write
            self._loop = asyncio.get_running_loop()
            self._stopped = False
            for number in signal.SIGHUP, signal.SIGINT, signal.SIGTERM:
                self._loop.add_signal_handler(number, self._end, 128 + number)

        def write(self, data: str) -> None:
            if window := self._window:
                self._window = None
                self._wire.resize(*window)
            self._wire.ascii_only = self._sturdy_app.ascii_only
            if data := self._wire.thin(data):
                super().write(data)

        def forget_screen(self) -> None:
            self._get_terminal_size()

        def _get_terminal_size(self) -> tuple[int, int]:
            """From the terminal itself: COLUMNS and LINES go stale."""
            width = height = 0
            with suppress(OSError):
                width, height = os.get_terminal_size(self.fileno)
            self._window = width or 80, height or 24
            return self._window

        def _query_in_band_window_resize(self) -> None:
            """Not asked for, so that a size comes only from the pty, where a server can cap it."""

        def _sigtstp_application(self, *arguments: object) -> None:
            """Stops the whole job: under `uv run` the shell is waiting for the parent."""
            self._stopped = self._must_signal_resume = True
            self.suspend_application_mode()
            handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.killpg(0, signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, handler)
            # With no shell to bring it back, the system does not stop it at all.
            self._sigcont_application()

        def _sigcont_application(self, *arguments: object) -> None:
            # A hang-up sends SIGCONT too, to a program that was never stopped.
            if self._stopped:
                super()._sigcont_application(*arguments)

        def start_application_mode(self) -> None:
            # Closing one end wakes the input thread, which so need not poll while all is quiet.
            self._alarm, self._sleeper = socket.socketpair()
            super().start_application_mode()  # type: ignore[no-untyped-call]
            self._stopped &= not (self._key_thread and self._key_thread.is_alive())

        def disable_input(self) -> None:
            self._alarm.close()
            super().disable_input()
            self._sleeper.close()

        def run_input_thread(self) -> None:
            decode = codecs.getincrementaldecoder("utf-8")("ignore").decode
            parser, heard, pasting = XTermParser(), math.inf, False
            while not self.exit_event.is_set():
                try:
                    text = ""
                    patience = HEELS if pasting else None if heard == math.inf else 0.1
                    ready = select.select([self.fileno, self._sleeper], [], [], patience)[0]
                    if self._sleeper in ready:
                        return
                    if ready:
                        if not (data := os.read(self.fileno, 4096)):
                            raise EOFError
                        text, heard = decode(cleaned(data)), time.monotonic()
                    elif time.monotonic() - heard > ABANDONED:
                        parser, heard = XTermParser(), math.inf
                except (OSError, EOFError):
                    self._loop.call_soon_threadsafe(self._end, HUNG_UP)
                    return
                try:
                    messages: list[Message] = [*(parser.feed(text) if text else ()), *parser.tick()]
                except Exception:  # a garbled sequence: it is dropped, and parsing starts over
                    messages, parser = [], XTermParser()
                kept = sifted(messages, pasting)
                pasting = any(isinstance(message, events.Paste) for message in kept)
                for message in kept:
                    if not isinstance(message, events.Resize):
                        self.process_message(message)

        def _end(self, status: int) -> None:
            self._app.exit(return_code=status)


class SturdyApp(App[None], inherit_bindings=False):
    """After a crash it ends quietly with the error in `crash`: Textual would print every hand."""

    crash: BaseException | None = None
    ascii_only = False

    def get_driver_class(self) -> type[Driver]:
        return super().get_driver_class() if sys.platform == "win32" else SturdyDriver

    def on_load(self) -> None:
        asyncio.get_running_loop().set_exception_handler(self._handle_stray_exception)

    def set_terminal_title(self, title: str) -> None:
        if self._driver:
            self._driver.write(f"\x1b]2;{title}\x07")

    def repaint_all(self) -> None:
        if sys.platform != "win32" and isinstance(self._driver, SturdyDriver):
            self._driver.forget_screen()
        self.screen.refresh()

    def _handle_stray_exception(self, loop: object, context: dict[str, Any]) -> None:
        if isinstance(error := context.get("exception"), Exception):
            self._handle_exception(error)

    def _fatal_error(self) -> None:
        self.crash = self.crash or self._exception
        self._close_messages_no_wait()

    def _print_error_renderables(self) -> None:
        self.crash = self.crash or self._exception
        if self._exit_renderables and not self.crash:
            self.crash = RuntimeError()
        self._exit_renderables.clear()
