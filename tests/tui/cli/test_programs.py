"""Nothing that the arena starts outlives it."""

import os
import select
import shlex
import signal
import subprocess
import sys
from contextlib import closing

import pytest

from parlour.core.game.errors import ParlourError
from parlour.tui.cli import external_player
from parlour.tui.cli.external_player import split_command
from tests.support import position, refused
from tests.tui.cli.conftest import COMMAND

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and a shell")


def next_byte(pipe):
    """Empty once every process that could write to the pipe has ended."""
    assert select.select([pipe], [], [], 30)[0], "a process still holds the pipe"
    return pipe.read(1)


def hung_script(folder, start=""):
    """A shell script that never answers. Its child writes one byte to standard error."""
    path = folder / "bot.sh"
    path.write_text(f"{start}\ntrap '' HUP INT TERM\n(printf . >&2; sleep 90) &\nwait\n")
    return f"cmd:sh {shlex.quote(str(path))}"


@posix
@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGKILL"])
def test_a_killed_arena_leaves_no_job_and_no_program(tmp_path, name, jobs):
    players = f"{hung_script(tmp_path)},bot"
    with subprocess.Popen(
        [COMMAND, "arena", "hiji", "--players", players, "--jobs", str(jobs)],
        stderr=subprocess.PIPE,
        bufsize=0,
        env=os.environ | {"PARLOUR_HOME": str(tmp_path)},
        # Under `nohup` it would inherit the ignoring of this signal.
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    ) as arena:
        assert [next_byte(arena.stderr) for _ in range(jobs)] == [b"."] * jobs
        arena.send_signal(getattr(signal, name))
        assert next_byte(arena.stderr) == b""


@posix
def test_jobs_with_only_bots_end_with_a_killed_arena(tmp_path):
    os.mkfifo(first := tmp_path / "hiji-00002.jsonl")
    arguments = ["arena", "hiji", "--jobs", "2", "--games", "20000", "--records"]
    with subprocess.Popen([COMMAND, *arguments, tmp_path], stderr=subprocess.PIPE) as arena:
        assert first.read_text()  # both jobs have been started
        arena.kill()
        assert next_byte(arena.stderr) == b""


@posix
def test_a_hung_script_ends_with_its_children_at_its_time_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(external_player, "SECONDS", 0.05)
    os.mkfifo(fifo := tmp_path / "fifo")
    entry = hung_script(tmp_path, f"exec 2>{shlex.quote(str(fifo))}")
    with (
        closing(external_player.ExternalPlayer(entry)) as player,
        fifo.open("rb", buffering=0) as pipe,
    ):
        assert next_byte(pipe) == b"."
        with refused(ParlourError, "took over"):
            player.move(position("hiji", ["R5", "B1"], top="R3"), 0)
        assert next_byte(pipe) == b""


@pytest.mark.parametrize(
    ("platform", "command", "words"),
    [
        ("win32", r"python C:\bots\my.py", ["python", r"C:\bots\my.py"]),
        ("win32", r'"C:\My Bots\a.exe" --in="D:\a b\"', [r"C:\My Bots\a.exe", "--in=D:\\a b\\"]),
        ("win32", r"'\\host\My Bots\a.exe' #1", [r"\\host\My Bots\a.exe", "#1"]),
        ("win32", r'''"C:\O'Brien\a.exe" ""''', [r"C:\O'Brien\a.exe", ""]),
        ("linux", r"./my\ bot 'a b' #1", ["./my bot", "a b", "#1"]),
    ],
)
def test_a_backslash_escapes_except_on_windows(platform, command, words):
    assert split_command(command, platform) == words
