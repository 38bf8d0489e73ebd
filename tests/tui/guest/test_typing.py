"""The chat at a table, while the game or the window gets in its way."""

import pytest
from textual import events

from parlour.core.hub import messages as say
from parlour.core.hub.hub import Hub
from parlour.tui.screens.help import Help
from tests.core.hub.test_hub import table_of
from tests.tui.guest.test_guest_screens import facing_bo, heard, visit


@pytest.fixture
def hub(store, clock):
    return Hub(store, clock)


async def make_a_call_due(hub, you):
    hub.hear(you.guest, say.Submit(table_of(hub).prompts[0].id, "play R1"))
    await you.settle()


async def test_a_letter_can_be_mended_while_the_chat_gives_way_to_a_call(hub, clock, deal):
    deal(["R1 G5", "Y1 Y2 Y3"], top="R5")
    async with facing_bo(hub, clock) as (you, bo):
        await you.press("/", "v", "e")
        await make_a_call_due(hub, you)
        you.app.post_message(events.Key("backspace", "\x7f"))
        await you.press("ê", "h", "enter")
        assert heard(bo) == ["vê"]


async def test_a_call_does_not_take_the_chat_from_a_window_that_is_too_small(hub, clock, deal):
    deal(["R1 G5", "Y1 Y2 Y3"], top="R5")
    async with facing_bo(hub, clock) as (you, bo):
        await you.press("/", "o")
        await make_a_call_due(hub, you)
        await you.resize((40, 10))
        await you.press("h", "q")
        assert "ohq" in you.screen
        await you.press("enter")
        assert heard(bo) == ["ohq"]
        await you.resize((40, 24))
        assert "Call it!" in you.screen


@pytest.mark.parametrize("size", [(40, 1), (12, 3), (100, 8)], ids=str)
async def test_the_end_of_a_long_line_is_in_view_in_the_least_of_windows(hub, clock, size):
    async with visit(hub, clock) as you:
        await you.resize(size)
        you.app.post_message(events.Paste("/" + "山" * 60 + " end"))
        await you.settle()
        assert "山 end" in you.screen


async def test_the_enter_that_sends_a_line_plays_no_card_when_it_is_doubled(hub, clock, deal):
    deal(["R1 R2 R3", "Y1 Y2 Y3"], top="R5")
    async with facing_bo(hub, clock) as (you, bo):
        await you.press("/", "o", "enter")
        again = events.Key("enter", "\r")
        again.time = you.app.stroke.arrived + 0.5
        you.app.post_message(again)
        await you.settle()
        assert heard(bo) == ["o"]
        assert len(table_of(hub).board(0).hand) == 3


async def test_news_closes_a_screen_only_once_its_widgets_are_there(hub, clock):
    async with visit(hub, clock) as you:
        app, found = you.app, []

        def news():
            found.append(isinstance(app.screen, Help) and app.screen.is_mounted)
            app.to_lobby()

        app.call_later(app.show_help)
        app.call_later(news)
        await you.settle()
        assert found == [True]
        assert "Welcome" in you.screen
