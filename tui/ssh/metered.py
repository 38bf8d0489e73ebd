"""An SSH connection that cannot make the server hold more and more for it."""

import asyncio
from collections.abc import Awaitable
from typing import cast

import asyncssh
from asyncssh.packet import SSHPacket

from parlour.core.hub import limits
from parlour.tui.ssh.connection import Connection
from parlour.tui.ssh.guest_terminal import ANOTHER_NAME


class MeteredConnection(asyncssh.SSHServerConnection):
    """asyncssh has no setting for any of this, so it is done where the socket's bytes arrive."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._socket = cast(asyncio.Transport, transport)
        self._socket.set_write_buffer_limits(limits.UNREAD_BYTES)
        self._allowance = limits.OPENING_BYTES
        super().connection_made(transport)

    def data_received(self, data: bytes, datatype: asyncssh.DataType = None) -> None:
        if not self._has_terminal():
            allowed, data = data[: self._allowance], data[self._allowance :]
            self._allowance -= len(allowed)
            super().data_received(allowed, datatype)
        if self._has_terminal():  # which the allowed part may just have opened
            super().data_received(data, datatype)
        elif data:
            reason = "Your ssh sent too much before opening a terminal. Send fewer variables."
            self.disconnect(asyncssh.DISC_BY_APPLICATION, reason)

    def pause_writing(self) -> None:
        """Whoever reads no answers may ask for no more. The keepalive then drops them."""
        self._socket.pause_reading()

    def resume_writing(self) -> None:
        self._socket.resume_reading()

    def process_packet(self, pkttype: int, pktid: int, packet: SSHPacket) -> bool | Awaitable[None]:
        """asyncssh turns some names away before Parlour sees them, in words for programmers."""
        try:
            return super().process_packet(pkttype, pktid, packet)
        except asyncssh.IllegalUserName:
            raise asyncssh.IllegalUserName(f"That name cannot be used. {ANOTHER_NAME}") from None

    def _has_terminal(self) -> bool:
        owner = self.get_owner()
        return isinstance(owner, Connection) and owner.has_terminal
