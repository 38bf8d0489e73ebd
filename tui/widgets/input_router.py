"""Where each key, paste and click goes: to a text field, to an action, to a widget, or nowhere."""

from typing import TYPE_CHECKING

from textual import events
from textual.widget import Widget

from parlour.tui.terminal.keys import TEXT_ENTER, narrowed
from parlour.tui.widgets.actions import action_for, offered_by
from parlour.tui.widgets.field import Field
from parlour.tui.widgets.stroke import Press

if TYPE_CHECKING:
    from parlour.tui.widgets.base_app import BaseApp

QUIT_KEYS = "ctrl+c", "ctrl+q"
FORM_KEYS = "enter", "escape", "tab", "shift+tab", "up", "down"  # leave a field, or go to another


async def route(app: "BaseApp", event: events.InputEvent | events.Paste) -> bool:
    """Act on the event in its turn. Returns whether that was all, so Textual must not have it."""
    if not (isinstance(event, events.Key) and event.key in QUIT_KEYS):
        await app.input_queue.finish()
    if isinstance(event, events.MouseEvent):
        return app.too_small or _route_mouse(app, event)
    app.input_queue.sent_to(app.screen.focused or app.screen)
    if isinstance(event, events.Key):
        return await _route_key(app, event)
    return isinstance(event, events.Paste) and (
        _offer_text(app, event.text, pasted=True) or app.too_small
    )


async def _route_key(app: "BaseApp", event: events.Key) -> bool:
    """A key is offered to the screen as typing, then to a field as an edit, then to the actions."""
    is_typing = bool(app.own_screen and app.own_screen.is_typing())
    key = "enter" if is_typing and event.key == TEXT_ENTER else _key_of(event)
    app.stroke = app.stroke.then(key, event.time, clicked=False)
    if is_typing or not app.too_small:
        app.clear_what_was_read()
    if event.character and _offer_text(app, event.character, pasted=False):
        return True
    field = app.screen.focused
    if isinstance(field, Field) and field.edits_with(key):
        return await field.edit(key) or app.too_small
    if not app.too_small:
        await app.press(key)
    elif key in QUIT_KEYS or (key == "q" and not is_typing):
        app.exit()
    elif action_for(key, offered_by(app)) or (is_typing and key in FORM_KEYS):
        await app.press(key)  # in too small a window only those act whose effect can be seen
    return True


def _key_of(event: events.Key) -> str:
    """The key's name. A capital letter, or a wide one from an input method, acts as its key."""
    typed = narrowed(event.character or "").strip() if event.is_printable else ""
    return typed.lower() or event.key


def _offer_text(app: "BaseApp", text: str, *, pasted: bool) -> bool:
    return bool(app.own_screen and app.own_screen.take_text(text, pasted=pasted))


def _route_mouse(app: "BaseApp", event: events.MouseEvent) -> bool:
    """The mouse is left to Textual, unless it would reach something that it was not aimed at."""
    if app.own_screen and event.time < app.own_screen.first_drawn_at:
        return True  # it was aimed at the screen before
    if isinstance(event, events.MouseDown):
        app.clear_what_was_read()
    only_points = isinstance(event, events.MouseMove) and not event.button
    app.reports_pointing |= only_points
    beneath = (widget for widget, _ in app.screen.get_widgets_at(event.x, event.y))
    widget = app.mouse_captured or next(beneath, None)
    if widget is None:  # as outside the window, where Textual would drop the focus
        return not only_points
    app.input_queue.sent_to(widget)
    return not app.mouse_captured and _falls_through(app, event, widget)


def _falls_through(app: "BaseApp", event: events.MouseEvent, widget: Widget) -> bool:
    """Whether it is the second half of a double click, whose first took another widget away."""
    if not isinstance(event, events.MouseDown):
        return False
    press = Press((event.x, event.y), event.time, id(app.screen), id(widget))
    if app.last_press and press.falls_through(app.last_press):
        return True
    app.last_press = press
    return False
