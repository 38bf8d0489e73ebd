"""JSON Lines as people save them and write them by hand."""

import io
from typing import Any, TypeVar

import msgspec

from parlour.core.game.errors import ParlourError, RecordError, printable, quoted
from parlour.core.records.text import read_lines
from parlour.core.records.text import text_of as text_of

MAX_BYTES = 20_000_000
MAX_MOVES = 100_000

T = TypeVar("T")


def lines(data: bytes) -> list[tuple[int, str]]:
    """The lines that hold anything, each with its number."""
    if len(data) > MAX_BYTES:
        raise RecordError(f"A record is at most {MAX_BYTES // 1_000_000} MB.", 1)
    found: list[tuple[int, str]] = []
    for line in read_lines(io.BufferedReader(io.BytesIO(data))):
        if len(found) > MAX_MOVES:
            raise RecordError(f"A record holds at most {MAX_MOVES:,} moves.", line.number)
        found.append((line.number, line.text()))
    if not found:
        raise RecordError("The record is empty: its first line should be a header.", 1)
    return found


def decode(line: str, kind: type[T], what: str) -> T:
    """Not strict, since other programs write the number 1 as `1.0` or `"1"`."""
    try:
        return msgspec.json.decode(line, type=kind, strict=False)
    except msgspec.ValidationError as error:
        raise _bad(what, error) from None
    except (msgspec.DecodeError, RecursionError, ValueError):
        raise ParlourError(f"The {what} is not one whole line of JSON: {quoted(line)}.") from None


def convert(value: object, kind: Any, what: str, *, strict: bool = True) -> Any:
    try:
        return msgspec.convert(value, kind, strict=strict)
    except msgspec.ValidationError as error:
        raise _bad(what, error) from None


def _bad(what: str, error: msgspec.ValidationError) -> ParlourError:
    message = printable(str(error))
    if len(message) > 200:
        message = f"{message[:100]}...{message[-97:]}"  # its end names the key
    return ParlourError(f"Bad {what}: {message}.")
