"""Bytes as text, however an editor or a shell has saved them."""

import codecs
import io
import json
from collections.abc import Iterator
from typing import NamedTuple

from parlour.core.game.errors import RecordError
from parlour.core.records.refusals import BadRecord

MAX_LINE = 20_000  # characters

# Stands in for undecodable bytes, so that reading goes on. No sound text holds a lone surrogate.
_UNDECODABLE = "\ud800"
_MARK = "parlour.mark"
codecs.register_error(_MARK, lambda error: (_UNDECODABLE, error.end))


class InputLine(NamedTuple):
    """A line that was typed or piped in, which may yet prove unreadable."""

    number: int
    content: str
    encoding: str

    def text(self) -> str:
        """The line without the space around it. One that cannot be read raises `RecordError`."""
        if len(self.content) > MAX_LINE:
            raise RecordError(BadRecord.LINE_TOO_LONG(count=MAX_LINE), self.number)
        if _UNDECODABLE in self.content:
            raise _not_text(self.encoding, self.number)
        return self.content.strip()


def read_lines(stream: io.BufferedReader) -> Iterator[InputLine]:
    """The lines that hold anything, each as soon as it has arrived. Closes the stream."""
    if not (start := stream.peek(4)):
        return
    encoding = json.detect_encoding(start)
    with io.TextIOWrapper(stream, encoding, _MARK) as file:
        for number, piece in enumerate(iter(lambda: file.readline(MAX_LINE + 1), ""), 1):
            content = piece.removesuffix("\n")
            if len(content) > MAX_LINE:
                yield InputLine(number, content, encoding)
                while piece and not piece.endswith("\n"):
                    piece = file.readline(MAX_LINE)
            # Files that were joined end to end have a byte order mark at each seam.
            elif (content := content.removeprefix("\ufeff")).strip():
                yield InputLine(number, content, encoding)


def text_of(data: bytes) -> str:
    """A whole file, with its line ends as they are."""
    encoding = json.detect_encoding(data)
    text, undecodable, _ = data.decode(encoding, _MARK).partition(_UNDECODABLE)
    if undecodable:
        raise _not_text(encoding, with_plain_line_ends(text).count("\n") + 1)
    return text


def with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _not_text(encoding: str, number: int) -> RecordError:
    return RecordError(BadRecord.NOT_TEXT(encoding=encoding.removesuffix("-sig").upper()), number)
