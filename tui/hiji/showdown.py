"""Every hand, face up: at the end of a game, or for a cheat's peek."""

from textual.geometry import Region

from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import Card, in_order
from parlour.tui.hiji.art import MINI, SMALL, chip, paint_card, paint_mini
from parlour.tui.hiji.wording import colour_word, named
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import counted, dimmed, line, wrapped
from parlour.tui.story import Story
from parlour.tui.widgets.painted import Painted
from parlour.tui.widgets.verdict import NAMES, paint_verdict


class Showdown(Painted[Story]):
    def paint(self, canvas: Canvas, value: Story) -> None:
        board: Board = value.board
        if board.winner is None:
            colour = colour_word(board.colour)
            canvas.centre(0, line("On top: ", named(board.top), ", with ", colour, " in play."))
            canvas.centre(1, dimmed(value.log[-1]) if value.log else ())
            top = 3 if canvas.height > 12 else 2
        else:
            last = line("The last card was ", named(board.top), ".")
            how = line("A cheat was used in this game.") if board.cheated else last
            top = paint_verdict(canvas, value.verdict, how)
        holders = (seat for seat, size in enumerate(board.sizes) if size)
        seats = sorted(holders, key=board.sizes.__getitem__)
        hands = {
            seat: in_order(board.visible(seat) or ())
            for seat in seats
            if board.over or seat != value.viewer
        }
        self._paint_hands(
            canvas, Region(2, top, canvas.width - 4, canvas.height - top), value, hands
        )

    def _paint_hands(
        self, canvas: Canvas, area: Region, story: Story, hands: dict[int, list[Card]]
    ) -> None:
        """As cards if they fit, then as small ones, then as chips."""
        longest, room = max(map(len, hands.values()), default=0), area.width - NAMES
        sizes = [
            size
            for size in (SMALL, MINI)
            if longest * (size.width + 1) <= room and len(hands) * size.height <= area.height
        ]
        size = sizes[0] if sizes else None
        used = NAMES + max(longest * (size.width + 1), 12) if size else area.width
        left, y = area.x + (area.width - used) // 2, area.y
        chips = {
            seat: wrapped(line(*(line(chip(card), " ") for card in cards)), room)
            for seat, cards in hands.items()
        }
        heights = {seat: size.height if size else len(chips[seat]) for seat in hands}
        gap = int(sum(heights.values()) + len(hands) - 1 <= area.height)
        for seat, cards in hands.items():
            won = seat == story.board.winner
            canvas.put(left, y, story.name(seat), "gold" if won else "text", bold=True)
            if size:
                canvas.put(left, y + 1, counted(len(cards), "card"), "soft")
            for index, card in enumerate(cards if size else ()):
                if size == MINI:
                    paint_mini(canvas, left + NAMES + index * (MINI.width + 1), y, card)
                else:
                    x = left + NAMES + index * (SMALL.width + 1)
                    paint_card(canvas, Region(x, y, *SMALL), card)
            for down, row in enumerate(() if size else chips[seat]):
                canvas.write(left + NAMES, y + down, row)
            y += heights[seat] + gap
