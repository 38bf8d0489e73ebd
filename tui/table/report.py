"""What each game adds to a score sheet and to a review."""

from collections.abc import Sequence
from typing import ClassVar, Generic, NamedTuple

from textual.geometry import Region, Size

from parlour.core.game.hand_result import HandResult
from parlour.core.game.protocols import BoardT, Move
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line
from parlour.tui.text.scores import Terms


class Piece(NamedTuple):
    """A card or a tile in the picture of a decision."""

    name: str
    played: bool = False  # it is part of the move that was made
    advised: bool = False  # and of the coach's
    apart: bool = False  # it begins a new group
    caption: str = ""


class Spacing(NamedTuple):
    """A size at which pieces can be painted in a row, and the cells between them."""

    size: Size
    gap: int


class Report(Generic[BoardT]):
    """How one game's hands appear on a score sheet, and its decisions in a review."""

    TERMS: ClassVar[Terms]
    SPACINGS: ClassVar[Sequence[Spacing]]  # the largest first

    def label(self, hand: HandResult) -> str:
        """The hand's name in two or three cells."""
        raise NotImplementedError

    def title(self, hand: HandResult) -> str:
        """The hand's name in full."""
        raise NotImplementedError

    def won_with(self, hand: HandResult) -> Line:
        """The card or the fan that won the hand."""
        raise NotImplementedError

    def unit_name(self, hand: HandResult) -> str:
        """What the worth of a win is counted in, such as fan, if it is anything but points."""
        return ""

    def table_points(self, board: BoardT) -> Sequence[float] | None:
        """What each seat's place is worth, if the rules give points for places."""
        return None

    def pieces(self, board: BoardT, played: Move, advised: Move) -> Sequence[Piece]:
        """What the viewer held and was answering."""
        raise NotImplementedError

    def paint_piece(self, canvas: Canvas, area: Region, piece: Piece, shaded: bool) -> None:
        """Paint a card or a tile. Of pieces that touch, every other one is `shaded`."""
        raise NotImplementedError
