"""A player's panel: who they are, how many cards they hold, and what they last did."""

from textual.geometry import Region

from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import Card, colour_of, in_order
from parlour.core.play.viewpoint import Viewpoint
from parlour.styles.palette import Tone
from parlour.tui.hiji.art import paint_card
from parlour.tui.language import (
    pgettext,
)
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, line, shortened, width
from parlour.tui.table.presence import Presence
from parlour.tui.text.hiji.cards import card_count
from parlour.tui.text.hiji.inline import SHADES
from parlour.tui.text.hiji.log import narrate
from parlour.tui.text.log import last_told
from parlour.tui.text.seats import BOT

SHORTEST_NAME = 4


class SeatPanel:
    """A head with the name, a foot with the count and, where there is room, the cards between."""

    def __init__(self, view: Viewpoint[Board], seat: int, presence: Presence) -> None:
        self._view = view
        self._board = view.board
        self._seat = seat
        self._presence = presence
        self._active = seat == view.active_seat
        self._cards = view.board.sizes[seat]

    def paint(self, canvas: Canvas, area: Region) -> None:
        canvas.fill(area, "panel")
        if area.height == 1:
            head, foot = area.split_vertical(area.width * 3 // 5)
        else:
            head = Region(area.x, area.y, area.width, 1)
            foot = Region(area.x, area.bottom - 1, area.width, 1)
        left_over = self._paint_head(canvas, head)
        if area.height <= 2:
            self._paint_slim_foot(canvas, foot, left_over)
            return
        middle = area.shrink((1, 1, 1, 1))
        foot = foot.shrink((0, 1, 0, 1))
        x = canvas.put(foot.x, foot.y, card_count(self._cards), bold=True)
        self._paint_last_did(canvas, foot, x)
        if middle.height > 1 and self._cards:
            self._paint_cards(canvas, middle)
        if self._presence.seconds:
            self._presence.paint_bar(canvas, Region(middle.x, middle.bottom - 1, middle.width, 1))
        elif call := self._call:
            last_card = Span(pgettext("seat", "last card"), "red-text")
            canvas.write_to(
                middle.right,
                middle.y + middle.height // 2,
                line(call, Span(" ", "red-text"), last_card),
            )

    @property
    def _call(self) -> Span | None:
        """The mark of a player with one card, who has called or has yet to."""
        if self._cards != 1 or self._board.ended:
            return None
        due = self._board.calling and self._seat == self._board.turn
        call = pgettext("seat", "HIJI?") if due else pgettext("seat", "HIJI!")
        return Span(call, "red-text", bold=True)

    @property
    def _open_cards(self) -> list[Card]:
        board = self._board
        shown = board.options.open_hands or board.peek
        return in_order(board.visible(self._seat) or ()) if shown else []

    def _tag(self, ink: Tone) -> Line:
        """The word after the name: that the player is missing, or is a bot."""
        is_bot = self._view.players[self._seat].is_bot
        return self._presence.badge or ([Span(str(BOT), ink)] if is_bot else [])

    def _paint_head(self, canvas: Canvas, row: Region) -> Line:
        """Paint the name, its tag and the score or clock. Returns the tag, if it had no room."""
        paper: Tone = "gold" if self._active else "alarm" if self._call else "raised"
        ink: Tone = "on-gold" if self._active else "on-card" if self._call else "text"
        canvas.fill(row, paper)
        score = [Span(str(self._board.scores[self._seat]), ink)] if self._board.is_match else []
        end = line(" ", figure) if (figure := self._presence.clock or score) else []
        right = row.right - width(end) - (row.width > 13)
        canvas.write(right, row.y, end)
        tag = self._tag("soft" if paper == "raised" else ink)
        x = canvas.put(row.x, row.y, "•" if self._active else " ", ink)
        has_room = right - x > SHORTEST_NAME + width(tag)
        room = right - x - (width(tag) + 1 if tag and has_room else 0)
        x = canvas.put(x, row.y, shortened(self._view.name(self._seat), room), ink, bold=True)
        if not has_room:
            return self._tag("soft")
        canvas.write(x + 1, row.y, tag)
        return ()

    def _paint_slim_foot(self, canvas: Canvas, row: Region, tag: Line) -> None:
        row = row.shrink((0, row.width > 13, 0, 1))
        x = canvas.write(row.x, row.y, [self._call or Span(str(self._cards), bold=True)])
        if tag:
            x = canvas.write(x + 1, row.y, tag)
        end = self._paint_last_did(canvas, row, x)
        if not tag and not self._call:
            count = min(self._cards, max(end - x - 1, 0))
            canvas.put(x + 1, row.y, "▌" * count, "wild-text")
            for offset, card in enumerate(self._open_cards[:count], 1):
                canvas.put(x + offset, row.y, "▌", SHADES[colour_of(card)].text)

    def _paint_last_did(self, canvas: Canvas, row: Region, after: int) -> int:
        """Write the last move at the row's right end. Returns the column where it begins."""
        told = last_told(self._view, narrate, self._seat)
        note = told.last_did if told else ()
        room = row.right - after - 1
        if told and told.last_pieces and (row.width < 18 or width(note) > room):
            note = told.last_pieces  # a card says enough without its verb
        note = note if width(note) <= room else ()
        canvas.write_to(row.right, row.y, note)
        return row.right - width(note)

    def _paint_cards(self, canvas: Canvas, area: Region) -> None:
        if cards := self._open_cards:
            step = 3 if 3 * len(cards) <= area.width else 2
            for x, card in zip(range(area.x, area.right - 1, step), cards, strict=False):
                paint_card(canvas, Region(x, area.y + (area.height - 2) // 2, 2, 2), card)
            return
        whole = area.height  # the columns of the one card that no other covers
        step = 2 if 2 * (self._cards - 1) + whole <= area.width else 1
        covered = min(self._cards - 1, area.width - whole)
        for y in area.line_range:
            edges = "▄▖" if y == area.y else "▀▘" if y == area.bottom - 1 else "█▌"
            if canvas.ascii or not canvas.shades:
                edges = "█▌" if area.y < y < area.bottom - 1 else "  "
            canvas.put(area.x, y, edges[-step:] * covered + edges[0] * whole, "back")
        if canvas.shades:
            x = area.x + step * covered + whole // 2
            canvas.put(x, area.y + area.height // 2, "•", "gold", "back")
