"""The ring that the players sit round: arrows from seat to seat, in the colour in play."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from textual.geometry import Offset, Region

from parlour.styles.palette import Tone
from parlour.tui.paint.canvas import Canvas

RING_FROM = 49  # columns. On a narrower felt, seats at the sides leave only scraps of a ring
SCRAP = 6  # so few cells of line are left out, unless they bear a head
RIGHT, DOWN, LEFT, UP = Offset(1, 0), Offset(0, 1), Offset(-1, 0), Offset(0, -1)


class _Head(NamedTuple):
    """The picture of an arrow's head."""

    rows: tuple[str, ...]
    tip: Offset  # the cell of the picture that lies on the last cell of the line


class _Style(NamedTuple):
    """What a ring is drawn with."""

    across: str
    down: str
    corners: tuple[str, str]  # the upper and the lower
    heads: dict[Offset, _Head]


_SIGNS = {RIGHT: "▶", DOWN: "▼", LEFT: "◀", UP: "▲"}
_PLAIN = _Style("─", "│", ("+", "+"), {})
_BLOCKS = _Style(
    "▄",
    "█",
    ("▄", "█"),
    {
        RIGHT: _Head(("▄   ", "██▙▄", "█▀▘ "), Offset(3, 1)),
        LEFT: _Head(("   ▄", "▄▟██", " ▝▀█"), Offset(0, 1)),
        DOWN: _Head(("▜███▛", " ▝█▘ "), Offset(2, 1)),
        UP: _Head((" ▗█▖ ", "▟███▙"), Offset(2, 0)),
    },
)


class _Step(NamedTuple):
    """A cell of the line, and the way that play runs into it."""

    at: Offset
    way: Offset


class _Arrow(NamedTuple):
    """A stretch of the line, and the cells of its head."""

    shaft: Sequence[_Step]
    head: dict[Offset, str]


def paint_ring(
    canvas: Canvas, ring: Region, ink: Tone, taken: Sequence[Region], *, clockwise: bool
) -> None:
    """Paint an arrow along each stretch of the ring that passes between the `taken` areas."""
    for (x, y), text in _strokes(ring, tuple(taken), canvas.region, clockwise, canvas.ascii):
        canvas.put(x, y, text, ink, bold=canvas.ascii)


def paint_signposts(
    canvas: Canvas, seats: Sequence[Region], ink: Tone, taken: Sequence[Region], *, clockwise: bool
) -> None:
    """Paint the way of play where no ring fits: beside the viewer's seat, and in the corners."""
    own = seats[0]
    foot, left, head, right = (LEFT, UP, RIGHT, DOWN) if clockwise else (RIGHT, DOWN, LEFT, UP)
    signs = [(own.x - 3, own.y, _SIGNS[foot] * 2), (own.right + 1, own.y, _SIGNS[foot] * 2)]
    for x, way in (0, left), (canvas.width - 2, right):
        signs.append((x, own.y - 1, _SIGNS[way] * 2))
    signs += ((x, 0, _SIGNS[head] * 2) for x in (own.x - 3, own.right + 1))
    for x, y, sign in signs:
        if not any(map(Region(x, y, len(sign), 1).overlaps, taken)):
            canvas.put(x, y, sign, ink, bold=True)


@lru_cache(maxsize=32)
def _strokes(
    ring: Region, taken: tuple[Region, ...], felt: Region, clockwise: bool, ascii_only: bool
) -> list[tuple[Offset, str]]:
    """The ring as runs of cells."""
    style = _PLAIN if ascii_only else _BLOCKS
    cells: dict[Offset, str] = {}
    stretches = list(_stretches(_round(ring, clockwise), taken))
    arrows = [_arrow(stretch, style, taken, felt) for stretch in stretches]
    for stretch, arrow in zip(stretches, arrows, strict=True):
        if not arrow and any(arrows) and len(stretch) <= SCRAP:
            continue
        shaft, head = arrow or _Arrow(stretch, {step.at: _SIGNS[step.way] for step in stretch[-2:]})
        cells |= {step.at: _line(ring, step.at, style) for step in shaft} | head
    runs: list[tuple[Offset, str]] = []
    for at in sorted(cells, key=lambda at: (at.y, at.x)):
        if runs and runs[-1][0] + RIGHT * len(runs[-1][1]) == at:
            runs[-1] = runs[-1][0], runs[-1][1] + cells[at]
        else:
            runs.append((at, cells[at]))
    return runs


def _round(ring: Region, clockwise: bool) -> list[_Step]:
    """The cells of the line, once round from the middle of its foot, where the viewer sits."""
    steps = []
    at = ring.offset
    for way in (RIGHT, DOWN, LEFT, UP) if clockwise else (DOWN, RIGHT, UP, LEFT):
        while ring.contains_point(at + way):
            at += way
            steps.append(_Step(at, way))
    foot = Offset(ring.x + ring.width // 2, ring.bottom - 1)
    start = next((place for place, step in enumerate(steps) if step.at == foot), 0)
    return steps[start:] + steps[:start]


def _stretches(steps: Sequence[_Step], taken: Sequence[Region]) -> Iterator[list[_Step]]:
    """The parts of the line that keep clear of what lies on it."""
    clear_of = [area.grow((0, 1, 0, 1)) for area in taken]
    for is_hidden, group in groupby(steps, lambda step: _is_in(clear_of, step.at)):
        if not is_hidden and len(stretch := list(group)) > 2:
            yield stretch


def _arrow(
    stretch: Sequence[_Step], style: _Style, taken: Sequence[Region], felt: Region
) -> _Arrow | None:
    """The stretch with a head, as near to its end as there is room for one."""
    for length in range(len(stretch), 2, -1):
        shaft = stretch[:length]
        at, way = shaft[-1]
        run_up = 2 if way.y else 5  # the straight cells that a head needs
        is_straight = [step.way for step in shaft[-run_up:]] == [way] * run_up
        if is_straight and (head := style.heads.get(way)):
            cells = {
                at - head.tip + Offset(x, y): block
                for y, row in enumerate(head.rows)
                for x, block in enumerate(row)
                if block != " "
            }
            if all(felt.contains_point(cell) and not _is_in(taken, cell) for cell in cells):
                return _Arrow(shaft if len(stretch) - length <= SCRAP else stretch, cells)
    return None


def _line(ring: Region, at: Offset, style: _Style) -> str:
    if at.x not in (ring.x, ring.right - 1):
        return style.across
    return {ring.y: style.corners[0], ring.bottom - 1: style.corners[1]}.get(at.y, style.down)


def _is_in(areas: Sequence[Region], at: Offset) -> bool:
    return any(area.contains_point(at) for area in areas)
