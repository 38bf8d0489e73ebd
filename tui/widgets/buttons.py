"""Buttons on a canvas: words on one row, or on a phone blocks that a finger can hit."""

from collections.abc import Sequence
from itertools import product

from textual.geometry import Region

from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, clipped, width
from parlour.tui.paint.wrapping import in_two_rows
from parlour.tui.widgets.actions import Action, cap

FINGER = 5  # the columns of the narrowest block, where there is room


def paint_row(canvas: Canvas, x: int, y: int, buttons: Sequence[Action], lit: int | None) -> None:
    for place, action in enumerate(buttons):
        end = canvas.write(x, y, _slim(action, place == lit))
        canvas.spot(Region(x, y, end - x, 1), action.key)
        x = end + 1


def row_width(buttons: Sequence[Action]) -> int:
    return sum(width(_slim(action, lit=False)) + 1 for action in buttons)


def paint_blocks(
    canvas: Canvas, buttons: Sequence[Action], extras: Sequence[Action], lit: int | None
) -> None:
    """Paint blocks along the last two rows, with as many extras as leave every label uncut.

    A label that is split over both rows hides its key, so labels are split only to make room.
    """
    for kept, split in product(range(len(extras), -1, -1), (False, True)):
        shown = [*buttons, *extras[len(extras) - kept :]]
        faces = [_face(each, place == lit, split) for place, each in enumerate(shown)]
        widths = [max(FINGER - 2, *map(width, face)) + 2 for face in faces]
        if sum(widths) + len(shown) - 1 <= canvas.width:
            break
    room = canvas.width - len(shown) + 1
    padding = [2] * len(shown)
    while sum(widths) > room:
        # The padding goes before any letter does.
        widest = max(range(len(shown)), key=lambda place: (padding[place], widths[place]))
        widths[widest] -= 1
        padding[widest] = max(padding[widest] - 1, 0)
    growing = range(len(buttons)) if lit is None else [lit]
    while buttons and sum(widths) < room:
        widths[min(growing, key=widths.__getitem__)] += 1
    x = room - sum(widths)
    for place, (action, face) in enumerate(zip(shown, faces, strict=True)):
        area = Region(x, canvas.height - 2, widths[place], 2)
        canvas.fill(area, "accent" if place == lit else "raised")
        canvas.centre_rows(area.y, (clipped(row, area.width) for row in face), area)
        canvas.spot(area, action.key)
        x = area.right + 1


def _slim(action: Action, lit: bool) -> Line:
    return [_label(f" {action.button} ", lit), _cap(f"{cap(action.key)} ", lit)]


def _face(action: Action, lit: bool, split: bool) -> tuple[Line, Line]:
    """The label above its key, or if it is split, the label over both rows."""
    first, rest = in_two_rows(action.button) if split else (action.button, "")
    return [_label(first, lit)], [_label(rest, lit) if rest else _cap(cap(action.key), lit)]


def _label(text: str, lit: bool) -> Span:
    return Span(text, "on-accent", True, "accent") if lit else Span(text, "text", True, "raised")


def _cap(text: str, lit: bool) -> Span:
    return Span(text, "on-accent", False, "accent") if lit else Span(text, "gold", False, "raised")
