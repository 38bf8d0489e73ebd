"""The standings, the score sheet and the chart, which lie over a table between hands."""

from textual.geometry import Region

from parlour.core.game.protocols import AnyBoard
from parlour.core.play.score_sheet import ScoreSheet
from parlour.core.play.viewpoint import AnyViewpoint
from parlour.tui.paint.blocks import centred
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.pixels import lettering
from parlour.tui.paint.text import Span, clipped, line, shortened
from parlour.tui.table.chart import paint_chart
from parlour.tui.table.confetti import scatter
from parlour.tui.table.frames import paint_panel
from parlour.tui.table.messages import BoardChanged, SheetScrolled
from parlour.tui.table.report import Report
from parlour.tui.table.scores import Scores
from parlour.tui.table.sheet import paint_sheet, sheet_height, sheet_width
from parlour.tui.table.sitting import sitting_in_brief
from parlour.tui.table.verdict import AIRY_FROM, band, is_own_win
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text import scores as words
from parlour.tui.text.table import verdict
from parlour.tui.widgets.painted import Painted
from parlour.tui.widgets.sizes import PHONE_BELOW

FRAMED_FROM = 19  # the rows from which the final scores have the result over them
LARGE_CARD = 9  # the rows of a player's card with the score in large figures


class MatchScores(Painted[AnyViewpoint]):
    """The widget that shows a match's scores in place of the table."""

    def __init__(self, report: Report[AnyBoard]) -> None:
        super().__init__()
        self._report = report
        self._wanted: int | None = None  # the sheet's first hand, or None to show the latest
        self._first = 0  # the first hand that was last painted

    def on_board_changed(self, message: BoardChanged[AnyBoard]) -> None:
        self._wanted = None
        self.show(message.view)

    def on_sheet_scrolled(self, message: SheetScrolled) -> None:
        self._scroll(message.hands)

    def on_mouse_scroll_up(self) -> None:
        self._scroll(-1)

    def on_mouse_scroll_down(self) -> None:
        self._scroll(1)

    def _scroll(self, hands: int) -> None:
        self._wanted = self._first + hands
        self.repaint()

    def paint(self, canvas: Canvas, value: AnyViewpoint) -> None:
        names = value.names
        sheet = ScoreSheet(len(names), value.results)
        points = self._report.table_points(value.board)
        scores = Scores(sheet, self._report, names, value.nearest_seat, points)
        area = canvas.region
        if value.board.over and area.height >= FRAMED_FROM:
            area = self._paint_result(canvas, value)
        self._first = paint_scores(canvas, area, scores, self._wanted)

    def _paint_result(self, canvas: Canvas, view: AnyViewpoint) -> Region:
        """Paint who has won the match, and the sitting. Returns the area between them."""
        happy = is_own_win(view)
        slim = canvas.height < AIRY_FROM
        result = band(verdict(view, self._report.TERMS), canvas.width, slim=slim, happy=happy)
        head = Region(0, 0, canvas.width, result.height)
        centred(result).paint(canvas, head)
        if happy:
            scatter(canvas, head)
        sitting = centred(sitting_in_brief(view, canvas.width - 2, rows=2))
        sitting.paint(canvas, Region(0, canvas.height - sitting.height, *canvas.size))
        return canvas.region.shrink((head.height, 0, sitting.height, 0))


def paint_scores(canvas: Canvas, area: Region, scores: Scores, first: int | None) -> int:
    """Paint the standings, the sheet and the chart. Returns the first hand on the sheet."""
    if area.width < PHONE_BELOW:  # the standings are then the sheet's last rows
        rows = min(sheet_height(scores), area.height - max(len(scores.names) + 2, 7))
        above, below = area.split_horizontal(rows)
        paint_chart(canvas, below, scores)
        return paint_sheet(canvas, above, scores, first)
    above, below = area.split_horizontal(LARGE_CARD if area.height >= 30 else 4)
    _paint_standings(canvas, above, scores)
    return paint_sheet_and_chart(canvas, below, scores, first, places=False)


def paint_sheet_and_chart(
    canvas: Canvas, area: Region, scores: Scores, first: int | None, *, places: bool = True
) -> int:
    """Paint the two side by side. Returns the first hand on the sheet."""
    left, right = area.split_vertical(sheet_width(scores, area.width))
    paint_chart(canvas, right, scores)
    return paint_sheet(canvas, left, scores, first, places=places)


def _paint_standings(canvas: Canvas, area: Region, scores: Scores) -> None:
    """A card for each player, the leader's first."""
    sheet = scores.sheet
    terms = scores.report.TERMS
    totals = [words.score(total, terms) for total in sheet.totals]
    seats = len(totals)
    large = area.height == LARGE_CARD and 5 * max(map(len, totals)) + 2 <= area.width // seats
    for order, seat in enumerate(sheet.standings):
        left, right = (area.x + edge * area.width // seats for edge in (order, order + 1))
        card = Region(left, area.y, right - left, area.height)
        leads = sheet.place(seat) == 1
        place = words.place_name(sheet.place(seat))
        title = f"★ {place}" if leads else place
        inside = paint_panel(canvas, card, title, edge="gold" if leads else "line")
        ink = scores.ink(seat)
        name = [Span(shortened(scores.names[seat], inside.width), ink, bold=True)]
        notes = [terms.hands_won.format(count=sheet.hands_won(seat))]
        if scores.table_points:
            notes.insert(0, words.table_points(scores.table_points[seat]))
        total = line(totals[seat], bold=True)
        if area.height < LARGE_CARD:
            rows = [name, total]
            if cell_count(notes[0]) + 2 <= inside.width:
                spaced = line(f" {notes[0]} ", ink="soft")
                canvas.centre(card.bottom - 1, spaced, card)
        else:
            figures = lettering(totals[seat], ascii_only=canvas.ascii)
            middle = [line(row, ink=ink) for row in figures] if large else [[], total, []]
            rows = [name, [], *middle, *(line(note, ink="soft") for note in notes)]
        canvas.centre_rows(inside.y, (clipped(row, inside.width) for row in rows), inside)
