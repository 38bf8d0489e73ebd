"""The host's file of public keys, in the format of sshd(8).

asyncssh passes over what it does not understand, and gives up a whole file for one bad line. So
each line is checked here first: its options are all honoured, or it is skipped and the host told.
"""

import ipaddress
import json
import re
from collections.abc import Callable
from pathlib import Path

import asyncssh

from parlour.core.game.errors import ParlourError, SetupError
from parlour.core.hub import limits
from parlour.core.store.home import shown
from parlour.tui.text.words import quoted

_IN_QUOTES = r'"((?:\\"|[^"])*+)"'
_FIRST_FIELD = re.compile(rf'(?:[^\s"]|{_IN_QUOTES})*+')
_OPTION = re.compile(rf"([\w-]++)(?:={_IN_QUOTES})?")
_OPTIONS = re.compile(rf"{_OPTION.pattern}(?:,{_OPTION.pattern})*+")
_ADDRESS_PATTERN = re.compile(r"[\d.*?]+|[\da-f*?]*:[\da-f:.*?]*", re.IGNORECASE | re.ASCII)

_PERMISSIONS = "agent-forwarding", "port-forwarding", "pty", "user-rc", "x11-forwarding"
# But for a terminal, no guest has any of these permissions. And a security key must be touched.
_FLAGS = {
    *_PERMISSIONS,
    *(f"no-{permission}" for permission in _PERMISSIONS),
    *("restrict", "touch-required", "no-verify-required"),
}
# The form of each value. asyncssh enforces the first two, and nobody can forward or tunnel.
_VALUES = {
    "expiry-time": r"\d{8}(\d{4}|\d{6})?Z?",
    "from": r".+",
    "permitlisten": r"(.+:)?(\d+|\*)",
    "permitopen": r".+:(\d+|\*)",
    "tunnel": r"\d+|any",
}
_CANNOT_HONOUR = {
    "cert-authority": "Parlour takes no certificates",
    "principals": "Parlour takes no certificates",
    "command": "Parlour runs no commands",
    "environment": "Parlour sets no variables for a guest",
    "no-touch-required": "Parlour always asks for a touch",
    "verify-required": "Parlour does not check for a PIN",
}


class AuthorizedKeys:
    """Read at each login, so that a host can add or remove a friend without a restart."""

    def __init__(self, path: Path, warn: Callable[[str], object]) -> None:
        self._path = path
        self._warn = warn
        self._seen: bytes | None = None  # None while the file cannot be read
        self._keys = asyncssh.SSHAuthorizedKeys()
        self._load(self._read())

    def admits(self, key: asyncssh.SSHKey, address: str) -> bool:
        before = self._seen
        try:
            if (data := self._read()) != before:
                self._load(data)
        except ParlourError as error:
            if self._seen != before:
                self._warn(f"{error} Nobody can come in.")
            return False
        return self._keys.validate(key, address, address) is not None

    def _read(self) -> bytes:
        try:
            with self._path.open("rb") as file:
                return file.read(limits.KEY_FILE_BYTES + 1)
        except OSError as error:
            self._seen = None
            raise ParlourError(f"Cannot read {shown(self._path)}: {error.strerror}.") from None

    def _load(self, data: bytes) -> None:
        self._seen = data
        self._keys = asyncssh.SSHAuthorizedKeys()
        name = shown(self._path)
        if len(data) > limits.KEY_FILE_BYTES:
            raise ParlourError(f"{name} is over {limits.KEY_FILE_BYTES:,} bytes. List only keys.")
        # Files joined with cat have a byte order mark at each seam.
        text = data.decode(json.detect_encoding(data), "replace").replace("\ufeff", "")
        entries = []
        # Not splitlines, which would also break a comment at a form feed or the like.
        for number, line in enumerate(map(str.strip, re.split(r"\r\n?|\n", text)), 1):
            if line and not line.startswith("#"):
                try:
                    entries.append(_entry(line))
                except SetupError as error:
                    self._warn(f"{name}, line {number} is skipped: {error}")
        if not entries:
            raise ParlourError(f"{name} holds no public key to let in. Put one on each line.")
        self._keys = asyncssh.import_authorized_keys("\n".join(entries))


def _entry(line: str) -> str:
    """The line without its comment, or a `SetupError` that says why it cannot be used."""
    if key := _leading_key(line):
        return key
    first = _FIRST_FIELD.match(line)
    assert first, "it matches the empty text too"
    options, rest = first[0], line[first.end() :]
    if rest.startswith('"'):
        raise SetupError("a quote is not closed.")
    if not (key := _leading_key(rest)):
        raise SetupError("it is not of the form [options] type key [comment], or the key is cut.")
    if not _OPTIONS.fullmatch(options):
        raise SetupError('its options must read name,name="value", with every value in quotes.')
    names = []
    for option in _OPTION.finditer(options):
        name, value = option[1].lower(), option[2]
        _check_option(name, value)
        try:
            asyncssh.import_authorized_keys(f"{option[0]} {key}")
        except (ValueError, OverflowError):
            raise SetupError(f"{name} cannot be {quoted(value)}.") from None
        names.append(name)
    if names.count("from") > 1:
        raise SetupError("from is given twice. List the addresses in one.")
    about_terminal = [name for name in names if name in ("restrict", "no-pty", "pty")]
    if about_terminal and (last := about_terminal[-1]) != "pty":
        raise SetupError(f"{last} forbids the terminal that playing needs. Add ,pty after it.")
    return f"{options} {key}"


def _leading_key(text: str) -> str | None:
    key = " ".join(text.split()[:2])
    try:
        asyncssh.import_public_key(key)
    except (ValueError, OverflowError):
        return None
    return key


def _check_option(name: str, value: str | None) -> None:
    if name in _CANNOT_HONOUR:
        raise SetupError(f"{name} cannot be honoured, as {_CANNOT_HONOUR[name]}.")
    if name in _FLAGS:
        if value is not None:
            raise SetupError(f"{name} takes no value.")
    elif name not in _VALUES:
        raise SetupError(f"there is no option {quoted(name)}.")
    elif value is None:
        raise SetupError(f"{name} needs a value.")
    elif not re.fullmatch(_VALUES[name], value, re.ASCII):
        raise SetupError(f"{name} cannot be {quoted(value)}.")
    elif name == "from":
        for pattern in value.split(","):
            _check_source(pattern.removeprefix("!"))


def _check_source(pattern: str) -> None:
    """What can match no address, such as a host's name, would after a `!` keep nobody out."""
    if {"*", "?"} & set(pattern) and _ADDRESS_PATTERN.fullmatch(pattern):
        return
    try:
        ipaddress.ip_network(pattern)
    except ValueError:
        raise SetupError(f"from takes addresses and networks, not {quoted(pattern)}.") from None
