"""What a player would meet without the mends in `driver.py`, where no other test shows it."""

import os
import re
import signal
import sys
import time

import pytest

from parlour.core.play.local_link import LocalLink
from tests.support import position
from tests.tui.sitting import sit
from tests.tui.terminal.pty import PARLOUR, PATIENCE, Terminal
from tests.tui.terminal.test_any_terminal import MAHJONG, assert_restored, ready

# As a shell does for `bg` and then `fg`: the job first goes on without the terminal.
BG_THEN_FG = """
import os, signal, subprocess, sys
signal.signal(signal.SIGTTOU, signal.SIG_IGN)
def lead():
    os.setpgid(0, 0)
    os.tcsetpgrp(0, os.getpid())
    signal.signal(signal.SIGTTOU, signal.SIG_DFL)
job = subprocess.Popen(sys.argv[1:], preexec_fn=lead).pid
os.waitpid(job, os.WUNTRACED)
os.tcsetpgrp(0, os.getpid())
os.killpg(job, signal.SIGCONT)
os.waitpid(job, os.WUNTRACED)
input("Stopped again.")
os.tcsetpgrp(0, job)
os.killpg(job, signal.SIGCONT)
sys.exit(os.waitstatus_to_exitcode(os.waitpid(job, 0)[1]))
"""
# Runs a command in a terminal that can take no more for now, and says so instead of waiting.
FULL_TERMINAL = """
import contextlib, os, sys
os.set_blocking(2, False)
with contextlib.suppress(BlockingIOError):
    while True:
        os.write(2, b"\\r")
os.execv(sys.argv[1], sys.argv[1:])
"""
FAILING = """
import asyncio
from parlour.tui.cli import main
from parlour.tui.table.controls import Controls
from parlour.tui.terminal.keyboard import Keyboard
from parlour.tui.widgets.actions import action

def fail(*arguments):
    raise ValueError("-".join(["hidden", "hand"]))

{fault}
main()
"""
FAULTS = {
    "timer": 'Controls.undo = action("u")(lambda self: asyncio.get_running_loop().call_soon(fail))',
    "keyboard": "Keyboard.hear = fail",
}


@pytest.mark.parametrize("fault", FAULTS)
def test_an_error_outside_any_widget_is_a_crash_that_shows_no_hand(fault):
    script = FAILING.format(fault=FAULTS[fault])
    with Terminal([sys.executable, "-c", script, *MAHJONG[len(PARLOUR) :]]) as terminal:
        ready(terminal)
        terminal.press("u")
        assert terminal.wait() == 1
        assert_restored(terminal)
    assert b"crashed" in terminal.output
    assert b"hidden-hand" not in terminal.output


def test_a_terminal_that_was_left_non_blocking_is_waited_for():
    with Terminal([sys.executable, "-c", FULL_TERMINAL, *MAHJONG]) as terminal:
        deadline = time.monotonic() + PATIENCE
        while terminal.modes_are_restored():  # read nothing until the program has begun to write
            assert time.monotonic() < deadline
            time.sleep(0.05)
        time.sleep(0.1)
        terminal.wait_for("Your turn")


def test_ctrl_l_draws_over_what_another_program_wrote():
    with Terminal(MAHJONG) as terminal:
        before = ready(terminal)
        terminal.screen.reset()
        terminal.screen.draw("A message from the system")
        terminal.send("\x0c")
        assert ready(terminal, "q quit") == before


def test_a_guests_window_is_given_a_title():
    with Terminal([sys.executable, "-m", "tests.tui.terminal.stand_in", "guest"]) as terminal:
        while not re.search(rb"\x1b\]2;[^\x07]*Parlour", terminal.output):
            assert terminal.read(PATIENCE)


def test_a_continue_without_a_stop_changes_nothing():
    with Terminal(PARLOUR) as terminal:
        ready(terminal, "quit")
        os.kill(terminal.pid, signal.SIGCONT)
        terminal.press("o")
        terminal.wait_for("Theme")
        assert terminal.output.count(b"\x1b[?1049h") == 1
        terminal.press("q")
        assert terminal.wait() == 0
        assert_restored(terminal)


def test_a_game_that_was_sent_to_the_background_comes_back_with_fg():
    with Terminal([sys.executable, "-c", BG_THEN_FG, *MAHJONG]) as terminal:
        ready(terminal)
        terminal.send("\x1a")
        terminal.wait_for("Stopped again.")
        terminal.screen.reset()
        terminal.send("\n")
        ready(terminal, "q quit")
        terminal.press("q")
        assert terminal.wait() == 0
        assert_restored(terminal)


async def test_news_may_close_a_screen_that_is_still_opening():
    table = position("hiji", ["R1 R2", "G1 G2"], players=["Ann", "bot"], top="R5")
    async with sit() as you:
        you.app.call_later(you.app.to_lobby)
        you.app.sit_at(LocalLink(table, you.clock, 0), on_top=True)
        await you.settle()
        assert "Statistics" in you.screen
    assert you.app.crash is None
