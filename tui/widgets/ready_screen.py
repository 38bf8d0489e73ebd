"""The base of every screen, which spares Textual from styling a new one three times over."""

from typing import TypeVar

from textual import events, getters, on
from textual.screen import Screen

from parlour.tui.widgets import sizes
from parlour.tui.widgets.base_app import BaseApp

ResultT = TypeVar("ResultT")


class ReadyScreen(Screen[ResultT], inherit_bindings=False):
    """It has its stylesheets and its classes before any widget is mounted on it."""

    app = getters.app(BaseApp)

    def __init__(self, *, classes: str = "") -> None:
        super().__init__(classes=" ".join([classes, *sizes.classes(self.app.size)]))
        for path in self.css_path:
            self.app.add_stylesheet(path)

    @on(events.ScreenResume)
    def _keep_styles(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # a theme changes the look, and no style
