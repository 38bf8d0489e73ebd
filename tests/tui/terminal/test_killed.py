"""The installed program is killed in the middle of a game, and resumed."""

import os
import random
import re
import shutil
import signal
import time
from contextlib import closing

import pytest
from rich.cells import cell_len

from parlour.core.practice.timeline import Timeline
from parlour.core.store.home import Home
from parlour.core.store.store import Store
from parlour.tui.paint.text import unstyled
from parlour.tui.text.hiji import log as hiji_log
from parlour.tui.text.log import read_back
from parlour.tui.text.mahjong import log as mahjong_log
from tests.tui.terminal.pty import PARLOUR, Terminal

# Clicks, since a key that comes twice in quick succession counts as held.
BUTTONS = [
    "HIJI! h",
    *(f"{colour} enter" for colour in ("Red", "Yellow", "Green", "Blue")),
    "Play both",
    "  Play ",
    " Draw ",
    "No n",
    "Discard ",
]
MOVE = re.compile(r"(?:You|Mei|Kofi|Lena) (?:throw|draw|discard)s? [\w ]+\.")
END = "Another game"
RANDOM_KILLS = 3


def moves_shown(terminal, *, but_row=None):
    rows = enumerate(terminal.text().splitlines())
    return [move for y, row in rows if y != but_row for move in MOVE.findall(row)]


def saved(home, scratch):
    """The record and its log, from a copy: the program must recover the real file by itself."""
    shutil.copytree(home, scratch)
    with closing(Store(Home(scratch, scratch))) as store:
        assert store.saves.count() == 1
        game = store.saves.latest()
        assert not store.warnings
    history = game.read()
    timeline = Timeline(history)
    timeline.seek(timeline.last)
    narrate = {"hiji": hiji_log, "mahjong": mahjong_log}[history.header.game.name].narrate
    return game.text, [
        unstyled(told.sentence) for _, told in read_back(timeline.viewpoint, narrate)
    ][::-1]


def prompt_of(terminal):
    return terminal.text().splitlines()[-2]


def next_button(terminal, special):
    """Read until the person is asked something, and give its cell, or None to stop playing."""
    deadline = time.monotonic() + 20
    while time.monotonic() < deadline:
        terminal.settle(0.02)
        prompt = prompt_of(terminal)
        if END in prompt or (special and special in prompt):
            terminal.settle(0.12)
            return None
        if button := next((button for button in BUTTONS if button in prompt), None):
            return cell_len(prompt[: prompt.rindex(button)]) + 2, 22
    raise TimeoutError(terminal.text())


def play(terminal, clicks, special):
    """Returns whether it made all the clicks. The last is left in flight."""
    for left in reversed(range(clicks)):
        if not (cell := next_button(terminal, special)):
            return False
        asked = prompt_of(terminal)
        terminal.click(*cell)
        # A click on a prompt that is already answered could land on "Another game".
        while left and prompt_of(terminal) == asked and terminal.read(0.5):
            pass
    return True


def kill(terminal, after):
    deadline = time.monotonic() + after
    while (left := deadline - time.monotonic()) > 0:
        terminal.read(left)
    os.kill(terminal.pid, signal.SIGKILL)
    assert terminal.wait() == -signal.SIGKILL  # and all that it wrote is on the screen


@pytest.mark.parametrize(
    ("table", "special"),
    [
        ("hiji --players You,bot:random --seed 21 --rule call_seconds=10", "HIJI! h"),
        ("mahjong --seed 1", "No n"),
    ],
    ids=["hiji and its countdown", "mahjong and a claim"],
)
def test_no_shown_move_is_lost_to_a_kill(table, special, parlour_home, tmp_path):
    chance, command = random.Random(table), table.split()
    record, interrupted, kills = "", None, 0
    for life in range(RANDOM_KILLS + 2):
        with Terminal([*PARLOUR, *command, "--pace", "instant"]) as terminal:
            terminal.wait_for("quit")
            if interrupted:
                terminal.wait_for(special)
                terminal.settle(0.12)
                assert (terminal.text().splitlines()[0], moves_shown(terminal)) == interrupted
                interrupted = special = None
            clicks = chance.randint(1, 3) if kills < RANDOM_KILLS else 1000
            if play(terminal, clicks, special):
                kills += 1
                kill(terminal, chance.uniform(0, 0.06))
            else:
                kill(terminal, 0)
                if not terminal.find(END):
                    interrupted = terminal.text().splitlines()[0], moves_shown(terminal)
        earlier, (record, log) = record, saved(parlour_home, tmp_path / str(life))
        assert record.startswith(earlier)
        # The row that was being written may be half of one sentence and half of another.
        assert set(moves_shown(terminal, but_row=terminal.screen.cursor.y)) <= set(log)
        command = ["resume", "1"]
    assert (kills, special) == (RANDOM_KILLS, None)
    assert terminal.find(END)
    assert any(MOVE.match(sentence) for sentence in log)
    assert re.search("wins?|nobody has won", " ".join(log[-2:]))


def test_a_deleted_game_is_not_said_to_be_saved():
    with Terminal([*PARLOUR, "mahjong", "--seed", "1"]) as terminal:
        cues = "Your turn", "Leave for the lobby", "Continue", "Delete", "for good?", "No games yet"
        for cue, key in zip(cues, ["escape", *"lgdyq"], strict=True):
            terminal.wait_for(cue)
            terminal.press(key)
        assert terminal.wait() == 0
    assert b"Game 1 is saved" not in terminal.output
