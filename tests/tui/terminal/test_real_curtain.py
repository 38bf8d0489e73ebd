"""Two people at one real keyboard, where no slip of one may show the other's hand."""

import time
from contextlib import contextmanager

import pytest

from parlour.tui.widgets.stroke import HANDOVER
from tests.support import record_text
from tests.tui.terminal.pty import PARLOUR, Terminal

HANDS = {"hiji": ["R1 R2 G7 G8", "R3 R4 B7 B8"], "mahjong": ["1122445578899m", "1122445578899p"]}
SETUP = {"hiji": {"top": "R5"}, "mahjong": {"wall": "1234z"}}


def wait(terminal, seconds):
    deadline = time.monotonic() + seconds
    while (left := deadline - time.monotonic()) > 0:
        terminal.read(left)


@contextmanager
def anns_turn(tmp_path, game, *options):
    record = tmp_path / "position.jsonl"
    record.write_text(record_text(game, HANDS[game], players=["Ann", "Bo"], **SETUP[game]), "utf-8")
    with Terminal([*PARLOUR, "open", str(record), *options]) as terminal:
        terminal.wait_for("Show my hand")
        terminal.settle()
        terminal.press("enter")
        terminal.wait_for("Your turn, Ann")
        wait(terminal, HANDOVER)
        yield terminal


@pytest.mark.parametrize(("game", "pace"), [("hiji", "normal"), ("mahjong", "instant")])
def test_a_doubled_enter_leaves_the_curtain_down_and_a_later_one_lifts_it(tmp_path, game, pace):
    with anns_turn(tmp_path, game, "--pace", pace) as terminal:
        terminal.press("enter")
        time.sleep(0.32)
        terminal.press("enter")
        terminal.wait_for("Pass to Bo")
        wait(terminal, HANDOVER + 0.3)
        assert terminal.find("Pass to Bo")
        terminal.press("enter")
        terminal.wait_for("Your turn, Bo")
