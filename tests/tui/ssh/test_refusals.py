"""A guest gets the game and nothing else."""

import asyncio
import os
import subprocess
import termios
from pathlib import Path

import asyncssh
import pytest
from click.testing import CliRunner

from parlour.core.game.errors import ParlourError
from parlour.core.hub import limits
from parlour.tui.cli.group import parlour as commands
from parlour.tui.ssh import server
from parlour.tui.ssh.auth import Auth
from parlour.tui.ssh.server import host_key
from parlour.tui.text.phrases import worded
from tests.support import refused
from tests.tui.ssh.ssh import HOST, new_key, until
from tests.tui.terminal.pty import PARLOUR

TURNED_AWAY = asyncssh.DisconnectError, ConnectionError


async def test_no_command_and_no_sftp(parlour, tmp_path):
    await parlour.start()
    with pytest.raises(asyncssh.ChannelOpenError):
        await (await parlour.connect()).run(f"touch {tmp_path}/ran", term_type="xterm")
    with pytest.raises(asyncssh.ChannelOpenError):
        await (await parlour.connect()).start_sftp_client()
    assert not (tmp_path / "ran").exists()
    assert not parlour.state.terminals


async def test_no_forwarding(parlour):
    await parlour.start()
    connection, reached = await parlour.connect(), []
    async with await asyncio.start_server(lambda *ends: reached.append(ends), HOST, 0) as own:
        with pytest.raises(asyncssh.ChannelOpenError):
            await connection.open_connection(*own.sockets[0].getsockname())
        with pytest.raises(asyncssh.ChannelListenError):
            await connection.forward_remote_port(HOST, 0, *own.sockets[0].getsockname())
    assert not reached


@pytest.mark.parametrize("term", [None, "dumb"])
async def test_no_terminal_gets_one_plain_line(parlour, term):
    await parlour.start()
    ann = await parlour.shell(term_type=term)
    await until(lambda: ann.closed)
    assert ann.output == b"Playing needs a terminal. Connect with ssh -t.\r\n"
    assert ann.channel.get_exit_status() == 1


@pytest.mark.parametrize("name", ["x" * 29, "x" * 500, "山" * 9, "bot:Hard", " "])
async def test_a_bad_name_is_told_why(parlour, name):
    await parlour.start()
    client = await parlour.shell(name)
    await until(lambda: client.closed)
    assert name[:9].strip().lower() in client.output.decode().lower()
    assert client.output.endswith(b"connect with: ssh name@host\r\n")
    assert client.channel.get_exit_status() == 1
    assert not parlour.hub.guests


@pytest.mark.skipif(not Path("/proc/self/environ").exists(), reason="reads /proc")
async def test_no_environment_no_second_session_and_no_huge_window(parlour, monkeypatch):
    monkeypatch.setenv("PARLOUR_PASSWORD", "sent by the host")
    await parlour.start()
    ann = await parlour.guest(env={"PYTHONPATH": "sent", "TEXTUAL_LOG": "sent", "LANG": "sent"})
    terminal = parlour.terminal("Ann")
    assert b"sent" not in Path(f"/proc/{terminal._process.pid}/environ").read_bytes()
    assert ann.output.isascii(), "the locale only chooses the characters"
    with pytest.raises(asyncssh.ChannelOpenError):
        await ann.connection.create_process(term_type="xterm")
    ann.channel.change_terminal_size(100_000, 100_000)
    await until(lambda: termios.tcgetwinsize(terminal._pty)[::-1] == limits.WINDOW)


async def test_a_guest_who_reads_nothing_is_dropped(parlour, monkeypatch):
    monkeypatch.setattr(limits, "UNREAD_BYTES", 500)
    monkeypatch.setattr(limits, "UNREAD_SECONDS", 0.2)
    await parlour.start()
    ann = await parlour.shell(window=256)
    ann.channel.pause_reading()
    await until(lambda: parlour.hub.guests)
    await until(lambda: not parlour.state.terminals)
    assert not parlour.hub.guests


