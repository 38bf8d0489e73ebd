"""The first three of the standings, on steps."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from parlour.styles.palette import Tone
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import clipped, line
from parlour.tui.widgets.painted import Painted

WIDEST_STEP = 24
ROWS_ABOVE = 2  # a name, and what its place was earned with
_FROM_THE_LEFT = 1, 0, 2  # the best is in the middle
# The ink and the paper of each place's step, and of one that nobody stands on
_TONES: dict[int, tuple[Tone, Tone]] = {
    1: ("on-gold", "gold"),
    2: ("ink", "bone"),
    3: ("on-card", "good"),
}
_VACANT: tuple[Tone, Tone] = "text", "raised"


class Medallist(NamedTuple):
    place: int  # from 1 to 3. Those who are level stand equally high
    name: str = ""
    merit: str = ""


class Podium(Painted[Sequence[Medallist]]):
    def paint(self, canvas: Canvas, value: Sequence[Medallist]) -> None:
        width = min((canvas.width - 1) // len(_FROM_THE_LEFT), WIDEST_STEP)
        left = (canvas.width - width * len(_FROM_THE_LEFT) + 1) // 2
        rise = max((canvas.height - ROWS_ABOVE) // len(_TONES), 1)
        for column, rank in enumerate(_FROM_THE_LEFT):
            medallist = value[rank] if rank < len(value) else Medallist(rank + 1)
            height = rise * (len(_TONES) + 1 - medallist.place)
            step = Region(left + column * width, canvas.height - height, width - 1, height)
            _paint_step(canvas, step, medallist)


def _paint_step(canvas: Canvas, step: Region, medallist: Medallist) -> None:
    place, name, merit = medallist
    canvas.centre(step.y - 2, clipped(line(name, bold=True), step.width), step)
    canvas.centre(step.y - 1, line(merit, ink="soft"), step)
    ink, paper = _TONES[place] if name else _VACANT
    canvas.fill(step, paper)
    canvas.centre(step.y + (step.height - 1) // 2, line(str(place), ink=ink, bold=True), step)
