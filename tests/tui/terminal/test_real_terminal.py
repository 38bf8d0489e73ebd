"""The installed program, in a real pseudo-terminal."""

import time

import pytest
from rich.cells import cell_len

from tests.support import record_text
from tests.tui.terminal.pty import PARLOUR, Terminal


def game(name):
    return Terminal([*PARLOUR, name, "--seed", "1", "--pace", "instant"])


@pytest.mark.parametrize("name", ["hiji", "mahjong"])
def test_a_game_is_played_to_its_end(name):
    with game(name) as terminal:
        terminal.wait_for("Your turn")
        deadline = time.monotonic() + 60
        while not terminal.find("Another game"):
            assert time.monotonic() < deadline, terminal.text()
            # Not Enter: one too many would start another game from the end screen.
            buttons = [
                "HIJI! h",
                *(f"{colour} enter" for colour in ("Red", "Yellow", "Green", "Blue")),
                "Play both",
                "  Play ",
                " Draw ",
                "No n",
                "Discard ",
            ]
            prompt = terminal.text().splitlines()[-2]
            if button := next((button for button in buttons if button in prompt), None):
                terminal.click(cell_len(prompt[: prompt.rindex(button)]) + 2, 22)
            terminal.settle(0.03)
        terminal.wait_for("★")
        terminal.press("q")
        assert terminal.wait() == 0


def test_quitting_restores_the_terminal():
    with Terminal(PARLOUR) as terminal:
        terminal.wait_for("quit")
        assert not terminal.modes_are_restored()
        terminal.press("q")
        assert terminal.wait() == 0
        assert terminal.modes_are_restored()
    # The alternate screen, three kinds of mouse reporting, and the cursor.
    for mode, end in (1049, "l"), (1000, "l"), (1003, "l"), (1006, "l"), (25, "h"):
        assert terminal.output.decode().rpartition(f"\x1b[?{mode}")[2][0] == end, mode


@pytest.mark.parametrize("name", ["hiji", "mahjong"])
def test_the_first_frame_is_whole_and_is_not_sent_twice(name):
    with game(name) as terminal:
        terminal.wait_for("q quit")  # the last row
        assert "▼" in terminal.text()  # the cursor, over the hand
        terminal.settle(0.4)
        assert terminal.output.count(b"Your turn") == 1


def test_nothing_is_written_while_the_game_waits_for_a_person():
    with game("mahjong") as terminal:
        terminal.wait_for("Your turn")
        terminal.settle(0.4)
        assert terminal.read(1.1) == b""


def test_the_mouse_plays_after_the_window_has_grown(tmp_path):
    record = tmp_path / "position.jsonl"
    text = record_text("hiji", ["R1 G5 B8", "Y1 Y2"], players=["李明", "bot"], top="R5")
    record.write_text(text, encoding="utf-8")
    with Terminal([*PARLOUR, "open", str(record)]) as terminal:
        terminal.wait_for("Your turn")
        terminal.resize((140, 40))
        terminal.wait_for("3 cards")
        terminal.settle()
        card = terminal.wait_for("green")
        terminal.point(*card)
        terminal.wait_for("Play green 5")
        terminal.click(*card)
        assert terminal.wait_for("You throw green 5.")[0] > 80
