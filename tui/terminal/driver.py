"""Textual's driver, app and screen, mended where its public API falls short.

No other module uses a private name of Textual's. Each use here says what a player would meet
without it, and has a test that fails without it.
"""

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

from parlour.tui.terminal.inquiry import STDERR, Inquiry
from parlour.tui.terminal.keyboard import Heard, Keyboard, Pasted
from parlour.tui.terminal.keys import TEXT_ENTER, narrowed
from parlour.tui.terminal.wire import Wire

ResultT = TypeVar("ResultT")

HUNG_UP = 129  # the exit status for a terminal that has gone, as after SIGHUP
WRITE_WAIT = 0.002  # seconds: the longest that the app waits for a slow terminal to take a frame

# Requests of Textual's that are never sent. Under kitty's keyboard protocol Ctrl+C is another key
# in another layout, and long words are lost. Asked about size reports, Apple's Terminal prints a p.
_UNSENT = re.compile(r"\x1b\[[<>]\d*u|\x1b\[\?2048\$p")
# What a sequence may mean, besides the mouse. A size comes only from the pty, where a server can
# cap it: a report of it would also have Textual count the mouse in pixels, so that clicks miss.
_WANTED = events.Key, events.AppFocus, events.AppBlur, TerminalSupportsSynchronizedOutput


def _messages(heard: Heard, parser: XTermParser) -> list[Message]:
    """Textual's messages for one key, sequence or paste.

    Its parser gets only whole sequences. It would take the parts of one that a slow link has cut
    for keys, and those could play a card.
    """
    if isinstance(heard, Pasted):
        pasted: list[Message] = [events.Paste(heard.text)] if heard.text else []
        return [*pasted, events.Key(TEXT_ENTER, None)] if heard.entered else pasted
    if len(heard) == 1:
        # An action goes by a key's name, and a text field by its character. The parser's `feed`
        # would hold Esc back, as the start of a sequence.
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
    """The terminal as a file that waits while it is full, and drops all once it has closed.

    With Textual's own file either error would end the thread that writes. The screen would freeze
    in a terminal that an earlier program has left non-blocking.
    """

    def __init__(self) -> None:
        self.caught_up = threading.Event()  # set when nothing is left to write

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
        """The app's link to a Unix terminal: a `Keyboard` reads from it, and a `Wire` writes.

        It also ends the app in good order on a signal, or when the terminal closes.
        """

        def __init__(self, app: "TerminalApp", **options: Any) -> None:
            super().__init__(app, **options)
            self._output = _Output()
            self._file = self._output  # type: ignore[assignment]
            self._terminal_app = app
            self._wire = Wire()
            self._inquiry = app.inquiry
            self._typed_ahead = b""  # what the inquiry read while the modules loaded
            self._new_size: tuple[int, int] | None = None  # for the wire, at the next write
            self._event_loop = asyncio.get_running_loop()
            self._stopped = False  # from Ctrl+Z until the app has the terminal again
            for number in signal.SIGHUP, signal.SIGINT, signal.SIGTERM:
                self._event_loop.add_signal_handler(number, self._end, 128 + number)

        def write(self, data: str) -> None:
            if size := self._new_size:
                self._new_size = None
                self._wire.resize(*size)
            self._wire.ascii_only = self._terminal_app.ascii_only
            if not _UNSENT.fullmatch(data) and (data := self._wire.thin(data)):
                # Or the frame would wait for the thread that writes to get a turn, while this one
                # goes on to other work, such as a bot's move.
                self._output.caught_up.clear()
                super().write(data)
                self._output.caught_up.wait(WRITE_WAIT)

        @property
        def is_backed_up(self) -> bool:
            return not self._output.caught_up.is_set()

        def forget_screen(self) -> None:
            """Have the wire send every cell again, whatever the terminal was thought to show."""
            self._get_terminal_size()

        def _get_terminal_size(self) -> tuple[int, int]:
            """The window's size, which Textual asks for at the start and after each change.

            The wire learns it here, or it would cut the picture off at the size before.
            """
            width = height = 0
            with suppress(OSError):
                width, height = os.get_terminal_size(self.fileno)
            size = self._new_size = width or 80, height or 24
            return size

        def _sigtstp_application(self, *arguments: object) -> None:
            """Ctrl+Z, which stops the whole job and not this process alone.

            Under `uv run` the shell waits for the parent, so its prompt would never come.
            """
            self._stopped = True
            self._must_signal_resume = True  # or the table's clock would stay held after `fg`
            self.suspend_application_mode()
            handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.killpg(0, signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, handler)
            # With no shell to bring it back, the system does not stop it at all.
            self._sigcont_application()

        def _sigcont_application(self, *arguments: object) -> None:
            """Take the terminal back after Ctrl+Z.

            Other things send SIGCONT too, such as a hang-up. Textual would start a second time,
            and then never give the terminal back as it found it.
            """
            if self._stopped:
                super()._sigcont_application(*arguments)

        def start_application_mode(self) -> None:
            # Closing one end wakes the input thread, which so need not poll while all is quiet.
            self._waker, self._woken = socket.socketpair()
            self.attrs_before = None
            first_modes = None
            if self._inquiry and not self._inquiry.handed_over:
                self._typed_ahead = self._inquiry.hand_over()
                first_modes = self._inquiry.modes
            super().start_application_mode()  # type: ignore[no-untyped-call]
            # After `bg` Textual gives up before it notes the modes, and `fg` must try again.
            if self.attrs_before is not None:
                self._stopped = False
                self.attrs_before = first_modes or self.attrs_before

        def disable_input(self) -> None:
            self._waker.close()
            super().disable_input()
            self._woken.close()
            if self._inquiry:
                self._inquiry.see_out()

        def run_input_thread(self) -> None:
            """Pass keys, clicks and pastes on to the app, until input is disabled or ends."""
            keyboard = Keyboard()
            parser = XTermParser()

            def pass_on(all_heard: list[Heard]) -> None:
                for heard in all_heard:
                    for message in _messages(heard, parser):
                        self.process_message(message)

            typed, self._typed_ahead = self._typed_ahead, b""
            if typed:
                pass_on(keyboard.hear(typed))
            while not self.exit_event.is_set():
                try:
                    sources = [self.fileno, self._woken]
                    ready = select.select(sources, [], [], keyboard.patience)[0]
                    if self._woken in ready:
                        return
                    if ready and not (data := os.read(self.fileno, 4096)):
                        raise EOFError
                except (OSError, EOFError):
                    self._event_loop.call_soon_threadsafe(self._end, HUNG_UP)
                    return
                if not ready:
                    pass_on(keyboard.hear_nothing())
                elif data := self._inquiry.hear(data) if self._inquiry else data:
                    pass_on(keyboard.hear(data))

        def _end(self, status: int) -> None:
            self._terminal_app.exit(return_code=status)


