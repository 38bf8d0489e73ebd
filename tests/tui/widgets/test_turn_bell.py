"""The bell rings for a turn and for the call, and at home only for those who choose it."""

import pytest

from parlour.core.play.history import Prompt
from parlour.core.store.home import Home
from parlour.core.store.settings import SettingsFile
from parlour.tui.widgets.turn_bell import TurnBell
from tests.support import position
from tests.tui.sitting import sit


def test_it_rings_once_for_a_turn_and_once_for_a_call():
    rung = []
    bell = TurnBell(lambda: rung.append("bell"))
    turn, after_drawing, call = Prompt(1, []), Prompt(2, []), Prompt(3, [], seconds=3)
    counts = []
    for prompt in turn, turn, after_drawing, call, call, None, Prompt(4, []):
        bell.follow(prompt)
        counts.append(len(rung))
    assert counts == [1, 1, 1, 2, 2, 2, 3]


@pytest.mark.parametrize("chosen", [False, True])
async def test_at_home_it_is_silent_unless_chosen(chosen, monkeypatch):
    if chosen:
        SettingsFile(Home.find().settings, pytest.fail).change(bell=True)
    table = position("hiji", ["R1 G7", "Y2 Y3 Y4"], players=["Ann", "bot"], top="R5")
    rung = []
    monkeypatch.setattr("textual.app.App.bell", lambda app: rung.append("bell"))
    async with sit(table) as ann:
        assert len(rung) == chosen
        await ann.press("enter")  # which leaves one card, to be called
        assert len(rung) == 2 * chosen
