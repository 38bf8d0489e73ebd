"""The header and the moves of a record, found in its text however the JSON is laid out."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from parlour.core.game.errors import RecordError
from parlour.core.records.refusals import BadRecord
from parlour.core.records.text import MAX_LINE, text_of, with_plain_line_ends

MAX_ENTRY = MAX_LINE  # characters, without the white space that indenting adds

_LONG_LINE = re.compile(f"^.{{{MAX_LINE + 1}}}", re.MULTILINE)
_ARRAY_START = re.compile(r"\s*\[(?=\s*\{)")
# Files that were joined end to end have a byte order mark at each seam.
_BETWEEN = re.compile(r"[\s,\ufeff]*")
_DECODER = json.JSONDecoder()
_NEAR = 18  # the characters that are quoted on each side of a slip


class Entry(NamedTuple):
    """The header or one move, as JSON, with the line on which it begins."""

    line: int
    text: str


def entries(data: bytes) -> Iterator[Entry]:
    """A record's entries, until a `RecordError`. They may be indented, or stand in one array."""
    text = with_plain_line_ends(text_of(data))
    if long_line := _LONG_LINE.search(text):
        raise RecordError(
            BadRecord.LINE_TOO_LONG(count=MAX_LINE), _line_at(text, long_line.start())
        )
    text = text.rstrip()
    if (array := _ARRAY_START.match(text)) and text.endswith("]"):
        text = array[0][:-1] + text[array.end() : -1]
    line, counted, end = 1, 0, 0
    while (start := _next_start(text, end)) < len(text):
        line += text.count("\n", counted, start)
        counted = start
        try:
            _, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise _not_json(text, start, error.pos) from None
        except RecursionError:
            raise RecordError(BadRecord.TOO_MANY_BRACKETS(), line) from None
        except ValueError:  # a number of thousands of digits
            raise _not_json(text, start, start) from None
        found = text[start:end]
        if len(found) > MAX_ENTRY and sum(map(len, found.split())) > MAX_ENTRY:
            raise RecordError(BadRecord.ENTRY_TOO_LONG(count=MAX_ENTRY), line)
        yield Entry(line, found)


def _next_start(text: str, at: int) -> int:
    between = _BETWEEN.match(text, at)
    assert between, "it also matches nothing"
    return between.end()


def _line_at(text: str, at: int) -> int:
    return text.count("\n", 0, at) + 1


def _not_json(text: str, start: int, at: int) -> RecordError:
    """The error for the line to mend, when JSON that began at `start` cannot go on `at`."""
    # Where something sound comes unexpectedly, a comma or a bracket is wrong just before it.
    if at > start and text[at : at + 1] in ("", "{", "}", "]", '"'):
        at = len(text[:at].rstrip()) - 1
    line_start = text.rfind("\n", 0, at) + 1
    near = text[max(line_start, at - _NEAR) : at + _NEAR].partition("\n")[0]
    return RecordError(BadRecord.NOT_JSON(near=near.strip()), _line_at(text, at))