class TerminalApp(App[None], inherit_bindings=False):
    """An app that runs on a `TerminalDriver`, and prints nothing when it crashes."""

    crash: BaseException | None = None  # the error that ended it, for its caller to report
    ascii_only = False  # whether the wire writes a ? for any other character
    inquiry: Inquiry | None = None  # the questions that the terminal has been asked, if any

    def run_after(self, inquiry: Inquiry | None) -> None:
        """Run on a terminal that may have been asked about itself, and may yet have to answer."""
        self.inquiry = inquiry
        if inquiry:
            inquiry.wait_briefly()
        self.run()

    def get_driver_class(self) -> type[Driver]:
        return super().get_driver_class() if sys.platform == "win32" else TerminalDriver

    def on_load(self) -> None:
        asyncio.get_running_loop().set_exception_handler(self._handle_stray_exception)

    async def on_event(self, event: events.Event) -> None:
        # Textual waits for a screen that it switches to, but not for one that it pushes. News or
        # a timer could then close that screen while its widgets are being mounted: a crash.
        if isinstance(event, events.Callback) and self.screen_stack:
            await self.screen._mounted_event.wait()
        await super().on_event(event)

    def set_terminal_title(self, title: str) -> None:
        """Name the terminal's window or tab, for which Textual has no call."""
        if self._driver:
            self._driver.write(f"\x1b]2;{title}\x07")

    @property
    def is_backed_up(self) -> bool:
        """Whether the terminal has yet to take what was written to it."""
        driver = self._driver
        return (
            sys.platform != "win32" and isinstance(driver, TerminalDriver) and driver.is_backed_up
        )

    def repaint_all(self) -> None:
        """Draw every cell again, over whatever else has been written to the terminal."""
        if sys.platform != "win32" and isinstance(self._driver, TerminalDriver):
            self._driver.forget_screen()
        self.screen.refresh()

    def _display(self, screen: Screen[Any], renderable: Any) -> None:
        # Textual would call `post_display_hook` even with nothing to send. A question would then
        # count as seen before it was drawn, and a key that was meant for the last could answer it.
        if renderable is not None:
            super()._display(screen, renderable)

    def _handle_stray_exception(self, loop: object, context: Mapping[str, object]) -> None:
        """Crash on an error in a timer or a task, which would leave a game stuck without a word."""
        if isinstance(error := context.get("exception"), Exception):
            self._handle_exception(error)

    def _handle_exception(self, error: Exception) -> None:
        # Once the app is ending Textual mounts no more widgets, so a screen that was just opening
        # misses its own. A player who quit at that moment would be told of a crash.
        is_ending = self.return_code is not None
        if not (is_ending and isinstance(error, NoMatches | SignalError)):
            self.crash = self.crash or error
            super()._handle_exception(error)

    def _fatal_error(self) -> None:
        # Textual would print a traceback with every variable, and so with every hand.
        self.panic()

    def panic(self, *renderables: object) -> None:
        """End as a crash, and print none of what Textual has to say about it."""
        self.crash = self.crash or RuntimeError()
        super().panic()


class WholeFrameScreen(Screen[ResultT], inherit_bindings=False):
    """A screen that is never shown half laid out, and knows when it was first drawn."""

    # Whether it is first drawn once its widgets have fitted themselves, not at each step.
    SETTLES: ClassVar[bool] = True

    first_drawn_at = math.inf  # on the clock that stamps each key and click
    _settled = False

    @on(events.Unmount)
    def _free_rows(self) -> None:
        # This cache would keep all that the last thousand widgets drew, so that each guest of a
        # server took more of its memory with every screen.
        StylesCache.get_inner_outer.cache_clear()

    @on(events.ScreenResume)
    def _await_settling(self) -> None:
        if self.SETTLES and not self._settled:
            self.call_after_refresh(self._settle)

    def _settle(self) -> None:
        self._settled = True
        self._compositor_refresh()

    def _compositor_refresh(self) -> None:
        # Before it has settled a form would flash up without its rows. And while Textual holds
        # updates back it would drop this frame, yet count it as drawn: a table would come in parts.
        if (self._settled or not self.SETTLES) and not self.app._batch_count:
            if self.first_drawn_at == math.inf:
                self.first_drawn_at = Message().time
            super()._compositor_refresh()
