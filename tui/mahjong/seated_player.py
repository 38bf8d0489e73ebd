"""The player in a seat, and their name plate: their wind and score, and what they last did."""

from typing import NamedTuple

from textual.geometry import Offset, Region

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.tiles import WINDS, Tile, in_order
from parlour.core.play.viewpoint import Viewpoint
from parlour.styles.palette import Tone
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, clipped, line, shortened, width
from parlour.tui.table.presence import Presence
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.log import last_did
from parlour.tui.text.mahjong.log import narrate
from parlour.tui.text.mahjong.tiles import tile_count
from parlour.tui.text.seats import who_sits

PLATE_WIDTH = 16
SHORTEST_NAME = 3


class SeatedPlayer(NamedTuple):
    view: Viewpoint[Board]
    seat: int
    presence: Presence = Presence()

    @property
    def board(self) -> Board:
        return self.view.board

    @property
    def is_own(self) -> bool:
        """The viewer's tiles and sets are in the hand, and not on the table."""
        return self.seat == self.view.viewer

    @property
    def open_tiles(self) -> list[Tile]:
        """The concealed tiles, where they lie face up."""
        board = self.board
        shown = board.options.open_hands or board.ended
        return in_order(board.hands[self.seat] or ()) if shown and not self.is_own else []

    @property
    def score(self) -> str:
        board = self.board
        score = board.scores[self.seat]
        return "" if not board.is_match else f"{score:+}" if score else "0"

    @property
    def last_did(self) -> Line:
        held = tile_count(self.board.sizes[self.seat])
        return last_did(self.view, narrate, self.seat) or [Span(held, "soft")]

    def tag(self, ink: Tone = "soft") -> Line:
        """The word beside the name: `bot`, `you`, or why the player is missing."""
        word = who_sits(self.view, self.seat)
        return self.presence.badge or ([Span(word, ink)] if word else [])

    def paint_head(self, canvas: Canvas, area: Region, *, with_score: bool) -> Line:
        """Paint the plate's first row. Returns the tag, if that is left for the second."""
        active = self.seat == self.view.active_seat
        ink: Tone = "on-gold" if active else "text"
        soft: Tone = "on-gold" if active else "soft"
        row = Region(area.x, area.y, area.width, 1)
        canvas.fill(row, "gold" if active else "raised")
        name = self.view.name(self.seat)
        tag = line(" ", self.tag(soft)) if self.tag() else []
        spare = row.width - cell_count(f"•{name} ") - width(tag)
        end = self.presence.clock or line(self._score_and_wind(spare, with_score), ink=soft)
        tagged = width(end) <= spare
        if self.presence.absence and not tagged and area.height == 1:
            # With no second row for it, the name gives way, and then the wind or the clock.
            tagged = True
            end = end if spare + cell_count(name) - width(end) >= SHORTEST_NAME else ()
        gap = bool(end) and not self.presence.seconds  # the clock brings its own
        room = row.width - 1 - width(tag) * tagged - width(end) - gap
        x = canvas.put(row.x, row.y, "•" if active else " ", ink)
        x = canvas.put(x, row.y, shortened(name, room), ink, bold=True)
        canvas.write(x, row.y, tag if tagged else ())
        canvas.write_to(row.right, row.y, end)
        canvas.landmarks["seat", self.seat] = Offset(row.x + row.width // 2, row.y)
        return () if tagged else self.tag()

    def _score_and_wind(self, room: int, with_score: bool) -> str:
        wind = WINDS[self.board.wind_of(self.seat)]
        if with_score and self.score:
            return f"{self.score} {wind[0]}"
        return wind if len(wind) <= room else wind[0]

    def paint_plate(self, canvas: Canvas, area: Region, *, with_score: bool = False) -> None:
        """The head, and under it the last move, or the time that is left for the next."""
        left_over = self.paint_head(canvas, area, with_score=with_score)
        if area.height == 1:
            return
        foot = Region(area.x, area.y + 1, area.width, 1)
        canvas.fill(foot, "panel")
        if self.presence.seconds:
            x = canvas.write(foot.x + 1, foot.y, left_over) + bool(left_over)
            self.presence.paint_bar(canvas, Region(x, foot.y, foot.right - x - 1, 1))
            return
        note = self.last_did
        if left_over:  # the last span says enough without its verb
            note = line(left_over, " ", note[-1:] if width(note) > area.width - 5 else note)
        canvas.write(foot.x + (width(note) < foot.width), foot.y, clipped(note, foot.width))
