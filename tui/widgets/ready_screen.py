"""The base of every screen, which spares Textual from styling a new one three times over."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from textual import events, getters, on

from parlour.tui.terminal.driver import SturdyScreen
from parlour.tui.widgets import sizes
from parlour.tui.widgets.base_app import BaseApp

ResultT = TypeVar("ResultT")


class ReadyScreen(SturdyScreen[ResultT], inherit_bindings=False):
    """It has its stylesheets and its classes before any widget is mounted on it."""

    STYLESHEETS: ClassVar[Sequence[str]] = ()  # by their names in styles/

    app = getters.app(BaseApp)

    def __init__(self, *, classes: str = "") -> None:
        super().__init__(classes=" ".join([classes, *sizes.classes(self.app.size)]))
        for name in self.STYLESHEETS:
            self.app.add_stylesheet(name)

    @on(events.Resize)
    def _follow_size(self, event: events.Resize) -> None:
        """Textual's breakpoints set the other classes, but each knows only one dimension."""
        self.set_class(sizes.is_vast(event.size), "-vast")

    @on(events.ScreenResume)
    def _await_first_frame(self) -> None:
        self.call_after_refresh(self._take_keys)

    def _take_keys(self) -> None:
        if self.is_active:
            self.app.backlog.screen_is_ready()

    @on(events.ScreenResume)
    def _keep_styles(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # a theme changes the look, and no style
