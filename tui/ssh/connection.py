"""One SSH connection, up to the moment that it asks for a terminal.

asyncssh refuses forwarding, tunnels and the rest unless a method here allows them, and none does.
"""

import asyncio

import asyncssh

from parlour.core.hub import limits
from parlour.core.hub.guests import Guest
from parlour.tui.ssh.auth import Auth
from parlour.tui.ssh.guest_terminal import Session, Venue


class Connection(asyncssh.SSHServer):
    def __init__(
        self, auth: Auth, venue: Venue, everyone: set[asyncssh.SSHServerConnection]
    ) -> None:
        self._auth, self._venue, self._everyone = auth, venue, everyone
        self._refusal: str | None = None
        self._offered: str | None = None
        self._key: str | None = None  # once it has been proved
        self._wrong = 0
        self._session: Session | None = None

    @property
    def has_terminal(self) -> bool:
        """It stays true while a guest who has left reads the farewell."""
        return self._session is not None and self._session.task is not None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._ssh = conn
        self._address = str(conn.get_extra_info("peername")[0])
        self._refusal = self._auth.refusal(self._address)
        if not self._refusal:  # or one address could fill the parlour by being turned away
            self._auth.connected(self._address)
        self._everyone.add(conn)
        # One that is refused stays only long enough to be told why.
        crowded = len(self._everyone) > 2 * limits.CONNECTIONS
        patience = (0 if crowded else 5) if self._refusal else limits.LOGIN_SECONDS
        self._timer = asyncio.get_running_loop().call_later(patience, self._drop_if_idle)

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        if not self._refusal:
            self._auth.disconnected(self._address)
        self._everyone.discard(self._ssh)

    def begin_auth(self, username: str) -> bool:
        if self._refusal:
            self._ssh.disconnect(asyncssh.DISC_TOO_MANY_CONNECTIONS, self._refusal)
        # Even an open auth asks, since a key is what gets a guest their seat back.
        return True

    def auth_completed(self) -> None:
        self._key = self._offered

    def public_key_auth_supported(self) -> bool:
        return self._auth.password is None

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        # This is also called for a key that is only offered, so any other way in forgets it.
        self._offered = key.get_fingerprint()
        return not self._refusal and self._auth.admits_key(key, self._address)

    def kbdint_auth_supported(self) -> bool:
        return self._auth.is_open

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """Lets a guest with no key through an open auth, with no question."""
        self._offered = None
        return not self._refusal and self._auth.is_open

    def password_auth_supported(self) -> bool:
        return self._auth.is_open or self._auth.password is not None

    def validate_password(self, username: str, password: str) -> bool:
        self._offered = None
        admitted = not self._refusal and self._auth.admits_password(password, self._address)
        if not admitted:
            self._guessed_wrong()
        return admitted

    def session_requested(self) -> Session | bool:
        if self._session:
            return False
        name = str(self._ssh.get_extra_info("username"))
        self._session = Session(
            self._venue, lambda send: Guest(name, self._key, send, self._guessed_wrong)
        )
        return self._session

    def _guessed_wrong(self) -> None:
        self._wrong += 1
        self._auth.guessed_wrong(self._address)
        if self._wrong >= limits.WRONG_A_CONNECTION or self._auth.is_barred(self._address):
            if self._session:
                self._session.dismiss("Too many wrong codes.")
            else:
                self._ssh.disconnect(
                    asyncssh.DISC_NO_MORE_AUTH_METHODS_AVAILABLE, "Wrong password."
                )

    def _drop_if_idle(self) -> None:
        if not (self._session and self._session.is_playing):
            self._ssh.abort()
