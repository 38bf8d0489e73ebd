"""One home has one server."""

import asyncio
import subprocess
from contextlib import asynccontextmanager, suppress

import pytest

from parlour.core.game.errors import ParlourError
from parlour.core.store.home import Home
from parlour.tui.ssh.home_lock import LOCK_FILE, HomeInUse, home_lock
from tests.support import refused
from tests.tui.local.test_hosting import comes_to_see, fill, open_up
from tests.tui.sitting import sit
from tests.tui.ssh.ssh import PATIENCE, until
from tests.tui.terminal.pty import PARLOUR


@asynccontextmanager
async def serving():
    process = await asyncio.create_subprocess_exec(
        *PARLOUR, "serve", "--port", "0", stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def port_of(process):
    told = await asyncio.wait_for(process.stdout.readuntil(b"Ctrl+C"), PATIENCE)
    return int(told.partition(b"ssh -p ")[2].split()[0])


def is_free(home):
    with suppress(HomeInUse), home_lock(home):
        return True
    return False


async def test_a_second_server_says_why_it_does_not_start_and_touches_nothing(parlour_home):
    with home_lock(Home.find()):
        async with serving() as second:
            told, why = await asyncio.wait_for(second.communicate(), PATIENCE)
    assert (second.returncode, told) == (1, b"")
    assert f"A server is already running on {parlour_home}." in why.decode()
    assert [path.name for path in parlour_home.iterdir()] == [LOCK_FILE]


async def test_a_server_that_is_killed_among_its_guests_leaves_the_home_free(parlour):
    async with serving() as first:
        await parlour.guest(port=await port_of(first))
        assert not is_free(Home.find())
    async with serving() as second:
        await parlour.guest(port=await port_of(second))


async def test_the_lobby_hosts_only_on_a_free_home_and_frees_it_again():
    home = Home.find()
    async with sit() as host:
        await host.press("f")
        with home_lock(home):
            await fill(host, "Your name", "Ann")
            await fill(host, "Port", "0")
            await host.press("enter")
            await comes_to_see(host, "A server is already running")
        assert not (home.data / "ssh_host_key").exists()
        await open_up(host)
        assert not is_free(home)
        await host.click("Stop")
        await until(lambda: is_free(home))


def test_a_home_is_the_same_under_another_name(tmp_path):
    real, link, other = (Home(tmp_path / name, tmp_path) for name in ("real", "link", "other"))
    with home_lock(real):
        link.data.symlink_to(real.data)
        assert (is_free(link), is_free(other)) == (False, True)


def test_a_lock_that_cannot_be_made_is_told(tmp_path):
    (tmp_path / LOCK_FILE).mkdir()
    with refused(ParlourError, "Cannot lock"), home_lock(Home(tmp_path, tmp_path)):
        pytest.fail("It would have served.")
