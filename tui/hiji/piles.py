"""The middle of the table: the pile, the top card, the colour in play and any debt."""

from textual.geometry import Offset, Region, Size

from parlour.core.hiji.board import Board
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.hiji.art import LARGE, MEDIUM, SMALL, paint_back, paint_card
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Span, line
from parlour.tui.table.view import BoardWidget
from parlour.tui.text.hiji.inline import SHADES

HUGE = Size(16, 11)


class Piles(BoardWidget[Board]):
    def paint(self, canvas: Canvas, value: Viewpoint[Board]) -> None:
        board = value.board
        roomy = canvas.height >= HUGE.height + 4 and canvas.width >= 56
        size = HUGE if roomy else LARGE if canvas.height >= LARGE.height + 2 else MEDIUM
        if canvas.height <= MEDIUM.height:  # the words beneath need a row
            size = SMALL
        gap = 10 if roomy else 7
        x = (canvas.width - 2 * size.width - gap) // 2
        y = (canvas.height - size.height - 1) // 2
        pile, top = Region(x, y, *size), Region(x + size.width + gap, y, *size)

        if board.pile:
            paint_back(canvas, pile)
        else:
            canvas.frame(pile, "line")
        canvas.spot(pile, "d")
        if board.owed:
            canvas.centre(
                pile.bottom, [Span(f" {board.owed} owed ", "on-card", True, "alarm")], pile
            )
        else:
            canvas.centre(pile.bottom, line("draw pile", ink="soft"), pile)

        shades = SHADES[board.colour]
        for x in top.x - 2, top.right + 1:
            canvas.stamp(x, top.y + 1, ("▐" if x < top.x else "▌") * (top.height - 2), shades.paper)
        paint_card(canvas, top, board.top)
        canvas.centre(top.bottom, [Span(f"{board.colour} in play", shades.text, bold=True)], top)
        for name, area in ("pile", pile), ("top", top):
            canvas.landmarks[name] = Offset(area.x + area.width // 2 - 2, area.y + area.height // 2)
