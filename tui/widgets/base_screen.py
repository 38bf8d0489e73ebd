"""The base of every screen. It runs the screen's actions, and tells its bars what they are."""

from collections.abc import Collection, Iterable, Sequence
from typing import ClassVar, TypeVar

from textual import events, getters, on
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Static

from parlour.tui.language import lazy, lazy_pgettext
from parlour.tui.paint.look import styled
from parlour.tui.paint.text import line
from parlour.tui.terminal.driver import WholeFrameScreen
from parlour.tui.terminal.keys import is_other_layout
from parlour.tui.widgets import sizes
from parlour.tui.widgets.actions import Action, ActionsChanged, action, action_for, offered_by
from parlour.tui.widgets.bars import KeyLine
from parlour.tui.widgets.base_app import BaseApp
from parlour.tui.widgets.field import Field
from parlour.tui.widgets.too_small import TooSmall

ResultT = TypeVar("ResultT")

BACK = lazy_pgettext("key", "back")
BACK_BUTTON = lazy_pgettext("button", "Back")
HELP = lazy_pgettext("key", "help")
HELP_AND_QUIT = "?", "f1", "q"
WRONG_LAYOUT = lazy("That letter is not a key here. Switch to a Latin layout.")
_ONLY_IN_PLAY = {
    "t": lazy("Tips are for a game in play."),
    "u": lazy("Undo is for a game in play."),
}
_ABOUT_HELP_AND_QUIT = lazy("This help; quit. A game is always saved.")


def announce(message: Message, widgets: Iterable[Widget]) -> None:
    """Post a message to each of the widgets that has a handler, since none ever goes downward."""
    for widget in widgets:
        if hasattr(widget, message.handler_name):
            widget.post_message(message.stop())


class Notice(Static):
    """Why the last thing tried did not work. It goes with the next key or click."""


class BaseScreen(WholeFrameScreen[ResultT]):
    """A screen whose keys, buttons and bottom line are the actions that it declares.

    It has its stylesheets and its classes before any widget is mounted, so it is styled only once.
    """

    STYLESHEETS: ClassVar[Sequence[str]] = ("screens",)  # by their names in styles/
    IS_DIALOG: ClassVar[bool] = False  # a dialog leaves the screen beneath in view
    WITHOUT: ClassVar[Collection[str]] = ()  # which of the usual keys, declared below, it lacks

    app = getters.app(BaseApp)

    def __init__(self, *, classes: str = "") -> None:
        own = [classes, "dialog" if self.IS_DIALOG else "", *sizes.classes(self.app.size)]
        super().__init__(classes=" ".join(own))
        for name in self.STYLESHEETS:
            self.app.add_stylesheet(name)
        self.key_line = KeyLine()
        self._actions_shown: object = None

    # The usual actions

    @action("escape", label=BACK, help=lazy("Go back."))
    def back(self) -> None:
        if self.IS_DIALOG:
            self.dismiss()
        else:
            self.app.back()

    @action("?", also="f1", label=HELP, help=_ABOUT_HELP_AND_QUIT)
    def show_help(self) -> None:
        self.app.show_help()

    @action("q", label=lazy_pgettext("key", "quit"), help=_ABOUT_HELP_AND_QUIT)
    def quit(self) -> None:
        self.app.exit()

    # What is on offer

    def actions(self) -> list[Action]:
        """The screen's actions on offer now. One with actions made from data adds them here."""
        return [each for each in offered_by(self) if each.key not in self.WITHOUT]

    def buttons(self) -> list[Action]:
        return [each for each in self.actions() if each.button]

    def lit_button(self) -> int | None:
        """The place of the button that Enter presses."""
        return 0

    def actions_of_the_focus(self) -> list[Action]:
        """The actions of the widget with the focus, and of the widgets round it."""
        around = self.focused.ancestors_with_self if self.focused else ()
        widgets = (node for node in around if isinstance(node, Widget) and node is not self)
        return [each for widget in widgets for each in offered_by(widget)]

    def actions_in_reach(self) -> list[Action]:
        """All that a key can do now. The focus comes before the screen."""
        focused = self.focused
        found = self.actions_of_the_focus()
        taken = {each.key for each in found}
        found += (each for each in self.actions() if each.key not in taken)
        if isinstance(focused, Field):
            return [each for each in found if not focused.edits_with(each.key)]
        return found

    @on(events.ScreenResume)
    @on(events.DescendantFocus)
    @on(events.Resize)
    def show_actions(self) -> None:
        """Bring the bars up to date. It is done after each key, so call it only for other news."""
        message = ActionsChanged(self.actions_in_reach(), self.buttons(), self.lit_button())
        if (appearance := message.appearance) != self._actions_shown:
            self._actions_shown = appearance
            announce(message, self.children)

    # Keys and typing

    def press(self, key: str) -> object:
        """Do what a key stands for. The app awaits the result, if the action is a coroutine."""
        if not (found := action_for(key, self.actions_in_reach())):
            self.refuse("" if self.IS_DIALOG else _why_not_a_key(key))
            return None
        result = found.do()
        if self.is_active:
            self.show_actions()
        return result

    def is_typing(self) -> bool:
        """Whether a text field is open."""
        return False

    def take_text(self, text: str, *, pasted: bool) -> bool:
        """Put typing into a text field, before any action sees it. Returns whether it did."""
        return False

    def refuse(self, reason: str) -> None:
        """Say why the last thing tried did not work, or with no reason take that away."""
        for child in self.children:
            if isinstance(child, Notice):
                child.remove()
            elif isinstance(child, TooSmall):
                child.refuse(reason)
        if reason:
            self.mount(Notice(styled(line(reason, ink="on-card", bold=True))))

    # Opening, and the window

    @on(events.Resize)
    def _follow_size(self, event: events.Resize) -> None:
        """Set the one class that Textual's breakpoints cannot, as each knows one dimension."""
        self.set_class(sizes.is_vast(event.size), "-vast")
        self.set_class(sizes.is_snug(event.size), "-snug")

    @on(events.ScreenResume)
    def _await_first_frame(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # a theme changes the look, and no style
        self.call_after_refresh(self._take_keys)

    def _take_keys(self) -> None:
        if self.is_active:
            self.app.input_queue.screen_is_ready()


def _why_not_a_key(key: str) -> str:
    if is_other_layout(key):
        return str(WRONG_LAYOUT)
    return str(_ONLY_IN_PLAY.get(key, ""))
