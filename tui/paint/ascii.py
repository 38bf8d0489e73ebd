"""Every mark that Parlour paints, in ASCII of the same width."""

import re
from collections.abc import Iterable, Iterator

from parlour.styles.palette import SOLID
from parlour.tui.paint.canvas import Pen
from parlour.tui.terminal.cells import cells_of

_MARKS = str.maketrans(
    "╭╮╰╯─│━▲▼▶◀←→↑↓•★…×▌▐▏▊▄▀▂▆▗▖▝▘╸╺▁▃▅▇",
    "..''-|=^v><<>^v**~x|||#_ _=####==    ",
)
# On a tile only: in a name these are letters like any other.
_RANKS = dict(zip("１２３４５６７８９ＥＳＷＮ", "123456789ESWN", strict=True))
_FLOWERS = dict(
    zip("梅蘭菊竹春夏秋冬", ("Pl", "Or", "Ch", "Ba", "Sp", "Su", "Au", "Wi"), strict=True)
)
_SUITS = (
    {"萬": "m ", "筒": "p ", "索": "s "}
    | _FLOWERS
    | dict.fromkeys("東南西北", "wi")
    | dict.fromkeys("白發中", "dr")
)
_TILE = re.compile(f"([{''.join(_RANKS)}])([{''.join(_SUITS)}])?|[{''.join(_SUITS)}]")


def in_ascii(runs: Iterable[tuple[str, Pen]]) -> Iterator[tuple[str, Pen]]:
    """A row's runs for a terminal that has only ASCII. What has no stand-in becomes `?`."""
    for text, (ink, paper, bold) in runs:
        if ink.startswith("ink"):
            text = _TILE.sub(_tile, text)
        for piece in filter(None, re.split("(█+)", text.translate(_MARKS))):
            if piece[0] != "█":
                cells = (cell if cell.isascii() and cell else "?" for cell in cells_of(piece))
                yield "".join(cells), (ink, paper, bold)
            elif (ink in SOLID) != (paper in SOLID):
                yield " " * len(piece), (paper, ink, False)
            else:
                yield "#" * len(piece), (ink, paper, bold)


def _tile(found: re.Match[str]) -> str:
    """The code for a tile's rank, its suit, or both."""
    if not found[1]:
        return _SUITS[found[0]]
    if found[2] in _FLOWERS:  # one letter would be taken for a suit
        return f"{_RANKS[found[1]]} {_FLOWERS[found[2]]}"
    return f" {_RANKS[found[1]]}{_SUITS[found[2]][0]} " if found[2] else f"{_RANKS[found[1]]} "
