"""The wire: a filter on Textual's output that drops the cells which the terminal shows already.

Textual writes a changed row again from its widget's left edge, and every run with its whole style.
"""

import re
from functools import lru_cache
from itertools import compress, count, groupby
from operator import ne
from typing import NamedTuple

from parlour.tui.terminal.cells import cells_of, unpadded

_TOKEN = re.compile(
    r"""
      \x1b\[ (\d+);(\d+) H                                    # a row and a column
    | ( (?: \x1b\[ [\d;]*+ m | [^\0-\x1f]++ )++ )               # text, with its styles
    | ( \x1b\[ [0-?]* [ -/]* [@-~] | \x1b\] [^\x07]* \x07 | \x07 )  # what passes through
    | ( \n )
    """,
    re.VERBOSE,
)
_RUN = re.compile(r"(?:\x1b\[([\d;]*)m)*([^\x1b]*)")  # one style and its text
# The first and last of each range that every terminal draws at the width that Textual counts.
_SURE_WIDTH = (
    *("\0\u02ff", "\u0370\u0482", "\u048a\u052f", "\u1e00\u1fff"),  # Latin, Greek and Cyrillic
    *("\u2010\u2027", "\u2190\u21ff", "\u2500\u25fc", "★★"),  # punctuation, arrows, boxes, blocks
    *("\u3000\u3029", "\u3041\u3096", "\u30a0\u30ff", "\u4e00\u9fff"),  # Chinese and Japanese
    *("\uac00\ud7a3", "\uff01\uff60"),  # Korean, and letters at full width
)
_NEW_SCREEN = "\x1b[?1049h"
_NEAR = 3  # unchanged cells that are cheaper to write again than to step over


class _Style(NamedTuple):
    """How a cell looks, as the terminal's codes. The pen is the style that it writes in now."""

    attributes: str = ""
    ink: str = "39"
    paper: str = "49"


_PLAIN = _Style()
_Cell = tuple[str, _Style]  # its text is empty in the second half of a wide character
_UNKNOWN: _Cell = ("\0", _PLAIN)  # unlike any real cell, so it is always written over


class Wire:
    """A copy of what one terminal shows, by which each frame is thinned to what has changed."""

    def __init__(self) -> None:
        self.ascii_only = False
        self._all_sure = True  # no text of doubtful width has come so far, as is usual
        self.resize(80, 24)

    def resize(self, width: int, height: int) -> None:
        """Take a new size, and forget what is on the screen."""
        self._width = width
        self._height = height
        self._shown = [[_UNKNOWN] * width for _ in range(height)]

    def thin(self, data: str) -> str:
        """The least to write that has the same effect as this output of Textual's."""
        out: list[str] = []
        wanted: dict[int, list[_Cell]] = {}
        x = y = 0
        for row, column, runs, other, newline in _TOKEN.findall(data):
            if runs:
                cells, sure = _cells(runs, self.ascii_only)
                self._all_sure &= sure
                if cells and y < self._height and x < self._width:
                    line = wanted.get(y) or wanted.setdefault(y, self._shown[y].copy())
                    self._lay(line, x, cells)
                x += len(cells)
            elif row:
                x = int(column) - 1
                y = int(row) - 1
            elif newline:
                x = 0
                y += 1
            else:
                if self.ascii_only:  # a title can hold a name
                    other = other.encode("ascii", "replace").decode()
                out += self._flush(wanted), other
                if other == _NEW_SCREEN:
                    self.resize(self._width, self._height)
        return "".join(out) + self._flush(wanted)

    def _lay(self, line: list[_Cell], x: int, cells: list[_Cell]) -> None:
        """Put these cells into a row from column x, as far as its edge."""
        end = min(x + len(cells), self._width)
        if x and not line[x][0]:  # half of a wide character does not stay
            line[x - 1] = " ", line[x - 1][1]
        if end < self._width and not line[end][0]:
            line[end] = " ", line[end][1]
        line[x:end] = cells[: end - x]
        if end - x < len(cells) and not cells[end - x][0]:
            line[end - 1] = " ", line[end - 1][1]

    def _flush(self, wanted: dict[int, list[_Cell]]) -> str:
        """The output that makes the terminal show the wanted rows, which then count as shown."""
        out: list[str] = []
        pen = _PLAIN
        for y, line in wanted.items():
            shown = self._shown[y]
            if line == shown:
                continue
            changed = list(compress(count(), map(ne, line, shown)))
            if self._all_sure or all(_has_sure_width(line[x][0] + shown[x][0]) for x in changed):
                text, pen = _changed_cells(y, line, changed, pen)
            else:
                text, pen = _whole_row(y, line, pen)
            out.append(text)
            self._shown[y] = line
        wanted.clear()
        return "".join(out) + ("\x1b[0m" if pen != _PLAIN else "")


