"""A player's name plate: who they are, their wind and score, and what they last did."""

from typing import NamedTuple

from textual.geometry import Offset, Region

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.tiles import WINDS, Tile, in_order
from parlour.core.play.link import Status
from parlour.core.play.viewpoint import Viewpoint
from parlour.styles.palette import Tone
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, clipped, line, shortened, width
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.log import last_did
from parlour.tui.text.mahjong import table as words
from parlour.tui.text.mahjong.log import narrate
from parlour.tui.text.words import counted

PLATE_WIDTH = 16


class Place(NamedTuple):
    view: Viewpoint[Board]
    seat: int
    status: Status = Status()

    @property
    def is_own(self) -> bool:
        """The viewer's tiles and sets are in the hand, and not on the table."""
        return self.seat == self.view.viewer

    @property
    def open_tiles(self) -> list[Tile]:
        """The concealed tiles, where they lie face up."""
        board = self.view.board
        shown = board.options.open_hands or board.ended
        return in_order(board.hands[self.seat] or ()) if shown and not self.is_own else []

    @property
    def score(self) -> str:
        board = self.view.board
        score = board.scores[self.seat]
        return "" if not board.is_match else f"{score:+}" if score else "0"

    @property
    def last_did(self) -> Line:
        held = counted(self.view.board.sizes[self.seat], "tile")
        return last_did(self.view, narrate, self.seat) or [Span(held, "soft")]

    def tag(self, ink: Tone = "soft") -> Line:
        word = words.presence(self.view, self.status, self.seat)
        if word in (words.AWAY, words.GONE):
            return [Span(word, "on-card", True, "alarm")]
        return [Span(word, ink)] if word else []

    def paint_head(self, canvas: Canvas, row: Region, *, with_score: bool) -> Line:
        """Returns what there was no room for."""
        active = self.seat == self.view.active_seat
        ink: Tone = "on-gold" if active else "text"
        soft: Tone = "on-gold" if active else "soft"
        canvas.fill(row, "gold" if active else "raised")
        name = self.view.name(self.seat)
        tag = line(" ", self.tag(soft)) if self.tag() else []
        wind = WINDS[self.view.board.wind_of(self.seat)]
        score = f"{self.score} " if with_score and self.score else ""
        if score or cell_count(f"•{name} {wind}") + width(tag) > row.width:
            wind = wind[0]
        room = row.width - len(f"• {score}{wind}")
        tagged = room - width(tag) >= cell_count(name)
        x = canvas.put(row.x, row.y, "•" if active else " ", ink)
        x = canvas.put(x, row.y, shortened(name, room - width(tag) * tagged), ink, bold=True)
        canvas.write(x, row.y, tag if tagged else ())
        canvas.put(row.right - len(score + wind), row.y, score + wind, soft)
        canvas.landmarks["seat", self.seat] = Offset(row.x + row.width // 2, row.y)
        return () if tagged else self.tag()

    def paint_plate(self, canvas: Canvas, area: Region, *, with_score: bool = False) -> None:
        """The head, and under it the last move."""
        left_over = self.paint_head(canvas, area.split_horizontal(1)[0], with_score=with_score)
        if area.height > 1:
            canvas.fill(Region(area.x, area.y + 1, area.width, 1), "panel")
            note = self.last_did
            if left_over:  # the last span says enough without its verb
                note = line(left_over, " ", note[-1:] if width(note) > area.width - 5 else note)
            indent = width(note) < area.width
            canvas.write(area.x + indent, area.y + 1, clipped(note, area.width))
