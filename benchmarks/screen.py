"""The characters on a guest's screen. Ninety of pyte's screens would take much of a core."""

import codecs
import re

from parlour.tui.terminal.cells import cells_of

_STYLE = re.compile(r"\x1b\[[\d;]*m")
_TOKEN = re.compile(
    r"""
      \x1b\[ (\d+);(\d+) H       # a row and a column
    | \x1b\[ (\d+) C             # a step to the right
    | \x1b\]2; ([^\x07]*) \x07   # a title
    | \x1b\[ [0-?]* [ -/]* [@-~] | \x1b\] [^\x07]* \x07
    | ([^\0-\x1f]+)              # text
    """,
    re.VERBOSE,
)
_UNFINISHED = re.compile(r"\x1b(\[[0-?]*[ -/]*|\][^\x07]*)?\Z")


class Screen:
    """It knows only the few codes that Parlour's wire sends, and no colours."""

    def __init__(self, width: int, height: int) -> None:
        self.title = ""
        self.rows = [" " * width] * height
        self._cells = [[" "] * width for _ in range(height)]
        self._x = self._y = 0
        self._decoder = codecs.getincrementaldecoder("utf-8")()
        self._unfinished = ""

    def __contains__(self, text: str) -> bool:
        return any(text in row for row in self.rows)

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def feed(self, data: bytes) -> None:
        text = self._unfinished + self._decoder.decode(data)
        cut = found.start() if (found := _UNFINISHED.search(text)) else len(text)
        text, self._unfinished = text[:cut], text[cut:]
        changed = set()
        for row, column, step, title, run in _TOKEN.findall(_STYLE.sub("", text)):
            if run:
                cells = run if run.isascii() else cells_of(run)
                self._cells[self._y][self._x : self._x + len(cells)] = cells
                self._x += len(cells)
                changed.add(self._y)
            elif row:
                self._x, self._y = int(column) - 1, int(row) - 1
            elif step:
                self._x += int(step)
            elif title:
                self.title = title
        for y in changed:
            self.rows[y] = "".join(self._cells[y])
