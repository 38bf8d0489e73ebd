"""A terminal's bytes as keys and pastes, however a slow link cuts them up or joins them."""

import codecs
import re
from itertools import groupby
from typing import NamedTuple

from parlour.core.play.players import JOINERS, SPACES
from parlour.tui.terminal import sequences
from parlour.tui.terminal.sequences import ESC, PASTE_END, PASTE_START

SHORTEST_PASTE = 6  # nobody types this many characters within one read
LONGEST = 4096  # the characters kept of a paste, and the bytes of a sequence that does not end
# Backspace in both its forms, and Ctrl with A, D, E, K, U and W. They act only in a text field.
EDITING_KEYS = "\x7f\x08\x01\x04\x05\x0b\x15\x17"

# Each of these is a silence, in seconds.
PASTE_WAIT = 0.02  # ends a paste that has no marks
ESCAPE_WAIT = 0.1  # makes an ESC that came alone the Esc key
SEQUENCE_WAIT = 0.5  # makes a key of what might have been a part of a sequence
LAST_WAIT = 1.0  # gives up on a sequence or a paste that has not ended


class Pasted(NamedTuple):
    """Text that came all at once. It may go into a field, but never acts as keys."""

    text: str
    entered: bool = False  # it ended in an Enter, which may as well have been pasted as pressed


Heard = str | Pasted  # a string is one character or one whole sequence


class Keyboard:
    """The reader of one terminal's input, which tells what a person typed from all else.

    It has no clock. Its caller waits up to `patience` seconds for bytes, then calls `hear` with
    them or else `hear_nothing`.
    """

    def __init__(self) -> None:
        self._decode = codecs.getincrementaldecoder("utf-8")("ignore").decode
        self._unfinished = b""  # the start of a sequence
        self._lone_escape = False  # the last read held nothing but an ESC
        self._after_escape = False  # an ESC was taken for Esc, yet its sequence may still follow
        self._tail_or_key = b""  # what came after that ESC, while it could be either
        self._marked_paste: str | None = None  # a paste whose end mark has not come
        self._in_bare_paste = False  # the last read was a paste that had no marks
        self._after_return = False  # the last text ended in a CR, so a LF is the same Enter
        self._at_rest = True  # the last wait has run out

    @property
    def patience(self) -> float | None:
        """The seconds of silence that would mean something now, or None if no silence would."""
        if self._in_bare_paste:
            return PASTE_WAIT
        if self._tail_or_key:
            return SEQUENCE_WAIT
        if self._holds_escape:
            return ESCAPE_WAIT if self._lone_escape else SEQUENCE_WAIT
        return None if self._at_rest else LAST_WAIT

    def hear(self, data: bytes) -> list[Heard]:
        """The keys, sequences and pastes that these bytes complete."""
        self._lone_escape = data == ESC
        data = self._joined(data)
        self._at_rest = False
        heard: list[Heard] = []
        for kind, piece in sequences.pieces(data):
            if kind == "unfinished":
                too_long = len(piece) >= LONGEST
                self._unfinished = piece[: LONGEST // 2] + piece[-1:] if too_long else piece
            elif piece == PASTE_START:
                self._marked_paste = self._marked_paste or ""
            elif piece == PASTE_END:
                heard = self._end_paste(heard)
            elif kind == "text":
                heard += self._characters(piece)
            elif kind != "noise" and self._marked_paste is None:
                heard.append(piece.decode())
        return self._gather_paste(heard)

    def hear_nothing(self) -> list[Heard]:
        """What a silence of `patience` seconds completes, such as an ESC that was the Esc key."""
        if self._in_bare_paste:
            self._in_bare_paste = False
        elif self._tail_or_key:
            key = self._tail_or_key
            self._tail_or_key = b""
            self._after_escape = False
            return [key.decode()]
        elif self._holds_escape:
            count = len(self._unfinished)
            self._unfinished = b""
            self._after_escape = True
            return [ESC.decode()] * count
        else:
            self._at_rest = True
            self._after_return = False
            return self._end_paste([])
        return []

    @property
    def _holds_escape(self) -> bool:
        return self._unfinished in (ESC, ESC + ESC) and self._marked_paste is None

    def _joined(self, data: bytes) -> bytes:
        """These bytes, joined to the start of the sequence that they continue, if they do."""
        unfinished = self._unfinished
        self._unfinished = b""
        if self._after_escape:
            data = self._tail_or_key + data
            self._tail_or_key = b""
            if data in sequences.TAIL_OR_KEY and not self._at_rest:
                self._tail_or_key = data
                return b""
            self._after_escape = False
            return ESC + data if sequences.TAIL.match(data) else data
        one_key = len(data.decode(errors="replace")) == 1
        if self._at_rest and one_key and not sequences.FAMILIAR.fullmatch(unfinished + data):
            return data
        return unfinished + data

    def _characters(self, piece: bytes) -> list[Heard]:
        """The characters of a piece of text, or none while they belong to a marked paste."""
        text = self._decode(piece)
        rest = text.removeprefix("\n") if self._after_return else text
        self._after_return = text.endswith("\r")
        text = re.sub("\r?\n", "\r", rest)
        if self._marked_paste is None or set(text) == {"\x03"}:  # Ctrl+C gets out of anything
            return list(text)
        self._marked_paste = (self._marked_paste + text)[:LONGEST]
        return []

    def _end_paste(self, heard: list[Heard]) -> list[Heard]:
        """What has been heard, with the marked paste that ends here."""
        text = self._marked_paste
        self._marked_paste = None
        if text is None:  # it was given up too soon, and this read is the rest of it
            text = "".join(map(_character, heard))
            heard = []
        return [*heard, Pasted(_printable(text))] if text else heard

    def _gather_paste(self, heard: list[Heard]) -> list[Heard]:
        """Turn a run of text into a paste. An input method sends its words so, however short.

        It mends a letter by sending editing keys along with them, and each keeps its place.
        """
        text = "".join(map(_character, heard))
        many = len(text) >= (SHORTEST_PASTE if text.isascii() else 2)
        impatient = set(text) <= {"\x03", "\x7f"}  # Ctrl+C or Backspace, again and again
        self._in_bare_paste = (many or self._in_bare_paste) and not impatient
        if not self._in_bare_paste:
            return heard
        gathered: list[Heard] = []
        for is_text, items in groupby(heard, _is_text):
            if is_text:
                run = "".join(map(_character, items))
                gathered.append(Pasted(_printable(run), entered=run.endswith("\r")))
            else:
                gathered += items
        return gathered


def _is_text(heard: Heard) -> bool:
    character = _character(heard)
    return bool(character) and character not in EDITING_KEYS


def _character(heard: Heard) -> str:
    return heard if isinstance(heard, str) and len(heard) == 1 else ""


def _printable(text: str) -> str:
    """A paste as one line that can be shown. Odd spaces and joiners stay, as names have them."""
    kept: list[str] = []
    for char in " ".join(filter(None, text.splitlines())).replace("\t", " "):
        if char == "\x7f":
            del kept[-1:]
        elif char.isprintable() or char in SPACES + JOINERS:
            kept.append(char)
    return "".join(kept)
