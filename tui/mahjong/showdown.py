"""Every hand, face up, at the end of a game."""

from textual.geometry import Region, Size

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.tiles import HAND_SIZE, WINDS, in_order, without
from parlour.tui.mahjong.art import FLAT, STANDING, TALL, paint_melds, paint_tile
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import line
from parlour.tui.story import Story
from parlour.tui.widgets.painted import Painted
from parlour.tui.widgets.verdict import NAMES, paint_verdict

TILES = HAND_SIZE + 1


class Showdown(Painted[Story]):
    def paint(self, canvas: Canvas, value: Story) -> None:
        board: Board = value.board
        if not board.over:
            self._paint_in_play(canvas, value)
            return
        roomy = canvas.width >= 118 and canvas.height >= 34
        if board.winner is None:
            y = paint_verdict(canvas, value.verdict, line("The wall ran out."))
            seats = list(range(board.seats))
        else:
            y = paint_verdict(canvas, value.verdict, value.log[-1])
            size = TALL if roomy else STANDING
            width = TILES * (size.width + 1) + 1
            self._paint_hand(canvas, (canvas.width - width) // 2, y, board, board.winner, size)
            y, seats = y + size.height + 1 + roomy, board.others(board.winner)
        spacious = canvas.width >= 92 and canvas.height - y >= len(seats) * (STANDING.height + 1)
        self._paint_hands(canvas, y, value, seats, STANDING if spacious else FLAT)

    def _paint_hands(
        self, canvas: Canvas, y: int, story: Story, seats: list[int], size: Size
    ) -> None:
        left = (canvas.width - NAMES - TILES * (size.width + 1)) // 2
        for seat in seats:
            canvas.put(left, y, story.name(seat), bold=True)
            canvas.put(left, y + 1, WINDS[seat], "soft")
            self._paint_hand(canvas, left + NAMES, y, story.board, seat, size)
            y += size.height + 1

    def _paint_in_play(self, canvas: Canvas, story: Story) -> None:
        """The others' hands, above the viewer's own, under the last thing that happened."""
        board: Board = story.board
        seats = [seat for seat in range(board.seats) if seat != story.viewer]
        spacious = canvas.width >= 92 and canvas.height >= 2 + len(seats) * (STANDING.height + 1)
        canvas.centre(0, story.log[-1] if story.log else ())
        self._paint_hands(canvas, 2, story, seats, STANDING if spacious else FLAT)

    def _paint_hand(
        self, canvas: Canvas, x: int, y: int, board: Board, seat: int, size: Size
    ) -> None:
        winning = [board.win.tile] if board.win and seat == board.winner else []
        x = paint_melds(canvas, x, y, board.melds[seat], size) + bool(board.melds[seat])
        for tile in in_order(without(board.hands[seat] or [], winning)):
            paint_tile(canvas, Region(x, y, *size), tile)
            x += size.width + 1
        for tile in winning:
            paint_tile(canvas, Region(x + 1, y, *size), tile, "lit")