def _changed_cells(
    y: int, line: list[_Cell], changed: list[int], pen: _Style
) -> tuple[str, _Style]:
    """The output for the changed columns of a row, and the pen after it."""
    out: list[str] = []
    at = -1  # the column after the last that was written
    last = None
    for x in changed:
        text, style = cell = line[x]
        if x != at:
            if not text:  # the second half of a wide character
                continue
            out.append(_go_to(x, y) if at < 0 else _step_over(line[at:x], pen))
        if cell is not last and style != pen:
            code, pen = _change(pen, style, text == " ")
            out.append(code)
        out.append(text)
        last = cell
        at = x + 1
    return "".join(out), pen


def _step_over(cells: list[_Cell], pen: _Style) -> str:
    """The shortest output that takes the cursor past these unchanged cells."""
    if not cells[0][0]:  # the wide character before it has moved the cursor already
        cells = cells[1:]
    cheap = len(cells) <= _NEAR and all(
        text == " " and _change(pen, style, True)[1] == pen for text, style in cells
    )
    return " " * len(cells) if cheap else f"\x1b[{len(cells)}C"


def _whole_row(y: int, line: list[_Cell], pen: _Style) -> tuple[str, _Style]:
    """The output for all of a row, and the pen after it.

    It is for a row that gains or loses text which a terminal may draw wider or narrower than
    counted. Such text is written over blanks, and what follows is put in its place over any excess.
    """
    characters = [(x, text, style) for x, (text, style) in enumerate(line) if text]
    runs = [list(run) for _, run in groupby(characters, lambda c: (_has_sure_width(c[1]), c[2]))]
    ends = [run[0][0] for run in runs[1:]] + [len(line)]
    out = [_go_to(0, y)]
    for run, end in zip(runs, ends, strict=True):
        x, first, style = run[0]
        text = unpadded("".join(text for _, text, _ in run))
        code, pen = _change(pen, style, not text.strip(" "))
        if _has_sure_width(first):
            out += code, text
        else:
            out += code, " " * (end - x), _go_to(x, y), text, _go_to(end, y)
    return "".join(out), pen


@lru_cache(maxsize=512)
def _has_sure_width(text: str) -> bool:
    """Whether every terminal draws this text as wide as Textual counts it."""
    if len(text) > 1:
        return all(map(_has_sure_width, set(text)))
    return not text or any(ends[0] <= text <= ends[1] for ends in _SURE_WIDTH)


def _go_to(x: int, y: int) -> str:
    return f"\x1b[{y + 1};{x + 1}H"


@lru_cache(maxsize=128)
def _cells(runs: str, ascii_only: bool) -> tuple[list[_Cell], bool]:
    """The cells of some text with its style codes, and whether the width of all is sure."""
    cells: list[_Cell] = []
    sure = True
    for sgr, text in _RUN.findall(runs):
        cells += _styled(text, sgr, ascii_only)
        sure = sure and (text.isascii() or _has_sure_width(text))
    return cells, sure


@lru_cache(maxsize=512)
def _styled(text: str, sgr: str, ascii_only: bool) -> tuple[_Cell, ...]:
    """The cells of some text in one style."""
    style = _parse(sgr)
    # A space shows neither its ink nor its weight, unless it is reversed or underlined.
    blank = style if style.attributes not in ("", "1") else _Style(paper=style.paper)
    cells = cells_of(text)
    if ascii_only:
        cells = tuple(cell if cell.isascii() and cell else "?" for cell in cells)
    styled = {cell: (cell, blank if cell == " " else style) for cell in set(cells)}
    return tuple(map(styled.__getitem__, cells))


@lru_cache(maxsize=1024)
def _parse(sgr: str) -> _Style:
    """The style that an SGR code stands for, given by its numbers, such as `1;38;5;208`."""
    style = _PLAIN
    for code in re.findall(r"[34]8;5;\d+|[34]8;2;\d+;\d+;\d+|\d+", sgr):
        if re.match(r"3\d|9\d", code):
            style = style._replace(ink=code)
        elif re.match(r"4\d|10\d", code):
            style = style._replace(paper=code)
        elif code != "0":
            style = style._replace(attributes=f"{style.attributes};{code}".lstrip(";"))
    return style


@lru_cache(maxsize=1024)
def _change(pen: _Style, style: _Style, blank: bool) -> tuple[str, _Style]:
    """The shortest code that readies the pen for this style, and the pen after it."""
    if blank and not style.attributes and pen.attributes in ("", "1"):
        style = pen._replace(paper=style.paper)
    codes = []
    if style.attributes != pen.attributes:
        if pen.attributes == "1":
            codes.append("22")
        elif pen.attributes:
            codes.append("0")
            pen = _PLAIN
        codes += filter(None, [style.attributes])
    codes += (new for new, old in zip(style[1:], pen[1:], strict=True) if new != old)
    return (f"\x1b[{';'.join(codes)}m" if codes else ""), style
