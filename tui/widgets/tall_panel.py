"""A narrow panel of a form, whose rows are several lines high and may have pictures."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from parlour.tui.paint.blocks import paragraph
from parlour.tui.paint.text import Line, Span, clipped, line, shortened, width
from parlour.tui.widgets import row_text
from parlour.tui.widgets.form import Panel, Row
from parlour.tui.widgets.row_text import FIELD_WIDTH, Part, plain

VALUES_COLUMN = 10  # where the values begin after a large picture


class TallPanel(Panel):
    """A panel with each row's values under its label, its picture before them and its notes after.

    Where that is too high, the pictures give way to smaller ones, and then the last notes go.
    """

    def layouts(self, rows: Sequence[Row], cursor: int) -> Iterator[list[Text]]:
        notes = max((len(row.notes) for row in rows), default=0)
        sizes = [(0, notes), *((-1, kept) for kept in range(notes, -1, -1))]
        for picture, kept in sizes:
            yield [self._text(row, at == cursor, picture, kept) for at, row in enumerate(rows)]

    def _text(self, row: Row, current: bool, picture: int, notes: int) -> Text:
        """A row with that one of its pictures, and so many of its notes."""
        if row.beside:
            return row_text.in_one_line(row, current, self.size.width, VALUES_COLUMN)
        face: list[Line] = []
        if row.pictures:
            lines = row_text.picture_lines(row.pictures[picture], self.app.look)
            face = [line(" ", each, " ") for each in lines]
        indent = width(face[0]) if face else 0
        room = self.size.width - indent - 1
        words = [_heading(row, current, room), row_text.values(row, current, room)]
        words = [[]] * (len(face) - len(words)) + words
        face += [line(" " * indent)] * (len(words) - len(face))
        parts = [
            [row_text.pointer(current and y == len(words) - 2), plain(face[y]), *words[y]]
            for y in range(len(words))
        ]
        for note in row.notes[:notes]:
            lines = [each for said in note for each in paragraph(said, room - 2).lines]
            parts += [[], *([plain("  ", each)] for each in lines)]
        return row_text.clickable(*parts)


def _heading(row: Row, current: bool, room: int) -> list[Part]:
    """The label and its remark, or a field after its caption."""
    if row.rename:
        caption = shortened(row.caption, room - FIELD_WIDTH - 2)
        before = line(Span(f" {caption} ", "accent" if current else "text", current))
        return [Part(before, {"caption": True}), row_text.label(row, current, FIELD_WIDTH)]
    label = row_text.label(row, current, room)
    rest = room - width(label.spans) - 2
    return [label, plain("  ", clipped(row.remark, rest))] if rest > 0 else [label]
