"""What a window that is too small shows in place of the screen."""

from rich.text import Text
from textual.widget import Widget

from parlour.tui.paint.look import styled
from parlour.tui.text.screens import too_small
from parlour.tui.widgets.sizes import SMALLEST


class TooSmall(Widget):
    def render(self) -> Text:
        return styled(too_small(SMALLEST, self.size))
