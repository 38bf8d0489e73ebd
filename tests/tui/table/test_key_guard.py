from parlour.tui.table import key_guard
from parlour.tui.table.key_guard import KeyGuard
from parlour.tui.widgets.stroke import Stroke


def test_a_doubled_enter_that_deals_a_game_does_not_make_its_first_move(monkeypatch):
    monkeypatch.setattr(key_guard, "event_time", lambda: 10.05)
    guard = KeyGuard()
    guard.new_question()
    guard.painted()
    doubled = Stroke("enter", 10).then("enter", 10.2, clicked=False)
    assert not guard.admits(doubled)
    assert guard.admits(doubled.then("enter", 10.4, clicked=False))
    guard.new_question()
    guard.painted()
    assert guard.admits(doubled)
    guard.new_deal()
    guard.new_question()
    guard.painted()
    assert not guard.admits(doubled)
