"""At a terminal that people share, no hand is left in view for the next of them."""

import io
import re
from contextlib import closing, suppress

import pytest

from parlour.core.store.store import Store
from parlour.tui.plain.clock import StillClock
from parlour.tui.plain.console import Console, Leaving
from parlour.tui.plain.parlour import PlainParlour
from tests.tui.plain.test_table import dealt, heard, hiji

CLEAR = "\x1b[H\x1b[2J\x1b[3J"


class Keyboard(io.BytesIO):
    def isatty(self):
        return True


class Window(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def xterm(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")


def shown(table, typed):
    console = Console(io.BufferedReader(Keyboard(typed.encode())), window := Window())
    with closing(Store(clock=StillClock())) as store, suppress(Leaving):
        PlainParlour(store, console).go_on(table)
    return window.getvalue()


def test_a_move_wipes_the_hand_and_costs_no_further_answer():
    in_view = shown(hiji("R1 G2 G3", ["Ann", "Bo"]), "1\n2\n").split(CLEAR)[-1]
    assert in_view == "Ann throws red 1.\nPass to Bo, and look away.\n1. Show my hand\n"


def test_a_drawn_card_stays_until_it_has_been_read():
    *_, read, in_view = shown(hiji("G1 G2", ["Ann", "Bo"], pile="B9"), "1\n1\n1\n").split(CLEAR)
    assert read.startswith("Ann draws blue 9.\n")
    assert read.endswith("1. Hide my hand\n")
    assert in_view == "Pass to Bo, and look away.\n1. Show my hand\n"


@pytest.mark.parametrize("game", ["hiji", "mahjong"])
def test_nothing_private_is_in_view_at_any_passing(game):
    text = shown(table := dealt(game, "Ann,Bo,bot:easy"), "1\n" * 3000)
    passings = [part.partition("Pass to")[0] for part in text.split(CLEAR) if "Pass to" in part]
    assert table.over
    assert len(passings) == text.count("Pass to") > 5
    for in_view in passings:
        assert not re.search(r"Your |^1\. |(Ann|Bo) draws (?!a |\d+ cards)", in_view, re.M)


def test_a_dumb_terminal_is_scrolled(monkeypatch):
    monkeypatch.setenv("TERM", "dumb")
    monkeypatch.setenv("LINES", "30")
    text = shown(hiji("R1 G2 G3", ["Ann", "Bo"]), "1\n2\n")
    assert "\x1b" not in text
    assert "green" not in "".join(text.splitlines()[-30:])


@pytest.mark.parametrize(("players", "rules"), [("Ann,bot", {}), ("Ann,Bo", {"open_hands": 1})])
def test_nothing_is_wiped_where_nothing_is_hidden(players, rules):
    typed = "1\n" * 9
    assert shown(dealt("hiji", players, **rules), typed) == heard(
        dealt("hiji", players, **rules), typed
    )
