"""What real terminals do to the installed program."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress

import pytest

from parlour.core.store.store import Store
from parlour.tui.terminal.answers import COLOUR_QUESTIONS
from tests.support import record_text
from tests.tui.terminal.pty import ENVIRONMENT, PARLOUR, PATIENCE, Terminal

BANNER = "Press h or click here."
MAHJONG = [*PARLOUR, "mahjong", "--seed", "1", "--pace", "instant"]
STILL = "--pace", "instant"  # for a screen that is compared, and so must not be caught in its deal
APART = 0.15  # between two keys that are not one held key
CRASHING = """
from parlour.tui.cli import main
from parlour.tui.table.controls import Controls
from parlour.tui.widgets.actions import action

def undo(self):
    board = self.board
    raise ValueError("-".join(["hidden", "hand"]), board)

Controls.undo = action("u")(undo)
main()
"""
# As a shell does: the job has the terminal until it stops, and a line brings it back.
JOB_CONTROL = """
import os, signal, subprocess, sys
signal.signal(signal.SIGTTOU, signal.SIG_IGN)
def lead():
    os.setpgid(0, 0)
    os.tcsetpgrp(0, os.getpid())
    signal.signal(signal.SIGTTOU, signal.SIG_DFL)
job = subprocess.Popen(sys.argv[1:], preexec_fn=lead).pid
while os.WIFSTOPPED(status := os.waitpid(job, os.WUNTRACED)[1]):
    os.tcsetpgrp(0, os.getpid())
    input(f"Stopped {job}.")
    os.tcsetpgrp(0, job)
    os.killpg(job, signal.SIGCONT)
