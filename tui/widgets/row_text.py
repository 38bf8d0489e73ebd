"""How a row of a form is written: its label and its values, each of which answers to a click."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from rich.text import Text

from parlour.tui.paint.blocks import Block
from parlour.tui.paint.look import Look, styled
from parlour.tui.paint.text import Line, Span, aligned, clipped, line, shortened, width
from parlour.tui.terminal.cells import cell_count
from parlour.tui.widgets.cursor import stepped

if TYPE_CHECKING:
    from parlour.tui.widgets.form import Row

LEAST_LABEL = 10  # cells, before a value that is long
FIELD_WIDTH = 18  # the longest name, and a cell on each side
HELP_COLUMN = 50  # where a row has its help, in a panel that has room for that
ROOM_FOR_HELP = 118


class Part(NamedTuple):
    """A piece of a line."""

    spans: Line
    meta: dict[str, object]  # what a click on it means


def plain(*spans: str | Span | Line) -> Part:
    """A piece on which a click only moves the cursor."""
    return Part(line(*spans), {})


def pointer(current: bool) -> Part:
    return plain(Span("▶" if current else " ", "accent"))


def label(row: "Row", current: bool, room: int) -> Part:
    """The label in so many cells at most. A name that can be typed looks like a field."""
    text = " " + shortened(row.label, room - 1)
    if row.rename:
        field = aligned(text, min(room, FIELD_WIDTH))
        return Part([Span(field, "ink", paper="ivory")], {"field": True})
    return plain(Span(text, "accent" if current else "text", current))


def every_value(row: "Row", current: bool) -> list[Part]:
    return [_value(row, place, f" {text} ", current) for place, text in enumerate(row.values)]


def values(row: "Row", current: bool, room: int, *, for_a_finger: bool = False) -> list[Part]:
    """All the values if they fit, or else the chosen one between two arrows."""
    every = every_value(row, current)
    return every if _width(every) <= room else _between_arrows(row, current, room, for_a_finger)


def picture_lines(picture: Block, look: Look) -> list[Line]:
    """A picture on a panel's paper, as a line for each of its rows."""
    canvas = look.canvas(picture.width, picture.height, "panel")
    picture.paint_at(canvas, 0, 0)
    return [
        [Span(text, ink, bold, paper) for text, (ink, paper, bold) in canvas.runs(y)]
        for y in range(canvas.height)
    ]


def in_one_line(row: "Row", current: bool, room: int, label_room: int) -> Text:
    """A row with its values after its label, and its help after those where there is room."""
    if row.long:
        return _long_row(row, current, room, label_room, for_a_finger=False)
    help_room = room - HELP_COLUMN if room >= ROOM_FOR_HELP else 0
    room = HELP_COLUMN - 1 if help_room else room
    before, after = _side_by_side(row, current, room, label_room, (), for_a_finger=False)
    parts = [*before, *after]
    if help_room:
        help_text = Span(shortened(row.help, help_room), "soft")
        parts = [*_padded(parts, HELP_COLUMN), plain(help_text)]
    return clickable(parts)


def for_a_finger(row: "Row", current: bool, room: int, label_room: int, look: Look) -> Text:
    """A row of two lines. The second has any remark, and answers to a tap as the first does."""
    if row.long:
        return _long_row(row, current, room, label_room, for_a_finger=True)
    face = line(" ", *picture_lines(row.pictures[-1], look)) if row.pictures else []
    if row.pictures or row.rename:
        label_room = FIELD_WIDTH + 2
    face = [] if row.rename else face
    before, after = _side_by_side(row, current, room, label_room, face, for_a_finger=True)
    remark = clipped(line("  ", row.caption or row.remark, ink="soft"), _width(before))
    beneath = _padded([Part(remark, {"field": True} if row.rename else {})], _width(before))
    return clickable([*before, *after], [*beneath, *map(blank, after)])


def blank(part: Part) -> Part:
    """Empty cells that answer to a click as the part does."""
    return Part(line(" " * width(part.spans)), part.meta)


def clickable(*lines: Sequence[Part]) -> Text:
    """Lines of parts, as text that answers to clicks."""
    texts = []
    for parts in lines:
        text = Text(end="")
        for spans, meta in parts:
            piece = styled(spans)
            if meta:
                piece.apply_meta(meta)
            text += piece
        texts.append(text)
    return Text("\n", end="").join(texts)


def _side_by_side(
    row: "Row", current: bool, room: int, label_room: int, face: Line, *, for_a_finger: bool
) -> tuple[list[Part], list[Part]]:
    """The label with the room after it, and the values."""
    label_room = max(label_room, cell_count(row.label) + width(face) + 3)
    after = every_value(row, current)
    if label_room + _width(after) > room:
        after = _between_arrows(row, current, room - LEAST_LABEL, for_a_finger)
        label_room = min(label_room, room - _width(after))
    before = [pointer(current), plain(face), label(row, current, label_room - width(face) - 2)]
    return _padded(before, label_room), after


def _long_row(row: "Row", current: bool, room: int, label_room: int, *, for_a_finger: bool) -> Text:
    """A row whose values go under its label, unless they all fit beside it."""
    before = _padded([pointer(current), label(row, current, room - 1)], label_room)
    every = every_value(row, current)
    if not for_a_finger and _width([*before, *every]) <= room:
        return clickable([*before, *every])
    beneath = values(row, current, room - 3, for_a_finger=for_a_finger)
    return clickable(before, [plain("   "), *beneath])


def _value(row: "Row", place: int, text: str, current: bool) -> Part:
    if place != row.chosen:
        span = Span(text, "soft")
    elif current:
        span = Span(text, "on-accent", True, "accent")
    else:
        span = Span(text, "text", True, "raised")
    return Part([span], {"value": place, "arrow": False})


def _between_arrows(row: "Row", current: bool, room: int, for_a_finger: bool) -> list[Part]:
    """The chosen value, as wide as the widest if there is room, so that the arrows stay put."""

    def arrow(text: str, step: int) -> Part:
        place = stepped(row.chosen, step, len(row.values))
        return Part([Span(text, "soft")], {"value": place, "arrow": True})

    left, right = (" ◀  ", "  ▶ ") if for_a_finger else ("◀ ", " ▶")
    cells = min(max(4, *map(cell_count, row.values)), room - cell_count(left + right) - 2)
    middle = aligned(shortened(row.values[row.chosen], cells), cells + 2, "centre")
    return [arrow(left, -1), _value(row, row.chosen, middle, current), arrow(right, 1)]


def _padded(parts: Sequence[Part], room: int) -> list[Part]:
    return [*parts, plain(" " * (room - _width(parts)))]


def _width(parts: Sequence[Part]) -> int:
    return sum(width(part.spans) for part in parts)
