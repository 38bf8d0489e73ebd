"""The score sheet: a row for each hand, a column for each seat, and the totals below."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from parlour.core.game.hand_result import HandResult
from parlour.tui.language import (
    _,
    npgettext,
    pgettext,
)
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, clipped, line, shortened, width
from parlour.tui.table.frames import paint_panel, write_on_edge
from parlour.tui.table.scores import HandSpot, Scores
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text import scores as words

LABEL = 5  # the columns of a hand's label, with the cursor before it
FAN = 5
PATTERN = 16  # what most names of fan need
WIDEST_COLUMN = 13
LEAST_CHART = 30
GAVE_MARK = "•"  # before the loss of the player whose discard was won on


class _Footer(NamedTuple):
    """A row under the hands, such as the totals, with a cell for each seat."""

    names: Sequence[str]  # the first that fits is used
    cells: Sequence[Line]


def sheet_height(scores: Scores) -> int:
    """The rows that the sheet needs to show every hand."""
    return len(scores.sheet.hands) + len(_footers(scores, places=True)) + 4


def sheet_width(scores: Scores, room: int) -> int:
    """The columns that the sheet takes where the chart is beside it."""
    seats = len(scores.names)
    bare = LABEL + seats * _narrowest_column(scores) + 3
    most = room - LEAST_CHART
    if most - bare < PATTERN - 2:  # then it cannot say what each hand was won with
        return bare + seats
    return min(max(bare + seats + PATTERN + FAN, room // 2), most)


def paint_sheet(
    canvas: Canvas, area: Region, scores: Scores, first: int | None, *, places: bool = True
) -> int:
    """Paint from the hand `first` on, or the latest if it is None. Returns the first in view."""
    hands = scores.sheet.hands
    gave = any(hand.giver is not None for hand in hands)
    legend = _("{mark} gave the tile").format(mark=GAVE_MARK) if gave else ""
    inside = paint_panel(canvas, area, pgettext("title", "Score sheet"), legend)
    footers = _footers(scores, places=places)
    room = inside.height - len(footers) - 1
    ruled = room > min(len(hands), 6)
    room -= ruled
    pitch = min(max((room - 1) // max(len(hands), 1), 1), 3)
    first = max(min(len(hands) if first is None else first, len(hands) - room), 0)
    if scores.chosen is not None:
        first = min(max(first, scores.chosen - room + 1), scores.chosen)
    rights = _column_ends(inside, scores)
    column = rights[1] - rights[0]
    left = Region(inside.x + 1, inside.y, rights[0] - column - inside.x - 1, 1)
    for seat, right in enumerate(rights):
        name = shortened(scores.names[seat], column - 1)
        canvas.write_to(right, inside.y, [Span(name, scores.ink(seat), bold=True)])
    unit = scores.report.unit_name(hands[0]) if hands else ""
    _paint_description(canvas, left, "", line(str(scores.report.TERMS.won_with), ink="soft"), unit)
    for row, place in enumerate(range(first, min(first + room, len(hands)))):
        band = Region(inside.x, inside.y + (row + 1) * pitch, inside.width, 1)
        hand = hands[place]
        if place == scores.chosen:
            canvas.fill(band, "raised")
            canvas.put(band.x, band.y, "▶", "accent")
        elif place % 2 == 0:
            canvas.fill(band, "tray")
        canvas.spot(band, HandSpot(place))
        fan = str(hand.fan) if hand.winner is not None else " "  # which keeps the column free
        label = scores.report.label(hand)
        _paint_description(
            canvas,
            left._replace(y=band.y),
            label,
            scores.report.won_with(hand),
            fan if unit else "",
        )
        for seat, right in enumerate(rights):
            canvas.write_to(right, band.y, _gain(scores, hand, seat))
    top = inside.bottom - len(footers)
    if ruled:
        canvas.put(inside.x + 1, top - 1, "─" * (inside.width - 2), "line")
    for y, footer in enumerate(footers, top):
        space = rights[0] - width(footer.cells[0]) - left.x - 1
        name = next((name for name in footer.names if cell_count(name) <= space), "")
        canvas.put(left.x, y, name, "text" if y == top else "soft", bold=y == top)
        for right, cell in zip(rights, footer.cells, strict=True):
            canvas.write_to(right, y, cell)
    _paint_what_is_hidden(canvas, area, first, len(hands) - first - room)
    return first


def _paint_what_is_hidden(canvas: Canvas, area: Region, above: int, below: int) -> None:
    y = area.bottom - 1
    if above:
        more = line("▲ ", _more_hands(above), ink="soft")
        write_on_edge(canvas, area.x + 2, y, more, "pageup")
    if below > 0:
        more = line("▼ ", _more_hands(below), ink="soft")
        write_on_edge(canvas, area.right - width(more) - 4, y, more, "pagedown")


def _more_hands(count: int) -> str:
    return npgettext("hands out of view", "{count} more", "{count} more", count).format(count=count)


def _narrowest_column(scores: Scores) -> int:
    sheet = scores.sheet
    cells = [width(_gain(scores, hand, seat)) for hand in sheet.hands for seat in sheet.seats]
    totals = [len(words.score(total, scores.report.TERMS)) for total in sheet.totals]
    return max(4, *cells, *totals) + 1


def _column_ends(inside: Region, scores: Scores) -> list[int]:
    """Where each seat's column ends. The names get the room that the descriptions leave."""
    seats = len(scores.names)
    room = inside.width - LABEL - 1
    narrowest = _narrowest_column(scores)
    wanted = max(*(cell_count(name) + 2 for name in scores.names), narrowest + 1)
    if room - seats * narrowest < 8:
        column = room // seats
    else:
        column = max(min((room - PATTERN - FAN) // seats, wanted, WIDEST_COLUMN), narrowest)
    return [inside.right - 1 - column * after for after in reversed(range(seats))]


def _paint_description(canvas: Canvas, area: Region, label: str, won_with: Line, fan: str) -> None:
    canvas.put(area.x, area.y, label, "soft")
    room = area.width - LABEL + 1
    if fan and room >= FAN:
        canvas.write_to(area.right, area.y, line(fan, ink="soft"))
        room -= FAN
    if room >= 8:
        canvas.write(area.x + LABEL - 1, area.y, clipped(won_with, room))


def _gain(scores: Scores, hand: HandResult, seat: int) -> Line:
    """What the hand brought the seat, or cost it."""
    gain = hand.gains[seat]
    if seat == hand.winner:
        return [Span(f"{gain:+}", scores.ink(seat), bold=True)]
    if seat == hand.giver:
        return line(GAVE_MARK, str(gain))
    return line(str(gain) if gain else "-", ink="soft")


def _footers(scores: Scores, *, places: bool) -> list[_Footer]:
    sheet = scores.sheet
    totals = [
        [Span(words.score(total, scores.report.TERMS), scores.ink(seat), bold=True)]
        for seat, total in enumerate(sheet.totals)
    ]
    footers = [_Footer([pgettext("row", "Total")], totals)]
    if places:
        ranks = [
            line(words.place_name(place), ink="gold" if place == 1 else "text", bold=place == 1)
            for place in map(sheet.place, sheet.seats)
        ]
        footers.append(_Footer([pgettext("row", "place")], ranks))
    if places and scores.table_points:
        points = [line(words.points_for_place(each)) for each in scores.table_points]
        names = (
            pgettext("row", "table points"),
            pgettext("table points, shorter", "table"),
            pgettext("table points, shortest", "tbl"),
        )
        footers.append(_Footer(names, points))
    if scores.accuracies:
        shares = ("…" if share is None else f"{share:.0%}" for share in scores.accuracies)
        names = (
            pgettext("row", "accuracy"),
            pgettext("accuracy, shorter", "acc."),
            pgettext("accuracy, shortest", "acc"),
        )
        footers.append(_Footer(names, [line(share, ink="soft") for share in shares]))
    return footers
