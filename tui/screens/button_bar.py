"""The buttons of a replay or a review: one row of them, or on a phone two rows for a finger."""

from collections.abc import Sequence

from parlour.tui.paint.canvas import Canvas
from parlour.tui.table.buttons import paint_blocks, paint_row
from parlour.tui.widgets.controls import Control
from parlour.tui.widgets.painted import Clicked, Painted


class ButtonBar(Painted[Sequence[tuple[str, str]]]):
    """A button is a key and a label, and does what the key is bound to."""

    def __init__(self, value: Sequence[tuple[str, str]] | None = None, lit: int | None = 0) -> None:
        super().__init__(value)
        self._lit = lit

    def paint(self, canvas: Canvas, value: Sequence[tuple[str, str]]) -> None:
        controls = [Control(key, label, lambda: None) for key, label in value]
        if canvas.height > 1:
            paint_blocks(canvas, controls, (), self._lit)
        else:
            paint_row(canvas, 1, 0, controls, self._lit)

    def on_clicked(self, message: Clicked) -> None:
        message.stop()
        if isinstance(message.spot, str):
            self.app.click_key(message.spot, message.arrived)
