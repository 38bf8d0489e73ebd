"""Nothing that a client sends makes the server hold more and more."""

import asyncio
import socket

import asyncssh
import pytest
from asyncssh.packet import String

from parlour.core.hub import limits
from tests.tui.ssh.ssh import Client, until


async def test_too_much_before_the_terminal_is_refused(parlour):
    await parlour.start()
    connection = await parlour.connect()
    variables = {f"V{n}": "x" * 1000 for n in range(limits.OPENING_BYTES // 1000 + 1)}
    with pytest.raises((asyncssh.Error, ConnectionError)):
        await connection.create_session(Client, term_type="xterm", env=variables)
    await until(connection.is_closed)
    assert not parlour.state.terminals


async def test_only_the_variables_that_are_read_are_kept(parlour):
    await parlour.start()
    await parlour.guest(env={"LANG": "en_GB.UTF-8", "OTHER": "x" * 30_000})
    assert parlour.terminal("Ann")._channel.get_environment() == {"LANG": "en_GB.UTF-8"}


async def test_an_open_terminal_may_send_more(parlour):
    await parlour.start()
    ann = await parlour.guest()
    ann.connection.send_debug("x" * 2 * limits.OPENING_BYTES)
    ann.channel.change_terminal_size(81, 24)
    await until(lambda: parlour.terminal("Ann")._channel.get_terminal_size()[0] == 81)


async def test_a_client_that_reads_no_answers_is_not_heard_until_it_does(parlour, monkeypatch):
    monkeypatch.setattr(limits, "UNREAD_BYTES", 1000)
    await parlour.start()
    ann = await parlour.guest()
    near, far = ann.connection._transport, parlour.terminal("Ann")._ssh._socket
    far.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    near.pause_reading()
    for _ in range(500):
        for _ in range(100):  # each is refused, and the refusal is the answer
            ann.channel._send_request(b"unknown", want_reply=True)
            ann.channel._request_waiters.append(asyncio.Future())
        await asyncio.sleep(0)
        if not far.is_reading():
            break
    assert not far.is_reading()
    near.resume_reading()
    await until(lambda: not ann.channel._request_waiters)
    assert far.is_reading()


@pytest.mark.parametrize("name", ["דני1".encode(), "Bo👍🏽".encode(), b"jos\xe9", b"x" * 2000])
async def test_a_name_that_ssh_itself_refuses_is_told_in_our_words(parlour, monkeypatch, name):
    # This client would refuse such a name by itself, unlike OpenSSH.
    def string(value):
        return String(name if value in ("ann", b"ann") else value)

    await parlour.start()
    monkeypatch.setattr(asyncssh.connection, "String", string)
    with pytest.raises(asyncssh.IllegalUserName, match=r"^That name cannot .* ssh name@host$"):
        await parlour.connect("ann")
