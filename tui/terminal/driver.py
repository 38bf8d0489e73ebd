"""The one module that reaches into Textual, for what its public API cannot mend."""

import asyncio
import math
import os
import re
import select
import signal
import socket
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, ClassVar, TypeVar

from textual import events, on
from textual._styles_cache import StylesCache
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.css.query import NoMatches
from textual.driver import Driver
from textual.message import Message
from textual.messages import TerminalSupportsSynchronizedOutput
from textual.screen import Screen
from textual.signal import SignalError

from parlour.tui.terminal.keyboard import Heard, Keyboard, Pasted
from parlour.tui.terminal.keys import TEXT_ENTER, narrowed
from parlour.tui.terminal.wire import Wire

ResultT = TypeVar("ResultT")

HUNG_UP = 129  # the exit status for a terminal that has gone, as after SIGHUP
WRITE_PATIENCE = 0.002  # seconds, after which a slow terminal holds up nothing more
STDERR = 2  # where Textual draws, while it has `sys.stderr` pointing elsewhere

# Under kitty's keyboard protocol Ctrl+C is another key in another layout, and long words are lost.
_KITTY_KEYBOARD = re.compile(r"\x1b\[[<>]\d*u")
# A report of the size is left out, since it would have Textual count the mouse in pixels.
_WANTED = events.Key, events.AppFocus, events.AppBlur, TerminalSupportsSynchronizedOutput


def _messages(heard: Heard, parser: XTermParser) -> list[Message]:
    """Textual's parser gets only whole sequences, since it passes on any other as keys."""
    if isinstance(heard, Pasted):
        pasted: list[Message] = [events.Paste(heard.text)] if heard.text else []
        return [*pasted, events.Key(TEXT_ENTER, None)] if heard.entered else pasted
    if len(heard) == 1:
        # A binding goes by a key's name, and a text field by its character.
        keys = parser._sequence_to_key_events(narrowed(heard))
        return [events.Key(key.key, heard) for key in keys]
    with suppress(ValueError, OverflowError):  # a number that is no place or no character
        if mouse := parser.parse_mouse_code(heard):
            return [mouse]
        found = list(XTermParser().feed(heard))
        if len(found) == 1 and isinstance(found[0], _WANTED):
            return found
    return []


class _Output:
    """A terminal that has gone swallows what is written, so that the program can still end."""

    def __init__(self) -> None:
        self.caught_up = threading.Event()

    def write(self, text: str) -> None:
        data = text.encode(errors="replace")
        with suppress(OSError):
            while data:
                select.select([], [STDERR], [])
                with suppress(BlockingIOError):
                    data = data[os.write(STDERR, data) :]

    def flush(self) -> None:
        self.caught_up.set()


if sys.platform != "win32":
    from textual.drivers.linux_driver import LinuxDriver

    class TerminalDriver(LinuxDriver):
        def __init__(self, app: "TerminalApp", **options: Any) -> None:
            super().__init__(app, **options)
            self._output = _Output()
            self._file = self._output  # type: ignore[assignment]
            self._terminal_app = app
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
            self._wire.ascii_only = self._terminal_app.ascii_only
            if not _KITTY_KEYBOARD.fullmatch(data) and (data := self._wire.thin(data)):
                # The thread that writes would otherwise get its turn only when this one rests.
                self._output.caught_up.clear()
                super().write(data)
                self._output.caught_up.wait(WRITE_PATIENCE)

        def forget_screen(self) -> None:
            self._get_terminal_size()

        def _get_terminal_size(self) -> tuple[int, int]:
            """Ask the terminal itself, since COLUMNS and LINES go stale."""
            width = height = 0
            with suppress(OSError):
                width, height = os.get_terminal_size(self.fileno)
            self._window = width or 80, height or 24
            return self._window

        def _query_in_band_window_resize(self) -> None:
            """Do not ask, so that a size comes only from the pty, where a server can cap it."""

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
            self._waker, self._woken = socket.socketpair()
            super().start_application_mode()  # type: ignore[no-untyped-call]
            self._stopped &= not (self._key_thread and self._key_thread.is_alive())

        def disable_input(self) -> None:
            self._waker.close()
            super().disable_input()
            self._woken.close()

        def run_input_thread(self) -> None:
            keyboard = Keyboard()
            parser = XTermParser()
            while not self.exit_event.is_set():
                try:
                    sources = [self.fileno, self._woken]
                    ready = select.select(sources, [], [], keyboard.patience)[0]
                    if self._woken in ready:
                        return
                    if ready and not (data := os.read(self.fileno, 4096)):
                        raise EOFError
                except (OSError, EOFError):
                    self._loop.call_soon_threadsafe(self._end, HUNG_UP)
                    return
                for heard in keyboard.hear(data) if ready else keyboard.hear_nothing():
                    for message in _messages(heard, parser):
                        self.process_message(message)

        def _end(self, status: int) -> None:
            self._app.exit(return_code=status)


