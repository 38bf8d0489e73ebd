"""The cover that shows the end of a hand, with confetti if the reader has won."""

from functools import partial
from typing import ClassVar

from textual.geometry import Region

from parlour.core.game.protocols import BoardT
from parlour.core.play.clock import Delay
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.paint.blocks import Block
from parlour.tui.paint.canvas import Canvas
from parlour.tui.table.confetti import Pieces, scatter
from parlour.tui.table.messages import BoardChanged, CoversChanged
from parlour.tui.table.verdict import is_own_win
from parlour.tui.widgets.painted import Painted

SHOWER_FRAMES = 12
FRAME_SECONDS = 0.08


class EndCover(Painted[Viewpoint[BoardT]]):
    """The base of each game's cover of all hands. A win that is fresh gets one brief shower."""

    CONFETTI: ClassVar[Pieces] = ()  # the game's own pieces

    def __init__(self) -> None:
        super().__init__()
        self._shower_is_due = False
        self._next_frame = Delay(self.app.clock)

    def paint_end(self, canvas: Canvas, view: Viewpoint[BoardT], end: Block) -> None:
        """Paint the game's picture of the end, a little above the middle."""
        top = max(canvas.height - end.height, 0) // 3
        end.paint(canvas, canvas.region.shrink((top, 0, 0, 0)))
        if is_own_win(view):
            scatter(canvas, canvas.region, self.CONFETTI)

    def on_board_changed(self, message: BoardChanged[BoardT]) -> None:
        if message.steps or message.opens:
            self._stop_shower()
            self._shower_is_due = message.live and bool(message.steps) and is_own_win(message.view)
        self.show(message.view)

    def on_covers_changed(self, message: CoversChanged) -> None:
        self._stop_shower()
        if message.all_hands and self._shower_is_due:
            self._shower_is_due = False
            if self.app.animates and self.app.think_seconds:
                self._next_frame.set(FRAME_SECONDS, partial(self._shower, 1))

    def on_dismissed(self) -> None:
        self._stop_shower()

    def on_looked_away(self) -> None:
        self._stop_shower()

    def on_unmount(self) -> None:
        self._next_frame.cancel()

    def _shower(self, frame: int) -> None:
        def showered(still: Canvas) -> Canvas:
            canvas = still.copy()
            sky = Region(0, 0, canvas.width, max(canvas.height // 2, 1))
            scatter(canvas, sky, fallen=2 * sky.height * frame // SHOWER_FRAMES)
            return canvas

        goes_on = frame < SHOWER_FRAMES and not self.app.is_backed_up
        self.disguise(showered if goes_on else None)
        if goes_on:
            self._next_frame.set(FRAME_SECONDS, partial(self._shower, frame + 1))

    def _stop_shower(self) -> None:
        if self._next_frame.pending:
            self._next_frame.cancel()
            self.disguise(None)
