"""Turns a canvas into what this terminal can show."""

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from parlour.styles.palette import SIXTEEN, SOLID, THEMES, Tone, legible
from parlour.tui.paint.ascii import in_ascii
from parlour.tui.paint.canvas import Canvas, Pen
from parlour.tui.terminal.abilities import Abilities


class Look:
    def __init__(self, abilities: Abilities, theme: str) -> None:
        self.depth, self.ascii = abilities
        self._shades = THEMES[theme]
        self._styles: dict[tuple[Pen, bool], Style] = {}

    def canvas(self, width: int, height: int, paper: Tone) -> Canvas:
        return Canvas(
            width, height, paper, ascii_only=self.ascii, shades=self.depth not in ("16", "none")
        )

    def css_variables(self) -> dict[str, str]:
        tones: tuple[Tone, ...] = "felt", "ink", "ivory", "gold", "on-gold"
        if self.depth == "none":
            return {
                **dict.fromkeys(tones, "ansi_default"),
                "field": "underline",
                "caret": "reverse",
            }
        prefix = "ansi_" if self.depth == "16" else ""
        colours = {str(tone): prefix + self._colour(tone, paper=True) for tone in tones}
        return {**colours, "field": "none", "caret": "none"}

    def strip(self, canvas: Canvas, y: int) -> Strip:
        runs = in_ascii(canvas.runs(y)) if self.ascii else canvas.runs(y)
        return Strip([Segment(t, self._style(pen, t.isspace())) for t, pen in runs], canvas.width)

    def _colour(self, tone: Tone, *, paper: bool = False) -> str:
        if self.depth == "16":
            # Many such terminals have only the eight dark colours for a background.
            return SIXTEEN[tone].removeprefix("bright_") if paper else SIXTEEN[tone]
        return self._shades[tone][self.depth == "256"]

    def _style(self, pen: Pen, blank: bool) -> Style:
        if (style := self._styles.get((pen, blank))) is None:
            style = self._styles[pen, blank] = self._new_style(*pen, blank)
        return style

    def _new_style(self, ink: Tone, paper: Tone, bold: bool, blank: bool) -> Style:
        if self.depth == "none":
            return Style(
                bold=bold and not blank,
                reverse=paper in SOLID,
                underline=paper in ("raised", "twin"),
            )
        if self.depth != "16":
            ink, paper = legible(ink, paper)
        style = Style(bgcolor=self._colour(paper, paper=True))
        if blank:
            return style
        colour = self._colour(ink)
        # With 16 colours, bold makes a dark ink bright.
        return style + Style(color=colour, bold=bold and (self.depth != "16" or "bright" in colour))
