"""A few sentences in a place of fixed height."""

from rich.text import Text
from textual.widget import Widget

from parlour.tui.paint.look import styled
from parlour.tui.paint.text import Line, clipped, line
from parlour.tui.paint.wrapping import wrapped


class Prose(Widget):
    """Text that is wrapped, and ends in an ellipsis if its rows are too few.

    A `Static` breaks a row only at a space, and Chinese has none.
    """

    def __init__(self, *, id: str | None = None) -> None:  # noqa: A002
        super().__init__(id=id)
        self._text: Line = ()

    def show(self, text: Line) -> None:
        if text != self._text:
            self._text = text
            self.refresh()

    def render(self) -> Text:
        room, height = self.size
        if height <= 1:
            return styled(clipped(self._text, room))
        rows = wrapped(self._text, room)
        if len(rows) > height:
            rows[height - 1 :] = [clipped(line(*rows[height - 1 :]), room)]
        texts = [styled(row) for row in rows]
        for text in texts:
            text.rstrip()
        return Text("\n").join(texts)
