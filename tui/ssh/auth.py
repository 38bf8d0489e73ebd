"""Who may come in: keys, the password, and the limits on connections and wrong guesses."""

import hmac
import ipaddress
from collections import Counter, deque
from pathlib import Path

import asyncssh

from parlour.core.game.errors import ParlourError
from parlour.core.hub import limits
from parlour.core.play.clock import Clock
from parlour.core.store.home import shown


class Door:
    """With neither keys nor a password, it is open."""

    def __init__(self, clock: Clock, keys: Path | None = None, password: str | None = None) -> None:
        self.password = password
        self._clock = clock
        self._keys = keys
        self._connections: Counter[str] = Counter()
        self._wrong: deque[tuple[float, str]] = deque(maxlen=10_000)
        if keys:
            _read_keys(keys)

    @property
    def is_open(self) -> bool:
        return self._keys is None and self.password is None

    def refusal(self, address: str) -> str | None:
        if self.is_barred(address):
            return "Too many wrong guesses from your address. Try again in ten minutes."
        if self._connections.total() >= limits.CONNECTIONS:
            return "The parlour is full."
        if self._connections[address] >= limits.CONNECTIONS_AN_ADDRESS and not is_loopback(address):
            return "Too many connections from your address."
        return None

    def connected(self, address: str) -> None:
        self._connections[address] += 1

    def disconnected(self, address: str) -> None:
        self._connections -= Counter([address])

    def guessed_wrong(self, address: str) -> None:
        self._wrong.append((self._clock.now(), address))

    def is_barred(self, address: str) -> bool:
        since = self._clock.now() - limits.WRONG_REMEMBERED_SECONDS
        return (
            sum(at > since and who == address for at, who in self._wrong) >= limits.WRONG_AN_ADDRESS
        )

    def admits_key(self, key: asyncssh.SSHKey, address: str) -> bool:
        if self._keys is None:
            return self.is_open
        try:  # read each time, so that a host can add a friend without a restart
            return _read_keys(self._keys).validate(key, address, address) is not None
        except ParlourError:
            return False

    def admits_password(self, password: str, address: str) -> bool:
        if self.password is None:
            return self.is_open
        given, wanted = (text.encode(errors="replace") for text in (password, self.password))
        return not self.is_barred(address) and hmac.compare_digest(given, wanted)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _read_keys(path: Path) -> asyncssh.SSHAuthorizedKeys:
    try:
        # Given no text at all, asyncssh would not object.
        return asyncssh.import_authorized_keys(path.read_text("utf-8-sig") + "\n")
    except OSError as error:
        raise ParlourError(f"Cannot read {shown(path)}: {error.strerror}.") from None
    except ValueError:
        raise ParlourError(f"{shown(path)} holds no public key. Put one on each line.") from None
