"""Blocks: the pieces of a panel, each of which knows its size and paints itself.

A block is measured once, when it is made, and never changes. So a panel is one function that
gives a block, and offers it in several forms where a small window needs a smaller one:

>>> def purses(coins: dict[str, int], room: Size) -> Block:
...     title = Row(Text(line("Purses ")), Fill("─"))
...     rows = ([Text(line(name)), Text(line(str(count)))] for name, count in coins.items())
...     total = Text(line(str(sum(coins.values()))))
...     return first_that_fits(room, (Stack(title, body) for body in (Grid(rows, gap=2), total)))

A widget shows it with one line in its `paint(self, canvas, value)`:

>>> def paint(canvas: Canvas, value: dict[str, int]) -> None:
...     purses(value, canvas.size).paint(canvas, canvas.region)
>>> for canvas in Canvas(12, 3, "panel"), Canvas(12, 2, "panel"):
...     paint(canvas, {"Ann": 7, "Kofi": 12})
...     print(*("".join(row).rstrip() for row in canvas.chars), sep="\\n")
Purses ─────
Ann   7
Kofi  12
Purses ─────
19
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import product, zip_longest
from typing import NamedTuple

from textual.geometry import Region, Size

from parlour.styles.palette import Tone
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, clipped, line, width
from parlour.tui.paint.wrapping import wrapped


class Block:
    """A rectangle of cells. It may be given a wider area than it asks for, or a narrower one."""

    width = 0
    height = 0
    stretches = False  # whether it takes a share of the columns that a row has to spare

    def fits(self, room: Size) -> bool:
        return self.width <= room.width and self.height <= room.height

    def paint(self, canvas: Canvas, area: Region) -> None:
        raise NotImplementedError

    def paint_at(self, canvas: Canvas, x: int, y: int) -> int:
        """Paint it at its own size. Returns the next column."""
        self.paint(canvas, Region(x, y, self.width, self.height))
        return x + self.width


class Text(Block):
    """Lines, one under another. One that is too long for its area ends in an ellipsis."""

    def __init__(self, *lines: Line) -> None:
        self.lines = lines
        self.width = max(map(width, lines), default=0)
        self.height = len(lines)

    def paint(self, canvas: Canvas, area: Region) -> None:
        if self.width <= area.width:
            canvas.write_rows(area.x, area.y, self.lines)
        elif area.width > 0:
            canvas.write_rows(area.x, area.y, (clipped(each, area.width) for each in self.lines))


class Clipped(Block):
    """A line that may be cut short. It asks for no columns, and takes those that are left."""

    height = 1
    stretches = True

    def __init__(self, spans: Line) -> None:
        self._text = Text(spans)

    def paint(self, canvas: Canvas, area: Region) -> None:
        self._text.paint(canvas, area)


class Fill(Block):
    """The spare columns of a row: left as they are, or ruled with a mark such as `─`."""

    stretches = True

    def __init__(self, mark: str = "") -> None:
        self._mark = mark
        self.height = 1 if mark else 0

    def paint(self, canvas: Canvas, area: Region) -> None:
        if self._mark:
            canvas.put(area.x, area.y, self._mark * area.width, "line")


class Space(Block):
    """Cells that are left as they are."""

    def __init__(self, width: int = 0, height: int = 0) -> None:
        self.width = width
        self.height = height

    def paint(self, canvas: Canvas, area: Region) -> None:
        pass


class Picture(Block):
    """Art of a known size, which `paint(canvas, area, *details)` draws on the bare canvas."""

    def __init__(self, size: Size, paint: Callable[..., object], *details: object) -> None:
        self.width, self.height = size
        self._paint = paint
        self._details = details

    def paint(self, canvas: Canvas, area: Region) -> None:
        self._paint(canvas, Region(area.x, area.y, self.width, self.height), *self._details)


class Row(Block):
    """Blocks side by side, level at the top. Without room for all, the last give way."""

    def __init__(self, *blocks: Block, gap: int = 0) -> None:
        self._blocks = blocks
        self._gap = gap
        self.width = _end_to_end([block.width for block in blocks], gap)
        self.height = max([block.height for block in blocks], default=0)
        self._stretching = sum([block.stretches for block in blocks])
        self.stretches = self._stretching > 0

    def paint(self, canvas: Canvas, area: Region) -> None:
        x, y, room, _ = area
        right = x + room
        spare = max(room - self.width, 0)
        sharing = self._stretching
        for block in self._blocks:
            cells = block.width
            if block.stretches:
                share = spare // sharing
                cells += share
                spare -= share
                sharing -= 1
            block.paint(canvas, Region(x, y, max(min(cells, right - x), 0), block.height))
            x += cells + self._gap


class Stack(Block):
    """Blocks one under another, each of which is given the whole width."""

    def __init__(self, *blocks: Block, gap: int = 0) -> None:
        self._blocks = blocks
        self._gap = gap
        self.width = max([block.width for block in blocks], default=0)
        self.height = _end_to_end([block.height for block in blocks], gap)

    def paint(self, canvas: Canvas, area: Region) -> None:
        x, y, room, _ = area
        for block in self._blocks:
            block.paint(canvas, Region(x, y, room, block.height))
            y += block.height + self._gap


class Box(Block):
    """A block with margins. With them it is at least `width` by `height`, and may lie on paper.

    A negative margin lets that much of the block hang outside.
    """

    def __init__(
        self,
        block: Block,
        *,
        left: int = 0,
        right: int = 0,
        top: int = 0,
        bottom: int = 0,
        width: int = 0,
        height: int = 0,
        paper: Tone | None = None,
    ) -> None:
        self._block = block
        self._margins = top, right, bottom, left
        self._paper = paper
        self.width = max(left + block.width + right, width)
        self.height = max(top + block.height + bottom, height)
        self.stretches = block.stretches

    def paint(self, canvas: Canvas, area: Region) -> None:
        if self._paper:
            canvas.fill(area, self._paper)
        self._block.paint(canvas, area.shrink(self._margins))


class Grid(Stack):
    """Rows of blocks, in columns that are each as wide as their widest. A row may end early."""

    def __init__(self, rows: Iterable[Sequence[Block]], *, gap: int = 0) -> None:
        rows = list(rows)
        columns = zip_longest(*rows, fillvalue=Space())
        widths = [max(cell.width for cell in column) for column in columns]

        def spread(row: Sequence[Block]) -> Row:
            cells = (Box(cell, width=cells) for cell, cells in zip(row, widths, strict=False))
            return Row(*cells, gap=gap)

        super().__init__(*map(spread, rows))


class Clickable(Block):
    """A block whose whole area answers to the mouse. `spot` is as for `Canvas.spot`."""

    def __init__(self, block: Block, spot: Hashable) -> None:
        self._block = block
        self._spot = spot
        self.width = block.width
        self.height = block.height
        self.stretches = block.stretches

    def paint(self, canvas: Canvas, area: Region) -> None:
        canvas.spot(area, self._spot)  # first, so that a spot within it lies on top
        self._block.paint(canvas, area)


def paragraph(spans: Line, room: int) -> Text:
    """A line broken into rows of at most so many cells."""
    return Text(*map(_without_trailing_spaces, wrapped(spans, room)))


def packed(items: Iterable[Line], room: int) -> list[Line]:
    """Items in rows of at most so many cells. Unlike a paragraph's words, none is parted."""
    rows: list[Line] = []
    for item in items:
        if rows and width(rows[-1]) + 2 + width(item) <= room:
            rows[-1] = line(rows[-1], "  ", item)
        else:
            rows.append(clipped(item, room))
    return rows


