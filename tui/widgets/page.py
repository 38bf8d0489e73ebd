"""The base of every screen: it shows what can be done now, and does it for a key or a click."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from parlour.tui.terminal.keys import TEXT_ENTER, WRONG_LAYOUT, is_other_layout, narrowed
from parlour.tui.text.help import Topic
from parlour.tui.widgets.bars import KeyLine, PromptBar
from parlour.tui.widgets.controls import Ask, Control, arrows, stepped
from parlour.tui.widgets.painted import Clicked, Painted, Pointed
from parlour.tui.widgets.stroke import Stroke

if TYPE_CHECKING:
    from parlour.tui.app import Parlour

_ONLY_IN_PLAY = {"t": "Tips are for a game in play.", "u": "Undo is for a game in play."}


class Page(Screen[None], inherit_bindings=False):
    AUTO_FOCUS = ""

    if TYPE_CHECKING:

        @property
        def app(self) -> Parlour: ...  # type: ignore[override]

    def __init__(self) -> None:
        super().__init__()
        self.prompt_bar = PromptBar()
        self.key_line = KeyLine()
        self.notice = ""  # why the last thing tried did not work
        self.choice = 0  # the lit button, while the arrows move among the buttons

    @property
    def stroke(self) -> Stroke:
        """The key or click that is being handled."""
        return self.app.stroke

    @property
    def typing(self) -> bool:
        """Whether a text field is open."""
        return False

    def parts(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield from self.parts()

    def ask(self) -> Ask:
        raise NotImplementedError

    def show_cursor(self) -> None:
        """Give the widgets whatever a key or a click can change."""

    def point(self, spot: Hashable) -> None:
        """The mouse is over a spot that stands for no key."""

    def click(self, spot: Hashable) -> None:
        """A click on a spot that stands for no key."""

    def attention_changed(self) -> None:
        """The screen may have gone out of the person's sight, or come back into it."""

    def frame_sent(self) -> None:
        """A frame of this screen is on its way to the terminal."""

    def light(self, button: int) -> None:
        self.choice = button

    def before_input(self) -> None:
        self.notice = ""

    def help_and_quit(self, game: str | None = None, *first: Topic) -> list[Control]:
        return [
            Control("?", "help", lambda: self.app.show_help(game, *first)),
            Control("f1", None, lambda: self.app.show_help(game, *first)),
            Control("q", "quit", self.app.exit),
        ]

    def ways_out(self, game: str | None = None) -> list[Control]:
        return [Control("escape", "back", self.app.back), *self.help_and_quit(game)]

    @property
    def controls(self) -> Ask:
        """What `ask` offers, with the keys that choose among its buttons."""
        ask = self.ask()
        if not ask.choosing:
            return ask
        lit = min(self.choice, len(ask.buttons) - 1)

        def choose(step: int) -> None:
            self.choice = stepped(lit, step, len(ask.buttons))

        confirm = Control("enter", "confirm", ask.buttons[lit].action)
        return ask._replace(lit=lit, keys=[*arrows("choose", choose), confirm, *ask.keys])

    def redraw(self) -> None:
        if self.app.too_small:
            return
        self.show_cursor()
        ask = self.controls
        self.prompt_bar.show((ask, self.notice))
        self.key_line.show(ask.keys)

    def press(self, key: str) -> None:
        ask = self.controls
        for control in (*ask.buttons, *ask.keys):
            if control.key == key:
                control.action()
                return
        self.notice = WRONG_LAYOUT if is_other_layout(key) else _ONLY_IN_PLAY.get(key, self.notice)

    def on_mount(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self.call_after_refresh(self.repaint)

    def repaint(self) -> None:
        """Everything, after a change of size or of look."""
        for widget in self.query(Painted):
            widget.repaint()
        self.redraw()
        self.attention_changed()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        if event.key != TEXT_ENTER:
            typed = narrowed(event.character or "").strip() if event.is_printable else ""
            self._handle(typed.lower() or event.key, event.time, clicked=False)
        elif self.typing:
            self._handle("enter", event.time, clicked=False)

    def on_clicked(self, message: Clicked) -> None:
        self._handle(message.spot, message.arrived, clicked=True)

    def on_pointed(self, message: Pointed) -> None:
        self.app.reports_pointing = True
        if isinstance(message.spot, str):
            keys = [button.key for button in self.ask().buttons]
            self.choice = keys.index(message.spot) if message.spot in keys else self.choice
        elif message.spot is not None:
            self.point(message.spot)
        if message.spot is not None:
            self.redraw()

    def _handle(self, spot: Hashable, arrived: float, *, clicked: bool) -> None:
        if not self.is_active:  # it was queued behind the key that closed this screen
            return
        self.app.stroke = self.stroke.then(spot, arrived, clicked)
        self.before_input()
        if isinstance(spot, str):
            self.press(spot)
        elif spot is not None:
            self.click(spot)
        self.redraw()
