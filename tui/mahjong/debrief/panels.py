"""The panels that the debrief is made of, and their way of running on over pages."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from textual.geometry import Region, Size

from parlour.tui.paint.blocks import (
    Block,
    Box,
    Clickable,
    Clipped,
    Row,
    Space,
    Stack,
    Text,
    paragraph,
)
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, clipped, line, separated

NOTHING = Space()


class Section(NamedTuple):
    """What lies on one panel: a title, something at its right end, and parts one under another."""

    title: Line
    parts: Sequence[Block]
    end: Block = NOTHING

    @property
    def height(self) -> int:
        return bool(self.title) + sum(part.height for part in self.parts)

    def panel(self, width: int, height: int = 0) -> Block:
        head = [Row(Clipped(self.title), self.end, gap=1)] if self.title else []
        side = margin(width)
        body = Within(Stack(*head, *self.parts), width - 2 * side)
        return Box(body, left=side, right=side, height=height, paper="panel")


class Within(Block):
    """A block that is given just so many columns."""

    def __init__(self, block: Block, width: int) -> None:
        self._block = block
        self.width = width
        self.height = block.height

    def paint(self, canvas: Canvas, area: Region) -> None:
        self._block.paint(canvas, area)


class Edge(Block):
    """The row above a panel. Its lower half is the panel's, which gives the title some air."""

    height = 1

    def __init__(self, width: int) -> None:
        self.width = width

    def paint(self, canvas: Canvas, area: Region) -> None:
        if canvas.shades and not canvas.ascii:
            canvas.put(area.x, area.y, "▄" * self.width, "panel")


def margin(width: int) -> int:
    """The columns at each side of a panel of this width."""
    return 2 if width > 40 else 1


def inside(width: int) -> int:
    return width - 2 * margin(width)


def button(words: str, key: str) -> Block:
    """A button that stands for a key."""
    face = Span(f" {words} ", "text", True, "raised"), Span(f"{key} ", "gold", False, "raised")
    return Clickable(Text(line(*face)), key)


def in_rows(said: Line, room: int, rows: int | None) -> Text:
    """A paragraph, whose end is cut if it would take more than so many rows."""
    text = paragraph(said, room)
    if rows is None or text.height <= rows:
        return text
    return Text(*text.lines[: rows - 1], clipped(separated(text.lines[rows - 1 :], " "), room))


def in_pages(sections: Iterable[Section], room: Size) -> list[Block]:
    """The panels on as few pages as hold them. One that is parted has its title on each."""
    pages: list[list[Block]] = [[]]
    for section in sections:
        parts = list(section.parts)
        while parts:
            free = room.height - sum(each.height for each in pages[-1])
            taken = section._replace(parts=parts)
            while len(taken.parts) > 1 and taken.height + bool(pages[-1]) > free:
                taken = taken._replace(parts=taken.parts[:-1])
            if pages[-1] and taken.height + 1 > free:
                pages.append([])
                continue
            pages[-1] += [Edge(room.width)] if taken.height < free else []
            pages[-1].append(taken.panel(room.width))
            del parts[: len(taken.parts)]
    return [Stack(*page) for page in pages if page]