class TerminalApp(App[None], inherit_bindings=False):
    """After a crash it ends quietly with the error in `crash`: Textual would print every hand."""

    crash: BaseException | None = None
    ascii_only = False

    def get_driver_class(self) -> type[Driver]:
        return super().get_driver_class() if sys.platform == "win32" else TerminalDriver

    def on_load(self) -> None:
        asyncio.get_running_loop().set_exception_handler(self._handle_stray_exception)

    async def on_event(self, event: events.Event) -> None:
        # Textual waits for a screen that it switches to, but not for one that it pushes. News or
        # a timer could then close that screen while its widgets are still being mounted.
        if isinstance(event, events.Callback) and self.screen_stack:
            await self.screen._mounted_event.wait()
        await super().on_event(event)

    def set_terminal_title(self, title: str) -> None:
        if self._driver:
            self._driver.write(f"\x1b]2;{title}\x07")

    def repaint_all(self) -> None:
        if sys.platform != "win32" and isinstance(self._driver, TerminalDriver):
            self._driver.forget_screen()
        self.screen.refresh()

    def _display(self, screen: Screen[Any], renderable: Any) -> None:
        # Textual would call `post_display_hook` even where there is nothing to send.
        if renderable is not None:
            super()._display(screen, renderable)

    def _handle_stray_exception(self, loop: object, context: Mapping[str, object]) -> None:
        if isinstance(error := context.get("exception"), Exception):
            self._handle_exception(error)

    def _handle_exception(self, error: Exception) -> None:
        # Once the app is ending Textual mounts no more widgets, so a screen that was just opening
        # misses its own.
        if not (self._exit and isinstance(error, NoMatches | SignalError)):
            super()._handle_exception(error)

    def _fatal_error(self) -> None:
        self.crash = self.crash or self._exception
        self._close_messages_no_wait()

    def _print_error_renderables(self) -> None:
        self.crash = self.crash or self._exception
        if self._exit_renderables and not self.crash:
            self.crash = RuntimeError()
        self._exit_renderables.clear()


class WholeFrameScreen(Screen[ResultT], inherit_bindings=False):
    # Whether it is first drawn once its widgets have fitted themselves, not at each step.
    SETTLES: ClassVar[bool] = True

    first_drawn_at = math.inf  # on the clock that stamps each key and click
    _settled = False

    @on(events.Unmount)
    def _free_rows(self) -> None:
        # This cache would keep all that the last thousand widgets drew.
        StylesCache.get_inner_outer.cache_clear()

    @on(events.ScreenResume)
    def _await_settling(self) -> None:
        if self.SETTLES and not self._settled:
            self.call_after_refresh(self._settle)

    def _settle(self) -> None:
        self._settled = True
        self._compositor_refresh()

    def _compositor_refresh(self) -> None:
        # While it holds updates back Textual would drop this frame, yet count its rows as drawn.
        if (self._settled or not self.SETTLES) and not self.app._batch_count:
            if self.first_drawn_at == math.inf:
                self.first_drawn_at = Message().time
            super()._compositor_refresh()
