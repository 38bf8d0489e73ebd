"""HIJI on a score sheet and in a review."""

from collections.abc import Sequence

from textual.geometry import Region, Size

from parlour.core.game.hand_result import HandResult
from parlour.core.game.protocols import Move
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import in_order, is_wild
from parlour.core.hiji.moves import Play
from parlour.tui.hiji.art import MINI, SMALL, paint_card
from parlour.tui.language import (
    pgettext,
)
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line
from parlour.tui.table.hand import first_copies
from parlour.tui.table.report import Piece, Report, Spacing
from parlour.tui.text import scores as words
from parlour.tui.text.hiji.cards import colour_name
from parlour.tui.text.hiji.inline import named

NARROW = Size(3, 2)


class HijiReport(Report[Board]):
    """HIJI's rounds and cards, as a score sheet and a review show them."""

    TERMS = words.HIJI
    SPACINGS = Spacing(SMALL, 1), Spacing(MINI, 1), Spacing(NARROW, 1)

    def label(self, hand: HandResult) -> str:
        return str(hand.number)

    def title(self, hand: HandResult) -> str:
        return pgettext("title", "Round {number}").format(number=hand.number)

    def won_with(self, hand: HandResult) -> Line:
        return [named(hand.won_with)._replace(bold=False)] if hand.won_with else []

    def pieces(self, board: Board, played: Move, advised: Move) -> Sequence[Piece]:
        held = in_order(board.hand)
        own, best = (
            first_copies(held, move.cards if isinstance(move, Play) else ())
            for move in (played, advised)
        )
        top = Piece(
            board.top,
            caption=colour_name(board.colour) if is_wild(board.top) else pgettext("caption", "top"),
        )
        cards = (Piece(card, at in own, at in best, apart=not at) for at, card in enumerate(held))
        return [top, *cards]

    def paint_piece(self, canvas: Canvas, area: Region, piece: Piece, shaded: bool) -> None:
        paint_card(canvas, area, piece.name)
