"""What every screen and widget can count on: the look, the clock, the settings and the alerts."""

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

from parlour.core.game.errors import ParlourError
from parlour.core.game.protocols import AnyGame
from parlour.core.play.clock import Clock, RealClock
from parlour.core.play.pace import PACES
from parlour.core.play.rivalry import Rivalries
from parlour.core.store.preferences import Preferences
from parlour.styles import stylesheet
from parlour.tui.paint.look import STAND_INS, Look
from parlour.tui.terminal.abilities import Abilities, Depth
from parlour.tui.terminal.driver import TerminalApp, WholeFrameScreen
from parlour.tui.text.phrases import worded
from parlour.tui.widgets import sizes
from parlour.tui.widgets.actions import action, action_for, offered_by
from parlour.tui.widgets.input_queue import InputQueue
from parlour.tui.widgets.input_router import route
from parlour.tui.widgets.stroke import Press, Stroke
from parlour.tui.widgets.too_small import TooSmall
from parlour.tui.widgets.turn_bell import TurnBell

if TYPE_CHECKING:
    from parlour.tui.widgets.base_screen import BaseScreen

READING_SECONDS = 1.5  # before a key or a click takes an alert away
# By the setting `colours`
_DEPTHS: dict[str, Depth] = {"full": "truecolor", "256": "256", "16": "16", "none": "none"}


class BaseApp(TerminalApp, inherit_bindings=False):
    """The part of the app that knows no particular screen. `Parlour` adds the ways between them."""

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
            color_system="truecolor",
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
        self.turn_bell = TurnBell(self._ring_if_wanted)
        self._alerts: set[str] = set()
        self._alerted_at = 0.0
        self._has_drawn = False

    def on_load(self) -> None:
        self.screen_change_signal.subscribe(self, lambda _: self._heed_answers(), immediate=True)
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
        """How long a bot takes over a turn, at the person's pace."""
        return PACES[self.preferences.pace]

    def prefer(self, **changes: object) -> None:
        """Change some of the settings, and show the screens accordingly."""
        self.preferences = replace(self.preferences, **changes)
        if changes.keys() & {"theme", "colours", "ascii", "numerals"}:
            self._change_look()

    def _heed_answers(self) -> None:
        """Use what the terminal has told of itself. Between screens, so that no colour flashes."""
        if self.inquiry is None or self.screen.is_modal:
            return
        self.animates |= self.inquiry.quick_link
        if self.inquiry.full_colour and self.abilities.depth != "truecolor":
            self.abilities = self.abilities._replace(depth="truecolor")
            self._change_look()

    def _change_look(self) -> None:
        self._choose_look()
        for screen in self.screen_stack:
            for widget in screen.query("*"):
                widget.refresh()
            screen.refresh()

    def _choose_look(self) -> None:
        self.ascii_only = self.abilities.ascii or self.preferences.ascii
        depth = _DEPTHS.get(self.preferences.colours, self.abilities.depth)
        abilities = Abilities(depth, self.ascii_only)
        self.look = Look(abilities, self.preferences.theme, numerals=self.preferences.numerals)

    def get_css_variables(self) -> dict[str, str]:
        return super().get_css_variables() | {str(tone): code for tone, code in STAND_INS.items()}

    def get_line_filters(self) -> list[LineFilter]:
        return [self.look]

    def add_stylesheet(self, name: str) -> None:
        """Load one stylesheet. For a screen's `CSS_PATH` Textual would parse all of them again."""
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

    def rivalries(self, game: AnyGame, name: str) -> Rivalries:
        """How the person of this name has fared against each bot."""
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
        """A block that a `ParlourError` ends, to become an alert."""
        try:
            yield
        except ParlourError as error:
            self.alert(worded(error))

    def _ring_if_wanted(self) -> None:
        if self.preferences.bell:
            self.bell()

    def clear_alerts(self) -> None:
        if self._alerts:
            self._alerts.clear()
            self.clear_notifications()

    def clear_what_was_read(self) -> None:
        """Take away the screen's notice, and any alert that has been up long enough to read."""
        if self.own_screen:
            self.own_screen.refuse("")
        if self.clock.now() - self._alerted_at >= READING_SECONDS:
            self.clear_alerts()

    # Keys and clicks

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.AppBlur):
            return  # Textual would take the focus away, and the cursor with it
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            is_used_up = await route(self, event)
            if is_used_up:
                return
        await super().on_event(event)

    @property
    def own_screen(self) -> "BaseScreen[Any] | None":
        """The screen on show, or None while that is still Textual's blank one."""
        screen = self.screen
        return cast("BaseScreen[Any]", screen) if isinstance(screen, WholeFrameScreen) else None

    def click_key(self, key: str, arrived: float) -> None:
        """Press the key that a click stands for. The app does so, as it may close the screen."""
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
        screen = self.own_screen
        own = action_for(key, offered_by(self))
        if own and not (screen and action_for(key, screen.actions())):
            own.do()
        elif screen and iscoroutine(result := screen.press(key)):
            await result
