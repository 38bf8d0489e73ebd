"""A drill's question with the tiles to choose from, or its answer."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region, Size

from parlour.core.mahjong.tiles import Tile
from parlour.tui.mahjong.art import FLAT, LYING, UPRIGHT, paint_tile
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, clipped, emphatic, line, width
from parlour.tui.table.hand import paint_cursor
from parlour.tui.table.verdict import paint_verdict
from parlour.tui.text.mahjong import drills as words
from parlour.tui.widgets.painted import Painted

ACROSS = 18  # tiles in a row
VERDICT_ROWS = 6


class ChoiceSpot(NamedTuple):
    """A spot among the tiles to choose from."""

    place: int


class Choice(NamedTuple):
    question: str
    hint: str
    tiles: Sequence[Tile] = ()
    cursor: int = 0
    chosen: frozenset[Tile] = frozenset()


class Answer(NamedTuple):
    right: bool
    detail: str
    lines: Sequence[Line]


class DrillPanel(Painted[Choice | Answer]):
    def paint(self, canvas: Canvas, value: Choice | Answer) -> None:
        if isinstance(value, Answer):
            self._paint_answer(canvas, value)
        else:
            self._paint_choice(canvas, value)

    def _paint_answer(self, canvas: Canvas, value: Answer) -> None:
        headline = words.RIGHT if value.right else words.WRONG
        crowded = VERDICT_ROWS + len(value.lines) > canvas.height
        y = paint_verdict(canvas, headline, line(value.detail), slim=crowded, happy=value.right)
        spacing = 1 + (canvas.height - y >= 2 * len(value.lines))
        left = max((canvas.width - max(map(width, value.lines))) // 2, 1)
        for place, text in enumerate(value.lines):
            canvas.write(left, y + place * spacing, clipped(text, canvas.width - 2))
        if y + len(value.lines) * spacing < canvas.height:
            canvas.centre(canvas.height - 1, line(words.SUIT_LETTERS, ink="soft"))

    def _paint_choice(self, canvas: Canvas, value: Choice) -> None:
        rows = math.ceil(len(value.tiles) / ACROSS)
        across = min(len(value.tiles), ACROSS)

        def fits(size: Size) -> bool:
            height = rows * (size.height + 2) + 4
            return across * (size.width + 1) <= canvas.width and height <= canvas.height

        size = next(filter(fits, (UPRIGHT, LYING)), FLAT)
        y = max((canvas.height - 3 - rows * (size.height + 2)) // 2, 0)
        canvas.centre(y, emphatic(value.question))
        canvas.centre(y + 1, line(value.hint, ink="soft"))
        step = size.width + (2 if size == FLAT else 1)
        left = (canvas.width - across * step + 1) // 2
        for place, tile in enumerate(value.tiles):
            row, column = divmod(place, ACROSS)
            area = Region(left + column * step, y + 4 + row * (size.height + 2), *size)
            paint_tile(canvas, area, tile, "lit" if tile in value.chosen else "bone")
            canvas.spot(area, ChoiceSpot(place))
            if place == value.cursor:
                paint_cursor(canvas, area)
            if tile in value.chosen:
                canvas.put(area.x + size.width // 2 - 1, area.bottom, "★★", "gold")
