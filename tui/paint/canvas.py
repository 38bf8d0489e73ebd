"""A grid of cells that a widget paints on, with the spots that can be clicked."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from copy import copy as shallow_copy
from functools import lru_cache
from itertools import groupby
from typing import TypeAlias

from textual.geometry import Offset, Region, Size

from parlour.styles.palette import Tone
from parlour.tui.language import spoken
from parlour.tui.paint.text import Line, width
from parlour.tui.terminal.cells import cells_of, padded

Pen: TypeAlias = tuple[Tone, Tone, bool]  # ink, paper, bold


class Canvas:
    """The cells of one widget.

    Text must fit, and must not be painted over unless it was erased first. Nothing here checks
    that: what is past an edge is cut off. The tests paint on a strict canvas, which does.
    """

    def __init__(
        self,
        width: int,
        height: int,
        paper: Tone,
        *,
        ascii_only: bool = False,
        shades: bool = True,
        numerals: bool = False,
    ) -> None:
        self.width = width
        self.height = height
        self.size = Size(width, height)
        self.region = Region(0, 0, width, height)
        self.ascii = ascii_only  # half blocks cannot be shown
        self.shades = shades  # a dimmed colour can be told from a bright one
        self.numerals = numerals  # large tiles show a numeral in place of their real face
        blank: Pen = ("text", paper, False)
        # The second cell of a wide character holds an empty string.
        self.chars = [[" "] * width for _ in range(height)]
        self.pens = [[blank] * width for _ in range(height)]
        self.spots: list[tuple[Region, Hashable]] = []
        self.landmarks: dict[Hashable, Offset] = {}  # where a card or a tile flies from and to
        self.tagged: defaultdict[Hashable, list[Region]] = defaultdict(list)  # what can be marked

    def put(
        self,
        x: int,
        y: int,
        text: str,
        ink: Tone = "text",
        paper: Tone | None = None,
        bold: bool = False,
    ) -> int:
        """Write on one row, by default on the paper that is there. Returns the next column."""
        cells = _cells(text)
        end = x + len(cells)
        if x < 0 or end > self.width:
            cells = _cut(cells, max(-x, 0), max(self.width - x, 0))
            x = max(x, 0)
        if not (cells and 0 <= y < self.height):
            return end
        right = x + len(cells)
        row = self.chars[y]
        pens = self.pens[y]
        # Half of a wide character cannot stay.
        if not row[x]:
            row[x - 1] = " "
        if right < self.width and not row[right]:
            row[right] = " "
        row[x:right] = cells
        pens[x:right] = [(ink, paper or pens[x][1], bold)] * len(cells)
        return end

    def write(self, x: int, y: int, spans: Line) -> int:
        """Write a line of coloured text. Returns the next column."""
        for text, ink, bold, paper in spans:
            x = self.put(x, y, text, ink, paper, bold)
        return x

    def write_to(self, right: int, y: int, spans: Line) -> None:
        """Write so that the line ends just before this column."""
        self.write(right - width(spans), y, spans)

    def write_rows(self, x: int, top: int, rows: Iterable[Line]) -> None:
        for y, row in enumerate(rows, top):
            self.write(x, y, row)

    def centre_rows(self, top: int, rows: Iterable[Line], within: Region | None = None) -> None:
        for y, row in enumerate(rows, top):
            self.centre(y, row, within)

    def centre(self, y: int, spans: Line, within: Region | None = None) -> None:
        area = within or self.region
        self.write(area.x + (area.width - width(spans)) // 2, y, spans)

    def stamp(self, x: int, y: int, rows: Sequence[str], ink: Tone) -> None:
        """Paint rows of art in one ink."""
        for down, row in enumerate(rows):
            self.put(x, y + down, row, ink)

    def fill(self, area: Region, paper: Tone | None) -> None:
        x, top, width, height = area
        for y in range(top, top + height):
            self.put(x, y, " " * width, "text", paper)

    def erase(self, area: Region, paper: Tone | None = None) -> None:
        """Blank an area whose text is given up on purpose, by default on the paper it has."""
        self.fill(area, paper)

    def frame(self, area: Region, ink: Tone) -> None:
        across = "─" * (area.width - 2)
        self.put(area.x, area.y, f"╭{across}╮", ink)
        self.put(area.x, area.bottom - 1, f"╰{across}╯", ink)
        for y in area.line_range[1:-1]:
            self.put(area.x, y, "│", ink)
            self.put(area.right - 1, y, "│", ink)

    def paste(self, area: Region, paint: Callable[..., object], *details: Hashable) -> None:
        """Do `paint(self, area, *details)` from a cached copy. The area must be bare."""
        if not (area and self.region.contains_region(area)):
            paint(self, area, *details)
            return
        x, top, width, height = area
        paper = self.pens[top][x][1]
        kind: Callable[..., Canvas] = type(self)
        style = self.ascii, self.shades, self.numerals
        picture = _picture(kind, paint, details, width, height, paper, *style, spoken())
        self._lay(picture, x, top)

    def _lay(self, picture: "Canvas", x: int, top: int) -> None:
        right = x + picture.width
        for y in range(picture.height):
            self.chars[top + y][x:right] = picture.chars[y]
            self.pens[top + y][x:right] = picture.pens[y]

    def spot(self, area: Region, name: Hashable) -> None:
        """Make an area answer to the mouse. A string names the key that a click stands for."""
        self.spots.append((area, name))

    def spot_at(self, x: int, y: int) -> Hashable:
        return next((name for area, name in reversed(self.spots) if area.contains(x, y)), None)

    def marked(self, tag: Hashable) -> "Canvas":
        """A copy in which whatever has this tag stands out."""
        if tag not in self.tagged:
            return self
        copy = self.copy()
        for area in (area.intersection(self.region) for area in self.tagged[tag]):
            for row in copy.pens[area.y : area.bottom]:
                row[area.x : area.right] = [
                    (ink, "twin", bold) for ink, _, bold in row[area.x : area.right]
                ]
        return copy

    def copy(self) -> "Canvas":
        copy = shallow_copy(self)
        copy.chars = [row[:] for row in self.chars]
        copy.pens = [row[:] for row in self.pens]
        return copy

    def changed_rows(self, old: "Canvas") -> list[int]:
        """The rows that differ from those of an old canvas of this size."""
        return [
            y
            for y in range(self.height)
            if self.chars[y] != old.chars[y] or self.pens[y] != old.pens[y]
        ]

    def runs(self, y: int) -> Iterator[tuple[str, Pen]]:
        """The row as the fewest runs of one pen: a space goes with any ink."""
        text = ""
        current: Pen | None = None
        inked = False  # whether the run holds more than spaces
        x = 0
        for pen, cells in groupby(self.pens[y]):
            end = x + len(list(cells))
            piece = "".join(self.chars[y][x:end])
            x = end
            has_ink = bool(piece.strip(" "))
            if current and (pen[1] != current[1] or (inked and has_ink and pen != current)):
                yield text, current
                text = ""
                inked = False
            if not inked:
                current = pen
                inked = has_ink
            text += piece
        if current:
            yield text, current


@lru_cache(maxsize=64)
def _picture(
    kind: Callable[..., Canvas],
    paint: Callable[..., object],
    details: tuple[Hashable, ...],
    width: int,
    height: int,
    paper: Tone,
    ascii_only: bool,
    shades: bool,
    numerals: bool,
    language: object,
) -> Canvas:
    """What `paint` draws, on a canvas of its own. Cards bear words, so `language` is in the key."""
    picture = kind(width, height, paper, ascii_only=ascii_only, shades=shades, numerals=numerals)
    paint(picture, picture.region, *details)
    return picture


@lru_cache(maxsize=1024)
def _cells(text: str) -> tuple[str, ...]:
    return cells_of(padded(text))


def _cut(cells: Sequence[str], start: int, end: int) -> tuple[str, ...]:
    """A slice of the cells, with a space in place of half a wide character."""
    kept = list(cells[start:end])
    if kept and not kept[0]:
        kept[0] = " "
    if kept and end < len(cells) and not cells[end]:
        kept[-1] = " "
    return tuple(kept)
