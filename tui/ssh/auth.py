"""Who may come in: keys, the password, and the limits on connections and wrong guesses."""

import hmac
import ipaddress
from collections import Counter, deque
from collections.abc import Callable
from pathlib import Path

import asyncssh

from parlour.core.game.phrases import Phrase
from parlour.core.hub import limits
from parlour.core.play.clock import Clock
from parlour.tui.ssh.authorized_keys import AuthorizedKeys
from parlour.tui.text import hosting as text


class Auth:
    """With neither keys nor a password, anyone may come in."""

    def __init__(
        self,
        clock: Clock,
        keys: Path | None = None,
        password: str | None = None,
        warn: Callable[[Phrase], object] = lambda warning: None,
    ) -> None:
        self.password = password
        self._clock = clock
        self._keys = AuthorizedKeys(keys, warn) if keys else None
        self._connections: Counter[str] = Counter()
        self._wrong_guesses: deque[tuple[float, str]] = deque(maxlen=10_000)

    @property
    def is_open(self) -> bool:
        return self._keys is None and self.password is None

    def refusal(self, address: str) -> str | None:
        if self.is_barred(address):
            return text.BARRED
        if self._connections.total() >= limits.CONNECTIONS:
            return text.FULL
        if self._connections[address] >= limits.CONNECTIONS_AN_ADDRESS and not is_loopback(address):
            return text.ADDRESS_FULL
        return None

    def connected(self, address: str) -> None:
        self._connections[address] += 1

    def disconnected(self, address: str) -> None:
        self._connections -= Counter([address])

    def guessed_wrong(self, address: str) -> None:
        self._wrong_guesses.append((self._clock.now(), address))

    def is_barred(self, address: str) -> bool:
        since = self._clock.now() - limits.WRONG_REMEMBERED_SECONDS
        guessers = [who for at, who in self._wrong_guesses if at > since]
        return guessers.count(address) >= limits.WRONG_AN_ADDRESS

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
