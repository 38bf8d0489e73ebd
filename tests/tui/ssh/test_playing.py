"""Games over real SSH."""

import asyncio
import gc
import os
import signal
import weakref

import pytest

from parlour.core.hub import hosted_table
from parlour.core.hub import messages as say
from parlour.tui.ssh.guest_process import SECONDS_TO_END
from tests.tui.ssh.ssh import new_key, until

BUTTONS = (
    "HIJI! h",
    *(f"{colour} enter" for colour in ("Red", "Yellow", "Green", "Blue")),
    "Play both",
    "  Play ",
    " Draw ",
    " fan h",
    " faan h",
    "No n",
    "Discard ",
)
REDS = ["R1 R2 R3 R4", "R6 R7 R8 R9"]


@pytest.fixture(autouse=True)
async def _started(parlour):
    await parlour.start()


def open_for_ann(parlour, game, *levels, pace="instant", **rules):
    """Past the set-up screen, which one test goes through."""
    ann = next(guest for guest in parlour.hub.guests if guest.name == "Ann")
    parlour.hub.hear(ann, say.Open(say.Plan(game, list(levels), rules, pace)))


async def pair(parlour, game="hiji", key=None):
    ann, bo = await asyncio.gather(parlour.guest("ann", key), parlour.guest("bo"))
    open_for_ann(parlour, game, None, None)
    await bo.chooses("Join")
    for guest in ann, bo:
        await guest.chooses("Ready")
    await ann.sees("Your turn")
    await bo.sees("rejoin code")
    return ann, bo


async def play_out(*guests):
    async with asyncio.timeout(40):
        while not all("Another game" in guest.row(22) for guest in guests):
            for guest in guests:
                guest.click(*BUTTONS)
            await asyncio.sleep(0.04)


async def test_friends_open_a_table_and_play_hiji_to_its_end(parlour, monkeypatch):
    monkeypatch.setattr(hosted_table, "PACES", {"normal": 0})
    ann, bo = await asyncio.gather(parlour.guest("ann"), parlour.guest("[b]Bo"))
    await ann.sees("Also here: [b]Bo.")
    await ann.chooses("Open a table")
    await ann.chooses("Open the table")
    await bo.chooses("Join")
    await ann.sees("Waiting for 2 more players")
    await ann.chooses("Begin with bots")
    await play_out(ann, bo)
    assert [hosted.table.over for hosted in parlour.hub.hosted_tables.values()] == [True]
    ann.types("q")
    await until(lambda: ann.closed)
    assert ann.channel.get_exit_status() == 0


@pytest.mark.parametrize("ruleset", ["mcr", "hongkong"])
async def test_a_rule_set_is_played_to_its_end(parlour, ruleset):
    ann = await parlour.guest()
    open_for_ann(parlour, "mahjong", None, "normal", "normal", "normal", ruleset=ruleset)
    await play_out(ann)
    assert {"mcr": "MCR", "hongkong": "Hong Kong"}[ruleset] in ann.row(0)
    assert [hosted.table.over for hosted in parlour.hub.hosted_tables.values()] == [True]


async def test_mahjong_is_played_to_its_end_and_another_game_goes_on(parlour):
    ann = await parlour.guest()
    open_for_ann(parlour, "mahjong", None, "normal", "normal", "normal")
    await play_out(ann)
    (first,) = parlour.hub.hosted_tables.values()
    assert first.table.over
    await ann.chooses("Another game")
    await ann.chooses("Discard ")
    (second,) = parlour.hub.hosted_tables.values()
    assert second is not first
    await until(lambda: len(second.table.steps) > 2, ann.text)  # the bots go on


async def test_bell_and_title_tell_the_turn_and_a_dropped_guest_comes_back(parlour, deal):
    deal(REDS, top="R5")
    key = new_key()
    ann, bo = await pair(parlour, key=key)
    assert (ann.title, bo.title) == ("Your turn - Parlour", "Parlour")

    def bells():
        return bo.output.count(b"\a") - bo.output.count(b"\x1b]")

    before = bells()
    await ann.chooses("Play red 1")
    await until(lambda: (ann.title, bo.title) == ("Parlour", "Your turn - Parlour"))
    await until(lambda: bells() == before + 1)

    ann.connection.abort()
    await bo.sees("Ann is gone")
    await until(lambda: len(parlour.state.terminals) == 1)
    await bo.chooses("Play red 6")
    ann = await parlour.shell("ann", key)
    await ann.chooses("Play red 2")
    await bo.sees("Ann throws red 2")


async def test_a_call_is_in_time_through_300_ms_of_round_trip(parlour, deal):
    deal(["R1 G5", "Y1 Y2 Y3"], top="R5")
    ann = await parlour.guest(port=await parlour.slow_port(0.3))
    open_for_ann(parlour, "hiji", None, "normal", pace="slow")
    await ann.chooses("Play red 1")
    await ann.sees("Call it!")
    ann.types("h")
    await ann.sees("Called in")


async def test_a_stopped_or_killed_process_touches_nobody_else(parlour, deal):
    deal(REDS, top="R5")
    ann, bo = await pair(parlour)
    code = bo.text().partition("rejoin code ")[2][:8]
    process = parlour.terminal("Bo")._process.pid
    os.kill(process, signal.SIGSTOP)
    await ann.chooses("Play red 1")
    await ann.sees("Bo is playing")
    os.kill(process, signal.SIGKILL)
    await ann.sees("Bo is gone")
    await until(lambda: bo.closed)
    assert b"Connect again to go on.\r\n" in bo.output

    bo = await parlour.guest("bo")
    await bo.chooses("Rejoin")
    await bo.sees("Your rejoin code")
    bo.types(code)
    await bo.sees(code)
    bo.types("\r")
    await bo.chooses("Play red 6")
    await ann.sees("Bo throws red 6")


async def test_a_seat_that_is_kept_does_not_keep_its_guests_connection(parlour):
    await parlour.start()
    ann = await parlour.guest("ann", new_key())
    await ann.chooses("Play the bots")
    await ann.chooses("Start the game")
    await ann.sees("rejoin code")
    terminal = weakref.ref(parlour.terminal("Ann"))
    ann.connection.abort()

    def is_freed():
        gc.collect()
        return terminal() is None

    await until(lambda: not parlour.state.terminals)
    await asyncio.sleep(SECONDS_TO_END)  # its last timer
    await until(is_freed)
    assert len(parlour.hub.hosted_tables) == 1
