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

from parlour.core.game.errors import ParlourError
from parlour.core.game.phrases import Phrase
from parlour.core.hub import limits
from parlour.core.store.phrases import Storage
from parlour.tui.text.hosting import UNHONOURED_OPTIONS, BadKeyLine, CannotServe, HostWarning

_IN_QUOTES = r'"((?:\\"|[^"])*+)"'
_FIRST_FIELD = re.compile(rf'(?:[^\s"]|{_IN_QUOTES})*+')
_OPTION = re.compile(rf"([\w-]++)(?:={_IN_QUOTES})?")
_OPTIONS = re.compile(rf"{_OPTION.pattern}(?:,{_OPTION.pattern})*+")
_WILDCARD = re.compile(r"(?=.*[*?])([\d.*?]+|[\da-f*?]*:[\da-f:.*?]*)", re.IGNORECASE | re.ASCII)

_PERMISSIONS = "agent-forwarding", "port-forwarding", "pty", "user-rc", "x11-forwarding"
# These all hold anyway: a guest gets a terminal and nothing else, and must touch a security key.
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


class AuthorizedKeys:
    """The keys in the file. It is read at each login, so a change to it needs no restart."""

    def __init__(self, path: Path, warn: Callable[[Phrase], object]) -> None:
        self._path = path
        self._warn = warn
        self._data: bytes | None = self._read()  # None while the file cannot be read
        self._keys = self._parse(self._data)

    def admits(self, key: asyncssh.SSHKey, address: str) -> bool:
        data = None
        try:
            if (data := self._read()) != self._data:
                self._keys = self._parse(data)
        except ParlourError as error:
            self._keys = asyncssh.SSHAuthorizedKeys()
            if data != self._data:
                self._warn(HostWarning.NOBODY_CAN_COME_IN(why=error.phrase))
        self._data = data
        return self._keys.validate(key, address, address) is not None

    def _read(self) -> bytes:
        try:
            with self._path.open("rb") as file:
                return file.read(limits.KEY_FILE_BYTES + 1)
        except OSError as error:
            why = Storage.CANNOT_READ(path=str(self._path), cause=str(error.strerror))
            raise ParlourError(why) from None

    def _parse(self, data: bytes) -> asyncssh.SSHAuthorizedKeys:
        path = str(self._path)
        if len(data) > limits.KEY_FILE_BYTES:
            raise ParlourError(CannotServe.KEY_FILE_TOO_BIG(path=path, count=limits.KEY_FILE_BYTES))
        # Files joined with cat have a byte order mark at each seam.
        content = data.decode(json.detect_encoding(data), "replace").replace("\ufeff", "")
        entries = []
        # splitlines would also break a comment at a form feed or the like.
        for number, line in enumerate(map(str.strip, re.split(r"\r\n?|\n", content)), 1):
            try:
                if line and not line.startswith("#"):
                    entries.append(_leading_key(line) or _options_and_key(line))
            except ParlourError as error:
                self._warn(HostWarning.KEY_LINE_SKIPPED(path=path, number=number, why=error.phrase))
        if not entries:
            raise ParlourError(CannotServe.KEY_FILE_EMPTY(path=path))
        return asyncssh.import_authorized_keys("\n".join(entries))


def _leading_key(line: str) -> str | None:
    """The key that the text begins with, if it begins with one."""
    key = " ".join(line.split()[:2])
    return key if _loads(asyncssh.import_public_key, key) else None


def _options_and_key(line: str) -> str:
    """The line without its comment. Raises `ParlourError` if it cannot be used."""
    rest = _FIRST_FIELD.sub("", line, count=1)
    options = line.removesuffix(rest)
    if not (key := _leading_key(rest)):
        why = BadKeyLine.OPEN_QUOTE() if rest.startswith('"') else BadKeyLine.NOT_A_KEY()
        raise ParlourError(why)
    if not _OPTIONS.fullmatch(options):
        raise ParlourError(BadKeyLine.BAD_OPTIONS())
    names = [_checked_name(option, key) for option in _OPTION.finditer(options)]
    if names.count("from") > 1:
        raise ParlourError(BadKeyLine.FROM_TWICE())
    about_terminal = [name for name in names if name in ("restrict", "no-pty", "pty")]
    if about_terminal and about_terminal[-1] != "pty":
        raise ParlourError(BadKeyLine.NO_PTY(name=about_terminal[-1]))
    return f"{options} {key}"


def _checked_name(option: re.Match[str], key: str) -> str:
    """An option's name. Raises `ParlourError` if the option cannot be honoured as it stands."""
    name = option[1].lower()
    value = option[2]
    if name in UNHONOURED_OPTIONS:
        raise ParlourError(BadKeyLine.CANNOT_HONOUR(name=name))
    if name not in _FLAGS and name not in _VALUES:
        raise ParlourError(BadKeyLine.NO_SUCH_OPTION(name=name))
    if name in _FLAGS and value is not None:
        raise ParlourError(BadKeyLine.TAKES_NO_VALUE(name=name))
    if name in _VALUES and value is None:
        raise ParlourError(BadKeyLine.NEEDS_VALUE(name=name))
    # What can match no address, such as a host's name, would after a `!` keep nobody out.
    for source in value.split(",") if name == "from" and value else ():
        source = source.removeprefix("!")
        if not (_WILDCARD.fullmatch(source) or _loads(ipaddress.ip_network, source)):
            raise ParlourError(BadKeyLine.NOT_AN_ADDRESS(value=source))
    well_formed = name in _FLAGS or re.fullmatch(_VALUES[name], value, re.ASCII)
    if not (well_formed and _loads(asyncssh.import_authorized_keys, f"{option[0]} {key}")):
        raise ParlourError(BadKeyLine.BAD_VALUE(name=name, value=value))
    return name


def _loads(parse: Callable[[str], object], source: str) -> bool:
    try:
        parse(source)
    except (ValueError, OverflowError):
        return False
    return True
