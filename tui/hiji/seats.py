"""A player's seat: their face, and a plate with their name, their cards and their last move."""

from collections.abc import Sequence

from textual.geometry import Region

from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import Card, colour_of, in_order
from parlour.core.hiji.moments import Moment
from parlour.core.play.viewpoint import Viewpoint
from parlour.styles.palette import Tone
from parlour.tui.hiji.mood import mood
from parlour.tui.hiji.stamps import TONES, Tones
from parlour.tui.language import pgettext
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.pixels import lettering
from parlour.tui.paint.text import Line, Span, clipped, fullest, line, shortened, width
from parlour.tui.table.portrait import (
    LARGE_PORTRAIT,
    PORTRAIT,
    SMALL_PORTRAIT,
    large_portrait,
    portrait,
    small_portrait,
)
from parlour.tui.table.presence import Presence
from parlour.tui.table.rivalry import rivalry_line
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.hiji.cards import card_count
from parlour.tui.text.hiji.inline import SHADES, by_colour
from parlour.tui.text.hiji.log import narrate
from parlour.tui.text.hiji.stamps import stamp_words
from parlour.tui.text.log import last_told
from parlour.tui.text.seats import BOT

SHORTEST_NAME = 4
FACE_FROM = 21  # the columns of a seat that has room for a whole face


