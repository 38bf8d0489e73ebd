"""What a step of the cursor sends to a real terminal of 80x24, in full colour."""

from tests.support import record_text
from tests.tui.terminal.pty import PARLOUR, PATIENCE, Terminal

MOST_BYTES = 400


def sent_for(terminal, key):
    before = len(terminal.output)
    terminal.press(key)
    assert terminal.read(PATIENCE)
    terminal.settle()
    return len(terminal.output) - before


def test_a_step_among_new_cards_or_swatches_is_few_bytes(tmp_path):
    hands = "W+4 B1 B2 B4 B6", "R5 R7 Y2 G3 B7 W"
    moves = "0 play W+4 blue", "0 play B1"
    text = record_text(
        "hiji", hands, players=["bot", "Ann"], top="R3", pile="R9 Y1 Y6 B3", moves=moves
    )
    record = tmp_path / "position.jsonl"
    record.write_text(text, "utf-8")
    command = [*PARLOUR, "open", str(record), "--pace", "instant"]
    with Terminal(command, env={"COLORTERM": "truecolor"}) as terminal:
        terminal.wait_for("Your turn")
        terminal.settle(0.5)
        sent_for(terminal, "home")
        steps = [sent_for(terminal, "right") for _ in range(9)]
        terminal.press("enter")
        terminal.wait_for("in hand")
        terminal.settle(0.5)
        steps += [sent_for(terminal, key) for key in ("right", "down", "left", "up")]
        assert b"38;2;" in terminal.output
        assert max(steps) < MOST_BYTES, steps
