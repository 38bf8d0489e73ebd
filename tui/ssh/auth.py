"""Who may come in: keys, the password, and the limits on connections and wrong guesses."""

import hmac
import ipaddress
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import asyncssh

from parlour.core.game.phrases import Phrase
from parlour.core.hub import limits
from parlour.core.play.clock import Clock
from parlour.tui.language import _
from parlour.tui.ssh.authorized_keys import AuthorizedKeys
from parlour.tui.ssh.guesses import CodeGuesser, WrongGuesses


class Auth:
    """A server's doorkeeper. With neither keys nor a password, it lets anyone in."""

    def __init__(
        self,
        clock: Clock,
        keys: Path | None = None,
        password: str | None = None,
        warn: Callable[[Phrase], object] = lambda warning: None,
    ) -> None:
        self.password = password
        self._keys = AuthorizedKeys(keys, warn) if keys else None
        self._connections: Counter[str] = Counter()
        self._wrong_passwords = WrongGuesses(clock)
        self._wrong_codes = WrongGuesses(clock)

    @property
    def is_open(self) -> bool:
        return self._keys is None and self.password is None

    def refusal(self, address: str) -> str | None:
        """Why a new connection from there is turned away, if it is."""
        if bar := self.why_barred(address):
            return bar
        if self._connections.total() >= limits.CONNECTIONS:
            return _("The parlour is full.")
        if self._connections[address] >= limits.CONNECTIONS_AN_ADDRESS and not is_loopback(address):
            return _("Too many connections from your address.")
        return None

    def connected(self, address: str) -> None:
        self._connections[address] += 1

    def disconnected(self, address: str) -> None:
        self._connections -= Counter([address])

    def gave_wrong_password(self, address: str) -> None:
        self._wrong_passwords.add(address)

    def is_barred(self, address: str) -> bool:
        """Whether too many wrong passwords have come from there. Nothing else bars an address."""
        return self._wrong_passwords.are_too_many(address)

    def why_barred(self, address: str) -> str | None:
        if not self.is_barred(address):
            return None
        return _("Too many wrong passwords from your address. Try again in ten minutes.")

    def code_guesser(
        self, address: str, key: str | None, drop: Callable[[], object]
    ) -> CodeGuesser:
        """The count of one connection's tries at rejoin codes.

        A key from the host's file answers only for itself. Anybody can make any other key.
        """
        return CodeGuesser(self._wrong_codes, key if key and self._keys else address, drop)

    def admits_key(self, key: asyncssh.SSHKey, address: str) -> bool:
        return self._keys.admits(key, address) if self._keys else self.is_open

    def admits_password(self, password: str, address: str) -> bool:
        if self.password is None:
            return self.is_open
        given, wanted = (word.encode(errors="replace") for word in (password, self.password))
        return not self.is_barred(address) and hmac.compare_digest(given, wanted)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