class SeatPanel:
    """One seat. Its plate has from one row to seven, and says more as it has more.

    `unstamped` are its moments that the plate is to put into words, the weightiest first.
    """

    def __init__(
        self, view: Viewpoint[Board], seat: int, presence: Presence, unstamped: Sequence[Moment]
    ) -> None:
        self._view = view
        self._board = view.board
        self._seat = seat
        self._presence = presence
        # A last card gives way to any other moment, since the count tells of it too.
        self._moment = min(unstamped, key=lambda moment: moment.kind == "last card", default=None)
        self._active = seat == view.active_seat
        self._is_bot = view.players[seat].is_bot
        self._cards = view.board.sizes[seat]

    def paint(self, canvas: Canvas, area: Region) -> None:
        has_face = area.width >= FACE_FROM and area.height >= PORTRAIT.height
        plate = self._paint_face(canvas, area) if has_face else area
        if area.height == 2 and area.width >= FACE_FROM and self._is_bot:
            self._paint_small_face(canvas, area.x, area.y)
            plate = area.shrink((0, 0, 0, SMALL_PORTRAIT.width + 1))
        record = self._record(plate.width - 1)
        if plate.height > 3 and not (record or self._presence.seconds):
            plate = plate.shrink((0, 0, 1, 0))
        canvas.fill(plate, "panel")
        if plate.height == 1:
            head, foot = plate.split_vertical(plate.width * 2 // 5 - 1)
            self._paint_foot(canvas, foot, self._paint_head(canvas, head))
            return
        head, count, *rest = (Region(plate.x, y, plate.width, 1) for y in plate.line_range)
        tag = self._paint_head(canvas, head)
        if not rest:
            self._paint_foot(canvas, count, tag)
            return
        if is_large := len(rest) > 3:
            self._paint_cards(canvas, Region(plate.x + 1, count.y, plate.width - 2, 3))
            count, *rest = rest[2:]
        if not (has_face or tag) and self._is_bot:
            count = count.shrink((0, SMALL_PORTRAIT.width, 0, 0))
            self._paint_small_face(canvas, count.right, count.y)
        count = _padded(count)
        canvas.write(*count.offset, self._count(count.width, tag, pips=not is_large))
        self._paint_note(canvas, rest[0])
        if rest[1:] and self._presence.seconds:
            self._presence.paint_bar(canvas, _padded(rest[1]))
        elif rest[1:]:
            canvas.put(plate.x + 1, rest[1].y, record, "soft")

    def _record(self, room: int) -> str:
        """How the reader has fared against this bot, if that is known and fits."""
        rivalry = self._view.rivalries.get(self._view.players[self._seat].name)
        ways = rivalry_line(rivalry), rivalry_line(rivalry, short=True)
        return next((way for way in ways if self._is_bot and cell_count(way) <= room), "")

    # The face

    def _paint_face(self, canvas: Canvas, area: Region) -> Region:
        """Paint the face at the left of the seat. Returns what is left for the plate."""
        view, seat = self._view, self._seat
        is_large = area.height >= LARGE_PORTRAIT.height
        draw, size = (large_portrait, LARGE_PORTRAIT) if is_large else (portrait, PORTRAIT)
        draw(view.players[seat], mood(view, seat), view.name(seat)).paint_at(canvas, *area.offset)
        return area.shrink((0, 0, 0, size.width + 1))

    def _paint_small_face(self, canvas: Canvas, x: int, y: int) -> None:
        face = small_portrait(self._view.players[self._seat], mood(self._view, self._seat))
        face.paint_at(canvas, x, y)

    # The name

    def _tag(self, ink: Tone) -> Line:
        """The word after the name: that the player is missing, or is a bot."""
        return self._presence.badge or ([Span(str(BOT), ink)] if self._is_bot else [])

    def _paint_head(self, canvas: Canvas, row: Region) -> Line:
        """Paint the name, its tag and the score or clock. Returns a badge that had no room."""
        ink, paper = Tones("on-accent", "accent") if self._active else Tones("text", "plate")
        canvas.fill(row, paper)
        score = [Span(str(self._board.scores[self._seat]), ink)] if self._board.is_match else []
        end = line(" ", figure) if (figure := self._presence.clock or score) else []
        right = row.right - width(end) - (row.width > 13)
        canvas.write(right, row.y, end)
        tag = self._tag(ink)
        x = canvas.put(row.x, row.y, "▶" if self._active else " ", ink)
        has_room = right - x > SHORTEST_NAME + width(tag)
        room = right - x - (width(tag) + 1 if tag and has_room else 0)
        x = canvas.put(x, row.y, shortened(self._view.name(self._seat), room), ink, bold=True)
        if not has_room:
            return self._presence.badge
        canvas.write(x + 1, row.y, tag)
        return ()

    # The cards

    @property
    def _open_cards(self) -> list[Card]:
        board = self._board
        shown = board.options.open_hands or board.peek
        return in_order(board.visible(self._seat) or ()) if shown else []

    def _count(self, room: int, badge: Line, *, pips: bool) -> Line:
        """How many cards the seat holds. There is a mark for every one of them, or for none."""
        figure = Span(str(self._cards), bold=True)
        ways: list[Line] = []
        if badge:
            return clipped(line(figure, " ", badge), room)
        if self._cards == 1 and not self._board.ended:
            due = self._board.calling and self._seat == self._board.turn
            call = pgettext("seat", "HIJI?") if due else pgettext("seat", "HIJI!")
            ways.append(line(figure, " ", Span(call, "red-text", bold=True)))
        elif cards := self._open_cards:
            marks = [Span("▌", SHADES[colour_of(card)].text) for card in cards]
            ways += line(figure, " ", by_colour(cards)), line(figure, " ", marks)
        elif pips:
            ways.append(line(figure, " ", Span("▌" * self._cards, "wild-text")))
        ways.append([Span(card_count(self._cards), bold=True)])
        return next((way for way in ways if width(way) <= room), [figure])

    def _paint_cards(self, canvas: Canvas, area: Region) -> None:
        """Paint the count in large figures, beside the backs of the cards."""
        figures = lettering(str(self._cards), ascii_only=canvas.ascii)
        canvas.stamp(area.right - len(figures[0]), area.y, figures, "text")
        area = area.shrink((0, len(figures[0]) + 1, 0, 0))
        whole = area.height  # the columns of the one card that no other covers
        covered = self._cards - 1
        if covered + whole > area.width:
            firsts = range(0, self._cards, area.width)
            for y, first in enumerate(firsts if len(firsts) <= area.height else (), area.y):
                canvas.put(area.x, y, "▌" * min(self._cards - first, area.width), "wild-text")
        elif self._cards:
            step = 2 if 2 * covered + whole <= area.width else 1
            for y, edges in zip(area.line_range, ("▄▖", "█▌", "▀▘"), strict=True):
                if canvas.ascii or not canvas.shades:
                    edges = edges if edges == "█▌" else "  "
                canvas.put(area.x, y, edges[-step:] * covered + edges[0] * whole, "back")

    # What has happened

    def _paint_foot(self, canvas: Canvas, row: Region, badge: Line) -> None:
        """Paint the count and the note on one row."""
        words = cell_count(stamp_words(self._moment)) if self._moment else 0
        room = 8 if row.width > max(20, words + 10) else 0
        count = self._count(row.width - 1 if badge else room, badge, pips=False)
        x = canvas.write(row.x + 1, row.y, count) + (row.width > 12)
        if row.right - x > 3:
            self._paint_note(canvas, Region(x, row.y, row.right - x, 1))

    def _paint_note(self, canvas: Canvas, row: Region) -> None:
        """Paint what has befallen the seat or, failing that, what it does or last did."""
        room = row.width - 1
        if self._moment:
            ink, paper = TONES[self._moment.kind]
            canvas.fill(row, paper)
            note: Line = [Span(stamp_words(self._moment), ink, bold=True)]
        else:
            note = fullest(self._notes(), room)
        is_tight = width(note) > room
        canvas.write(row.x + (not is_tight), row.y, clipped(note, row.width))

    def _notes(self) -> list[Line]:
        """The ways to say what the seat does or last did, the longest first."""
        told = last_told(self._view, narrate, self._seat)
        is_thinking = self._active and not (self._board.ended or self._board.calling)
        if is_thinking and self._seat not in self._view.own_seats:
            return [line(pgettext("seat", "thinking…"), ink="soft")]
        return [told.last_did, told.last_pieces or told.last_did] if told else [()]


def _padded(row: Region) -> Region:
    return row.shrink((0, row.width > 15, 0, 1))
