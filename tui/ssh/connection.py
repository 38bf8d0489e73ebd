"""One SSH connection, up to the moment that it asks for a terminal.

asyncssh refuses forwarding, tunnels and the rest unless a method here allows them, and none does.
"""

import asyncio
from collections.abc import Awaitable
from typing import cast

import asyncssh
from asyncssh.packet import SSHPacket

from parlour.core.hub import limits
from parlour.tui.language import _
from parlour.tui.ssh.guest_process import ServerState
from parlour.tui.ssh.guest_terminal import GuestTerminal
from parlour.tui.text.hosting import Dismissal
from parlour.tui.text.phrases import worded

REFUSAL_SECONDS = 5  # a refused connection stays only long enough to be told why


class Login(asyncssh.SSHServer):
    """One connection's way in: its key or password, and then its one terminal."""

    def __init__(self, server: ServerState) -> None:
        self.terminal: GuestTerminal | None = None
        self._server = server
        self._auth = server.auth
        self._offered_key: str | None = None
        self._key: str | None = None  # once it has been proved
        self._wrong_passwords = 0

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._ssh = conn
        self._address = str(conn.get_extra_info("peername")[0])
        self._refusal = self._auth.refusal(self._address)
        if not self._refusal:  # counting the refused would let one address fill the server
            self._auth.connected(self._address)
        self._server.connections.add(conn)
        crowded = len(self._server.connections) > 2 * limits.CONNECTIONS
        patience = (0 if crowded else REFUSAL_SECONDS) if self._refusal else limits.LOGIN_SECONDS
        self._timer = self._server.clock.after(patience, self._drop_if_idle)

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        if not self._refusal:
            self._auth.disconnected(self._address)
        self._server.connections.discard(self._ssh)

    def begin_auth(self, username: str) -> bool:
        if self._refusal:
            self._ssh.disconnect(asyncssh.DISC_TOO_MANY_CONNECTIONS, self._refusal)
        # Even an open server asks, since a key is what gets a guest their seat back.
        return True

    def auth_completed(self) -> None:
        self._key = self._offered_key

    def public_key_auth_supported(self) -> bool:
        return self._auth.password is None

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        # This is also called for a key that is only offered, so any other way in forgets it.
        self._offered_key = key.get_fingerprint()
        return not self._refusal and self._auth.admits_key(key, self._address)

    def kbdint_auth_supported(self) -> bool:
        return self._auth.is_open

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """Lets a guest with no key into an open server, with no question."""
        self._offered_key = None
        return not self._refusal and self._auth.is_open

    def password_auth_supported(self) -> bool:
        return self._auth.is_open or self._auth.password is not None

    def validate_password(self, username: str, password: str) -> bool:
        self._offered_key = None
        admitted = not self._refusal and self._auth.admits_password(password, self._address)
        if not admitted:
            self._refuse_password(password)
        return admitted

    def session_requested(self) -> GuestTerminal | bool:
        if self.terminal:
            return False
        name = str(self._ssh.get_extra_info("username"))
        guesser = self._auth.code_guesser(self._address, self._key, self._drop_for_codes)
        self.terminal = GuestTerminal(self._server, name, self._key, guesser)
        return self.terminal

    def _refuse_password(self, password: str) -> None:
        self._wrong_passwords += 1
        # An empty one is no guess, and neither is one that was not looked at.
        if password and not (self._refusal or self._auth.is_barred(self._address)):
            self._auth.gave_wrong_password(self._address)
        if bar := self._auth.why_barred(self._address):
            self._ssh.disconnect(asyncssh.DISC_NO_MORE_AUTH_METHODS_AVAILABLE, bar)
        elif self._wrong_passwords >= limits.WRONG_A_CONNECTION:
            self._ssh.disconnect(asyncssh.DISC_NO_MORE_AUTH_METHODS_AVAILABLE, _("Wrong password."))

    def _drop_for_codes(self) -> None:
        if self.terminal:
            self.terminal.dismiss(Dismissal.WRONG_CODES())

    def _drop_if_idle(self) -> None:
        if self.terminal not in self._server.terminals:
            self._ssh.abort()


class MeteredConnection(asyncssh.SSHServerConnection):
    """A connection that bounds what a client can make the server hold, as asyncssh does not."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._socket = cast(asyncio.Transport, transport)
        self._socket.set_write_buffer_limits(limits.UNREAD_BYTES)
        self._allowance = limits.OPENING_BYTES
        super().connection_made(transport)

    def data_received(self, data: bytes, datatype: asyncssh.DataType = None) -> None:
        if not self._has_terminal():
            allowed = data[: self._allowance]
            data = data[self._allowance :]
            self._allowance -= len(allowed)
            super().data_received(allowed, datatype)
        if self._has_terminal():  # the allowed part may just have opened it
            super().data_received(data, datatype)
        elif data:
            why = _("Your ssh sent too much before opening a terminal. Send fewer variables.")
            self.disconnect(asyncssh.DISC_BY_APPLICATION, why)

    def pause_writing(self) -> None:
        """Stop reading from a client that reads no answers. The keepalive then drops it."""
        self._socket.pause_reading()

    def resume_writing(self) -> None:
        self._socket.resume_reading()

    def process_packet(self, pkttype: int, pktid: int, packet: SSHPacket) -> bool | Awaitable[None]:
        """Reword asyncssh's refusal of a name, which is written for programmers."""
        try:
            return super().process_packet(pkttype, pktid, packet)
        except asyncssh.IllegalUserName:
            reason = worded(Dismissal.NAME_REFUSED(why=_("That name cannot be used.")))
            raise asyncssh.IllegalUserName(reason) from None

    def _has_terminal(self) -> bool:
        """Whether a terminal has opened. It stays true while the guest reads the farewell."""
        login = self.get_owner()
        return isinstance(login, Login) and bool(login.terminal and login.terminal.task)
