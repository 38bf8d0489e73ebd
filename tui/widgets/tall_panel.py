"""Panels of a form whose rows are several lines high: with pictures and notes, or with help."""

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


class ExplainedPanel(Panel):
    """A panel that has each row's help beneath it, if it is too narrow for that and high enough."""

    def layouts(self, rows: Sequence[Row], cursor: int) -> Iterator[list[Text]]:
        for texts in super().layouts(rows, cursor):
            if self.size.width < row_text.ROOM_FOR_HELP:
                yield [self._with_help(text, row) for text, row in zip(texts, rows, strict=True)]
            yield texts

    def _with_help(self, text: Text, row: Row) -> Text:
        if row.long:  # its values have taken the line
            return text
        meaning = clipped(line("    ", row.help, ink="soft"), self.size.width)
        return text + "\n" + row_text.clickable([plain(meaning)])


def _heading(row: Row, current: bool, room: int) -> list[Part]:
    """The label and its remark, or a field after its caption."""
    if row.rename:
        caption = shortened(row.caption, room - FIELD_WIDTH - 2)
        before = line(Span(f" {caption} ", "accent" if current else "text", current))
        return [Part(before, {"caption": True}), row_text.label(row, current, FIELD_WIDTH)]
    label = row_text.label(row, current, room)
    rest = room - width(label.spans) - 2
    return [label, plain("  ", clipped(row.remark, rest))] if rest > 0 else [label]
