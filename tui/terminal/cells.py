"""Text as the cells of a terminal, counted as Textual will count them."""

import sys
import unicodedata
from functools import lru_cache

from rich.cells import cell_len, chop_cells, set_cell_size

# Padding makes Textual's count of a name what a terminal needs. The wire takes it out again.
_ONE_CELL = "\ufdd0"
_NO_CELL = "\u2060"
_JOINER = "\u200d"


def cells_of(text: str) -> tuple[str, ...]:
    """What stands in each cell of the text. The second of a wide character is an empty string."""
    if all(cell_len(char) == 1 for char in set(text)):
        return tuple(map(sys.intern, text))  # or each box and block is a new string
    cells: list[str] = []
    for char in text:
        if size := cell_len(char):
            cells += [sys.intern(char), ""][:size]
        elif cells:
            cells[-1 if cells[-1] else -2] += char
    return tuple(cells)


@lru_cache(maxsize=512)
def padded(text: str) -> str:
    """The text with a cell added for what Textual counts as nothing and terminals give space to.

    That is a vowel sign that stands beside its letter, as in Hindi, and a letter after a joiner.
    """
    if text.isascii() or sys.platform == "win32":  # Windows has no wire
        return text
    spaced = (
        _ONE_CELL + char if unicodedata.category(char) == "Mc" and not cell_len(char) else char
        for char in unpadded(text)
    )
    return "".join(spaced).replace(_JOINER, _JOINER + _NO_CELL)


def unpadded(text: str) -> str:
    """The text as it was before `padded`."""
    return text.replace(_ONE_CELL, "").replace(_NO_CELL, "")


@lru_cache(maxsize=512)
def cell_count(text: str) -> int:
    """How many cells wide the text is."""
    return cell_len(padded(text))


def cut(text: str, width: int) -> str:
    """The start of the text, in exactly this many cells."""
    return unpadded(set_cell_size(padded(text), width))


def chopped(text: str, width: int) -> list[str]:
    """All of the text, in pieces of this many cells at most."""
    return [unpadded(piece) for piece in chop_cells(padded(text), width)]