async def test_wrong_passwords_bar_an_address(parlour, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_AN_ADDRESS", 2)
    await parlour.start(password="sesame")
    for way in {"key": new_key(), "password": None}, {"password": ""}, {"password": "Sesame"}:
        with pytest.raises(TURNED_AWAY):
            await parlour.connect(**way)
    await parlour.connect(password="sesame")  # only the last of those was a guess
    with pytest.raises(TURNED_AWAY):
        await parlour.connect(password="barley")
    with pytest.raises(asyncssh.DisconnectError, match="Too many wrong passwords"):
        await parlour.connect(password="sesame")


async def test_only_listed_keys_come_in(parlour, tmp_path):
    friend, stranger, keys = new_key(), new_key(), tmp_path / "keys"
    keys.write_bytes(friend.export_public_key())
    await parlour.start(keys=keys)
    await parlour.connect(key=friend)
    for way in {}, {"key": stranger}, {"password": "any"}:
        with pytest.raises(asyncssh.PermissionDenied):
            await parlour.connect(**way)
    keys.write_bytes(stranger.export_public_key())
    await parlour.connect(key=stranger)


async def test_connections_are_limited_and_idle_ones_make_way(parlour, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 1)
    await parlour.start()
    monkeypatch.setattr(limits, "LOGIN_SECONDS", 1.5)
    first = await parlour.connect()
    with pytest.raises(asyncssh.DisconnectError, match="The parlour is full"):
        await parlour.connect()
    await until(first.is_closed)
    await parlour.connect()


async def test_those_turned_away_take_up_no_room(parlour, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 1)
    await parlour.start()
    first = await parlour.connect()
    reader, writer = await asyncio.open_connection(HOST, parlour.port)
    parlour.callback(writer.close)
    assert (await reader.readline()).startswith(b"SSH-")
    first.close()
    await first.wait_closed()
    assert not (await parlour.connect()).is_closed()


def test_one_address_has_a_limit_and_its_wrong_guesses_are_forgotten(clock):
    auth, address = Auth(clock, password="sesame"), "192.0.2.1"
    for _ in range(limits.CONNECTIONS_AN_ADDRESS):
        auth.connected(address)
        auth.connected(HOST)
    assert (bool(auth.refusal(address)), auth.refusal(HOST)) == (True, None)
    auth.disconnected(address)
    assert auth.refusal(address) is None
    for _ in range(limits.WRONG_AN_ADDRESS):
        auth.gave_wrong_password(address)
    assert not auth.admits_password("sesame", address)
    clock.advance(limits.WRONG_REMEMBERED_SECONDS)
    assert auth.admits_password("sesame", address)


def test_the_host_key_is_made_once_and_kept_private(tmp_path):
    first, path = host_key(tmp_path).get_fingerprint(), tmp_path / "ssh_host_key"
    assert path.stat().st_mode & 0o777 == 0o600
    path.chmod(0o644)
    assert host_key(tmp_path).get_fingerprint() == first
    assert path.stat().st_mode & 0o777 == 0o600
    path.write_text("spoilt")
    with refused(ParlourError, "no private key"):
        host_key(tmp_path)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--host", "0.0.0.0"], "To listen beyond this machine"),
        (["--host", ""], "To listen beyond this machine"),
        (["--open", "--password"], "Choose only one"),
        (["--password"], "Set $PARLOUR_PASSWORD"),
        (["--password", "sesame"], "unexpected extra argument"),
        (["--authorized-keys", os.devnull], "holds no public key"),
    ],
)
def test_it_does_not_start_without_one_sound_way_in(monkeypatch, arguments, reason):
    monkeypatch.delenv("PARLOUR_PASSWORD", raising=False)
    monkeypatch.setattr(server, "serve", lambda *_: pytest.fail("It would have listened."))
    result = CliRunner().invoke(commands, ["serve", *arguments])
    assert result.exit_code
    refusal = result.exception
    assert reason in (worded(refusal) if isinstance(refusal, ParlourError) else result.output)


async def test_the_command_tells_how_to_come_in_and_stops_in_good_order(parlour, store):
    process = await asyncio.create_subprocess_exec(
        *PARLOUR, "serve", "--port", "0", stdout=subprocess.PIPE
    )
    try:
        told = (await asyncio.wait_for(process.stdout.readuntil(b"Ctrl+C"), 15)).decode()
        assert f"NAME@{HOST}" in told
        assert host_key(store.home.data).get_fingerprint() in told
        ann = await parlour.guest(port=int(told.partition("ssh -p ")[2].split()[0]))
    finally:
        process.terminate()
    assert await asyncio.wait_for(process.wait(), 15) == 0
    await until(lambda: ann.closed)
    assert b"The server is stopping" in ann.output