def centred(block: Block, mark: str = "") -> Block:
    """A block in the middle of its area, with any mark ruled on both sides."""
    return Row(Fill(mark), block, Fill(mark))


def in_rows_of(across: int, blocks: Sequence[Block]) -> Grid:
    """Blocks in reading order, with so many to a row."""
    return Grid(blocks[start : start + across] for start in range(0, len(blocks), across))


def between(left: Line, right: Line, room: int) -> Block:
    """One row with a line at each end. The left one gives way."""
    if width(right) >= room:
        return Clipped(left)
    return Row(Text(clipped(left, room - width(right) - bool(right))), Fill(), Text(right))


def first_that_fits(room: Size, blocks: Iterable[Block]) -> Block:
    """The first of the blocks that fits, or else the last. A generator makes none after it."""
    block: Block = Space()
    for block in blocks:
        if block.fits(room):
            break
    return block


class Form(NamedTuple):
    """One way to show a part of a panel. `loss` is how much worse it is than the best way."""

    loss: int
    block: Block


def best_stack(room: Size, *parts: Iterable[Form]) -> Block:
    """One form of each part, stacked: those that fit with the least loss, or else the lowest."""
    stacks: dict[int, tuple[int, list[Block]]] = {0: (0, [])}  # the best of each height
    for part in map(list, parts):
        forms = [form for form in part if form.block.width <= room.width] or part[-1:]
        longer: dict[int, tuple[int, list[Block]]] = {}
        for (above, (loss, blocks)), form in product(stacks.items(), forms):
            height = above + form.block.height
            if height not in longer or loss + form.loss < longer[height][0]:
                longer[height] = loss + form.loss, [*blocks, form.block]
        stacks = longer
    best = min(stacks, key=lambda height: (max(height, room.height), stacks[height][0]))
    return Stack(*stacks[best][1])


def blank_row(loss: int = 1) -> list[Form]:
    """A blank row, as a part that can be left out."""
    return [Form(0, Space(0, 1)), Form(loss, Space())]


def level(*blocks: Block, gap: int = 0) -> Block:
    """Blocks side by side, level at their middles."""
    height = max(block.height for block in blocks)
    return Row(*(Box(block, top=(height - block.height) // 2) for block in blocks), gap=gap)


def _end_to_end(lengths: Sequence[int], gap: int) -> int:
    return sum(lengths) + gap * (len(lengths) - 1) if lengths else 0


def _without_trailing_spaces(row: Line) -> Line:
    """Wrapping leaves a word's spaces with it, and they need no room at the end of a row."""
    spans = list(row)
    while spans and not spans[-1].paper:
        last = spans.pop()
        if text := last.text.rstrip(" "):
            return [*spans, last._replace(text=text)]
    return spans
