"""Something that a person must be told, across the top of whatever screen they are on."""

from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, line, wrapped
from parlour.tui.widgets.painted import Painted


def _rows(text: str, width: int) -> list[Line]:
    parts = (line(part, ink="on-card", bold=True) for part in text.split("\n"))
    return [row for part in parts for row in wrapped(part, width - 4)]


class Alert(Painted[str]):
    PAPER = "alarm"

    def show(self, value: str) -> None:
        self.display = bool(value)
        if value:
            self.styles.height = len(_rows(value, self.app.size.width))
            super().show(value)

    def paint(self, canvas: Canvas, value: str) -> None:
        for y, row in enumerate(_rows(value, canvas.width)):
            canvas.write(2, y, row)
