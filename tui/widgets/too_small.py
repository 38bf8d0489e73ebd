"""What a window that is too small shows in place of the screen."""

from rich.text import Text
from textual.widget import Widget

from parlour.tui.language import _
from parlour.tui.paint.look import styled
from parlour.tui.paint.text import Line, Span, clipped, emphatic, line, width
from parlour.tui.paint.wrapping import wrapped
from parlour.tui.text.words import one_of
from parlour.tui.widgets.field import Field
from parlour.tui.widgets.sizes import SMALLEST


class TooSmall(Widget):
    """A cover over the screen. A field in use stays in view, as under a phone's keyboard."""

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
            return styled(self._sizes())
        room = self.size.width
        rows = (line(row, " " * (room - width(row))) for row in self._typing_rows(field))
        return Text("\n").join(map(styled, rows))

    def _sizes(self) -> Line:
        """The sizes that would do, and the window's."""
        needed = one_of(f"{columns}x{rows}" for columns, rows in SMALLEST)
        actual = f"{self.size.width}x{self.size.height}"
        return line(
            emphatic(_("Parlour needs {sizes}.").format(sizes=needed)),
            "\n",
            _("This window is too small: {size}.").format(size=actual),
            "\n",
            Span(_("Enlarge it to go on, or q to quit."), "soft"),
        )

    def _typing_rows(self, field: Field) -> list[Line]:
        """The window's rows, with the field among them even if there is only one."""
        room, height = self.size
        note = line(_("Enlarge the window to see the rest."), ink="soft")
        if self._refusal:
            note = line(self._refusal, ink="red-text", bold=True)
        below = wrapped(note, room)[: max(height - 1 - (not self._refusal), 0)]
        above: list[Line] = [[]] * height
        above += (row for each in field.context(height) for row in wrapped(each, room, indent=2))
        above.append(clipped(emphatic(field.label), room))
        return [*above, field.as_line(room), *below][-height:]
