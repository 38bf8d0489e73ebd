"""The middle of the table: the pile, the top card and the colour in play."""

from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import COLOURS, Colour
from parlour.styles.palette import Tone
from parlour.tui.hiji.art import paint_back, paint_card
from parlour.tui.language import pgettext
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, clipped, filled, line, shortened, width
from parlour.tui.text.hiji.cards import colour_name
from parlour.tui.text.hiji.inline import SHADES

CAPTION = 16  # columns, for the words under the pile


class _Sizes(NamedTuple):
    """How large the two cards are."""

    pile: Size
    top: Size


# The top card stands higher than the pile and its two rows of words together.
_WITH_WORDS_BESIDE = (
    _Sizes(Size(18, 11), Size(22, 15)),
    _Sizes(Size(14, 9), Size(20, 13)),
    _Sizes(Size(12, 7), Size(16, 11)),
    _Sizes(Size(10, 6), Size(14, 9)),
    _Sizes(Size(8, 4), Size(12, 7)),
)
_WITH_WORDS_BELOW = (
    _Sizes(Size(10, 7), Size(12, 7)),
    _Sizes(Size(8, 5), Size(8, 5)),
    _Sizes(Size(8, 4), Size(8, 4)),
)


def paint_piles(canvas: Canvas, within: Region, board: Board) -> list[Region]:
    """Paint the piles as large as they fit. Returns the areas that they take."""
    for sizes in _WITH_WORDS_BESIDE:
        across = max(sizes.pile.width, CAPTION) + sizes.top.width
        if across <= within.width and sizes.top.height + (sizes.top.height > 7) <= within.height:
            return _paint_with_words_beside(canvas, within, board, sizes)
    fitting = (
        sizes
        for sizes in _WITH_WORDS_BELOW
        if sizes.pile.width + sizes.top.width <= within.width and sizes.top.height < within.height
    )
    return _paint_with_words_below(canvas, within, board, next(fitting, _WITH_WORDS_BELOW[-1]))


def _paint_with_words_beside(
    canvas: Canvas, within: Region, board: Board, sizes: _Sizes
) -> list[Region]:
    across = max(sizes.pile.width, CAPTION)
    gap = min(within.width - across - sizes.top.width, sizes.top.width // 6)
    whole = _centred(Size(across + gap + sizes.top.width, sizes.top.height), within)
    top = Region(whole.right - sizes.top.width, whole.y, *sizes.top)
    column = Region(whole.x, whole.y, across, whole.height)
    pile = _centred(sizes.pile, column.shrink((1, 0, 2, 0)))
    _paint_cards(canvas, pile, top, board)
    shades = SHADES[board.colour]
    colour = Span(f" {shortened(_in_play(board.colour), across - 2)} ", shades.ink, True)
    if whole.bottom < within.bottom:
        canvas.centre(pile.bottom, clipped(_count(board), across), column)
        canvas.centre(whole.bottom - 1, [colour._replace(paper=shades.paper)], column)
    else:  # the viewer's seat is just below, so the last row stays bare
        _paint_count_on_pile(canvas, pile, board)
        canvas.centre(pile.bottom, [Span(colour.text, shades.text, True)], column)
    return [whole]


def _paint_count_on_pile(canvas: Canvas, pile: Region, board: Board) -> None:
    foot = Region(pile.x, pile.bottom - 1, pile.width, 1)
    count = _count(board, "on-card" if board.pile else "soft")
    canvas.erase(foot, "back" if board.pile else "felt")
    figure = [span for span in count if span.bold]
    canvas.centre(foot.y, count if width(count) <= foot.width else figure, foot)


def _paint_with_words_below(
    canvas: Canvas, within: Region, board: Board, sizes: _Sizes
) -> list[Region]:
    gap = min(max(within.width - sizes.pile.width - sizes.top.width, 0), 2)
    whole = _centred(Size(sizes.pile.width + gap + sizes.top.width, sizes.top.height + 1), within)
    top = Region(whole.right - sizes.top.width, whole.y, *sizes.top)
    _paint_cards(canvas, Region(*whole.offset, *sizes.pile), top, board)
    areas = [whole]
    for y, words in enumerate(
        _captions(board, within.width, within.bottom - top.bottom), top.bottom
    ):
        areas.append(_centred(Size(width(words), 1), Region(within.x, y, within.width, 1)))
        canvas.write(*areas[-1].offset, words)
    return areas


def _captions(board: Board, columns: int, rows: int) -> list[Line]:
    """The pile's count and the colour in play, as fully as there is room for."""
    count = _count(board)
    colour = Span(_in_play(board.colour), SHADES[board.colour].text, bold=True)
    # The longest colour decides, so that the words keep one form all game.
    longest = max(width(line(_in_play(each))) for each in COLOURS)
    if width(count) + 2 + longest <= columns:
        return [line(count, "  ", colour)]
    if rows > 1 and max(longest, width(count)) <= columns:
        return [count, [colour]]
    return [clipped(line(count, "  ", colour._replace(text=colour_name(board.colour))), columns)]


def _paint_cards(canvas: Canvas, pile: Region, top: Region, board: Board) -> None:
    if board.pile:
        canvas.paste(pile, paint_back)
    else:
        canvas.frame(pile, "line")
    canvas.spot(pile, "d")
    canvas.paste(top, paint_card, board.top, board.colour)
    for name, area in ("pile", pile), ("top", top):
        canvas.landmarks[name] = Offset(area.x + area.width // 2 - 2, area.y + area.height // 2)


def _in_play(colour: Colour) -> str:
    return pgettext("caption", "{colour} in play").format(colour=colour_name(colour))


def _count(board: Board, ink: Tone = "soft") -> Line:
    count = Span(str(board.pile), "text" if ink == "soft" else ink, bold=True)
    return filled(pgettext("caption", "pile {count}"), ink, count=count)


def _centred(size: Size, within: Region) -> Region:
    x = within.x + (within.width - size.width) // 2
    return Region(x, within.y + max(within.height - size.height, 0) // 2, *size)
