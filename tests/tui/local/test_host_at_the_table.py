"""The real program in a real terminal, which it lends to the host's own guest process."""

import asyncio
import os
import signal
from pathlib import Path

import pytest

from tests.tui.ssh.ssh import Parlour, until
from tests.tui.terminal.pty import PARLOUR, Terminal


class Host(Terminal):
    async def sees(self, text):
        await asyncio.to_thread(self.wait_for, text)

    async def is_asked_about(self, friend):
        # This terminal has no second screen, so the guest's is gone only once it is painted over.
        await self.sees("ssh shows them this key")
        await self.sees(f"{friend} is still here")

    async def opens_and_goes_in(self):
        for text, key in ("Statistics", "f"), ("Who may come in?", "enter"):
            await self.sees(text)
            self.press(key)
        await self.sees("Go in")
        self.port = int(self.text().partition("ssh -p ")[2].split()[0])
        self.press("enter")
        await self.sees("Welcome, Ann")

    @property
    def screens_process(self):
        children = Path(f"/proc/{self.pid}/task/{self.pid}/children").read_text().split()
        guests = [n for n in children if b"guest.main" in Path(f"/proc/{n}/cmdline").read_bytes()]
        return next(int(n) for n in guests if os.getsid(int(n)) == self.pid)


@pytest.fixture
async def host(parlour_home):
    """Seated in the server's lobby."""
    parlour_home.mkdir(exist_ok=True)
    (parlour_home / "settings.toml").write_text('host_name = "Ann"\nhost_port = 0\n')
    with Host(PARLOUR) as host:
        await host.opens_and_goes_in()
        yield host
    assert not [path.read_text() for path in parlour_home.rglob("*crash*")]


@pytest.fixture
async def bo(host):
    async with Parlour(None) as friends:
        yield await friends.guest("bo", port=host.port)


async def test_a_host_who_is_alone_leaves_at_once_and_is_remembered_the_next_time(host):
    await host.sees(f"ssh -p {host.port} NAME@")
    host.press("o")
    await host.sees("Characters")
    for key in "down", "down", "right":
        host.press(key)
    await host.sees("-----.")  # the settings now say ASCII
    host.press("q")
    await host.opens_and_goes_in()
    await host.sees("-----.")
    host.press("q")
    await host.sees("Statistics")
    host.press("q")
    assert host.wait() == 0
    assert host.modes_are_restored()


async def test_a_host_with_company_is_asked_and_can_go_back_in(host, bo):
    await bo.sees("Ann")
    host.press("q")
    await host.is_asked_about("Bo")
    host.press("enter")
    await host.sees("Welcome, Ann")
    host.press("ctrl+c")
    await host.is_asked_about("Bo")
    assert not bo.closed
    host.press("y")
    await host.sees("Statistics")
    await until(lambda: bo.closed)
    assert b"The server is stopping" in bo.output


async def test_the_server_outlives_the_hosts_screen(host, bo):
    os.kill(host.screens_process, signal.SIGKILL)
    await host.sees("Your screen has stopped, but not the server")
    assert not bo.closed
    os.kill(host.pid, signal.SIGTERM)
    await asyncio.to_thread(host.wait)
    assert host.modes_are_restored()


@pytest.mark.parametrize("hang_up", [False, True])
async def test_friends_are_told_when_the_program_is_ended_with_the_host_seated(host, bo, hang_up):
    if hang_up:
        host.hang_up()
    else:
        os.kill(host.pid, signal.SIGTERM)
    assert await asyncio.to_thread(host.wait) == (129 if hang_up else 143)
    await until(lambda: bo.closed)
    assert b"The server is stopping" in bo.output
    assert hang_up or host.modes_are_restored()
    assert b"Traceback" not in host.output
