"""Keeps keys and clicks in order, however quickly they come.

In Textual each widget works through its own queue of messages, so a key could overtake the one
before it, or reach a screen whose widgets are not there yet. The app therefore hands on no key or
click until the last has had its effect, and any screen that it opened is ready.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from inspect import isawaitable

from textual.app import App
from textual.widget import Widget

PATIENCE = 5  # seconds, so that a screen that has broken down cannot keep the app from ending


class InputQueue:
    """What is left to do of the keys and clicks so far."""

    def __init__(self, app: App[None]) -> None:
        self._app = app
        self._screen_is_ready = asyncio.Event()
        self._screen_is_ready.set()
        self._receivers: list[Widget] = []  # in the order in which a message bubbles through them
        self._actions: deque[Callable[[], object]] = deque()

    def screen_changed(self) -> None:
        self._screen_is_ready.clear()

    def screen_is_ready(self) -> None:
        self._screen_is_ready.set()

    def sent_to(self, widget: Widget) -> None:
        """A key or a click has gone to this widget, which may answer by a message to itself."""
        above = (node for node in widget.ancestors_with_self if isinstance(node, Widget))
        self._receivers = [widget, *above]

    def add(self, action: Callable[[], object]) -> None:
        """Have the app do this soon, and in any case before the next key or click."""
        self._actions.append(action)
        self._app.call_later(self._act)

    async def finish(self) -> None:
        """Wait until the keys and clicks so far have had their effect, as they mostly have."""
        receivers, self._receivers = self._receivers, []
        for widget in receivers:
            await _catch_up(widget)
        await self._act()
        await _wait(self._screen_is_ready)
        if focused := self._app.screen.focused:
            await _catch_up(focused)  # a field selects its text on hearing that it has the focus

    async def _act(self) -> None:
        while self._actions:
            if isawaitable(result := self._actions.popleft()()):
                await result


async def _catch_up(widget: Widget) -> None:
    """Wait until the widget has handled the messages that it has now."""
    if widget.message_queue_size:
        done = asyncio.Event()
        if widget.call_later(done.set):
            await _wait(done)


async def _wait(event: asyncio.Event) -> None:
    if not event.is_set():
        with suppress(TimeoutError):
            await asyncio.wait_for(event.wait(), PATIENCE)
        event.set()