sys.exit(os.waitstatus_to_exitcode(status))
"""
WRAPPER = ["sh", "-c", '"$@"; exit $?', "sh"]  # stays as the parent, as `uv run` does


@pytest.fixture
def hiji(tmp_path):
    """The command for a position in which Enter plays red 1."""

    def command(hand="R1 G7", name="Ann", **rules):
        record = tmp_path / "position.jsonl"
        hands = [hand, "Y2 Y3 Y4"]
        text = record_text("hiji", hands, players=[name, "bot"], top="R5", rules=rules)
        record.write_text(text, encoding="utf-8")
        return [*PARLOUR, "open", str(record)]

    return command


def ready(terminal, cue="Your turn"):
    terminal.wait_for(cue)
    terminal.settle(APART)
    return terminal.text()


def tour(terminal, *steps):
    for key, cue in steps:
        terminal.press(key)
        ready(terminal, cue)


def watch(terminal, seconds):
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        terminal.read(left)


def saved():
    with closing(Store()) as store:
        return store.saves.latest().text


def codes(terminal):
    """The colours and attributes that were written, with 38;5 or 38;2 for any of that kind."""
    painted = terminal.output.replace(COLOUR_QUESTIONS, b"")
    written = b";".join(re.findall(rb"\x1b\[([\d;]*)m", painted)).decode()
    found = re.findall(r"([34]8;5);\d+|([34]8;2)(?:;\d+){3}|(\d+)", written)
    return {"".join(groups) for groups in found}


def assert_restored(terminal):
    assert terminal.modes_are_restored()
    for mode, end in (1049, "l"), (1000, "l"), (1003, "l"), (2004, "l"), (25, "h"), (7, "h"):
        assert re.findall(rf"\x1b\[\?{mode}([hl])", terminal.output.decode())[-1] == end, mode


PLAIN = {"0", "1", "22", "39", "49"}
SIXTEEN = {str(base + n) for base in (30, 40, 90) for n in range(8)}


@pytest.mark.parametrize(
    ("env", "palette", "end", "status"),
    [
        ({}, {"38;2", "48;2"}, signal.SIGTERM, 143),
        ({"COLORTERM": None}, {"38;5", "48;5"}, signal.SIGHUP, 129),
        ({"COLORTERM": None, "TERM": "xterm"}, SIXTEEN, signal.SIGINT, 130),
        ({"NO_COLOR": "1"}, {"4", "7"}, "ctrl+c", 0),
    ],
    ids=["full colour, SIGTERM", "256, SIGHUP", "16, SIGINT", "NO_COLOR, Ctrl+C"],
)
def test_each_depth_keeps_to_its_colours_and_each_end_saves(hiji, env, palette, end, status):
    with Terminal(hiji("R1 G7 B2"), env=env) as terminal:
        screen = ready(terminal)
        assert all(word in screen for word in ("green", "blue", "Play red 1", "▼"))
        terminal.press("enter")
        terminal.wait_for("You throw red 1")
        terminal.press(end) if isinstance(end, str) else os.kill(terminal.pid, end)
        assert terminal.wait() == status
        assert_restored(terminal)
    assert set() < codes(terminal) - PLAIN <= palette
    assert b"Game 1 is saved" in terminal.output
    assert "play R1" in saved()


def test_every_screen_is_ascii_in_the_c_locale_and_the_save_keeps_the_name(hiji):
    with Terminal(hiji(name="Zoë李", call_seconds=10), env={"LANG": "C"}) as terminal:
        assert "Zo???" in ready(terminal)
        terminal.press("enter")
        terminal.wait_for(BANNER)
        watch(terminal, APART)
        terminal.press("h")
        ready(terminal, "menu")
        tour(terminal, ("?", "back"), ("escape", "menu"), ("escape", "Leave for"))
        tour(terminal, ("l", "Continue"), ("s", "back"), ("escape", "Continue"))
        tour(terminal, ("o", "Theme"), ("escape", "Continue"), ("g", "Delete"), ("r", "pile"))
        terminal.press("q")
        assert terminal.wait() == 0
    assert terminal.output.isascii()
    with closing(Store()) as store:
        assert store.saves.latest().read().header.players[0].name == "Zoë李"


@pytest.mark.parametrize(("flags", "env"), [(["--ascii"], {}), ([], {"TERM": "linux"})])
def test_tiles_have_ascii_of_their_own_at_both_sizes(flags, env):
    with Terminal([*MAHJONG, *flags], env=env) as terminal:
        screens = ready(terminal)
        terminal.resize((140, 40))
        screens += ready(terminal, "tiles left")
    assert "?" not in screens.replace("? help", "")
    assert terminal.output.isascii()


def test_ascii_may_be_asked_for_before_the_command():
    with Terminal([*PARLOUR, "--ascii", *MAHJONG[len(PARLOUR) :]]) as terminal:
        ready(terminal)
    assert terminal.output.isascii()


def test_a_small_window_holds_the_clock_and_stale_sizes_are_ignored(hiji):
    with Terminal(
        [*hiji(call_seconds=1), *STILL], env={"COLUMNS": "50", "LINES": "10"}
    ) as terminal:
        before = ready(terminal)
        terminal.resize((140, 40))
        ready(terminal, "2 cards")
        terminal.resize((80, 24))
        terminal.settle(0.3)
        assert ready(terminal) == before
        terminal.press("enter")
        terminal.wait_for(BANNER)
        terminal.resize((40, 12))
        assert "Parlour needs 40x24 or 80x20" in ready(terminal, "too small: 40x12")
        record = saved()
        watch(terminal, 1.2)
        assert saved() == record
        terminal.resize((80, 24))
        terminal.wait_for(BANNER)


@pytest.mark.parametrize("redirect", ["TERM=dumb $0", "$0 </dev/null", "$0 >/dev/null"])
def test_no_terminal_is_one_plain_line(redirect):
    with Terminal(["sh", "-c", redirect, *PARLOUR]) as terminal:
        assert terminal.wait() == 1
    assert re.fullmatch(rb"parlour: Playing needs a terminal[ -~]+\r\n", terminal.output)


def test_a_pipe_is_no_terminal():
    done = subprocess.run(
        PARLOUR, input=b"", capture_output=True, env=os.environ | ENVIRONMENT, timeout=10
    )
    assert (done.returncode, done.stdout, done.stderr.count(b"\n")) == (1, b"", 1)


@pytest.mark.parametrize("sighup", [True, False])
def test_a_closed_terminal_ends_the_program(hiji, sighup):
    # Only the leader of a session is sent SIGHUP, and this one keeps it to itself.
    deaf = [] if sighup else ["sh", "-c", 'trap "" HUP; "$@"; exit $?', "sh"]
    with Terminal([*deaf, *hiji("R1 G7 B2")]) as terminal:
        ready(terminal)
        terminal.press("enter")
        terminal.wait_for("You throw red 1")
        terminal.hang_up()
        assert terminal.wait(5) == 129
    assert "play R1" in saved()


def test_ctrl_z_stops_the_whole_job_and_holds_the_clock_until_fg(hiji):
    command = [sys.executable, "-c", JOB_CONTROL, *WRAPPER, *hiji(call_seconds=1)]
    with Terminal(command) as terminal:
        ready(terminal)
        terminal.press("enter")
        terminal.wait_for(BANNER)
        terminal.send("\x1a")
        terminal.wait_for("Stopped", 5)
        assert_restored(terminal)
        record = saved()
        assert "play R1" in record
        watch(terminal, 1.1)
        terminal.screen.reset()
        terminal.send("\n")
        terminal.wait_for(BANNER, 5)
        terminal.wait_for("quit")
        assert saved() == record
        assert not terminal.modes_are_restored()
        deadline = time.monotonic() + PATIENCE
        while saved() == record:  # until the second for the call has run out
            assert time.monotonic() < deadline, "The clock is still held."
            terminal.read(0.1)
        terminal.press("q")
        assert terminal.wait() == 0
        assert_restored(terminal)


def test_a_stopped_program_ends_when_its_terminal_closes():
    with Terminal([sys.executable, "-c", JOB_CONTROL, *MAHJONG]) as terminal:
        ready(terminal)
        terminal.send("\x1a")
        job = re.search(r"Stopped (\d+)", ready(terminal, "Stopped"))[1]
        terminal.hang_up()
        deadline, state = time.monotonic() + 5, "T"
        while state not in "Z" and time.monotonic() < deadline:
            time.sleep(0.05)
            listed = subprocess.run(["ps", "-o", "stat=", "-p", job], capture_output=True)
            state = listed.stdout.decode().strip()[:1]
        if state not in "Z":
            with suppress(ProcessLookupError):
                os.kill(int(job), signal.SIGKILL)
        assert state in ("", "Z")


def test_a_crash_restores_the_terminal_and_its_report_shows_no_hand(hiji, parlour_home):
    with Terminal([sys.executable, "-c", CRASHING, *hiji("R1 G7 B2")[1:]]) as terminal:
        ready(terminal)
        terminal.press("enter")
        terminal.wait_for("You throw red 1")
        terminal.press("u")
        assert terminal.wait() == 1
        assert_restored(terminal)
    told = terminal.output.decode().rpartition("\x1b[?1049l")[2]
    report = (parlour_home / "crash.txt").read_text("utf-8")
    assert "crashed (ValueError)" in told
    assert "crash.txt" in told
    assert "in undo" in report
    assert not re.search(r"hidden-hand|\b(G7|B2|Y[234])\b", told + report)
    assert "play R1" in saved()


def test_noise_plays_nothing_and_a_held_key_plays_once():
    with Terminal(MAHJONG) as terminal:
        terminal.send("\r")  # typed ahead, before there is a screen
        before = ready(terminal)
        assert "83 tiles left" in before
        for noise in (
            b"\xff\xfe\xc3",
            b"\x00",
            b"\x1b[?62;4c\x1b]11;rgb:0/0/0\x07",
            b"\x1b[999;q\x1b[77~",
            b"\x1b[<0;9999;9999M\x1b[<0;9999;9999m",
            b"\x1b[200~q\r\x1b[201~",
            b"a quiet line\r",
            b"x" * 4096 + b"q\r",
        ):
            terminal.send(noise)
            terminal.settle(APART)
            assert terminal.text() == before, noise
        for _ in range(20):
            terminal.press("enter")
            watch(terminal, 0.02)
        terminal.settle(APART)
        assert len(re.findall(r'"seat": ?0, ?"move": ?"discard', saved())) == 1


def test_the_old_mouse_plays_and_nothing_locks_the_keyboard(hiji):
    with Terminal([*hiji("R1 G7 B2"), *STILL]) as terminal:
        before = ready(terminal)
        terminal.screen.reset()
        terminal.send("\x1a")  # with no shell to come back from
        assert ready(terminal) == before
        terminal.send("\x1b[200~a paste that never ends")
        watch(terminal, 1.3)
        x, y = terminal.find("Play red 1")
        terminal.send(b"".join(b"\x1b[M" + bytes([b, x + 33, y + 33]) for b in (32, 35)))
        terminal.wait_for("You throw red 1", 5)
        terminal.send("\x03" * 8)
        assert terminal.wait(5) == 0


def test_local_play_imports_nothing_that_windows_lacks(hiji):
    script = """
import builtins, sys
real, found = builtins.__import__, set()
def spy(name, scope=None, *rest, **named):
    importer = (scope or {}).get("__name__", "")
    if name in ("termios", "tty", "fcntl", "pty", "pwd", "grp", "resource"):
        found.add(importer.partition(".")[0])
    return real(name, scope, *rest, **named)
builtins.__import__ = spy
from parlour.tui.cli import main
try:
    main()
finally:
    print("found:", "textual" in found, "parlour" in found, "asyncssh" in sys.modules)
"""
    with Terminal([sys.executable, "-c", script, *hiji()[1:]]) as terminal:
        ready(terminal)
        terminal.press("q")
        assert terminal.wait() == 0
    assert b"found: True False False" in terminal.output
