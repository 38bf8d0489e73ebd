"""Every text field, with an input method, and with a phone's keyboard over most of the window."""

from contextlib import contextmanager

import pytest

from tests.tui.terminal.pty import KEYS
from tests.tui.terminal.test_bursts import sent, stand_in

PHONE, UNDER_ITS_KEYBOARD = (40, 24), (40, 10)
# Who has the field, the keys that open it empty, and what then shows.
FIELDS = {
    "chat": ("guest", "/", "Send"),
    "name": ("local", "enter down space", "Cancel"),
    "host": ("local", "f down x backspace", "Your name at the table"),
    "code": ("guest", "r", "Your rejoin code"),
}


@contextmanager
def typing_in(field):
    who, keys, sign = FIELDS[field]
    with stand_in(who) as terminal:
        terminal.send(sent(*keys.split()))
        terminal.wait_for(sign)
        yield terminal


def type_slowly(terminal, *writes):
    for write in writes:
        terminal.send(write)
        terminal.settle(0.05)


@pytest.mark.parametrize("field", ["chat", "name", "host"])
def test_editing_keys_keep_their_places_among_the_letters_of_one_write(field):
    with typing_in(field) as terminal:
        type_slowly(terminal, "v", "i", "e", "\x7fê", "t", "\x7f\x7fệt")
        terminal.wait_for(" việt ")
        terminal.send(f"\x15Đô{KEYS['left']}\x1b[3~ỗ Mx\x08ỹ{KEYS['home']}Lê ")
        terminal.wait_for(" Lê Đỗ Mỹ ")


@pytest.mark.parametrize("field", FIELDS)
def test_typing_goes_on_in_view_in_a_window_that_is_too_small(field):
    with typing_in(field) as terminal:
        terminal.send("A")
        terminal.resize(UNDER_ITS_KEYBOARD)
        terminal.wait_for("Enlarge the window to see")
        type_slowly(terminal, "q", "\x7f", "Q", "X", KEYS["left"], "7")
        terminal.wait_for("AQ7X")
        terminal.resize(PHONE)
        terminal.wait_for("esc" if field != "chat" else "Send")
        terminal.wait_for("AQ7X")


def test_a_chat_goes_on_from_line_to_line_in_a_window_that_is_too_small():
    with stand_in("guest") as terminal:
        terminal.resize(UNDER_ITS_KEYBOARD)
        terminal.wait_for("too small")
        type_slowly(terminal, "/", "h", "i", "\r", "q", "u", "i")
        for text in "hi", "Cy: Hello", "qui ":
            terminal.wait_for(text)
        terminal.press("escape")
        terminal.wait_for("too small")
        terminal.press("q")
        assert terminal.wait() == 0


def test_a_window_that_is_too_small_says_why_a_field_will_not_do():
    with typing_in("host") as terminal:
        terminal.resize(UNDER_ITS_KEYBOARD)
        terminal.wait_for("Enlarge the window to see")
        terminal.send(sent("up", "A", "down", "x", "enter"))
        terminal.wait_for("65535")
        assert terminal.find("Port")
