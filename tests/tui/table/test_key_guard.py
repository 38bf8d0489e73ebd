import pytest

from parlour.tui.table import key_guard
from parlour.tui.table.key_guard import KeyGuard
from parlour.tui.widgets.stroke import Stroke


@pytest.mark.parametrize("questions", [1, 2], ids=["first to move", "after an instant bot"])
def test_a_doubled_enter_that_deals_does_not_make_the_first_move(monkeypatch, questions):
    monkeypatch.setattr(key_guard, "event_time", lambda: 10.05)
    guard = KeyGuard()
    guard.new_deal()
    for _ in range(questions):
        guard.new_question()
    guard.painted()
    doubled = Stroke("enter", 10).then("enter", 10.2, clicked=False)
    assert not guard.admits(doubled)
    assert guard.admits(doubled.then("enter", 10.4, clicked=False))
