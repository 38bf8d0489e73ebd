"""A real server stalls, with its guests' keys and answers waiting on the wire."""

import asyncio
import time

from parlour.core.hub import limits
from parlour.core.hub import messages as say
from tests.core.hub.test_hub import Visitor
from tests.tui.ssh.ssh import Client, until
from tests.tui.ssh.test_playing import REDS, open_for_ann

LIMIT = 3


def stall():
    """The server shares this thread."""
    time.sleep(LIMIT + 0.1)


async def test_no_bot_overtakes_a_move_that_is_waiting(parlour, deal, monkeypatch):
    deal(REDS, top="R5")
    await parlour.start()
    bo = Visitor(parlour.hub, "Bo", "key of Bo")
    ann = await parlour.guest()
    open_for_ann(parlour, "hiji", None, None)
    bo.enters()
    bo.is_ready()
    parlour.hub.hear(parlour.terminal("Ann")._guest, say.Ready(True))
    bo.leaves()
    await ann.sees("Play red 1")
    monkeypatch.setattr(limits, "IDLE_SECONDS", LIMIT)
    await ann.chooses("Draw")
    bo.enters()  # Ann's time runs from here
    stall()
    (hosted,) = parlour.hub.hosted_tables.values()
    await until(lambda: any(step.move for step in hosted.table.steps))
    assert [str(step.move) for step in hosted.table.steps if step.move] == ["draw"]
    assert bo.news.status.played_by_bots == []


async def test_the_time_to_log_in_outlasts_a_stall(parlour, monkeypatch):
    monkeypatch.setattr(limits, "LOGIN_SECONDS", LIMIT)
    await parlour.start()
    connecting = asyncio.create_task(parlour.connect())
    while not parlour.state.connections:
        await asyncio.sleep(0)
    stall()
    _, ann = await (await connecting).create_session(
        Client, encoding=None, term_type="xterm", term_size=(80, 24)
    )
    await ann.sees("Welcome")


async def test_the_time_to_read_outlasts_a_stall(parlour, monkeypatch):
    monkeypatch.setattr(limits, "UNREAD_BYTES", 500)
    monkeypatch.setattr(limits, "UNREAD_SECONDS", LIMIT)
    await parlour.start()
    ann = await parlour.shell(window=256)
    ann.channel.pause_reading()
    await until(lambda: parlour.hub.guests and parlour.terminal("Ann")._unread_timer)
    ann.channel.resume_reading()
    stall()
    await ann.sees("Welcome")
    assert not ann.closed
