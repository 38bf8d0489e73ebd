"""Every hand, face up: in the result or the debrief at the end, or for a look during play."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from parlour.core.mahjong.board import Board
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.mahjong.fanfare import CONFETTI
from parlour.tui.mahjong.overview import paint_overview
from parlour.tui.mahjong.result import end_of_hand
from parlour.tui.paint.canvas import Canvas
from parlour.tui.table.end_cover import EndCover
from parlour.tui.table.messages import TableMessage

if TYPE_CHECKING:
    from parlour.tui.mahjong.debrief.layout import Reading


@dataclass(eq=False, repr=False)
class DebriefChanged(TableMessage):
    """There is a debrief of the hand in view, or more of it, or none any longer."""

    reading: "Reading | None"


@dataclass(eq=False, repr=False)
class PageTurned(TableMessage):
    """The person has turned the debrief's pages."""

    pages: int
    around: bool = False  # the first page follows the last


class AllHands(EndCover[Board]):
    """The cover over the table that shows the hands."""

    CONFETTI = CONFETTI
    with_own_hand = True  # False while the viewer's hand stays in view beneath

    def __init__(self) -> None:
        super().__init__()
        self._reading: Reading | None = None
        self._page = 0
        self._page_count = 1  # as it was last painted

    def on_debrief_changed(self, message: DebriefChanged) -> None:
        self._reading = message.reading
        if message.reading:
            self.repaint()
        else:
            self._page = 0

    def on_page_turned(self, message: PageTurned) -> None:
        last = self._page_count - 1
        page = min(self._page, last) + message.pages
        page = page % self._page_count if message.around else min(max(page, 0), last)
        if page != self._page:
            self._page = page
            self.repaint()

    def on_mouse_scroll_up(self) -> None:
        self.on_page_turned(PageTurned(-1))

    def on_mouse_scroll_down(self) -> None:
        self.on_page_turned(PageTurned(1))

    def paint(self, canvas: Canvas, value: Viewpoint[Board]) -> None:
        self._page_count = 1
        if not value.board.ended:
            paint_overview(canvas, value, with_own_hand=self.with_own_hand)
        elif self._reading is None:
            self.paint_end(canvas, value, end_of_hand(value, canvas.size))
        else:
            self._paint_debrief(canvas, value, self._reading)

    def _paint_debrief(self, canvas: Canvas, view: Viewpoint[Board], reading: "Reading") -> None:
        from parlour.tui.mahjong.debrief.layout import pages  # Late, to spare the first frame.

        every = pages(view, reading, canvas.size)
        self._page_count = len(every)
        if page := min(self._page, len(every) - 1):
            every[page].paint(canvas, canvas.region)
        else:
            self.paint_end(canvas, view, every[0])
