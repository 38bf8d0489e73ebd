"""JSON Lines as people save them and write them by hand."""

import codecs
import re
from typing import Any, TypeVar

import msgspec

from parlour.core.game.errors import ParlourError, RecordError, printable, quoted

MAX_BYTES = 20_000_000
MAX_MOVES = 100_000

T = TypeVar("T")

_KINDS = {"int": "a whole number", "float": "a number", "bool": "true or false", "str": "text"}
_KINDS |= {"array": "a list", "object": "an object"}


def lines(data: bytes) -> list[tuple[int, str]]:
    """The lines that hold anything, each with its number."""
    if len(data) > MAX_BYTES:
        raise RecordError(f"A record is at most {MAX_BYTES // 1_000_000} MB.", 1)
    text = text_of(data).replace("\r\n", "\n").replace("\r", "\n")
    found: list[tuple[int, str]] = []
    for number, line in enumerate(text.split("\n"), 1):
        if line := line.strip():
            if len(found) > MAX_MOVES:
                raise RecordError(f"A record holds at most {MAX_MOVES:,} moves.", number)
            found.append((number, line))
    if not found:
        raise RecordError("The record is empty: its first line should be a header.", 1)
    return found


def decode(line: str, kind: type[T], what: str) -> T:
    try:
        return msgspec.json.decode(line, type=kind)
    except msgspec.ValidationError as error:
        raise ParlourError(f"Bad {what}: {plainly(error)}.") from None
    except (msgspec.DecodeError, RecursionError, ValueError):
        raise ParlourError(f"The {what} is not one whole line of JSON: {quoted(line)}.") from None


def convert(value: object, kind: Any, what: str) -> Any:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise ParlourError(f"Bad {what}: {plainly(error)}.") from None


def plainly(error: msgspec.ValidationError) -> str:
    """msgspec's complaint, in the words of someone who edits a file by hand."""
    text = re.sub(r"Object missing required field `(\w+)`", r'"\1" is missing', str(error))
    text = re.sub(r" - at `\$\.?(.*)`", r' for "\1"', text).replace(" | null", "")
    text = re.sub(r"`(\w+)`", lambda match: _KINDS.get(match[1], match[1]), text)
    return printable(text[0].lower() + text[1:200])


def text_of(data: bytes) -> str:
    encoding = _encoding(data)
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise RecordError("This is not UTF-8 or UTF-16 text. Save it as UTF-8.", line) from None


def _encoding(data: bytes) -> str:
    # A record starts with an ASCII character, so a zero byte gives UTF-16 away.
    if data.startswith((codecs.BOM_UTF16_BE, b"\0")):
        return "utf-16-be"
    if data.startswith(codecs.BOM_UTF16_LE) or data[1:2] == b"\0":
        return "utf-16-le"
    return "utf-8"
