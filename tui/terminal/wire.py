"""Thins Textual's output down to the cells that the terminal does not show already.

Textual writes a changed row again from its widget's left edge, and every run with its whole style.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from parlour.tui.paint.canvas import cells_of

_TOKEN = re.compile(
    r"\x1b\[(\d+);(\d+)H|\x1b\[([\d;]*)m|(\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07]*\x07|\x07)"
    r"|([^\x00-\x1f]+)|(\n)"
)
_NEW_SCREEN = "\x1b[?1049h"
_NEAR = 3  # unchanged cells that are cheaper to write again than to step over


class _Style(NamedTuple):
    attributes: str = ""
    ink: str = "39"
    paper: str = "49"


_PLAIN = _Style()
_Cell = tuple[str, _Style]
_UNKNOWN: _Cell = ("\0", _PLAIN)


class Wire:
    def __init__(self, ascii_only: bool = False) -> None:
        self.ascii_only = ascii_only
        self.resize(80, 24)

    def resize(self, width: int, height: int) -> None:
        """Also forgets what is on the screen."""
        self._width, self._height = width, height
        self._shown = [[_UNKNOWN] * width for _ in range(height)]

    def thin(self, data: str) -> str:
        out: list[str] = []
        wanted: dict[int, list[_Cell]] = {}
        x = y = 0
        style = _PLAIN
        for row, column, sgr, other, text, newline in _TOKEN.findall(data):
            if text:
                cells = _styled(text, style, self.ascii_only)
                if y < self._height and x < self._width:
                    line = wanted.get(y) or wanted.setdefault(y, self._shown[y].copy())
                    self._lay(line, x, cells)
                x += len(cells)
            elif row:
                x, y = int(column) - 1, int(row) - 1
            elif newline:
                x, y = 0, y + 1
            elif other:
                if self.ascii_only:  # a title can hold a name
                    other = other.encode("ascii", "replace").decode()
                out += self._flush(wanted), other
                if other == _NEW_SCREEN:
                    self.resize(self._width, self._height)
            else:
                style = _parse(sgr)
        return "".join(out) + self._flush(wanted)

    def _lay(self, line: list[_Cell], x: int, cells: tuple[_Cell, ...]) -> None:
        end = min(x + len(cells), self._width)
        if x and not line[x][0]:  # half of a wide character does not stay
            line[x - 1] = " ", line[x - 1][1]
        if end < self._width and not line[end][0]:
            line[end] = " ", line[end][1]
        line[x:end] = cells[: end - x]
        if end - x < len(cells) and not cells[end - x][0]:
            line[end - 1] = " ", line[end - 1][1]

    def _flush(self, wanted: dict[int, list[_Cell]]) -> str:
        out: list[str] = []
        pen = _PLAIN
        for y, line in wanted.items():
            shown, at = self._shown[y], None
            if line == shown:
                continue
            for x, cell in enumerate(line):
                if cell == shown[x] or not cell[0]:
                    continue
                if at is None:
                    out.append(f"\x1b[{y + 1};{x + 1}H")
                elif x > at:
                    between = line[at:x]
                    cheap = x - at <= _NEAR and all(
                        c[0] == " " and _change(pen, c[1], True)[1] == pen for c in between
                    )
                    out.append(" " * (x - at) if cheap else f"\x1b[{x - at}C")
                code, pen = _change(pen, cell[1], cell[0] == " ")
                out += code, cell[0]
                at = x + 1 + (x + 1 < self._width and not line[x + 1][0])
            self._shown[y] = line
        wanted.clear()
        return "".join(out) + ("\x1b[0m" if pen != _PLAIN else "")


@lru_cache(maxsize=512)
def _styled(text: str, style: _Style, ascii_only: bool) -> tuple[_Cell, ...]:
    # A space shows neither its ink nor its weight, unless it is reversed or underlined.
    blank = style if style.attributes not in ("", "1") else _Style(paper=style.paper)
    cells = cells_of(text)
    if ascii_only:
        cells = tuple(cell if cell.isascii() and cell else "?" for cell in cells)
    return tuple((cell, blank if cell == " " else style) for cell in cells)


@lru_cache(maxsize=1024)
def _parse(sgr: str) -> _Style:
    attributes, ink, paper = [], _PLAIN.ink, _PLAIN.paper
    for code in re.findall(r"[34]8;5;\d+|[34]8;2;\d+;\d+;\d+|\d+", sgr):
        if re.match(r"3\d|9\d", code):
            ink = code
        elif re.match(r"4\d|10\d", code):
            paper = code
        elif code != "0":
            attributes.append(code)
    return _Style(";".join(attributes), ink, paper)


@lru_cache(maxsize=4096)
def _change(pen: _Style, style: _Style, blank: bool) -> tuple[str, _Style]:
    """The shortest code that readies the pen for this style, and the pen after it."""
    if blank and not style.attributes and pen.attributes in ("", "1"):
        style = pen._replace(paper=style.paper)
    codes = []
    if style.attributes != pen.attributes:
        if pen.attributes == "1":
            codes.append("22")
        elif pen.attributes:
            codes, pen = ["0"], _PLAIN
        codes += filter(None, [style.attributes])
    codes += (new for new, old in zip(style[1:], pen[1:], strict=True) if new != old)
    return (f"\x1b[{';'.join(codes)}m" if codes else ""), style
