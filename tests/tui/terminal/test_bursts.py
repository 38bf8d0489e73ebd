"""Keys, clicks and resizes that reach a real terminal while a screen is opening or closing."""

import os
import random
import re
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from parlour.core.store.autosave import Autosave
from parlour.core.store.store import Store
from tests.records.make import played
from tests.support import record_text
from tests.tui.terminal.pty import KEYS, PARLOUR, PATIENCE, Terminal

# PARLOUR_MONKEY=20 runs twenty times the seeds.
SEEDS = range(int(os.environ.get("PARLOUR_MONKEY", "1")))
F12 = "\x1b[24~"
# Without q, which quits, and y, which deletes a game that a later way needs.
BURST_KEYS = [*"abcdgilmnoprstuv1?/>", *["left", "right", "up", "down", "enter", "escape"] * 3]
BURST_KEYS += ["space", "tab", "backspace", "home", "end", "pagedown"]

# From the lobby to each screen. The ways that need the saved games come before any deal.
LOCAL_WAYS = [
    ("Replay", "g r"),
    ("ReviewScreen", "g end r c"),
    ("YesOrNo", "g d"),
    ("SavedGames", "g"),
    ("Lobby", "s escape"),
    ("Help", "?"),
    ("Statistics", "s"),
    ("HostForm", "f"),
    ("PracticeScreen", "p"),
    ("Drill", "p pagedown enter"),
    ("SetUp", "right enter"),
    ("TableScreen", "right enter enter"),
    ("TableMenu", "p enter escape"),
    ("Help", "p enter ?"),
    ("PreferencesScreen", "o"),
]
GUEST_WAYS = [
    ("WaitingRoom", "enter"),
    ("GuestLobby", "s escape"),
    ("Help", "?"),
    ("StandingsScreen", "s"),
    ("PastGames", "g"),
    ("PracticeScreen", "p"),
    ("MoreMenu", "m"),
    ("RejoinDialog", "r"),
    ("MuteMenu", "/ tab"),
    ("SetUp", "n"),
    ("TableScreen", "b enter"),
    ("PreferencesScreen", "o"),
]


def sent(*keys):
    """As sequences, since many letters at once would be a paste, and a lone ESC waits."""
    named = (KEYS.get(key, key) for key in keys)
    return "".join(f"\x1b[{ord(key)}u" if _needs_sequence(key) else key for key in named)


def _needs_sequence(key):
    return len(key) == 1 and key not in "?/>"  # Textual has other names for these, if so sent


@contextmanager
def stand_in(who):
    command = [sys.executable, "-m", "tests.tui.terminal.stand_in", who]
    with Terminal(command, env={"PYTHONPATH": str(Path(__file__).parents[3])}) as terminal:
        terminal.wait_for("quit")
        yield terminal


def burst(terminal, chance):
    for _ in range(8):
        kind = chance.random()
        if kind < 0.8:
            terminal.send(sent(chance.choice(BURST_KEYS)))
        else:
            terminal.click(chance.randrange(80), chance.randrange(22))  # above "q quit"
        terminal.read(chance.choice([0, 0, 0, 0.002, 0.01]))


def screens_opened(terminal, round_number):
    """Those since the last round. The program goes back to its lobby."""
    terminal.send(F12)
    deadline = time.monotonic() + PATIENCE
    while not (found := re.search(rb"round %d: (.*?)\a" % round_number, terminal.output)):
        assert terminal.read(deadline - time.monotonic()), terminal.output[-4000:].decode()
    return found[1].decode().split()


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("who", "ways"), [("local", LOCAL_WAYS), ("guest", GUEST_WAYS)])
def test_every_screen_takes_a_burst_while_it_opens(who, ways, seed):
    with closing(Store()) as store:
        Autosave(store.database, played("hiji")).sync()
    chance = random.Random(seed)
    rounds = iter(range(1, 1000))
    with stand_in(who) as terminal:
        # First with nothing in the way, which shows that keys typed ahead do reach each screen.
        for screen, way in ways:
            terminal.send(sent(*way.split()))
            if (who, screen) in (("guest", "WaitingRoom"), ("guest", "TableScreen")):
                terminal.wait_for("Leave" if screen == "WaitingRoom" else "rejoin code")
            terminal.send(sent("right"))
            assert screen in screens_opened(terminal, next(rounds)), way
            if screen == "MuteMenu":
                terminal.send(sent("escape"))  # the chat is still open
        for _, way in ways:
            terminal.send(sent(*way.split()))
            terminal.resize((chance.choice([80, 100, 120]), 24))
            burst(terminal, chance)
            screens_opened(terminal, next(rounds))
        terminal.press("ctrl+c")
        assert terminal.wait() == 0, terminal.output[-4000:].decode()


@pytest.mark.parametrize("at_a_table", [False, True], ids=["lobby", "table"])
def test_an_arrow_straight_after_the_help_key_turns_its_page(tmp_path, at_a_table):
    record = tmp_path / "position.jsonl"
    record.write_text(record_text("hiji", ["R5 R8", "Y1 Y2"], players=["Ann", "bot"]), "utf-8")
    with Terminal([*PARLOUR, *["open", str(record)] * at_a_table], size=(40, 24)) as terminal:
        terminal.wait_for("quit")
        terminal.send("?" + KEYS["right"])
        terminal.wait_for(" 2/")


def test_a_key_straight_after_a_click_reaches_the_screen_that_the_click_opened():
    with Terminal(PARLOUR, size=(40, 24)) as terminal:
        x, y = terminal.wait_for("help")
        terminal.send(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m" + KEYS["right"])
        terminal.wait_for(" 2/")


def test_a_click_that_came_before_a_screen_was_drawn_presses_nothing_on_it():
    with Terminal(PARLOUR) as terminal:
        terminal.wait_for("quit")
        terminal.press("enter")
        x, y = terminal.wait_for("Start the game")
        terminal.press("escape")
        terminal.wait_for("Statistics")
        terminal.send(f"\r\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m" + KEYS["down"])
        terminal.wait_for("A person at this keyboard")
