"""What a window that is too small shows in place of the screen."""

from rich.text import Text
from textual.widget import Widget

from parlour.tui.paint.look import styled
from parlour.tui.paint.text import Line, clipped, emphatic, line, width
from parlour.tui.paint.wrapping import wrapped
from parlour.tui.text.keys import ONLY_ROOM_TO_TYPE
from parlour.tui.text.screens import too_small
from parlour.tui.widgets.field import Field
from parlour.tui.widgets.sizes import SMALLEST


class TooSmall(Widget):
    """A phone's own keyboard can take most of the window, so a field in use stays in view."""

    def __init__(self) -> None:
        super().__init__()
        self._refusal = ""

    def refuse(self, reason: str) -> None:
        """Say why what was typed will not do."""
        self._refusal = reason
        self.refresh()

    def render(self) -> Text:
        field = self.screen.focused
        if not isinstance(field, Field):
            return styled(too_small(SMALLEST, self.size))
        room = self.size.width
        rows = (line(row, " " * (room - width(row))) for row in self._typing_rows(field))
        return Text("\n").join(map(styled, rows))

    def _typing_rows(self, field: Field) -> list[Line]:
        """As many as the window has. If that is only one, it is the field."""
        room, height = self.size
        note = line(ONLY_ROOM_TO_TYPE, ink="soft")
        if self._refusal:
            note = line(self._refusal, ink="red-text", bold=True)
        below = wrapped(note, room)[: max(height - 1 - (not self._refusal), 0)]
        above: list[Line] = [[]] * height
        above += (row for each in field.context(height) for row in wrapped(each, room, indent=2))
        above.append(clipped(emphatic(field.label), room))
        return [*above, field.as_line(room), *below][-height:]
