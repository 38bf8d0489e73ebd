"""The installed program on terminals that answer its questions, at once, late or never."""

import signal
import sys
import time

import pytest

from parlour.tui.terminal.answers import COLOUR_QUESTIONS, LAST_QUESTION
from tests.tui.terminal.pty import PARLOUR, PATIENCE, Terminal
from tests.tui.terminal.test_answers import FULL, LAST

OVER_SSH = {"COLORTERM": None, "SSH_TTY": "/dev/pts/1"}
IN_FULL, IN_256 = b"48;2;20;61;50", b"48;5;23"  # the felt
LOBBY = "Statistics"
# It stands in for a slow start: it loads until the terminal has answered or a signal comes.
INTERRUPTED = """
import time
from parlour.tui.terminal import inquiry
inquiry.PARTING_WAIT = 30
try:
    with inquiry.asking(colours=True):
        print("Loading")
        time.sleep(30)
except (KeyboardInterrupt, SystemExit):
    print("The shell got", repr(input("Shell: ")))
"""
TIMED = """
from parlour.tui.terminal import inquiry
inquiry.FIRST_FRAME_WAIT, inquiry.QUICK_LINK = 30, {limit}
with inquiry.asking(colours=False, link=True) as asked:
    asked.wait_briefly()
print("Quick:", asked.quick_link)
"""
PATIENT = """
from parlour.tui.terminal import inquiry
inquiry.FIRST_FRAME_WAIT, inquiry.PARTING_WAIT = {first_frame}, 30
from parlour.tui.cli import main
try:
    main()
finally:
    print("The shell got", repr(input("Shell: ")))
"""


def patient(first_frame):
    """Parlour with waits that a busy machine cannot outlast, and a shell after it."""
    return [sys.executable, "-c", PATIENT.format(first_frame=first_frame)]


def asked(terminal):
    while LAST_QUESTION not in terminal.output:
        assert terminal.read(PATIENCE)


def test_a_terminal_that_answers_has_full_colour_from_the_first_frame():
    with Terminal(patient(30), env=OVER_SSH) as terminal:
        asked(terminal)
        terminal.send(b"o" + FULL)  # and a key typed meanwhile is not lost
        terminal.wait_for("Theme")
        assert IN_FULL in terminal.output
        assert b"48;5;" not in terminal.output
        terminal.press("ctrl+c")
        terminal.wait_for("Shell:")
        assert terminal.modes_are_restored()


@pytest.mark.parametrize(
    "said", [b"", LAST, COLOUR_QUESTIONS + LAST_QUESTION], ids=["nothing", "no", "an echo"]
)
def test_any_other_has_the_felt_in_256_colours(said):
    with Terminal(PARLOUR, env=OVER_SSH) as terminal:
        asked(terminal)
        terminal.send(said)
        terminal.wait_for(LOBBY)
        terminal.settle()
        assert IN_256 in terminal.output
        assert IN_FULL not in terminal.output
        assert "5463" not in terminal.text()  # pyte is one of those that print the question
        terminal.press("q")
        assert terminal.wait() == 0
        assert terminal.modes_are_restored()


def test_a_late_answer_in_parts_presses_nothing_and_counts_from_the_next_screen():
    with Terminal(PARLOUR, env=OVER_SSH) as terminal:
        terminal.wait_for(LOBBY)
        terminal.settle(0.5)
        before = terminal.output
        for part in FULL[:-1], FULL[-1:]:
            terminal.send(part)
            terminal.settle(1.2)
        assert terminal.output == before
        terminal.press("o")
        terminal.wait_for("Theme")
        assert IN_FULL in terminal.output


def test_an_answer_that_comes_after_quitting_does_not_reach_the_shell():
    with Terminal(patient(0), env=OVER_SSH) as terminal:
        terminal.wait_for(LOBBY)
        terminal.press("ctrl+c")
        terminal.settle(0.5)
        terminal.send(FULL)
        terminal.wait_for("Shell:")
        terminal.send("ls\r")
        terminal.wait_for("The shell got 'ls'")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_nor_does_one_after_a_signal_while_the_modules_load(number):
    with Terminal([sys.executable, "-c", INTERRUPTED]) as terminal:
        terminal.wait_for("Loading")
        terminal._process.send_signal(number)
        time.sleep(0.2)
        terminal.send(FULL)
        terminal.wait_for("Shell:")
        assert terminal.modes_are_restored()
        terminal.send("ls\r")
        terminal.wait_for("The shell got 'ls'")


@pytest.mark.parametrize("env", [{"NO_COLOR": "1"}, {"TERM": "screen-256color"}], ids=str)
def test_some_terminals_are_not_asked(env):
    with Terminal(PARLOUR, env=OVER_SSH | env) as terminal:
        terminal.wait_for(LOBBY)
        assert b"\x1bP" not in terminal.output


def test_the_setting_overrules_the_answer_at_once_and_is_kept():
    with Terminal(patient(30), env=OVER_SSH) as terminal:
        asked(terminal)
        terminal.send(LAST + b"o")
        terminal.wait_for("Colours")
        terminal.press("down")
        terminal.press("right")
        while IN_FULL not in terminal.output:
            assert terminal.read(PATIENCE)
        terminal.press("ctrl+c")
        terminal.wait_for("Shell:")
    with Terminal(PARLOUR, env=OVER_SSH) as terminal:
        terminal.wait_for(LOBBY)
        assert IN_FULL in terminal.output
        assert IN_256 not in terminal.output


@pytest.mark.parametrize(("limit", "quick"), [(30, True), (0.1, False)])
def test_the_last_answer_tells_whether_the_link_is_quick(limit, quick):
    with Terminal([sys.executable, "-c", TIMED.format(limit=limit)]) as terminal:
        asked(terminal)
        time.sleep(0.2)
        terminal.send(LAST)
        terminal.wait_for(f"Quick: {quick}")
