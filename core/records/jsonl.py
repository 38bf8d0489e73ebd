"""JSON Lines as people save them and write them by hand."""

import io
from typing import TypeVar

import msgspec

from parlour.core.game.errors import ParlourError, RecordError
from parlour.core.records.refusals import BadRecord
from parlour.core.records.text import read_lines
from parlour.core.records.text import text_of as text_of

MAX_BYTES = 20_000_000
MAX_MOVES = 100_000

T = TypeVar("T")


def lines(data: bytes) -> list[tuple[int, str]]:
    """The lines that hold anything, each with its number."""
    if len(data) > MAX_BYTES:
        raise RecordError(BadRecord.TOO_MANY_BYTES(most=MAX_BYTES), 1)
    found: list[tuple[int, str]] = []
    for line in read_lines(io.BufferedReader(io.BytesIO(data))):
        if len(found) > MAX_MOVES:
            raise RecordError(BadRecord.TOO_MANY_MOVES(most=MAX_MOVES), line.number)
        found.append((line.number, line.text()))
    if not found:
        raise RecordError(BadRecord.RECORD_EMPTY(), 1)
    return found


def decode(line: str, kind: type[T], part: str) -> T:
    """Read one part of a record. Other programs write the number 1 as `1.0` or `"1"`."""
    try:
        return msgspec.json.decode(line, type=kind, strict=False)
    except msgspec.ValidationError as error:
        raise ParlourError(BadRecord.WRONG_JSON(part=part, cause=str(error))) from None
    except (msgspec.DecodeError, RecursionError, ValueError):
        raise ParlourError(BadRecord.NOT_JSON(part=part, line=line)) from None


def convert(value: object, kind: type[T], part: str, *, strict: bool = True) -> T:
    try:
        return msgspec.convert(value, kind, strict=strict)
    except msgspec.ValidationError as error:
        raise ParlourError(BadRecord.WRONG_JSON(part=part, cause=str(error))) from None
