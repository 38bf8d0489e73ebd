"""The shapes of the escape sequences that a terminal sends: whole, cut short, and cut off."""

import re

ESC = b"\x1b"
PASTE_START = b"\x1b[200~"
PASTE_END = b"\x1b[201~"

# A piece of input is whichever of these fits first.
_PIECE = re.compile(
    rb"""
      (?P<text> [^\x1b]+ )
    | (?P<old_mouse> \x1b\[M [^\x1b]{3} )
    | (?P<unfinished> \x1b (?:
          \[M [^\x1b]{0,2} | \[\[ | O [\d;]*
        | \[ (?! \d+\$ ) [0-?]* [ -/]*
        | (?: \]\d | P[!-?|] | _G ) [^\0-\x1f]* \x1b?
        | [\]P_]
        | [\xc0-\xff] [\x80-\xbf]{0,2} (?<! [\xc0-\xdf]. ) (?<! [\xe0-\xef].. )
        | \x1b (?: [\[O] )?
      )? \Z )
    | (?P<sequence> \x1b (?:
          \[< [-\d;]* [Mm]               # the mouse
        | \[\[ [A-E] | \[ \d+ \$         # keys of the Linux console and of rxvt
        | \[ (?!<) [0-?]* [ -/]* [@-~]   # CSI
        | O [\d;]* [@-~]                 # SS3
        | [bf\t\x7f]                     # a word left or right, Shift+Tab, rub out a word
      ))
    | (?P<noise> \x1b (?:
          [\]PX^_] [^\0-\x1f]* (?: \x07 | \x1b\\ )            # a reply: OSC, DCS and their like
        | (?: \]\d | P[!-?|] | _G ) [^\0-\x1f]* | \[ [-0-?]*  # one that was broken off
        | \x1b [\[O] [A-D]                                    # Alt and an arrow
        | [\r\n -\xff] [\x80-\xbf]*                           # Alt and any other key
      ))
    | (?P<escape> \x1b )
    """,
    re.VERBOSE,
)
# What follows the ESC of a sequence, and so does not begin like typing.
TAIL = re.compile(rb"\[|O[A-DFHMP-S]|\]\d|P[!-?|]|_G")
# Alone, each of these could be a key or the beginning of a tail.
TAIL_OR_KEY = b"O", b"]", b"P", b"_"
# The sequences that terminals really send, whereas the grammar lets any letter end a sequence.
FAMILIAR = re.compile(
    rb"""\x1b (?:
          [\[O] [\d;]* [A-DFHMP-S~] | \[ [IO] | \[\[ [A-E]
        | \[< \d+;\d+;\d+ [Mm] | \[M [^\x1b]{3}
        | \[ [?>]? [\d;]+ (?: [cnt] | \$y )
        | [\]P_] .* (?: \x07 | \x1b\\ )
    )""",
    re.VERBOSE,
)


def pieces(data: bytes) -> list[tuple[str, bytes]]:
    """Each piece with its kind: text, sequence, noise, escape or, for the last only, unfinished."""
    return [
        ("sequence", _new_mouse(found[0]))
        if found.lastgroup == "old_mouse"
        else (str(found.lastgroup), found[0])
        for found in _PIECE.finditer(data)
    ]


def _new_mouse(report: bytes) -> bytes:
    """The oldest kind of mouse report, X10, in today's form."""
    button, x, y = (max(byte - 32, 0) for byte in report[3:])
    released = button & 0b1100011 == 3
    return b"\x1b[<%d;%d;%d%s" % (0 if released else button, x, y, b"m" if released else b"M")
