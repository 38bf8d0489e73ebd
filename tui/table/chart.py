"""The scores as lines, each of which ends at its player's name."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from textual.geometry import Region

from parlour.styles.palette import Tone
from parlour.tui.language import (
    pgettext,
)
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import aligned, line, shortened
from parlour.tui.table.frames import paint_panel
from parlour.tui.table.scores import HandSpot, Scores
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text import scores as words

_MARKS = "o*+x=%"  # by seat, where lines cannot be told apart by their colour
_OWN_MARK = "#"


def paint_chart(canvas: Canvas, area: Region, scores: Scores) -> None:
    sheet = scores.sheet
    terms = scores.report.TERMS
    title = str(terms.chart_title)
    fits = cell_count(title) <= area.width - 6
    inside = paint_panel(canvas, area, title if fits else pgettext("title", "Scores"))
    low = min(map(min, sheet.courses))
    high = max(*map(max, sheet.courses), low + 1)
    marked = canvas.ascii or not canvas.shades
    axis = max(len(words.score(value, terms)) for value in (low, high)) + 1
    legend = min(max(map(cell_count, scores.names)), max(inside.width // 6, 5)) + 1 + marked
    labelled = inside.height > len(sheet.seats)
    plot = inside.shrink((0, legend + 1, labelled, axis + 1))
    dots = 1 if marked else 2  # the dots in the height of a row

    def level(score: int) -> int:
        return round((high - score) / (high - low) * (plot.height * dots - 1))

    _paint_hands(canvas, plot, scores, labelled)
    canvas.put(plot.x, plot.y + level(0) // dots, "─" * plot.width, "line")
    for row, value in {level(value) // dots: value for value in (low, high, 0)}.items():
        label = aligned(words.score(value, terms), axis - 1, "right")
        canvas.write_to(plot.x - 1, plot.y + row, line(label, ink="soft"))
    owners: dict[tuple[int, int], int] = {}
    for seat in sorted(sheet.seats, key=lambda seat: seat == scores.own_seat):
        levels = [level(score) for score in sheet.courses[seat]]
        owners |= dict.fromkeys(_dots_along(levels, plot.width), seat)
    for (x, dot), seat in owners.items():
        y = plot.y + dot // dots
        if marked:
            canvas.put(plot.x + x, y, _mark(scores, seat), scores.ink(seat))
        else:
            _paint_dot(canvas, plot.x + x, y, scores, seat, owners.get((x, dot ^ 1)), dot % 2)
    ends = [level(sheet.totals[seat]) // dots for seat in sheet.standings]
    for seat, y in zip(sheet.standings, _spread(ends, plot.height), strict=True):
        name = f"{_mark(scores, seat)} {scores.names[seat]}" if marked else scores.names[seat]
        canvas.put(plot.right + 1, plot.y + y, shortened(name, legend), scores.ink(seat), bold=True)


def _mark(scores: Scores, seat: int) -> str:
    return _OWN_MARK if seat == scores.own_seat else _MARKS[seat]


def _paint_dot(
    canvas: Canvas, x: int, y: int, scores: Scores, seat: int, other: int | None, lower: int
) -> None:
    """Paint half a cell of a seat's line. `other` is the seat in the other half, if any."""
    paper: Tone | None = None if other is None else scores.ink(other)
    if other == seat:
        canvas.put(x, y, "█", scores.ink(seat))
    else:
        canvas.put(x, y, "▀▄"[lower], scores.ink(seat), paper)


def _paint_hands(canvas: Canvas, plot: Region, scores: Scores, labelled: bool) -> None:
    """A stripe for each hand, and under it as many of the labels as stay apart."""
    hands = scores.sheet.hands
    free = plot.x
    for place, hand in enumerate(hands):
        left, right = (plot.x + edge * plot.width // len(hands) for edge in (place, place + 1))
        stripe = Region(left, plot.y, max(right - left, 1), plot.height)
        if place == scores.chosen:
            canvas.fill(stripe, "raised")
        elif place % 2 == 0 and plot.width >= 2 * len(hands):
            canvas.fill(stripe, "tray")
        canvas.spot(stripe, HandSpot(place))
        label = scores.report.label(hand)
        x = left + max(stripe.width - cell_count(label), 0) // 2
        if labelled and free <= x <= plot.right - cell_count(label) + 1:
            free = canvas.put(x, plot.bottom, label, "soft") + 1 + (stripe.width < 2)


def _dots_along(levels: Sequence[int], columns: int) -> Iterator[tuple[int, int]]:
    """An unbroken line through levels that are spread evenly over the columns."""
    corners = [
        (round(place * (columns - 1) / max(len(levels) - 1, 1)), level)
        for place, level in enumerate(levels)
    ]
    for (x, y), (next_x, next_y) in pairwise(corners):
        steps = max(next_x - x, abs(next_y - y), 1)
        for step in range(steps + 1):
            share = step / steps
            yield round(x + (next_x - x) * share), round(y + (next_y - y) * share)


def _spread(wanted: Sequence[int], rows: int) -> list[int]:
    """A row of its own for each, in order, and as near as may be to the one that it wants."""
    given: list[int] = []
    for place, row in enumerate(wanted):
        lowest = rows - len(wanted) + place
        given.append(max(min(row, lowest), given[-1] + 1 if given else 0))
    return given
