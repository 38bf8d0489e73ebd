"""Turns a canvas into what this terminal can show."""

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from parlour.styles.palette import FELT
from parlour.tui.paint.canvas import Canvas, Pen


class Look:
    def __init__(self, colour_system: str | None) -> None:
        depth = 0 if colour_system == "truecolor" else 1
        self.colours = {tone: shades[depth] for tone, shades in FELT.items()}
        self._styles: dict[tuple[Pen, bool], Style] = {}

    def strip(self, canvas: Canvas, y: int) -> Strip:
        runs = canvas.runs(y)
        return Strip([Segment(t, self._style(pen, t.isspace())) for t, pen in runs], canvas.width)

    def _style(self, pen: Pen, blank: bool) -> Style:
        if (style := self._styles.get((pen, blank))) is None:
            ink, paper, bold = pen
            style = Style(bgcolor=self.colours[paper])
            if not blank:
                style += Style(color=self.colours[ink], bold=bold or None)
            self._styles[pen, blank] = style
        return style
