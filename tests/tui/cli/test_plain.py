"""`--plain` as a command: how it begins, and each way in which it ends."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.tui.cli.conftest import COMMAND

GAME = "hiji", "--plain", "--seed", "3"


@pytest.fixture
def playing(tmp_path):
    """A game that waits for its first line."""
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    environment = os.environ | {"PARLOUR_HOME": str(tmp_path)}
    with subprocess.Popen([COMMAND, *GAME], env=environment, text=True, **pipes) as process:
        assert any(line.startswith("1. ") for line in process.stdout)
        yield process


def test_it_loads_no_textual_and_saves_for_the_other_commands(parlour, tmp_path):
    done = parlour(*GAME, stdin="1\n", TERM="dumb", PYTHONPROFILEIMPORTTIME="1")
    assert done.returncode == 0
    assert "parlour.tui.plain" in done.stderr
    assert "textual" not in done.stderr
    assert "Game 1 is saved" in done.stdout
    (tmp_path / "game.jsonl").write_text(parlour("export").stdout)
    for command in ["resume"], ["open", "game.jsonl"], ["replay"]:
        assert "You draw" in parlour(*command, "--plain").stdout
    assert "You draw" in parlour("--plain", stdin="3\n").stdout
    assert "MahJong. At the table" in parlour("--plain", stdin="what\n2\nquit\n").stdout


def test_it_is_kept_as_a_setting_which_a_flag_overrules_for_one_run(parlour):
    assert "now starts in lines of text" in parlour("--plain", stdin="Plain  ON\n").stdout
    assert "type plain off" in parlour().stdout
    assert "You draw" in parlour("hiji", "--seed", "3", stdin="1\n").stdout
    for command in ["--no-plain"], ["--no-plain", "hiji"], ["--plain", "resume", "--no-plain"]:
        assert "needs a terminal" in parlour(*command).stderr
    assert "now starts on the full screen" in parlour("resume", stdin="plain off\n").stdout
    assert "needs a terminal" in parlour().stderr


def test_a_mistake_in_the_settings_is_told_once_and_leaves_it_on(parlour, tmp_path):
    (tmp_path / "settings.toml").write_text('plain = true\npace = "warp"\n')
    told = parlour().stdout
    assert (told.count("warp"), told.count("Play HIJI")) == (1, 1)


def test_the_refusal_of_a_pipe_points_to_it(parlour):
    assert "--plain" in parlour("hiji").stderr


def test_lines_that_come_one_by_one_give_the_same_game(parlour, playing):
    for _ in range(5):
        print("1", file=playing.stdin, flush=True)
        assert any(line.startswith("1. ") for line in playing.stdout)
    playing.communicate()
    parlour(*GAME, stdin="1\n" * 5)
    assert parlour("export", "1").stdout == parlour("export", "2").stdout != ""


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_it_cleanly(playing, number):
    if signal.getsignal(number) == signal.SIG_IGN:
        pytest.skip("The tests were started with this signal ignored.")
    playing.send_signal(number)
    assert playing.wait(60) == 128 + number
    assert playing.stderr.read() == ""


def test_a_closed_output_ends_it_with_the_move_saved(parlour, playing):
    print("1", file=playing.stdin, flush=True)
    assert any(line.startswith("You draw") for line in playing.stdout)
    playing.stdout.close()
    with playing.stdin:
        playing.stdin.write("look\n")
    assert (playing.wait(60), playing.stderr.read()) == (0, "")
    assert json.loads(parlour("games", "--json").stdout)["moves"]


def test_play_goes_on_while_the_saves_are_locked(parlour, tmp_path):
    parlour(*GAME, stdin="1\n")
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as other:
        other.execute("BEGIN IMMEDIATE")
        done = parlour(*GAME, stdin="1\n")
    assert done.returncode == 0
    assert "You draw" in done.stdout
    assert "is saved" not in done.stdout
    assert done.stderr
