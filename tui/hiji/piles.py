"""The middle of the table: the pile, the top card, the colour in play and any debt."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from parlour.core.hiji.board import Board
from parlour.tui.hiji.art import paint_back, paint_card
from parlour.tui.language import (
    pgettext,
)
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, filled, line, width
from parlour.tui.text.hiji.cards import colour_name
from parlour.tui.text.hiji.inline import SHADES

_SIZES = Size(20, 14), Size(14, 10), Size(12, 9), Size(10, 7), Size(8, 5), Size(8, 4)


class _Caption(NamedTuple):
    """Words under the piles, and where they would lie."""

    text: Line
    area: Region


def paint_piles(canvas: Canvas, within: Region, board: Board, seats: Sequence[Region]) -> None:
    """Paint the piles. Their captions may be wider than `within`, if they miss the seats."""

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

    for captions in _ways_to_caption(board, within, pile, top, airy=airy):
        areas = [caption.area for caption in captions]
        pairs = *combinations(areas, 2), *product(areas, seats)
        if not any(one.overlaps(other) for one, other in pairs):
            break
    for caption in captions:
        canvas.write(*caption.area.offset, caption.text)


def _ways_to_caption(
    board: Board, within: Region, pile: Region, top: Region, *, airy: bool
) -> Iterator[list[_Caption]]:
    """The pile's count and the colour in play, from the widest way to the narrowest."""
    shades = SHADES[board.colour]
    y = top.bottom + airy
    count = _count(board)
    name = colour_name(board.colour)
    colour = pgettext("caption", "{colour} in play").format(colour=name)
    if airy:
        chip = [Span(f" {colour} ", shades.ink, True, shades.paper)]
        yield [_centred(count, pile, y), _centred(chip, top, y)]
        yield [_centred(line(count, " ", chip), within, y)]
        yield [_centred(count, within, y), _centred(chip, within, y + 1)]
    else:
        for text in colour, name:
            yield [_centred(line(count, "  ", Span(text, shades.text, bold=True)), within, y)]


def _count(board: Board) -> Line:
    """The cards that are owed or, with no debt, those in the pile."""
    if board.owed:
        debt = pgettext("caption", "{count} owed").format(count=board.owed)
        return [Span(f" {debt} ", "on-card", True, "alarm")]
    count = Span(str(board.pile), bold=True)
    return filled(pgettext("caption", "pile {count}"), "soft", count=count)


def _centred(text: Line, under: Region, y: int) -> _Caption:
    cells = width(text)
    return _Caption(text, Region(under.x + (under.width - cells) // 2, y, cells, 1))
