"""A drill's question with the tiles to choose from or the table, or its answer."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region, Size

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.tiles import Tile
from parlour.styles.palette import Tone
from parlour.tui.language import Lazy, _, lazy, pgettext
from parlour.tui.mahjong.art import BRIEF, BROAD, MIDDLE, SMALL, TIGHT, Tiles
from parlour.tui.mahjong.drills.picture import TileRow, paint_picture
from parlour.tui.mahjong.drills.table import fit_table, paint_table
from parlour.tui.paint.blocks import Box, Clickable
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, clipped, emphatic, line, width
from parlour.tui.paint.wrapping import wrapped
from parlour.tui.table.hand import paint_cursor
from parlour.tui.table.verdict import verdict_block
from parlour.tui.widgets.painted import Painted

_VERDICT_ROWS = 5
_LONGEST_LINE = 96
_SUIT_SIGNS = lazy("萬 characters   ● circles   ▮ bamboos")


class ChoiceSpot(NamedTuple):
    """A spot among the tiles to choose from."""

    place: int


class Puzzle(NamedTuple):
    """A question as the panel shows it."""

    question: str
    hints: Sequence[str]  # each begins a row
    tiles: Sequence[Tile] = ()  # to choose from
    cursor: int = 0
    chosen: frozenset[Tile] = frozenset()
    board: Board | None = None


class Answer(NamedTuple):
    """Whether a question was answered rightly, and why."""

    right: bool
    detail: str  # the right answer
    lines: Sequence[Line]  # the reasons
    note: Lazy = _SUIT_SIGNS  # this and the rest are shown if there is room
    picture: Sequence[TileRow] = ()
    board: Board | None = None


class DrillPanel(Painted[Puzzle | Answer]):
    """All of a drill's screen between the top line and the hand."""

    def __init__(self) -> None:
        super().__init__()
        self.page = 0  # an answer that does not fit is shown a page at a time
        self.pages = 1

    @property
    def across(self) -> int:
        """How many of the tiles to choose from make a row: one suit, or two."""
        return 9 if self.app.on_a_phone else 18

    def paint(self, canvas: Canvas, value: Puzzle | Answer) -> None:
        self.pages = 1
        if isinstance(value, Answer):
            self._paint_answer(canvas, value)
        elif value.board:
            head = _head(canvas, value)
            layout = fit_table(value.board, Size(canvas.width, canvas.height - len(head)))
            y = _paint_head(canvas, head, layout.height)
            paint_table(canvas, y, value.board, layout)
        else:
            self._paint_choice(canvas, value)

    def _paint_answer(self, canvas: Canvas, value: Answer) -> None:
        room = min(canvas.width - 2, _LONGEST_LINE)
        detail = wrapped(line(value.detail), room)
        entries = [wrapped(text, room, indent=2) for text in value.lines]
        rows = [row for entry in entries for row in entry]
        crowded = _VERDICT_ROWS + len(detail) + len(rows) > canvas.height
        headline = pgettext("drill", "Right!") if value.right else pgettext("drill", "Not quite")
        verdict = verdict_block(canvas.size, headline, (), slim=crowded, happy=value.right)
        verdict.paint(canvas, canvas.region)
        y = verdict.height - 1  # its last row, which is empty
        canvas.centre_rows(y, detail)
        y += len(detail)
        if y + len(rows) < canvas.height:
            y += 1
        left = max((canvas.width - max(map(width, rows))) // 2, 1)
        if y + len(rows) + len(entries) < canvas.height:
            rows = [row for entry in entries for row in (*entry, [])]
        note = line(str(value.note), ink="soft")
        if y + len(rows) > canvas.height:
            each = max(canvas.height - y - 1, 1)
            self.pages = math.ceil(len(rows) / each)
            rows = rows[self.page % self.pages * each :][:each]
            more = _("Page {page} of {pages}: Space or click")
            more = more.format(page=self.page % self.pages + 1, pages=self.pages)
            canvas.centre(canvas.height - 1, clipped(emphatic(more), canvas.width))
            canvas.spot(canvas.region, "space")
        elif y + len(rows) < canvas.height and width(note) <= room:
            canvas.centre(canvas.height - 1, note)
        canvas.write_rows(left, y, rows)
        y += len(rows)
        _illustrate(canvas, Region(0, y, canvas.width, canvas.height - y - 2), value)

    def _paint_choice(self, canvas: Canvas, value: Puzzle) -> None:
        head = _head(canvas, value)
        rows = math.ceil(len(value.tiles) / self.across)
        across = min(len(value.tiles), self.across)

        def fits(size: Size) -> bool:
            height = len(head) + rows * (size.height + 2)
            return across * (size.width + 1) <= canvas.width and height <= canvas.height

        size = next(filter(fits, (BROAD, MIDDLE, SMALL, TIGHT)), BRIEF)
        # The smallest share the rows between them, where the cursor and the stars go.
        pitch = size.height + (1 if size == BRIEF else 2)
        y = _paint_head(canvas, head, rows * pitch + (size == BRIEF)) + 1
        step = size.width + 1
        left = (canvas.width - across * step + 2) // 2
        areas = [
            Region(left + place % across * step, y + place // across * pitch, *size)
            for place in range(len(value.tiles))
        ]
        if areas:
            paint_cursor(canvas, areas[value.cursor])
        for place, (tile, area) in enumerate(zip(value.tiles, areas, strict=True)):
            face = Tiles([tile], size, paper="lit" if tile in value.chosen else "bone")
            choice = Clickable(Box(face, right=1, bottom=1), ChoiceSpot(place))
            choice.paint_at(canvas, *area.offset)
            if tile in value.chosen:
                stars = Region(area.x + size.width // 2 - 1, area.bottom, 2, 1)
                canvas.erase(stars)  # they take the place of the cursor's arrow
                canvas.put(*stars.offset, "★★", "gold")


def _illustrate(canvas: Canvas, area: Region, answer: Answer) -> None:
    """Paint the answer's picture or its table, if it fits the area."""
    if answer.picture:
        paint_picture(canvas, area, answer.picture)
    elif answer.board and (layout := fit_table(answer.board, area.size)).height <= area.height:
        paint_table(canvas, area.y + (area.height - layout.height) // 2, answer.board, layout)


def _head(canvas: Canvas, value: Puzzle) -> list[Line]:
    """The rows of the question and its hints."""
    room = canvas.width - 2
    hints = [row for hint in value.hints for row in wrapped(line(hint, ink="soft"), room)]
    return [*wrapped(emphatic(value.question), room), *hints]


def _paint_head(canvas: Canvas, head: Sequence[Line], below: int) -> int:
    """Centre the head together with so many rows below it. Returns the first of those rows."""
    spare = max(canvas.height - len(head) - below, 0)
    top = max(spare - 1, 0) // 2  # the first spare row keeps the hand clear
    canvas.centre_rows(top, head)
    return top + len(head) + (spare > 1)


def explained(name: str, why: str, *, chosen: bool, best: bool) -> Line:
    """One of an answer's lines: a choice, and what speaks for or against it."""
    ink: Tone = "gold" if best else "text"
    label = pgettext("before its reason", "{choice}:").format(choice=name)
    return line("▶ " if chosen else "  ", Span(f"{label} ", ink, bold=True), why, ink=ink)
