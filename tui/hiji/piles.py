"""The middle of the table: the pile, the top card, the colour in play and any debt."""

from textual.geometry import Offset, Region, Size

from parlour.core.hiji.board import Board
from parlour.tui.hiji.art import paint_back, paint_card
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Span, width
from parlour.tui.text.hiji import table as words
from parlour.tui.text.hiji.inline import SHADES

_SIZES = Size(20, 14), Size(14, 10), Size(12, 9), Size(10, 7), Size(8, 5), Size(8, 4)


def paint_piles(canvas: Canvas, within: Region, board: Board) -> None:
    def fits(size: Size) -> bool:
        rows_round_it = 4 if size.height > 9 else 1
        return size.height + rows_round_it <= within.height and 2 * size.width < within.width

    size = next(filter(fits, _SIZES), _SIZES[-1])
    gap = min(within.width - 2 * size.width, size.width // 2 - 1)
    airy = within.height >= size.height + 4
    x = within.x + (within.width - 2 * size.width - gap) // 2
    y = within.y + (within.height - size.height - airy) // 2
    pile = Region(x, y, *size)
    top = Region(x + size.width + gap, y, *size)

    if board.pile:
        canvas.paste(pile, paint_back)
    else:
        canvas.frame(pile, "line")
    canvas.spot(pile, "d")
    canvas.paste(top, paint_card, board.top, board.colour)
    for name, area in ("pile", pile), ("top", top):
        canvas.landmarks[name] = Offset(area.x + area.width // 2 - 2, area.y + area.height // 2)

    shades = SHADES[board.colour]
    y = top.bottom + airy
    count = words.pile(board)
    colour = words.in_play(board.colour)
    if airy:
        canvas.centre(y, count, pile)
        canvas.centre(y, [Span(f" {colour} ", shades.ink, True, shades.paper)], top)
    else:
        both = [*count, Span(f"  {colour}", shades.text, bold=True)]
        canvas.write(within.x + (within.width - width(both)) // 2, y, both)
