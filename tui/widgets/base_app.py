"""What every screen and widget can count on: the look, the clock, the settings and the keys."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from inspect import iscoroutine
from typing import TYPE_CHECKING, Any, cast

from msgspec.structs import replace
from rich.console import Console
from textual import events
from textual.filter import LineFilter
from textual.screen import Screen
from textual.signal import Signal
from textual.widget import Widget

from parlour.core.game.errors import ParlourError
from parlour.core.play.clock import Clock, RealClock
from parlour.core.play.pace import PACES
from parlour.core.store.preferences import Preferences
from parlour.styles import stylesheet
from parlour.tui.paint.look import STAND_INS, Look
from parlour.tui.terminal.abilities import Abilities
from parlour.tui.terminal.driver import SturdyApp, SturdyScreen
from parlour.tui.terminal.keys import TEXT_ENTER, narrowed
from parlour.tui.text.phrases import worded
from parlour.tui.widgets import sizes
from parlour.tui.widgets.actions import action, action_for, offered_by
from parlour.tui.widgets.field import Field
from parlour.tui.widgets.input_queue import InputQueue
from parlour.tui.widgets.stroke import Press, Stroke
from parlour.tui.widgets.too_small import TooSmall

if TYPE_CHECKING:
    from parlour.tui.widgets.base_screen import BaseScreen

READING_SECONDS = 1.5  # before a key or a click takes an alert away
QUIT_KEYS = "ctrl+c", "ctrl+q"
FORM_KEYS = "enter", "escape", "tab", "shift+tab", "up", "down"  # leave a field, or go to another


class BaseApp(SturdyApp, inherit_bindings=False):
    TITLE = "Parlour"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    NOTIFICATION_TIMEOUT = 365 * 24 * 3600  # an alert waits for the person to come back
    HORIZONTAL_BREAKPOINTS = sizes.WIDTH_CLASSES
    VERTICAL_BREAKPOINTS = sizes.HEIGHT_CLASSES

    def __init__(
        self, abilities: Abilities, preferences: Preferences, clock: Clock | None, *, animates: bool
    ) -> None:
        self.abilities = abilities
        self.preferences = preferences
        self._choose_look()
        # The look has chosen every colour for this terminal, so Textual must leave them be.
        for name in "COLUMNS", "LINES", "NO_COLOR":
            os.environ.pop(name, None)
        super().__init__(ansi_color=True)
        self.console = Console(
            file=self.console.file,
            color_system="256" if abilities.depth == "256" else "truecolor",
            force_terminal=True,
            markup=False,
            legacy_windows=False,
        )
        self.animation_level = "none"
        self.animates = animates  # whether cards and tiles fly
        self.clock = clock or RealClock()
        self.reports_pointing = False  # whether this terminal has told of a mouse that only moved
        self.stroke = Stroke()  # the key or click that is being handled
        self.input_queue = InputQueue(self)
        self.last_press: Press | None = None
        self.frame_signal: Signal[None] = Signal(self, "frame")  # as each frame is sent
        self._alerts: set[str] = set()
        self._alerted_at = 0.0
        self._has_drawn = False

    def on_load(self) -> None:
        self.screen_change_signal.subscribe(
            self, lambda _: self.input_queue.screen_changed(), immediate=True
        )
        self.screen_change_signal.subscribe(self, lambda _: self._cover_if_too_small())

    def post_display_hook(self) -> None:
        self._has_drawn = True
        self.frame_signal.publish(None)

    # The settings and the look

    @property
    def think_seconds(self) -> float:
        return PACES[self.preferences.pace]

    def prefer(self, **changes: object) -> None:
        self.preferences = replace(self.preferences, **changes)
        if changes.keys() & {"theme", "ascii", "numerals"}:
            self._choose_look()
            for screen in self.screen_stack:
                for widget in screen.query("*"):
                    widget.refresh()
                screen.refresh()

    def _choose_look(self) -> None:
        self.ascii_only = self.abilities.ascii or self.preferences.ascii
        abilities = self.abilities._replace(ascii=self.ascii_only)
        self.look = Look(abilities, self.preferences.theme, numerals=self.preferences.numerals)

    def get_css_variables(self) -> dict[str, str]:
        return super().get_css_variables() | {str(tone): code for tone, code in STAND_INS.items()}

    def get_line_filters(self) -> list[LineFilter]:
        return [self.look]

    def add_stylesheet(self, name: str) -> None:
        """Only this one is parsed, whereas for a screen's `CSS_PATH` Textual parses all again."""
        path = stylesheet(name)
        if not self.stylesheet.has_source(str(path)):
            self.stylesheet.add_source(path.read_text("utf-8"), (str(path), ""))

    # The ways from screen to screen that any screen may offer

    def back(self) -> None:
        raise NotImplementedError

    def to_lobby(self) -> None:
        raise NotImplementedError

    def deal(self) -> None:
        """Start a game at the table that has been set up."""
        raise NotImplementedError

    def show_preferences(self) -> None:
        raise NotImplementedError

    def show_help(self, game: str | None = None) -> None:
        raise NotImplementedError

    @action("ctrl+c ctrl+q")
    def quit(self) -> None:
        self.exit()

    @action("ctrl+l")
    def repaint(self) -> None:
        self.repaint_all()

    @action("ctrl+z")
    def suspend_for_the_shell(self) -> None:
        self.action_suspend_process()

    # The window

    @property
    def too_small(self) -> bool:
        return sizes.is_too_small(self.size)

    @property
    def on_a_phone(self) -> bool:
        return self.size.width < sizes.PHONE_BELOW

    def on_resize(self) -> None:
        if self.screen_stack:
            self.call_later(self._cover_if_too_small)
        if self._has_drawn:  # the terminal may have cut or wrapped what it showed
            self.call_after_refresh(self.repaint_all)

    async def _cover_if_too_small(self) -> None:
        screen: Screen[object] = self.screen
        covers = screen.query_children(TooSmall)
        if not self.too_small:
            await covers.remove()
        elif not covers:
            await screen.mount(TooSmall())

    # Alerts

    def alert(self, text: str) -> None:
        """Tell the person something, on whatever screen they are, until they have read it."""
        if text not in self._alerts:
            self._alerts.add(text)
            self._alerted_at = self.clock.now()
            self.notify(text, markup=False)

    @contextmanager
    def alerting(self) -> Iterator[None]:
        """An error ends the block, and becomes an alert."""
        try:
            yield
        except ParlourError as error:
            self.alert(worded(error))

    def clear_alerts(self) -> None:
        if self._alerts:
            self._alerts.clear()
            self.clear_notifications()

    # Keys and clicks

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.AppBlur):
            return  # Textual would take the focus away, and the cursor with it
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            if not (isinstance(event, events.Key) and event.key in QUIT_KEYS):
                await self.input_queue.finish()
            if await self._take_input(event):
                return
        await super().on_event(event)

    async def _take_input(self, event: events.InputEvent | events.Paste) -> bool:
        """Returns whether that was all there is to do with it."""
        if isinstance(event, events.MouseEvent):
            return self.too_small or self._take_mouse(event)
        self.input_queue.sent_to(self.screen.focused or self.screen)
        if isinstance(event, events.Key):
            return await self._take_key(event)
        return isinstance(event, events.Paste) and (
            self._offer_text(event.text, pasted=True) or self.too_small
        )

    async def _take_key(self, event: events.Key) -> bool:
        is_typing = bool(self._own_screen and self._own_screen.is_typing())
        key = "enter" if is_typing and event.key == TEXT_ENTER else pressed_key(event)
        self.stroke = self.stroke.then(key, event.time, clicked=False)
        if is_typing or not self.too_small:
            self._clear_messages()
        if event.character and self._offer_text(event.character, pasted=False):
            return True
        field = self.screen.focused
        if isinstance(field, Field) and field.edits_with(key):
            return await field.edit(key) or self.too_small
        if self.too_small and (key in QUIT_KEYS or (key == "q" and not is_typing)):
            self.exit()
        elif not self.too_small or self._is_own_key(key) or (is_typing and key in FORM_KEYS):
            # In too small a window only the keys act whose effect can be seen.
            await self.press(key)
        return True

    @property
    def _own_screen(self) -> "BaseScreen[Any] | None":
        """None before the first has opened, while Textual's blank one is on show."""
        screen = self.screen
        return cast("BaseScreen[Any]", screen) if isinstance(screen, SturdyScreen) else None

    def _is_own_key(self, key: str) -> bool:
        return action_for(key, offered_by(self)) is not None

    def _offer_text(self, text: str, *, pasted: bool) -> bool:
        return bool(self._own_screen and self._own_screen.take_text(text, pasted=pasted))

    def _clear_messages(self) -> None:
        """A key or a click takes away a notice, and any alert that has been read."""
        if self._own_screen:
            self._own_screen.refuse("")
        if self.clock.now() - self._alerted_at >= READING_SECONDS:
            self.clear_alerts()

    def _take_mouse(self, event: events.MouseEvent) -> bool:
        screen = self.screen
        if isinstance(screen, SturdyScreen) and event.time < screen.first_drawn_at:
            return True  # it was aimed at the screen before
        if isinstance(event, events.MouseDown):
            self._clear_messages()
        only_points = isinstance(event, events.MouseMove) and not event.button
        self.reports_pointing |= only_points
        beneath = (widget for widget, _ in screen.get_widgets_at(event.x, event.y))
        widget = self.mouse_captured or next(beneath, None)
        if widget is None:  # as outside the window, where Textual would drop the focus
            return not only_points
        self.input_queue.sent_to(widget)
        return not self.mouse_captured and self._falls_through(event, widget)

    def _falls_through(self, event: events.MouseEvent, widget: Widget) -> bool:
        if not isinstance(event, events.MouseDown):
            return False
        press = Press((event.x, event.y), event.time, id(self.screen), id(widget))
        if self.last_press and press.falls_through(self.last_press):
            return True
        self.last_press = press
        return False

    def click_key(self, key: str, arrived: float) -> None:
        """A click stands for this key. The app does its action, which may close the screen."""
        self.after_click(partial(self._press_clicked, key, arrived))

    def after_click(self, action: Callable[[], object]) -> None:
        """Have the app do what a click asks for, unless news has changed the screen by then."""
        screen = self.screen
        if screen.is_mounted:
            self.input_queue.add(lambda: self.screen is screen and action())

    async def _press_clicked(self, key: str, arrived: float) -> None:
        self.stroke = self.stroke.then(key, arrived, clicked=True)
        await self.press(key)

    async def press(self, key: str) -> None:
        """Do what a key stands for at once, as part of the stroke in hand.

        Textual would first let the key bubble up from the focus, and meanwhile send the keys that
        were typed ahead to a widget or a screen that this one is about to leave.
        """
        screen = self._own_screen
        own = action_for(key, offered_by(self))
        if own and not (screen and action_for(key, screen.actions())):
            own.do()
        elif screen and iscoroutine(result := screen.press(key)):
            await result


def pressed_key(event: events.Key) -> str:
    """A letter in upper case, or at full width from an input method, acts as its key."""
    typed = narrowed(event.character or "").strip() if event.is_printable else ""
    return typed.lower() or event.key
