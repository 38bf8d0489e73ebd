"""The frames that a score sheet, its chart and a review are painted in."""

from textual.geometry import Region

from parlour.styles.palette import Tone
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, clipped, emphatic, line, width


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
