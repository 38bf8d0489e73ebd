"""A player at the table, with the tiles that lie by them."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Size

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.tiles import Tile, in_order
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.mahjong.art import Tiles
from parlour.tui.mahjong.calls import Call
from parlour.tui.mahjong.sets import DeclaredSet, feeds, written_sets
from parlour.tui.paint.blocks import Block, Row
from parlour.tui.paint.text import Line, Span, line, width
from parlour.tui.table.presence import Presence
from parlour.tui.text.log import last_did
from parlour.tui.text.mahjong.inline import written_tiles
from parlour.tui.text.mahjong.log import narrate
from parlour.tui.text.mahjong.tiles import tile_count


class SeatedPlayer(NamedTuple):
    """The player in one seat, as the viewer sees them."""

    view: Viewpoint[Board]
    seat: int
    presence: Presence = Presence()
    call: Call | None = None  # their latest, while it holds

    @property
    def board(self) -> Board:
        return self.view.board

    @property
    def is_own(self) -> bool:
        """Whether this is the viewer, whose tiles and sets are in the hand and not on the felt."""
        return self.seat == self.view.viewer

    @property
    def name(self) -> str:
        return self.view.name(self.seat)

    @property
    def is_active(self) -> bool:
        """Whether they must move, or have won."""
        return self.seat == self.view.active_seat

    @property
    def wind(self) -> int:
        return self.board.wind_of(self.seat)

    @property
    def tiles_held(self) -> int:
        return self.board.sizes[self.seat]

    @property
    def known_tiles(self) -> list[Tile]:
        """The concealed tiles in order, or none if the viewer may not see them."""
        return in_order(self.board.hands[self.seat] or ())

    @property
    def open_tiles(self) -> list[Tile]:
        """The concealed tiles, if they lie face up on the felt."""
        shown = self.board.options.open_hands or self.board.ended
        return self.known_tiles if shown and not self.is_own else []

    @property
    def sets(self) -> list[DeclaredSet]:
        melds = self.board.melds[self.seat]
        return list(map(DeclaredSet, melds, feeds(self.view, self.seat))) if melds else []

    @property
    def flowers(self) -> Sequence[Tile]:
        return self.board.flowers[self.seat]

    @property
    def score(self) -> str:
        """The score with its sign, or nothing outside a match."""
        board = self.board
        score = board.scores[self.seat]
        return "" if not board.is_match else f"{score:+}" if score else "0"

    @property
    def last_did(self) -> Line:
        """Their last move in a few words, or before the first how many tiles they hold."""
        moved = last_did(self.view, narrate, self.seat)
        return moved or [Span(tile_count(self.tiles_held), "soft")]

    def drawn_hand(self, size: Size, *, brackets: bool = False) -> Block:
        """The known tiles, and then each set."""
        sets = (each.bracketed(size) if brackets else each.tiles(size) for each in self.sets)
        return Row(Tiles(self.known_tiles, size), *sets, gap=1 if brackets else 2)

    def written_hand(self, room: int, *, gap: str = "  ", brackets: bool = False) -> Line:
        """The known tiles, and then the sets, in writing."""
        held = written_tiles(self.known_tiles)
        if not (declared := self.sets):
            return held
        held = line(held, gap) if held else ()
        sets = written_sets(declared, room - width(held) - 2 * brackets)
        return line(held, line("[", sets, "]", ink="soft") if brackets else sets)
