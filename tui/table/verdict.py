"""What the end of a hand shows in either game: who has won, and the columns of scores."""

from collections.abc import Sequence

from textual.geometry import Region, Size

from parlour.core.play.viewpoint import AnyViewpoint
from parlour.styles.palette import Tone
from parlour.tui.language import pgettext
from parlour.tui.paint.blocks import Block, Box, Clipped, Picture, Row, Stack, Text, centred
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, aligned, clipped, line, shortened, width
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.scores import Terms, points_for_place

BAND_WIDTH = 60
AIRY_FROM = 25  # the height at which the verdict has a blank row above and below
DIGITS = 5  # the least width of a column of figures


def is_own_win(view: AnyViewpoint) -> bool:
    """Whether the hand or the match has been won by somebody who is reading."""
    winner = view.active_seat
    return view.board.ended and winner is not None and winner in (view.you, *view.own_seats)


def verdict_block(
    room: Size, headline: str, detail: Line, *, slim: bool = False, happy: bool = True
) -> Block:
    """A band with the result, and a line under it."""
    result = band(headline, room.width, min(room.width - 8, BAND_WIDTH), slim=slim, happy=happy)
    both = Stack(centred(result), centred(Text(clipped(detail, room.width - 2))))
    margin = int(room.height >= AIRY_FROM)
    return Box(both, top=margin, bottom=margin)


def band(headline: str, room: int, least: int = 0, *, slim: bool, happy: bool) -> Block:
    """A headline on gold between stars, or else on grey. A slim band has no edges."""
    starred = f"★  {headline}  ★"
    words = shortened(starred if happy and cell_count(starred) <= room else headline, room)
    size = Size(min(max(least, cell_count(words) + 4), room), 1 if slim else 3)
    return Picture(size, _paint_band, words, happy)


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

    The names give way to fit in `room`. Unless it is `scored`, a single game has only names.
    `table_points` are what the places at the end of a match are worth, where they count.
    With `sitting`, each seat's wins and points at this table are a column too.
    """

    def __init__(
        self,
        view: AnyViewpoint,
        terms: Terms,
        room: int,
        table_points: Sequence[float] | None = None,
        *,
        scored: bool = True,
        sitting: bool = False,
    ) -> None:
        self._view = view
        board = view.board
        heads: list[str] = []
        self._columns: list[list[Span]] = []
        if board.ended and scored:
            heads.append(str(terms.hand_column) if board.is_match else "")
            self._columns.append([_gain(gain) for gain in board.gains])
        if board.ended and board.is_match:
            heads.append(pgettext("column", "total"))
            self._columns.append([Span(str(score), bold=True) for score in board.scores])
        if table_points:
            heads.append(pgettext("column of table points", "table"))
            self._columns.append([Span(points_for_place(p), "gold", True) for p in table_points])
        if sitting and view.sitting:
            heads.append(pgettext("column", "sitting"))
            tally = view.sitting.scores
            digits = max(len(str(each.points)) for each in tally)
            self._columns.append([Span(f"★{s.wins} {s.points:>{digits}}", "soft") for s in tally])
        self._widths = [
            max(DIGITS, cell_count(head), *(cell_count(cell.text) for cell in column))
            for head, column in zip(heads, self._columns, strict=True)
        ]
        self.heads = self._in_columns([Span(head, "soft") for head in heads])
        self.has_heads = any(heads)
        self._names = [self._name(seat) for seat in range(len(view.players))]
        longest = max(map(cell_count, self._names))
        self._name_room = max(min(longest, room - width(self.heads) - 1), 1)
        self.width = self._name_room + 1 + width(self.heads)

    def row_of_heads(self) -> Block:
        return Box(Text(self.heads), left=self._name_room + 1)

    def row_of(self, seat: int) -> Block:
        """Every seat's row is equally wide, and ends in a gap."""
        return Text(line(self._named(seat), self._figures(seat)))

    def noted_row_of(self, seat: int, note: Line) -> Block:
        """The same across its whole area, with a note between the name and the figures."""
        return Row(Text([self._named(seat)]), Clipped(note), Text(self._figures(seat)))

    def _named(self, seat: int) -> Span:
        name = aligned(shortened(self._names[seat], self._name_room), self._name_room + 1)
        return Span(name, "gold" if seat == self._view.active_seat else "text", bold=True)

    def _figures(self, seat: int) -> Line:
        return self._in_columns([column[seat] for column in self._columns])

    def _name(self, seat: int) -> str:
        """The seat's name, after its place if a match is over."""
        board = self._view.board
        name = self._view.name(seat)
        if not (board.is_match and board.over):
            return name
        place = 1 + sum(score > board.scores[seat] for score in board.scores)
        return pgettext("ranking", "{place}. {name}").format(place=place, name=name)

    def _in_columns(self, cells: Sequence[Span]) -> Line:
        return [
            cell._replace(text=aligned(cell.text, room, "right") + " ")
            for cell, room in zip(cells, self._widths, strict=True)
        ]


def _gain(points: int) -> Span:
    return Span(f"{points:+}" if points else "", "green-text" if points > 0 else "red-text")
