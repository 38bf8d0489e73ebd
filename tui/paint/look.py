"""The last step of painting: from tones and marks to what this terminal can show."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import get_args

from rich.color import Color as RichColor
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.cache import LRUCache
from textual.color import Color
from textual.filter import LineFilter
from textual.geometry import Size
from textual.strip import Strip

from parlour.styles.palette import SOLID, THEMES, Tone, among_sixteen, legible
from parlour.tui.paint.canvas import Canvas, Pen
from parlour.tui.paint.text import Line
from parlour.tui.terminal.abilities import Abilities
from parlour.tui.terminal.cells import cells_of, padded

# In a stylesheet each tone is a stand-in colour, which the look replaces on the way out. So one
# rule serves every theme and every terminal, even where a tone is no colour but reverse video.
STAND_INS: dict[Tone, str] = {tone: f"#0102{n:02x}" for n, tone in enumerate(get_args(Tone))}
_TONES = {code: tone for tone, code in STAND_INS.items()}
# The number of each of the 256 colours, but for the first sixteen, which a person may have changed.
_INDEXES = {RichColor.from_ansi(index).get_truecolor().hex: index for index in range(16, 256)}


class _Row(Strip):
    """A row of cells that is freed at once. A plain `Strip` keeps itself in its own cache."""

    __slots__ = ()

    def divide(self, cuts: Iterable[int]) -> Sequence[Strip]:
        cuts = list(cuts)
        return [self] if cuts == [self.cell_length] else super().divide(cuts)


class Look(LineFilter):
    """A theme on one terminal. It colours canvases, and filters the output of stock widgets."""

    def __init__(self, abilities: Abilities, theme: str, *, numerals: bool = False) -> None:
        super().__init__()
        self._numerals = numerals
        self.depth, self.ascii = abilities
        self._shades = THEMES[theme]
        self._sixteen = among_sixteen(theme)
        self._styles: dict[tuple[Pen, bool], Style] = {}
        self._strips: LRUCache[tuple[object, ...], Strip] = LRUCache(128)
        self._felt: Strip | None = None

    def canvas(self, width: int, height: int, paper: Tone) -> Canvas:
        """A blank canvas that knows what this terminal can show."""
        shades = self.depth not in ("16", "none")
        return Canvas(
            width, height, paper, ascii_only=self.ascii, shades=shades, numerals=self._numerals
        )

    def strip(self, canvas: Canvas, y: int) -> Strip:
        """One row in the terminal's colours. It is cached, as cursors and logs bring rows back."""
        row = *canvas.chars[y], *canvas.pens[y]
        if (strip := self._strips.get(row)) is None:
            runs = in_ascii(canvas.runs(y)) if self.ascii else canvas.runs(y)
            segments = [Segment(text, self._style(pen, text.isspace())) for text, pen in runs]
            strip = self._strips[row] = _Row(segments, canvas.width)
        return strip

    def bare_felt(self, size: Size) -> list[Strip]:
        """Blank rows to lie under a table. Textual would work out a background for each frame."""
        if not self._felt or self._felt.cell_length != size.width:
            self._felt = self.strip(Canvas(size.width, 1, "felt"), 0)
        return [self._felt] * size.height

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        shown = []
        for segment in segments:
            pen, meta = _read_style(segment.style)
            if pen is None:  # it has been here before, as a table behind a dialog has
                shown.append(segment)
                continue
            # A stylesheet hides a line, as between a menu's choices, by giving it the paper's tone.
            runs = [(" " * segment.cell_length if pen[0] == pen[1] else segment.text, pen)]
            for text, pen in in_ascii(runs) if self.ascii else runs:
                shown.append(Segment(text, self._style(pen, text.isspace()) + meta))
        return shown

    def _colour(self, tone: Tone, *, paper: bool = False) -> str:
        if self.depth == "16":
            # Many such terminals have only the eight dark colours for a background.
            return self._sixteen[tone].removeprefix("bright_") if paper else self._sixteen[tone]
        full, among_256 = self._shades[tone]
        return f"color({_INDEXES[among_256]})" if self.depth == "256" else full

    def _style(self, pen: Pen, blank: bool) -> Style:
        if (style := self._styles.get((pen, blank))) is None:
            style = self._styles[pen, blank] = self._new_style(*pen, blank)
        return style

    def _new_style(self, ink: Tone, paper: Tone, bold: bool, blank: bool) -> Style:
        if self.depth == "none":
            return Style(
                bold=bold and not blank,
                reverse=paper in SOLID,
                underline=paper in ("raised", "plate", "twin"),
            )
        if self.depth != "16":
            ink, paper = legible(ink, paper, among_256=self.depth == "256")
        style = Style(bgcolor=self._colour(paper, paper=True))
        if blank:
            return style
        colour = self._colour(ink)
        # With 16 colours, bold makes a dark ink bright.
        return style + Style(color=colour, bold=bold and (self.depth != "16" or "bright" in colour))


@lru_cache(maxsize=2048)
def _read_style(style: Style | None) -> tuple[Pen | None, Style | None]:
    """The style's pen, and what tells a stock widget which of its parts the mouse is on."""
    if not (style and style.bgcolor and (paper := _TONES.get(style.bgcolor.get_truecolor().hex))):
        return None, None
    ink = _TONES.get(style.color.get_truecolor().hex, "text") if style.color else "text"
    pen = (paper, ink, False) if style.reverse else (ink, paper, bool(style.bold))
    return pen, Style.from_meta(style.meta) if style.meta else None


def styled(spans: Line) -> Text:
    """A line for a stock widget. Unlike a string, it is never parsed as markup."""
    text = Text(end="")
    for span in spans:
        paper = STAND_INS[span.paper] if span.paper else None
        text.append(
            padded(span.text), Style(color=STAND_INS[span.ink], bgcolor=paper, bold=span.bold)
        )
    return text


_MARKS = str.maketrans(
    "╭╮╰╯─│━▲▼▶◀←→↑↓•★…×▌▐▏▊▄▀▂▆▗▖▝▘╸╺▁▃▅▇",
    "..''-|=^v><<>^v**~x|||#_ _=####==    ",
)
_SIGNS = str.maketrans({"萬": "##", "●": "o", "▮": "|", "✿": "*"})  # of the suits and the flowers
# On a tile only: in a name these are letters like any other.
_TILE_MARKS = str.maketrans(
    dict.fromkeys("東南西北", "~~")
    | dict.fromkeys("白發中", "dr")
    | dict(zip("梅蘭菊竹春夏秋冬", ("Pl", "Or", "Ch", "Ba", "Sp", "Su", "Au", "Wi"), strict=True))
)


def tile_in_ascii(marks: str) -> str:
    """A tile's marks with the stand-ins that `in_ascii` gives them only on a tile's own paper."""
    return marks.translate(_TILE_MARKS)


def in_ascii(runs: Iterable[tuple[str, Pen]]) -> Iterator[tuple[str, Pen]]:
    """A row's runs for a terminal that has only ASCII. What has no stand-in becomes `?`."""
    for text, (ink, paper, bold) in runs:
        if ink.startswith("ink") or paper == "raised":
            text = text.translate(_TILE_MARKS)
        for piece in filter(None, re.split("(█+)", text.translate(_SIGNS).translate(_MARKS))):
            if piece[0] != "█":
                cells = (cell if cell.isascii() and cell else "?" for cell in cells_of(piece))
                yield "".join(cells), (ink, paper, bold)
            elif (ink in SOLID) != (paper in SOLID):
                yield " " * len(piece), (paper, ink, False)
            else:
                yield "#" * len(piece), (ink, paper, bold)
