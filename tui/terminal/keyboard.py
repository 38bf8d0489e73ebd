"""Tells what a person typed from whatever else arrives, however a link cuts it up or joins it.

It reads no clock: its caller waits for `patience` seconds, then calls `hear` or `hear_nothing`.
"""

import codecs
import re
from typing import NamedTuple

from parlour.tui.terminal import sequences
from parlour.tui.terminal.sequences import ESC, PASTE_END, PASTE_START

PASTE = 6  # nobody types this many characters within one read
LONGEST = 4096  # the characters kept of a paste, and the bytes of a sequence that does not end

# Seconds of silence
HEELS = 0.02  # after which a paste that has no marks is over
ESCAPE = 0.1  # after which an ESC that came alone is the Esc key
DOUBT = 0.5  # after which what might be a key or a part of a sequence is a key
ABANDONED = 1.0  # after which what has not ended probably never will


class Pasted(NamedTuple):
    """Text for a field, which plays no card."""

    text: str
    entered: bool = False  # it ended in an Enter, which may as well have been pasted as pressed


Heard = str | Pasted  # a string is one character or one whole sequence


class Keyboard:
    def __init__(self) -> None:
        self._decode = codecs.getincrementaldecoder("utf-8")("ignore").decode
        self._held = b""  # the start of a sequence
        self._alone = False  # the last read held nothing but an ESC
        self._escaped = False  # an ESC was taken for Esc, yet the rest of a sequence may follow
        self._doubtful = b""  # what came after that ESC, while it could be either
        self._marked: str | None = None  # a paste whose end mark has not come
        self._pouring = False  # the last read was a paste that had no marks
        self._after_return = False
        self._at_rest = True

    @property
    def patience(self) -> float | None:
        """How long a silence would mean something, or None if none would."""
        if self._pouring:
            return HEELS
        if self._doubtful:
            return DOUBT
        if self._holds_escape:
            return ESCAPE if self._alone else DOUBT
        return None if self._at_rest else ABANDONED

    def hear(self, data: bytes) -> list[Heard]:
        self._alone = data == ESC
        data = self._joined(data)
        self._at_rest = False
        heard: list[Heard] = []
        for kind, piece in sequences.pieces(data):
            if kind == "unfinished":
                self._held = piece if len(piece) < LONGEST else piece[: LONGEST // 2] + piece[-1:]
            elif piece == PASTE_START:
                self._marked = self._marked or ""
            elif piece == PASTE_END:
                heard = self._end_paste(heard)
            elif kind == "text":
                heard += self._characters(piece)
            elif kind != "noise" and self._marked is None:
                heard.append(piece.decode())
        return self._sifted(heard)

    def hear_nothing(self) -> list[Heard]:
        """`patience` has run out."""
        if self._pouring:
            self._pouring = False
        elif self._doubtful:
            key, self._doubtful = self._doubtful, b""
            self._escaped = False
            return [key.decode()]
        elif self._holds_escape:
            count, self._held = len(self._held), b""
            self._escaped = True
            return [ESC.decode()] * count
        else:
            self._at_rest = True
            self._after_return = False
            return self._end_paste([])
        return []

    @property
    def _holds_escape(self) -> bool:
        return self._held in (ESC, ESC + ESC) and self._marked is None

    def _joined(self, data: bytes) -> bytes:
        """These bytes, behind whatever they are the rest of."""
        held, self._held = self._held, b""
        if self._escaped:
            data, self._doubtful = self._doubtful + data, b""
            if sequences.may_begin_tail(data) and not self._at_rest:
                self._doubtful = data
                return b""
            self._escaped = False
            return ESC + data if sequences.is_tail(data) else data
        one_key = len(data.decode(errors="replace")) == 1
        if self._at_rest and one_key and not sequences.is_familiar(held + data):
            return data
        return held + data

    def _characters(self, piece: bytes) -> list[Heard]:
        text = self._decode(piece)
        ends_in_return = text.endswith("\r")
        if self._after_return:
            text = text.removeprefix("\n")
        self._after_return = ends_in_return
        text = re.sub("\r?\n", "\r", text)
        if self._marked is None or set(text) == {"\x03"}:  # Ctrl+C gets out of anything
            return list(text)
        self._marked = (self._marked + text)[:LONGEST]
        return []

    def _end_paste(self, heard: list[Heard]) -> list[Heard]:
        text, self._marked = self._marked, None
        if text is None:  # it was given up too soon, and this read is the rest of it
            text = "".join(map(_character, heard))
            heard = []
        return [*heard, Pasted(_printable(text))] if text else heard

    def _sifted(self, heard: list[Heard]) -> list[Heard]:
        """With a run of text as a paste. An input method sends its words so, however short."""
        text = "".join(map(_character, heard))
        many = len(text) >= (PASTE if text.isascii() else 2)
        impatient = set(text) <= {"\x03", "\x7f"}  # Ctrl+C or Backspace, again and again
        self._pouring = (many or self._pouring) and not impatient
        if not self._pouring:
            return heard
        others = [item for item in heard if not _character(item)]
        return [*others, Pasted(_printable(text), entered=text.endswith("\r"))]


def _character(heard: Heard) -> str:
    return heard if isinstance(heard, str) and len(heard) == 1 else ""


def _printable(text: str) -> str:
    """Wide or unbreakable spaces and joiners stay, since names have them."""
    kept: list[str] = []
    for char in text:
        if char == "\x7f":
            del kept[-1:]
        elif char.isprintable() or char in "\xa0\u3000\u200c\u200d":
            kept.append(char)
    return "".join(kept)
