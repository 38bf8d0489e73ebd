"""Tells what a person typed from whatever else arrives on a terminal's input."""

import re
from collections.abc import Sequence

from textual import events
from textual.message import Message

PASTE = 6  # nobody types this many characters within one read

_OLD_MOUSE = re.compile(rb"\x1b\[M([ -\xff])([ -\xff])([ -\xff])")
# Replies to questions that something else asked: strings, and control sequences that are no key.
_REPLIES = re.compile(rb"\x1b[]P_^][^\x07\x1b]*(?:\x07|\x1b\\)|\x1b\[[?>=]?[\d;]*[ !\"']?[cnqx]")


def cleaned(data: bytes) -> bytes:
    """Without stray replies, and with the oldest kind of mouse report in today's form."""
    return _OLD_MOUSE.sub(_new_mouse, _REPLIES.sub(b"", data))


def sifted(messages: Sequence[Message], pasting: bool = False) -> Sequence[Message]:
    """The messages of one read, with a run of text as a paste, which plays no card.

    `pasting` says that the read came hard on the heels of a paste, and so is the rest of it.
    """
    messages = [_paste(m.text) if isinstance(m, events.Paste) else m for m in messages]
    typed = [m for m in messages if isinstance(m, events.Key) and m.character is not None]
    text = "".join(key.character or "" for key in typed)
    # Textual passes on a sequence that it does not know as keys, with ^ for its escape.
    unknown = len(text) > 1 and ("^" in text or "\x1b[" in text)
    few = len(typed) < (1 if pasting else PASTE)
    if (few and not unknown) or set(text) == {"\x03"}:  # Ctrl+C, however impatient
        return messages
    others = [message for message in messages if not isinstance(message, events.Key)]
    return others if unknown else [*others, _paste(text)]


def _paste(text: str) -> events.Paste:
    return events.Paste("".join(filter(str.isprintable, text)))


def _new_mouse(report: re.Match[bytes]) -> bytes:
    button, x, y = (group[0] - 32 for group in report.groups())
    released = button & 0b1100011 == 3
    return b"\x1b[<%d;%d;%d%s" % (0 if released else button, x, y, b"m" if released else b"M")
