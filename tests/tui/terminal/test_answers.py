"""A terminal's answers are understood, and never taken for keys."""

import pytest

from parlour.tui.terminal.abilities import worth_asking
from parlour.tui.terminal.answers import Answers
from parlour.tui.terminal.keyboard import Keyboard

LAST = b"\x1b[?62;22c"
NO_CAPABILITY = b"\x1bP0+r5463\x1b\\"
FULL = NO_CAPABILITY + b"\x1bP1+r524742=38\x1b\\\x1bP1$r0;48:2::1:2:3m\x1b\\" + LAST


def typed(*reads):
    """The answers and the keys in these reads, each of which is followed by a long silence."""
    answers, keyboard, heard = Answers(), Keyboard(), []
    for data in reads:
        if data := answers.hear(data):
            heard += keyboard.hear(data)
        while keyboard.patience is not None:
            heard += keyboard.hear_nothing()
    return answers, [each for each in heard if each != LAST.decode()]


@pytest.mark.parametrize(
    ("said", "full_colour"),
    [
        (b"\x1bP1+r5463\x1b\\", True),
        (b"\x1bP1+r524742=382F382F38\x1b\\", True),
        (b"\x1bP1$r0;48:2::1:2:3m\x1b\\", True),
        (b"\x1bP1$r0;48:2:1:2:3m\x1b\\", True),
        (b"\x1bP1$r48;2;1;2;3m\x1b\\", True),
        (b"", False),
        (NO_CAPABILITY, False),
        (b"\x1bP1+r524742=2D31\x1b\\", False),
        (b"\x1bP1$r0;48;5;16m\x1b\\", False),
        (b"\x1bP1$r0;1;2;3m\x1b\\", False),
        (b"\x1bP0$r\x1b\\", False),
    ],
)
def test_what_counts_as_full_colour(said, full_colour):
    answers, keys = typed(b"a" + said + b"b" + LAST + b"c")
    assert (answers.full_colour, answers.complete, keys) == (full_colour, True, ["a", "b", "c"])


@pytest.mark.parametrize("cut", range(2, len(FULL)))
def test_an_answer_may_stall_for_any_time(cut):
    answers, keys = typed(FULL[:cut], FULL[cut:], b"d")
    assert (answers.full_colour, answers.complete, keys) == (True, True, ["d"])


def test_an_answer_may_trickle_in():
    answers, keys = typed(FULL[:2], *(bytes([byte]) for byte in FULL[2:]), b"\x1b")
    assert (answers.full_colour, keys) == (True, ["\x1b"])


def test_esc_and_the_arrows_work_on_a_terminal_that_never_answers():
    assert typed(b"\x1b", b"d", b"\x1b[C")[1] == ["\x1b", "d", "\x1b[C"]


@pytest.mark.parametrize(
    ("environment", "asked"),
    [
        ({"TERM": "xterm-256color"}, True),
        ({"TERM": "xterm"}, True),
        ({"TERM": "screen-256color", "TMUX": "/tmp/tmux"}, True),
        ({"TERM": "screen-256color"}, False),
        ({"TERM": "xterm-256color", "STY": "1.pts"}, False),
        ({"TERM": "xterm-256color", "COLORTERM": "truecolor"}, False),
        ({"TERM": "xterm-256color", "NO_COLOR": "1"}, False),
        ({"TERM": "xterm-256color", "LANG": "C"}, False),
        ({"TERM": "linux"}, False),
        ({"TERM": "vt100"}, False),
    ],
)
def test_who_is_asked(environment, asked):
    assert worth_asking({"LANG": "C.UTF-8", **environment}) == asked
