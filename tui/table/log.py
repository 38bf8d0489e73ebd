"""The log of a game, in sentences."""

from textual import events
from textual.geometry import Region

from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, dimmed, wrapped
from parlour.tui.table.story import Story
from parlour.tui.widgets.painted import Painted


class Log(Painted[Story]):
    """Shows the newest sentences, dims those from before the viewer's last move, and scrolls."""

    PAPER = "panel"

    def __init__(self) -> None:
        super().__init__()
        self._end: int | None = None  # the sentences up to here, while it is scrolled back
        self._first_shown = 0
        self._note: Line = ()

    def annotate(self, note: Line) -> None:
        """A line to show under the newest sentence."""
        if note != self._note:
            self._note = note
            self.repaint()

    def follow(self) -> None:
        self._end = None

    def scroll_by(self, sentences: int) -> None:
        if self.value is None:
            return
        count = len(self.value.log)
        end = (self._end or count) + max(sentences, -self._first_shown)
        self._end = max(end, 1) if end < count else None
        self.repaint()

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self.scroll_by(-1)

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self.scroll_by(1)

    def paint(self, canvas: Canvas, value: Story) -> None:
        margin = 1 if canvas.height > 10 else 0
        height, end = canvas.height - 2 * margin, min(self._end or len(value.log), len(value.log))
        if value.guidance:
            words = wrapped(
                [Span(value.guidance, "gold", bold=True)], canvas.width - 2 - 2 * margin
            )
            for y, text in enumerate(words, max((canvas.height - len(words)) // 2, 0)):
                canvas.write(1 + margin, y, text)
            return
        noted = self._note and self._end is None
        rows: list[Line] = [*wrapped(self._note, canvas.width - 3 - margin, 2)] if noted else []
        index = end
        # Only what is in view is wrapped, so a long game costs no more than a short one.
        while index and len(rows) < height:
            index -= 1
            sentence = value.log[index] if index >= value.fresh_from else dimmed(value.log[index])
            rows[:0] = wrapped(sentence, canvas.width - 4 - margin, indent=2)
        self._first_shown = index + (len(rows) > height)
        for y, row in enumerate(rows[-height:], margin):
            canvas.write(1 + margin, y, row)
        for shown, y, arrow, key in (
            (self._first_shown, 0, "▲", "up"),
            (end < len(value.log), canvas.height - 1, "▼", "down"),
        ):
            if shown:
                canvas.write(canvas.width - 2, y, [Span(arrow, "soft")])
                canvas.spot(Region(canvas.width - 3, y, 3, 1), key)
