"""The body of a review: what the player lost, the scores of a match, and the mistakes."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region, Size

from parlour.core.practice.review import Decision, Review
from parlour.tui.language import _
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import clipped, gauge, line, width
from parlour.tui.paint.wrapping import wrapped
from parlour.tui.screens.mistake_picture import MistakePicture
from parlour.tui.screens.review_ladder import Ladder
from parlour.tui.table.frames import paint_panel, write_on_edge
from parlour.tui.table.match_scores import paint_scores, paint_sheet_and_chart
from parlour.tui.table.scores import Scores
from parlour.tui.table.sheet import sheet_height
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text import review as words
from parlour.tui.text.standing import verdict
from parlour.tui.widgets.painted import Painted
from parlour.tui.widgets.sizes import PHONE_BELOW

LEAST_BELOW = 11  # rows that are kept for the mistakes, so that the page stays put among them
LEAST_ABOVE = 11  # rows that are worth giving to the scores
EIGHT_HANDS = 16  # the rows of a sheet with so many


class MistakeSpot(NamedTuple):
    """A spot on the page, where a click chooses the mistake at this place in the list."""

    place: int


class Judged(NamedTuple):
    """What a review has found, in one hand or in the whole game."""

    ladder: Ladder
    decisions: int
    accuracy: float
    mistakes: Sequence[Decision]


class Findings(NamedTuple):
    """All that the page shows."""

    review: Review
    scores: Scores
    title: str  # of the list of mistakes
    judged: Judged
    cursor: int
    scores_only: bool

    @property
    def mistakes(self) -> Sequence[Decision]:
        return self.judged.mistakes


class ReviewPage(Painted[Findings]):
    """The widget that shows a review's findings, as many as the window has room for."""

    def __init__(self) -> None:
        super().__init__()
        self._first_hand = 0
        self._first_mistake = 0

    def scroll_sheet(self, hands: int) -> None:
        self._first_hand += hands
        self.repaint()

    def paint(self, canvas: Canvas, value: Findings) -> None:
        scores = value.scores
        if value.scores_only:
            self._first_hand = paint_scores(canvas, canvas.region, scores, self._first_hand)
            return
        needed = LEAST_BELOW
        if value.mistakes:
            needed = max(self._picture(canvas, value, value.cursor).height + 2, needed)
        ladder = value.judged.ladder
        top = ladder.paint(canvas, ladder.block(Size(canvas.width, canvas.height - needed)))
        left = canvas.height - top
        spare = left - needed
        if scores.sheet.hands and canvas.width >= PHONE_BELOW and spare >= LEAST_ABOVE:
            rows = min(max(sheet_height(scores), left * 2 // 5), spare, max(left // 2, EIGHT_HANDS))
            above = Region(0, top, canvas.width, rows)
            self._first_hand = paint_sheet_and_chart(canvas, above, scores, self._first_hand)
            top += rows
        self._paint_mistakes(canvas, Region(0, top, canvas.width, canvas.height - top), value)

    def _picture(self, canvas: Canvas, value: Findings, place: int) -> MistakePicture:
        mistake = value.mistakes[place]
        board = value.review.positions[mistake.step]
        name = value.scores.names[value.review.seat]
        roomy = canvas.width >= 170 and canvas.height >= 40
        return MistakePicture(
            mistake, board, value.scores.report, name, canvas.width - 4, roomy=roomy
        )

    def _paint_mistakes(self, canvas: Canvas, area: Region, value: Findings) -> None:
        review = value.review
        inside = paint_panel(canvas, area, value.title, str(value.scores.report.TERMS.loss))
        middle = inside.y + (inside.height - 1) // 2
        judged = value.judged
        if not judged.ladder.ready:
            _paint_progress(canvas, inside, middle, review.done)
            return
        if value.mistakes:
            self._paint_list(canvas, inside, value)
        else:
            rows = wrapped(line(verdict(judged.ladder.standing)), inside.width - 2)
            canvas.centre_rows(max(middle - len(rows) // 2, inside.y), rows)
        # A very large hand may have run over the frame.
        canvas.put(area.x, inside.bottom, f"╰{'─' * inside.width}╯", "line", "panel")
        accuracy = words.accuracy(judged.accuracy, judged.decisions)
        write_on_edge(canvas, area.x + 1, inside.bottom, clipped(line(accuracy), inside.width - 2))
        if len(value.mistakes) > 1:
            count = line(f"{value.cursor + 1}/{len(value.mistakes)}", ink="soft")
            x = area.right - width(count) - 3
            if x > cell_count(accuracy) + 2:
                write_on_edge(canvas, x, inside.bottom, count, "down")

    def _paint_list(self, canvas: Canvas, area: Region, value: Findings) -> None:
        """As many pictures as fit, with the cursor's among them, and then a row for each."""
        earliest = value.cursor
        used = self._picture(canvas, value, earliest).height
        while earliest > self._first_mistake:
            used += self._picture(canvas, value, earliest - 1).height + 1
            if used > area.height:
                break
            earliest -= 1
        self._first_mistake = earliest
        y = area.y
        whole = True
        for place in range(earliest, len(value.mistakes)):
            if y >= area.bottom:
                break
            picture = self._picture(canvas, value, place)
            gap = int(whole and place > earliest)
            whole = whole and (place == earliest or y + gap + picture.height <= area.bottom)
            band = Region(area.x, y + gap * whole, area.width, picture.height if whole else 1)
            if place == value.cursor:
                canvas.fill(band, "tray")
                canvas.put(band.x, band.y, "▶", "accent")
            canvas.spot(band, MistakeSpot(place))
            paint = picture.paint if whole else picture.paint_in_a_row
            paint(canvas, band.shrink((0, 1, 0, 1)))
            y = band.bottom


def _paint_progress(canvas: Canvas, area: Region, y: int, done: float) -> None:
    sentence = _("The coach is looking at the game: {done:.0%}").format(done=done)
    rows = wrapped(line(sentence), area.width)
    canvas.centre_rows(y - len(rows) + 1, rows)
    length = min(40, area.width - 2)
    canvas.centre(y + 1, gauge(round(done * length), length), area)
