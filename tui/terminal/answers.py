"""What a terminal is asked about itself, and the reading of its answers among a person's keys."""

import re

# Two ways to ask for full colour, since a terminal may know only one. XTGETTCAP asks for the
# capabilities Tc and RGB, in hexadecimal. DECRQSS reads back a colour that has just been set.
# Some terminals print all this as text, so it is written on the alternate screen, and wiped.
COLOUR_QUESTIONS = (
    b"\x1b[?1049h"
    b"\x1bP+q5463\x1b\\\x1bP+q524742\x1b\\"
    b"\x1b[0;48;2;1;2;3m\x1bP$qm\x1b\\\x1b[0m"
    b"\x1b[1G\x1b[2K\x1b[?1049l"
)
# DA1, which every terminal answers. Its 0 keeps an echo of it from being rxvt's Shift+Right.
LAST_QUESTION = b"\x1b[0c"

_ANSWER = re.compile(rb"\x1bP[01][+$]r[^\x1b]*\x1b\\|(?P<last>\x1b\[\?[\d;]*c)")
_FULL_COLOUR = re.compile(
    rb"""\x1bP (?:
          1\+r (?: 5463 | 524742 ) (?! =2[dD]31 )        # xterm says RGB=-1 for no
        | [01]\$r [\d:;]* 48 [:;]2 [\d:;]* [:;]1 [:;]2 [:;]3 m
    )""",
    re.VERBOSE,
)
_BEGUN = re.compile(
    rb"\x1b (?: P (?: [01] (?: [+$] (?: r [\da-fA-F=:;m]* \x1b? )? )? )? | \[\? [\d;]* ) \Z",
    re.VERBOSE,
)
_MAY_BEGIN = re.compile(rb"\x1b\[?\Z")  # as Esc and the arrows do too
_LONGEST = 256  # bytes, which no answer has


class Answers:
    """What a terminal has answered so far. It has no clock, and reads no terminal itself."""

    def __init__(self) -> None:
        self.full_colour = False
        self.complete = False  # the last question has been answered, so no more will come
        self._answering = False  # an answer has come, and so the next is close behind
        self._open = b""  # the end of the input, while it may be the start of an answer
        self._held = b""  # as much of that as has not been passed on

    def hear(self, data: bytes) -> bytes:
        """Note the answers in these bytes, and give those that the keyboard may have now.

        The keyboard drops a whole answer, but gives up on one that stalls. So the start of an
        answer is held back until its end has come, however long that takes.
        """
        if self.complete:
            return data
        heard = self._open + data
        for answer in _ANSWER.finditer(heard):
            self._answering = True
            self.full_colour |= bool(_FULL_COLOUR.match(answer[0]))
            self.complete |= bool(answer["last"])
        end = b"" if self.complete else heard[-_LONGEST:]
        begun = _BEGUN.search(end)
        found = begun or _MAY_BEGIN.search(end)
        self._open = found[0] if found else b""
        data = self._held + data
        passed = max(len(data) - len(self._open), 0) if begun or self._answering else len(data)
        self._held = data[passed:]
        return data[:passed]
