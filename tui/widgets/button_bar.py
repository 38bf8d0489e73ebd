"""The buttons above a screen's bottom line. Each stands for the key of one of its actions."""

from collections.abc import Sequence

from textual.containers import VerticalGroup
from textual.widgets import Static

from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.look import styled
from parlour.tui.paint.text import line
from parlour.tui.terminal.cells import cell_count
from parlour.tui.widgets.actions import Action, ActionsChanged
from parlour.tui.widgets.buttons import paint_blocks, paint_row
from parlour.tui.widgets.painted import Clicked, Painted


class ButtonBar(Painted[Sequence[Action]]):
    """One row of buttons, or on a phone two rows for a finger."""

    def __init__(self, value: Sequence[Action] = (), lit: int | None = 0) -> None:
        super().__init__(value)
        self._lit = lit

    def on_actions_changed(self, message: ActionsChanged) -> None:
        self._lit = message.lit
        self.show(message.buttons)

    def paint(self, canvas: Canvas, value: Sequence[Action]) -> None:
        if canvas.height > 1:
            crowded = sum(cell_count(each.button) + 3 for each in value) > canvas.width
            paint_blocks(canvas, value, (), self._lit, split=crowded)
        else:
            paint_row(canvas, 1, 0, value, self._lit)

    def on_clicked(self, message: Clicked) -> None:
        message.stop()
        if isinstance(message.spot, str):
            self.app.click_key(message.spot, message.arrived)


class HintBar(VerticalGroup):
    """A hint, with the screen's buttons under it."""

    def __init__(self) -> None:
        self._hint = Static()
        self._buttons = ButtonBar()
        super().__init__(self._hint, self._buttons)

    def on_actions_changed(self, message: ActionsChanged) -> None:
        self._buttons.on_actions_changed(message)

    def show(self, hint: str, *, asks: bool = False) -> None:
        """A hint that asks for something stands out."""
        text = line(hint, ink="gold" if asks else "soft", bold=asks)
        self._hint.update(styled(text), layout=False)
