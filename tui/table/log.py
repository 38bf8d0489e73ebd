"""The log of a game, in sentences."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from textual.geometry import Region

from parlour.core.game.protocols import BoardT
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, dimmed, emphatic
from parlour.tui.paint.wrapping import wrapped
from parlour.tui.table.messages import BoardChanged, LogScrolled
from parlour.tui.text.log import Narrator, read_back, read_back_about
from parlour.tui.text.party import happened
from parlour.tui.widgets.painted import Painted

STRIP = 3  # a log of so few rows is written on the felt, where a panel would be a mere stripe


class GameLog(Painted[BoardChanged[BoardT]]):
    """The log's newest sentences, dimmed before the viewer's last move. It can be scrolled."""

    PAPER = "panel"

    def __init__(self, narrate: Narrator[BoardT]) -> None:
        super().__init__()
        self._narrate = narrate
        self._end: int | None = None  # the entries up to here, while it is scrolled back
        self._more_above = False

    def on_board_changed(self, message: BoardChanged[BoardT]) -> None:
        self.show(message)

    def on_log_grew(self) -> None:
        self.repaint()

    def on_log_scrolled(self, message: LogScrolled) -> None:
        if message.sentences:
            self._scroll(message.sentences)
        elif self._end is not None:
            self._end = None
            self.repaint()

    def on_mouse_scroll_up(self) -> None:
        self._scroll(-1)

    def on_mouse_scroll_down(self) -> None:
        self._scroll(1)

    def _scroll(self, sentences: int) -> None:
        if self.value is None:
            return
        view = self.value.view
        for _ in range(abs(sentences)):
            end = self._end_in(view)
            if sentences > 0:
                later = (at for at in range(end, view.log_length) if self._is_told(view, at))
                # With only one sentence left below, the log is back at its end.
                following = list(islice(later, 2))
                self._end = following[1] if len(following) == 2 else None
            elif self._more_above:
                self._end, _ = next(read_back(view, self._narrate, end))
            self.repaint()

    def _end_in(self, view: Viewpoint[BoardT]) -> int:
        """Where the sentences in view end. An undo may have cut the log short since a scroll."""
        return min(self._end or view.log_length, view.log_length)

    def _is_told(self, view: Viewpoint[BoardT], place: int) -> bool:
        """Whether the entry at this place has a sentence."""
        return next(read_back(view, self._narrate, place + 1))[0] == place

    def paint(self, canvas: Canvas, value: BoardChanged[BoardT]) -> None:
        margin = 1 if canvas.height > 10 else 0
        if canvas.height <= STRIP:
            canvas.fill(canvas.region, "felt")
        if value.guidance:
            words = wrapped(emphatic(value.guidance), canvas.width - 2 - 2 * margin)
            canvas.write_rows(1 + margin, max((canvas.height - len(words)) // 2, 0), words)
            return
        view = value.view
        height = canvas.height - 2 * margin
        end = self._end_in(view)
        rows: list[Line] = []
        if value.comment and self._end is None:
            rows += wrapped(value.comment, canvas.width - 3 - margin, indent=2)
        for sentence in self._sentences(view, end):
            rows[:0] = _rows(tuple(sentence), canvas.width - 4 - margin)
            if len(rows) > height:
                break
        self._more_above = len(rows) > height
        canvas.write_rows(1 + margin, margin, rows[-height:])
        if self._more_above:
            _paint_arrow(canvas, 0, "▲", "up")
        if end < view.log_length:
            _paint_arrow(canvas, canvas.height - 1, "▼", "down")

    def _sentences(self, view: Viewpoint[BoardT], end: int) -> Iterator[Line]:
        """The log up to this entry, the latest first, with chat and comings and goings among it."""
        last_move = self._last_move(view)
        happenings = [(place, what) for place, what in view.happenings if place <= end]
        for place, told in read_back(view, self._narrate, end):
            while happenings and happenings[-1][0] > place:
                yield happened(happenings.pop()[1])
            yield told.sentence if place >= last_move else dimmed(told.sentence)

    def _last_move(self, view: Viewpoint[BoardT]) -> int:
        """Where the viewer's last move stands in the log."""
        if view.viewer is not None:
            for place, told in read_back_about(view, self._narrate, view.viewer):
                if told.chosen:
                    return place
        return 0


@lru_cache(maxsize=64)
def _rows(sentence: tuple[Span, ...], room: int) -> Sequence[Line]:
    """A sentence in rows. It is cached, since each move paints all those in view again."""
    return wrapped(sentence, room, indent=2)


def _paint_arrow(canvas: Canvas, y: int, arrow: str, key: str) -> None:
    canvas.put(canvas.width - 2, y, arrow, "soft")
    canvas.spot(Region(canvas.width - 3, y, 3, 1), key)
