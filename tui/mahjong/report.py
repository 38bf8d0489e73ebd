"""MahJong on a score sheet and in a review."""

from collections.abc import Sequence

from textual.geometry import Region

from parlour.core.game.hand_result import HandResult
from parlour.core.game.hands import without
from parlour.core.game.protocols import Move
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Discard, Hu, SetCall
from parlour.core.mahjong.table_points import table_points
from parlour.core.mahjong.tiles import Tile, in_order
from parlour.styles.palette import Tone
from parlour.tui.language import pgettext
from parlour.tui.mahjong.art import FLAT, MIDDLE, SMALL, paint_tile
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, line
from parlour.tui.table.hand import first_copies
from parlour.tui.table.report import Piece, Report, Spacing
from parlour.tui.text import scores as words
from parlour.tui.text.mahjong.fan import fan_label, unit_name
from parlour.tui.text.mahjong.tiles import wind_letter, wind_name


class MahJongReport(Report[Board]):
    """What MahJong adds to a score sheet, and its picture of a decision in a review."""

    TERMS = words.MAHJONG
    SPACINGS = Spacing(MIDDLE, 0), Spacing(SMALL, 0), Spacing(FLAT, 0)

    def label(self, hand: HandResult) -> str:
        return f"{wind_letter(hand.wind)}{hand.number}"

    def title(self, hand: HandResult) -> str:
        title = pgettext("hand of a match", "{wind} {number}")
        return title.format(wind=wind_name(hand.wind), number=hand.number)

    def won_with(self, hand: HandResult) -> Line:
        if hand.winner is None:
            return line(pgettext("caption", "the wall ran out"), ink="soft")
        return line(fan_label(hand.won_with, hand.unit))

    def unit_name(self, hand: HandResult) -> str:
        return unit_name(hand.unit)

    def table_points(self, board: Board) -> Sequence[float] | None:
        return table_points(board)

    def pieces(self, board: Board, played: Move, advised: Move) -> Sequence[Piece]:
        pieces = [
            Piece(tile, apart=not place, caption="" if place else pgettext("caption", "set"))
            for meld in board.melds[board.viewer or 0]
            for place, tile in enumerate(meld.tiles)
        ]
        offer = board.offer
        newest = offer.tile if offer else board.own_pick
        held = in_order(without(board.hand, [newest]) if newest and not offer else board.hand)
        # The newest tile is looked at first, since every claim takes it.
        tiles = [newest, *held] if newest else held
        own, best = (first_copies(tiles, _tiles_of(move, newest)) for move in (played, advised))
        first, *rest = (Piece(tile, at in own, at in best) for at, tile in enumerate(tiles))
        if not newest:
            return [*pieces, first._replace(apart=True), *rest]
        caption = pgettext("caption", "offer") if offer else pgettext("caption", "new")
        last = first._replace(apart=True, caption=caption)
        return [*pieces, rest[0]._replace(apart=True), *rest[1:], last]

    def paint_piece(self, canvas: Canvas, area: Region, piece: Piece, shaded: bool) -> None:
        plain: Tone = "bone" if shaded and area.size == FLAT else "ivory"
        paper: Tone = "mint" if piece.advised else "blush" if piece.played else plain
        paint_tile(canvas, area, piece.name, paper)


def _tiles_of(move: Move, newest: Tile | None) -> Sequence[Tile]:
    """The tiles that the move uses, which the picture marks."""
    if isinstance(move, Discard):
        return [move.tile]
    if isinstance(move, Hu) and newest:
        return [newest]
    return move.tiles if isinstance(move, SetCall) else ()
