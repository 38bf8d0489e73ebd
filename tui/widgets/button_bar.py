"""The buttons above a screen's bottom line. Each does what its key is bound to."""

from collections.abc import Sequence
from typing import TypeAlias

from textual.containers import VerticalGroup
from textual.widgets import Static

from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.look import styled
from parlour.tui.paint.text import line
from parlour.tui.widgets.buttons import paint_blocks, paint_row
from parlour.tui.widgets.controls import Control
from parlour.tui.widgets.painted import Clicked, Painted

Buttons: TypeAlias = Sequence[tuple[str, str]]  # each a key and a label


class ButtonBar(Painted[Buttons]):
    """One row of buttons, or on a phone two rows for a finger."""

    def __init__(self, value: Buttons | None = None, lit: int | None = 0) -> None:
        super().__init__(value)
        self.lit = lit

    def paint(self, canvas: Canvas, value: Buttons) -> None:
        controls = [Control(key, label, lambda: None) for key, label in value]
        if canvas.height > 1:
            crowded = sum(len(label) + 3 for _, label in value) > canvas.width
            paint_blocks(canvas, controls, (), self.lit, split=crowded)
        else:
            paint_row(canvas, 1, 0, controls, self.lit)

    def on_clicked(self, message: Clicked) -> None:
        message.stop()
        if isinstance(message.spot, str):
            self.app.click_key(message.spot, message.arrived)


class HintBar(VerticalGroup):
    """A hint, with buttons under it."""

    def __init__(self) -> None:
        self._hint = Static()
        self._buttons = ButtonBar()
        super().__init__(self._hint, self._buttons)

    def show(self, hint: str, buttons: Buttons, lit: int | None = 0, *, asks: bool = False) -> None:
        """A hint that asks for something stands out."""
        text = line(hint, ink="gold" if asks else "soft", bold=asks)
        self._hint.update(styled(text), layout=False)
        self._buttons.lit = lit
        self._buttons.show(buttons)
