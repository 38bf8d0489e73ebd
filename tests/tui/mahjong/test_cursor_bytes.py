"""What a step of the cursor sends to a real terminal of 140x40, in full colour."""

import pytest

from tests.support import record_text
from tests.tui.hiji.test_cursor_bytes import sent_for
from tests.tui.mahjong.test_coach import LOOSE, TWO_OFF
from tests.tui.terminal.pty import PARLOUR, Terminal

MOST_BYTES = 800


@pytest.mark.parametrize("keys", [[], ["e"]], ids=["beside the coach", "with large tiles"])
def test_a_step_is_few_bytes(tmp_path, keys):
    text = record_text("mahjong", [TWO_OFF, LOOSE], players=["Ann", "bot"], wall="3z")
    record = tmp_path / "position.jsonl"
    record.write_text(text, "utf-8")
    command = [*PARLOUR, "open", str(record), "--pace", "instant"]
    with Terminal(command, size=(140, 40), env={"COLORTERM": "truecolor"}) as terminal:
        terminal.wait_for("best move")
        for key in (*keys, "home"):
            terminal.settle(0.5)
            sent_for(terminal, key)
        steps = [sent_for(terminal, "right") for _ in range(9)]
        assert max(steps) < MOST_BYTES, steps
