"""A guest's say over their own tables, by keys and by mouse."""

import re
from datetime import datetime

import pytest
import time_machine

from parlour.core.hub import limits
from parlour.core.hub import messages as say
from parlour.tui.guest.lobby import GuestLobby
from tests.core.hub.test_hub import Visitor
from tests.core.hub.test_kept_tables import kept, rest
from tests.tui.guest.test_guest_screens import hub, visit
from tests.tui.screens.test_every_size import assert_buttons_are_whole

__all__ = ["hub"]

SOLO = say.Plan("hiji", [None, "hard"], {"target": 500}, "slow")
SIZES = [(40, 24), (80, 24)]


async def leave_games(hub, you, count):
    for _ in range(count):
        hub.hear(you.guest, say.Open(SOLO))
        hub.hear(you.guest, say.Leave(hub.parties.of(you.guest).id))
    await you.settle()


async def test_a_resting_table_is_kept_abandoned_or_resumed_by_keys(hub, store, clock):
    async with visit(hub, clock) as you:
        await leave_games(hub, you, 2)
        rest(clock)
        await you.settle()
        assert "no move yet" in you.screen
        await you.press("a", "enter", "a", "escape")
        assert kept(store) == [1, 2]
        await you.press("a", "y")
        assert kept(store) == [1]
        await you.press("enter")
        assert "rejoin code" in you.screen


@pytest.mark.parametrize("size", SIZES)
async def test_a_table_is_abandoned_or_resumed_by_mouse(hub, store, clock, size):
    async with visit(hub, clock, size=size) as you:
        await leave_games(hub, you, 2)
        assert_buttons_are_whole(you)
        if you.app.on_a_phone:
            await you.click("More")
        await you.click("Abandon")
        await you.click("Abandon it")
        assert kept(store) == [1]
        await you.click("Resume")
        assert hub.parties.of(you.guest).id == 1


async def test_enter_resumes_the_game_that_was_just_left(hub, clock):
    async with visit(hub, clock) as you:
        await leave_games(hub, you, 1)
        await you.press("b", "enter")
        await you.press("escape", "l")
        await you.press("enter")
        assert hub.parties.of(you.guest).id == 2


@pytest.mark.parametrize("size", SIZES)
async def test_the_list_says_when_it_has_more_tables_than_it_shows(hub, clock, size):
    async with visit(hub, clock, size=size) as you:
        await leave_games(hub, you, 2)
        assert " of 2 " not in you.screen
        await leave_games(hub, you, 8)
        await you.press("home")
        assert " 1 of 10 " in you.screen
        await you.press("end")
        assert " 10 of 10 " in you.screen


async def test_a_phone_s_welcome_grows_as_guests_arrive(hub, clock):
    async with visit(hub, clock, size=(40, 24)) as you:
        for name in "Ann", "Dee", "Bob", "Ivy":
            Visitor(hub, name)
        await you.settle()
        assert "Ivy." in you.screen


async def test_a_short_code_stays_to_be_completed(hub, clock):
    bo = Visitor(hub, "Bo")
    bo.says(say.Open(SOLO))
    code = hub.parties.get(1).roster.opener.reservation.code
    async with visit(hub, clock) as you:
        await you.press("r", *code[:-1], "enter")
        assert "A rejoin code has 8 characters." in you.screen
        await you.press(code[-1], "enter")
        assert hub.parties.of(you.guest).id == 1


@pytest.mark.parametrize("size", SIZES)
async def test_deserted_tables_say_when_they_were_last_used(hub, clock, size):
    async with visit(hub, clock, size=size) as you:
        for day in 17, 18:
            with time_machine.travel(datetime(2030, 5, day, 19, 30).timestamp()):
                await leave_games(hub, you, 1)
        for _ in "awake", "resting":
            assert re.findall(r"2030-05-(\d+) 19:3\d", str(you.screen)) == ["18", "17"]
            rest(clock)
            await you.settle()


@pytest.mark.parametrize("key", "bn")
async def test_at_the_limit_the_lobby_says_what_to_do_before_any_form(hub, clock, monkeypatch, key):
    monkeypatch.setattr(limits, "TABLES_A_GUEST", 2)
    async with visit(hub, clock) as you:
        await leave_games(hub, you, 2)
        await you.press(key)
        assert "You have 2 tables already" in you.screen
        assert isinstance(you.app.screen, GuestLobby)


@pytest.mark.parametrize("size", SIZES)
async def test_a_solo_player_opens_the_table_and_answers_a_watcher(hub, clock, size):
    async with visit(hub, clock, size=size) as you:
        hub.hear(you.guest, say.Open(SOLO))
        await you.settle()
        await you.press("escape")
        await you.click("Let others watch")
        bo = Visitor(hub, "Bo")
        bo.enters()
        bo.says(say.WantSeat(True))
        await you.settle()
        await you.press("j", "escape")
        await you.click("request")
        assert "Undo and tips then go off" in you.screen
        await you.click("Give them")
        assert hub.parties.get(1).roster.let_in == [bo.guest]
        await you.press("escape", "w")
        assert hub.parties.get(1).roster.watchers == []


@pytest.mark.parametrize("size", SIZES)
async def test_the_opener_answers_a_watcher_in_the_waiting_room(hub, clock, size):
    async with visit(hub, clock, size=size) as you:
        hub.hear(you.guest, say.Open(say.Plan("hiji", [None, None, "hard"], {}, "slow")))
        bo, cy = Visitor(hub, "Bo"), Visitor(hub, "Cy")
        for visitor in bo, cy:
            visitor.enters()
        cy.says(say.WantSeat(True))
        await you.settle()
        assert "Cy asks for a bot's seat." in you.screen
        assert_buttons_are_whole(you)
        await you.press("j", "y")
        assert [seat.player.name for seat in cy.room.table.seats] == ["Zoe", "Bo", "Cy"]
