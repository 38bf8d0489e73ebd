"""A match's scores as they are shown, and the panels that they are painted in."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from parlour.core.game.protocols import AnyBoard
from parlour.core.play.score_sheet import ScoreSheet
from parlour.styles.palette import Tone
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, clipped, emphatic, line, width
from parlour.tui.table.report import Report

_SEAT_INKS: Sequence[Tone] = "green-text", "red-text", "blue-text", "wild-text", "text", "jade"


class Scores(NamedTuple):
    sheet: ScoreSheet
    report: Report[AnyBoard]
    names: Sequence[str]
    own_seat: int  # its line is gold, and lies over the others
    table_points: Sequence[float] | None = None
    accuracies: Sequence[float | None] = ()  # in a review. None while the coach is at work
    chosen: int | None = None  # the place of the hand that is being looked at

    def ink(self, seat: int) -> Tone:
        return "gold" if seat == self.own_seat else _SEAT_INKS[seat]


class HandSpot(NamedTuple):
    place: int  # on the sheet


def paint_panel(
    canvas: Canvas, area: Region, title: str, note: str = "", edge: Tone = "line"
) -> Region:
    """A frame with its title, and a note if there is room. Returns the inside."""
    canvas.fill(area, "panel")
    canvas.frame(area, edge)
    heading = clipped(emphatic(title), area.width - 6)
    write_on_edge(canvas, area.x + 2, area.y, heading)
    remark = line(note, ink="soft")
    if width(heading) + width(remark) + 9 <= area.width:
        write_on_edge(canvas, area.right - width(remark) - 4, area.y, remark)
    return area.shrink((1, 1, 1, 1))


def write_on_edge(canvas: Canvas, x: int, y: int, words: Line, key: str = "") -> None:
    """Words set into a frame. A click on them stands for the key."""
    if width(words):
        end = canvas.write(x, y, line(" ", words, " "))
        if key:
            canvas.spot(Region(x, y, end - x, 1), key)


def write_to(canvas: Canvas, right: int, y: int, words: Line) -> None:
    canvas.write(right - width(words), y, words)
