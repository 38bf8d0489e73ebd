"""What a window that is too small shows in place of the screen."""

from rich.text import Text
from textual.geometry import Size
from textual.widget import Widget

from parlour.tui.paint.look import styled
from parlour.tui.text.screens import too_small

SMALLEST = Size(40, 24), Size(80, 20)  # a phone, upright and on its side


def is_too_small(window: Size) -> bool:
    return all(window.width < size.width or window.height < size.height for size in SMALLEST)


class TooSmall(Widget):
    def render(self) -> Text:
        return styled(too_small(SMALLEST, self.size))
