"""What heads the end of a hand in either game: the winner, and a figure in large lettering."""

from textual.geometry import Region, Size

from parlour.core.play.viewpoint import AnyViewpoint
from parlour.styles.palette import Tone
from parlour.tui.paint.blocks import Block, Box, Picture, Space, Stack, Text, centred, paragraph
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.pixels import lettering
from parlour.tui.paint.text import Line, line
from parlour.tui.table.portrait import large_portrait, portrait
from parlour.tui.table.verdict import band, is_own_win


def announcement(
    view: AnyViewpoint, headline: str, detail: Line, room: int, *, slim: bool
) -> Block:
    """The headline on its band, over the detail in as many rows as that needs."""
    result = band(headline, room, min(room - 16, 36), slim=slim, happy=is_own_win(view))
    rows = [centred(Text(row)) for row in paragraph(detail, room).lines]
    return Stack(centred(result), *rows)


def winners_face(view: AnyViewpoint, *, large: bool = False) -> Block:
    if (seat := view.active_seat) is None:
        return Space()
    return (large_portrait if large else portrait)(view.players[seat], "won", view.name(seat))


def plaque(figure: str, label: str, scale: int = 1, *, bright: bool) -> Block:
    """A large figure over what it counts: on ivory for the reader's win, or else dull."""
    ink: Tone = "ink" if bright else "soft"
    rows = lettering(figure, scale)
    large = Picture(Size(len(rows[0]), len(rows)), _paint_figure, figure, scale, ink)
    both = Stack(centred(large), centred(Text(line(label, ink=ink, bold=True))))
    paper: Tone = "ivory" if bright else "panel"
    return Box(both, left=2 * scale, right=2 * scale, top=1, bottom=scale - 1, paper=paper)


def _paint_figure(canvas: Canvas, area: Region, figure: str, scale: int, ink: Tone) -> None:
    canvas.stamp(area.x, area.y, lettering(figure, scale, ascii_only=canvas.ascii), ink)
