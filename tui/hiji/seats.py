"""The players, in their order round the table."""

from textual.geometry import Offset, Region

from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import colour_of, in_order
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.hiji.art import paint_mini_back
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Span, clipped, shortened
from parlour.tui.table.view import BoardWidget
from parlour.tui.text.hiji.inline import SHADES, label
from parlour.tui.text.hiji.log import narrate
from parlour.tui.text.log import last_did
from parlour.tui.text.words import counted

WIDEST = 28


class Seats(BoardWidget[Board]):
    def paint(self, canvas: Canvas, value: Viewpoint[Board]) -> None:
        board = value.board
        gap = 3 if canvas.width >= 19 * board.seats else 1
        width = min((canvas.width - 2 + gap) // board.seats - gap, WIDEST)
        height = 3 if canvas.height < 6 else 5
        x = (canvas.width - board.seats * (width + gap) + gap) // 2
        y = 1 if height == 5 else 0
        arrow = "▶" if board.direction == 1 else "◀"
        for seat in range(board.seats):
            self._paint_seat(canvas, Region(x, y, width, height), value, seat)
            canvas.write(x + 1, y + height - 1, clipped(last_did(value, narrate, seat), width - 1))
            if seat:
                canvas.put(x - 1 - gap // 2, y + height // 2, arrow, "gold")
            x += width + gap

    def _paint_seat(self, canvas: Canvas, area: Region, view: Viewpoint[Board], seat: int) -> None:
        board = view.board
        active = seat == view.active_seat
        size = board.sizes[seat]
        x, room = area.x + 1, area.width - 2
        canvas.fill(area, "panel")
        canvas.fill(Region(area.x, area.y, area.width, 1), "gold" if active else "raised")
        score = str(board.scores[seat]) if board.is_match else ""
        canvas.put(area.right - len(score), area.y, score, "on-gold" if active else "gold")
        name = shortened(view.name(seat), area.width - 1 - len(score) - bool(score))
        mark = "•" if active else " "
        canvas.put(area.x, area.y, mark + name, "on-gold" if active else "text", bold=True)
        canvas.landmarks["seat", seat] = Offset(area.x + area.width // 2 - 2, area.y + 1)

        calling = board.calling and seat == board.turn
        count = Span(counted(size, "card") if area.height > 3 else str(size), bold=True)
        if size == 1 and not calling:
            count = Span(" HIJI! ", "on-card", True, "alarm")
        if area.height > 3:
            self._paint_fan(canvas, Region(x, area.y + 1, room, 2), board, seat)
            canvas.write(x, area.y + 3, [count])
        else:
            bars = min(size, room - len(count.text) - 1)
            hand = in_order(board.visible(seat) or ())
            for offset in range(bars):
                tone = SHADES[colour_of(hand[offset])].text if hand else "soft"
                canvas.put(x + offset, area.y + 1, "▌", tone)
            canvas.write(x + bars + 1, area.y + 1, [count])

    def _paint_fan(self, canvas: Canvas, area: Region, board: Board, seat: int) -> None:
        size = board.sizes[seat]
        hand = in_order(board.visible(seat) or ()) if board.options.open_hands or board.peek else []
        step = 1 + (2 * size + 2 <= area.width)
        for index in range(min(size, area.width - 3)):
            if hand:
                card = hand[index]
                shades = SHADES[colour_of(card)]
                for y, text in enumerate((label(card), card[0]), area.y):
                    canvas.put(
                        area.x + index * step, y, text.ljust(2), shades.ink, shades.paper, True
                    )
            else:
                paint_mini_back(canvas, area.x + index * step, area.y)
