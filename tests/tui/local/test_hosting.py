"""Hosting from the lobby, up to the moment that the host's terminal is lent."""

import socket
import subprocess
import sys

import asyncssh
import pytest

from parlour.tui.local import hosting
from parlour.tui.ssh.server import host_key
from tests.tui.sitting import sit
from tests.tui.ssh.ssh import HOST, Parlour, new_key, until

SIZES = [(40, 24), (80, 20), (80, 24), (140, 40), (200, 55)]


@pytest.fixture(autouse=True)
def _only_loopback(monkeypatch):
    monkeypatch.setattr(hosting, "EVERY_ADDRESS", HOST)


@pytest.fixture
async def friends():
    async with Parlour(None) as clients:
        yield clients


async def fill(host, label, text):
    await host.click(label)
    await host.press("end", *["backspace"] * 16, *text)


async def comes_to_see(host, text):
    await until(lambda: text in host.screen, lambda: repr(host.screen))
    await host.settle()


async def open_up(host, port="0"):
    """Gives the port."""
    await fill(host, "Your name", "Ann")
    await fill(host, "Port", port)
    await host.click("Open the parlour")
    await comes_to_see(host, "ssh -p")
    return int(host.screen.text.partition("ssh -p ")[2].split()[0])


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


@pytest.mark.parametrize("size", SIZES)
async def test_clicks_open_a_server_and_stop_it(size, parlour_home):
    async with sit(size=size) as host:
        await host.click("Host")
        assert all(way in host.screen for way in ("This machine", "Anyone", "A file of keys"))
        port = await open_up(host)
        assert f"ssh -p {port} NAME@{HOST}" in host.screen
        unwrapped = "".join(host.screen.text.replace("│", "").split())
        assert host_key(parlour_home).get_fingerprint() in unwrapped
        assert is_listening(port)
        await host.click("Stop")
        await comes_to_see(host, "Statistics")
        await until(lambda: not is_listening(port))


async def test_typing_replaces_the_name_and_the_port_that_are_offered():
    async with sit() as host:
        await host.press("f", "down", *"Hal")
        await host.click("2222")
        await host.press(*"77")
        assert host.text_of(".-name Field").strip() == "Hal"
        assert host.text_of(".-port Field").strip() == "77"


async def test_a_password_keeps_others_out_and_is_not_saved(friends, parlour_home):
    async with sit() as host:
        await host.press("f", "right", "right", "enter")
        assert "Type a password" in host.screen
        await host.press(*"quiz?")
        port = await open_up(host)
        with pytest.raises(asyncssh.PermissionDenied):
            await friends.connect(password="quip", port=port)
        await friends.connect(password="quiz?", port=port)
    assert "quiz" not in (parlour_home / "settings.toml").read_text()


async def test_a_file_of_keys_lets_in_only_those_and_is_remembered(friends, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    key = new_key()
    (tmp_path / "k.pub").write_bytes(key.export_public_key() + b"[b]nonsense\n")
    async with sit() as host:
        await host.press("f", "end", *"~/k.pub")
        port = await open_up(host)
        assert "line 2 is skipped" in host.screen
        with pytest.raises(asyncssh.PermissionDenied):
            await friends.connect(key=new_key(), port=port)
        await friends.connect(key=key, port=port)
    async with sit() as host:
        await host.press("f")
        assert "● This machine" in host.screen
        await host.press("end")
        assert "~/k.pub" in host.screen
        assert "Ann" in host.screen


@pytest.mark.parametrize(
    ("way", "label", "text", "reason"),
    [
        ("home", "Port", "65536", "A port is a number"),
        ("home", "Port", "²", "A port is a number"),
        ("home", "Port", "", "A port is a number"),
        ("home", "Your name", "bot", "bots"),
        ("end", "File of keys", "", "Type the path"),
        ("end", "File of keys", "/dev/null", "holds no public key"),
        ("end", "File of keys", "/[/]", "No such file"),
    ],
)
async def test_a_mistake_is_told_on_the_form(way, label, text, reason):
    async with sit() as host:
        await host.press("f", way)
        await fill(host, label, text)
        await host.press("enter")
        await comes_to_see(host, reason)
        assert "Who may come in?" in host.screen


async def test_a_port_in_use_is_told_and_another_can_be_tried():
    with socket.create_server((HOST, 0)) as taken:
        async with sit() as host:
            await host.press("f")
            await fill(host, "Port", str(taken.getsockname()[1]))
            await host.press("enter")
            await comes_to_see(host, "Address already in use")
            assert is_listening(await open_up(host))


@pytest.mark.parametrize("key", ["s", "escape", "q", "ctrl+c"])
async def test_leaving_asks_first_while_a_friend_is_here(friends, key):
    async with sit() as host:
        await host.press("f")
        bo = await friends.guest("bo", port=await open_up(host))
        await comes_to_see(host, "Here now: Bo.")
        await host.press("y", key)
        assert "Bo is still here. Stop the server?" in host.screen
        await host.press("escape")
        assert "Here now: Bo." in host.screen
        await host.press("s", "y")
        await until(lambda: bo.closed)
        assert b"The server is stopping" in bo.output
        await comes_to_see(host, "Statistics")


async def test_windows_is_told_plainly(monkeypatch):
    async with sit() as host:
        monkeypatch.setattr(
            "parlour.tui.local.services.sys", type("Sys", (), {"platform": "win32"})
        )
        await host.press("f")
        await comes_to_see(host, "needs Linux, macOS")


def test_neither_the_lobby_nor_the_form_waits_for_asyncssh():
    program = "import sys, parlour.tui.local.services, parlour.tui.local.hosting as h"
    loaded = subprocess.check_output([sys.executable, "-c", f"{program}; print(*sys.modules)"])
    assert b"parlour.tui.screens.host_form" in loaded.split()
    assert b"asyncssh" not in loaded.split()
