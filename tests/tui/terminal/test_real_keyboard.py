"""What slow links, other layouts and input methods send to the installed program."""

import re
from contextlib import closing

import pytest

from parlour.core.store.store import Store
from tests.support import record_text
from tests.tui.terminal.pty import PARLOUR, Terminal

PAUSE = 0.25


@pytest.fixture
def table(tmp_path):
    record = tmp_path / "position.jsonl"
    hands = ["R5 R5 R8 G2 B7", "Y1 Y2 Y4 Y5 Y6"]
    text = record_text("hiji", hands, players=["Ann", "bot"], top="R3", pile="Y9 Y8 Y7")
    record.write_text(text, encoding="utf-8")
    with Terminal([*PARLOUR, "open", str(record), "--pace", "instant"]) as terminal:
        terminal.wait_for("Your turn")
        terminal.settle(PAUSE)
        yield terminal


def send_slowly(terminal, *parts):
    for part in parts:
        terminal.send(part)
        terminal.settle(PAUSE)


def moves():
    with closing(Store()) as store:
        save = store.saves.latest()
    return re.findall(r'"seat": ?0, ?"move": ?"([^"]+)', save.text) if save else []


@pytest.mark.parametrize(
    "parts",
    [
        ["\x1b[", "D", "\x1b[C", "\x1bO", "D", "\x1b[C"],
        ["\x1b[<35;40;1", "2M", "\x1b[MC", "2", "!"],
        ["\x1b]11;rgb:", "d", "\x1b", "\\", "\x1bP>|", "d\x1b\\"],
        ["\x1bd", "\x1b2", "\x1b\r", "\x1b["],
        ["\x1b[20", "0~d", "\r", "\x1b[201", "~", "a quiet line\r\n"],
    ],
    ids=["arrows", "mouse", "replies", "alt", "pastes"],
)
def test_no_part_of_a_sequence_moves_and_the_next_key_does(table, parts):
    send_slowly(table, *parts)
    assert moves() == []
    table.press("enter")
    table.wait_for("You throw red 5")


def test_what_follows_an_escape_that_came_alone_is_no_key(table):
    table.press("escape")
    table.wait_for("Leave for")
    send_slowly(table, "]11;l\x07")
    assert table.find("Leave for")
    table.press("escape")
    table.wait_for("esc menu")
    send_slowly(table, "[D")
    assert moves() == []
    table.press("d")
    table.wait_for("You draw")


def test_the_kitty_keyboard_protocol_is_left_alone(table):
    table.press("ctrl+c")
    assert table.wait() == 0
    assert not re.search(rb"\x1b\[[<>=][\d;]*u", table.output)


def test_the_terminal_is_not_asked_about_size_reports(table):
    assert b"\x1b[?2048" not in table.output


def test_another_layout_is_told_of_and_a_full_width_key_acts(table):
    table.press("в")
    table.wait_for("Latin layout")
    assert moves() == []
    table.press("\N{FULLWIDTH QUESTION MARK}")
    table.wait_for("back")


@pytest.mark.parametrize("enter", ["\n", "\r\n"])
def test_a_line_feed_is_enter(table, enter):
    table.send(enter)
    table.wait_for("You throw red 5")


@pytest.mark.parametrize("report", ["\x1b[48;24;80;384;640t", "\x1b[?2048;1$y"])
def test_a_click_after_a_stray_report_lands(table, report):
    table.send(report)
    table.click(*table.find(" Draw "))
    table.wait_for("You draw")
    assert b"\x1b[?1016h" not in table.output  # the mouse in pixels


@pytest.mark.parametrize(
    ("sent", "name"),
    [
        ("山田太郎子\r", "山田太郎子"),
        ("Вера\r\n", "Вера"),
        ("Annabel\r", "Annabel"),
        ("Annie\r", "Annie"),
        ("Anna\r", "Anna"),
        ("\x1b[200~Annabel\x1b[201~\r", "Annabel"),
    ],
)
def test_a_name_and_its_enter_may_arrive_together(sent, name):
    with Terminal(PARLOUR) as terminal:
        terminal.wait_for("quit")
        terminal.press("enter")
        terminal.wait_for("How many sit")
        terminal.press("down")
        terminal.wait_for("A person at this keyboard")
        terminal.send(sent)
        terminal.wait_for(name)
        terminal.wait_for("Start the game")
        terminal.settle()
        assert terminal.find(f"Your name  {name} ")
        assert not terminal.find("Type the name")
