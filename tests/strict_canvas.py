"""A canvas that notes text which is painted over or cut off, and the check that a screen has none.

Code that means to lose text says so: it calls `erase` first, or shortens the text to its room.
Lines and blocks are art, which may be covered and cut.
"""

import re
import traceback
from functools import lru_cache
from pathlib import Path

from parlour.tui.paint.canvas import Canvas
from parlour.tui.terminal.cells import cells_of, padded
from parlour.tui.widgets.painted import Painted

_ART = '─-▟"'  # box drawing, block elements, and the foot of a tile in ASCII
_TEXT = re.compile(f"[^{_ART} ]+(?: [^{_ART} ]+)*")  # with the spaces between its words
_OWN_FILES = "canvas.py", "strict_canvas.py"


class StrictCanvas(Canvas):
    """It paints what a `Canvas` paints. A set of columns is a number, with a bit for each."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.faults = []
        self.text_columns = [0] * self.height

    def put(self, x, y, text, *pen, **named):
        length, columns = _measure(text)
        is_on_a_row = 0 <= y < self.height
        shown = _moved(columns, x) & _first(self.width) if is_on_a_row else 0
        if shown.bit_count() < columns.bit_count():
            self._note(f"{text!r} at {x},{y} is cut off")
        if is_on_a_row:
            self._cover(y, _moved(_first(length), x), shown, text)
        return super().put(x, y, text, *pen, **named)

    def erase(self, area, paper=None):
        x, top, width, height = area.intersection(self.region)
        for y in range(top, top + height):
            self.text_columns[y] &= ~(_first(width) << x)
        super().erase(area, paper)

    def copy(self):
        copy = super().copy()
        copy.faults = self.faults[:]
        copy.text_columns = self.text_columns[:]
        return copy

    def _lay(self, picture, x, top):
        self.faults += picture.faults
        for y, columns in enumerate(picture.text_columns):
            row = "".join(picture.chars[y])
            self._cover(top + y, _first(picture.width) << x, columns << x, row)
        super()._lay(picture, x, top)

    def _cover(self, y, covered, text_columns, text):
        if lost := self.text_columns[y] & covered:
            old = "".join(cell for x, cell in enumerate(self.chars[y]) if lost >> x & 1)
            self._note(f"{text!r} lands on {old!r} in row {y}")
        self.text_columns[y] = self.text_columns[y] & ~covered | text_columns

    def _note(self, fault):
        frames = ((Path(frame.f_code.co_filename), n) for frame, n in traceback.walk_stack(None))
        painters = (f"{path.name}:{n}" for path, n in frames if path.name not in _OWN_FILES)
        self.faults.append(f"{fault} ({next(painters)})")


def faults_on(screen):
    """What is wrong with the canvases in view.

    Ask when the screen is at rest: on the way to a new layout a widget may paint at its old size.
    """
    faults = []
    for widget, (region, clip) in screen._compositor.visible_widgets.items():
        if not (isinstance(widget, Painted) and isinstance(widget.canvas, StrictCanvas)):
            continue
        canvas = widget.canvas
        found = canvas.faults[:]
        x, top, width, height = region.intersection(clip).translate(-region.offset)
        for y, columns in enumerate(canvas.text_columns):
            if columns & ~(_first(width) << x if top <= y < top + height else 0):
                found.append(f"{''.join(canvas.chars[y]).strip()!r} is outside its container")
        name = f"{type(widget).__name__} of {canvas.width}x{canvas.height}"
        faults += (f"{name}: {fault}" for fault in found)
    return faults


@lru_cache(maxsize=4096)
def _measure(text):
    """How many cells it takes, and which of them hold text."""
    cells = cells_of(padded(text))
    letters = "".join(cell[:1] or "x" for cell in cells)  # one for each cell
    return len(cells), sum(_first(len(run[0])) << run.start() for run in _TEXT.finditer(letters))


def _first(count):
    return (1 << count) - 1


def _moved(columns, by):
    return columns << by if by >= 0 else columns >> -by
