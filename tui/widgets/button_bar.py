"""The buttons above a screen's bottom line. Each stands for the key of one of its actions."""

from collections.abc import Sequence

from textual.containers import VerticalGroup

from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import line, shortened
from parlour.tui.terminal.cells import cell_count
from parlour.tui.widgets.actions import Action, ActionsChanged
from parlour.tui.widgets.buttons import paint_blocks, paint_row, row_width
from parlour.tui.widgets.painted import Clicked, Painted
from parlour.tui.widgets.prose import Prose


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
            paint_blocks(canvas, value, (), self._lit)
        else:
            paint_row(canvas, 1, 0, _fitted(value, canvas.width), self._lit)

    def on_clicked(self, message: Clicked) -> None:
        message.stop()
        if isinstance(message.spot, str):
            self.app.click_key(message.spot, message.arrived)


def _fitted(buttons: Sequence[Action], room: int) -> Sequence[Action]:
    """The buttons, with the longest labels shortened until all fit in one row."""
    longest = max((cell_count(each.button) for each in buttons), default=0)
    fitted = buttons
    while row_width(fitted) > room and longest > 1:
        longest -= 1
        fitted = [each._replace(button=shortened(each.button, longest)) for each in buttons]
    return fitted


class HintBar(VerticalGroup):
    """A hint, with the screen's buttons under it."""

    def __init__(self) -> None:
        self._hint = Prose()
        self._buttons = ButtonBar()
        super().__init__(self._hint, self._buttons)

    def on_actions_changed(self, message: ActionsChanged) -> None:
        self._buttons.on_actions_changed(message)

    def show(self, hint: str, *, asks: bool = False) -> None:
        """Show this hint, which stands out if it `asks` for something."""
        self._hint.show(line(hint, ink="gold" if asks else "soft", bold=asks))
