"""What the end of a hand shows in either game: who has won, and the columns of scores."""

from collections.abc import Sequence

from textual.geometry import Region, Size

from parlour.core.play.players import NAME_WIDTH
from parlour.core.play.viewpoint import AnyViewpoint
from parlour.styles.palette import Tone
from parlour.tui.language import pgettext
from parlour.tui.paint.blocks import Block, Box, Picture, Stack, Text, centred
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, aligned, clipped, line, shortened, width
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.scores import Terms, points_for_place

BAND_WIDTH = 60
AIRY_FROM = 25  # the height at which the verdict has a blank row above and below
NAMES = NAME_WIDTH + 2  # columns, with the gap after a name
DIGITS = 5  # the least width of a column of figures


def verdict_block(
    room: Size, headline: str, detail: Line, *, slim: bool = False, happy: bool = True
) -> Block:
    """A band with the result, and a line under it. A slim band has no upper and lower edge."""
    starred = f"★  {headline}  ★"
    words = starred if happy and cell_count(starred) <= room.width else headline
    words = shortened(words, room.width)
    size = Size(max(min(room.width - 8, BAND_WIDTH), cell_count(words)), 1 if slim else 3)
    band = Picture(size, _paint_band, words, happy)
    both = Stack(centred(band), centred(Text(clipped(detail, room.width - 2))))
    margin = int(room.height >= AIRY_FROM)
    return Box(both, top=margin, bottom=margin)


def _paint_band(canvas: Canvas, area: Region, words: str, happy: bool) -> None:
    paper: Tone = "gold" if happy else "raised"
    middle = Region(area.x, area.y + area.height // 2, area.width, 1)
    canvas.fill(middle, paper)
    canvas.centre(middle.y, [Span(words, "on-gold" if happy else "text", bold=True)], middle)
    if area.height > 1:
        upper, lower = "==" if canvas.ascii else "▄▀"
        canvas.put(area.x, area.y, upper * area.width, paper)
        canvas.put(area.x, area.bottom - 1, lower * area.width, paper)


class ScoreColumns:
    """Each seat's name and, once the hand has ended, what it brought and the total in a match.

    `table_points` are what the places at the end of a match are worth, where they count.
    """

    def __init__(
        self, view: AnyViewpoint, terms: Terms, table_points: Sequence[float] | None = None
    ) -> None:
        self._view = view
        board = view.board
        heads: list[str] = []
        self._columns: list[list[Span]] = []
        if board.ended:
            heads.append(str(terms.hand_column) if board.is_match else "")
            self._columns.append([_gain(gain) for gain in board.gains])
        if board.ended and board.is_match:
            heads.append(pgettext("column", "total"))
            self._columns.append([Span(str(score), bold=True) for score in board.scores])
        if table_points:
            heads.append(pgettext("column of table points", "table"))
            self._columns.append([Span(points_for_place(p), "gold", True) for p in table_points])
        self._widths = [
            max(DIGITS, cell_count(head), *(cell_count(cell.text) for cell in column))
            for head, column in zip(heads, self._columns, strict=True)
        ]
        self.heads: Line = ()  # they begin at the column `NAMES`, and have a space at each end
        if any(heads):
            self.heads = line(" ", self._in_columns([Span(head, "soft") for head in heads]))

    def row_of_heads(self) -> Block:
        return Box(Text(self.heads), left=NAMES)

    def row_of(self, seat: int) -> Block:
        """Every seat's row is equally wide, and ends in a gap."""
        view = self._view
        board = view.board
        name = view.name(seat)
        if board.is_match and board.over:
            place = 1 + sum(score > board.scores[seat] for score in board.scores)
            name = pgettext("ranking", "{place}. {name}").format(place=place, name=name)
        figures = self._in_columns([column[seat] for column in self._columns])
        room = NAMES + 1 if width(figures) else NAMES
        ink: Tone = "gold" if seat == view.active_seat else "text"
        return Text(line(Span(aligned(shortened(name, room), room), ink, bold=True), figures))

    def _in_columns(self, cells: Sequence[Span]) -> Line:
        return [
            cell._replace(text=aligned(cell.text, room, "right") + " ")
            for cell, room in zip(cells, self._widths, strict=True)
        ]


def _gain(points: int) -> Span:
    return Span(f"{points:+}" if points else "", "green-text" if points > 0 else "red-text")
