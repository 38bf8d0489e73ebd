"""A waiting room's list of seats: who sits there, who is ready, and the score."""

from typing import NamedTuple

from parlour.core.hub import messages as say
from parlour.core.play.players import Player
from parlour.tui.language import _, pgettext
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, clipped, line, width
from parlour.tui.table.portrait import PORTRAIT, SMALL_PORTRAIT, portrait, small_portrait
from parlour.tui.text.labels import level_label
from parlour.tui.text.words import joined
from parlour.tui.widgets.painted import Painted

NAME_ROOM = range(8, 18)  # cells, from the least that a name is given to the most
STATE_ROOM = 10  # cells, unless a state is wider
ROOM_FOR_SMALL_FACES = 36  # columns, before the score


class SeatRow(NamedTuple):
    """One seat in words. A free one has no player."""

    player: Player | None
    name: Line
    state: Line = ()
    wins: Line = ()
    points: Line = ()


def _seat_row(seat: say.SeatSummary, you: str) -> SeatRow:
    player = seat.player
    if player.level:
        state = line(_("bot {level}").format(level=level_label(player.level)), ink="soft")
    elif seat.gone:
        state = line(pgettext("seat", "dropped"), ink="red-text")
    elif seat.ready:
        ready = pgettext("seat", "READY")
        state = [Span(f" {ready} ", "on-card", True, "good")]
    else:
        state = line(pgettext("seat", "not ready"), ink="soft")
    own = player.name == you and not player.is_bot
    name = line(player.name, ink="gold" if own else "text", bold=not player.is_bot)
    wins, points = line(str(seat.score.wins), bold=True), line(str(seat.score.points))
    return SeatRow(player, name, state, wins, points)


def seats_height(table: say.TableSummary, *, large: bool) -> int:
    """The rows that the list takes, with large faces or without."""
    each = PORTRAIT.height if large else 1
    return bool(table.games) + each * len(table.plan.levels) + bool(table.watchers)


class Seats(Painted[say.Waiting]):
    """The list of a table's seats and watchers, with the score once a game has been played."""

    PAPER = "panel"

    def paint(self, canvas: Canvas, value: say.Waiting) -> None:
        table = value.table
        large = canvas.height >= seats_height(table, large=True)
        rows = [_seat_row(seat, value.you) for seat in table.seats]
        rows += [SeatRow(None, line(pgettext("seat", "Free seat"), ink="soft"))] * table.free_seats
        each = PORTRAIT.height if large else 1
        lines = range(bool(table.games) + each // 2, canvas.height, each)  # those of the names
        right = canvas.width - 2
        if table.games:
            wins, points = [row.wins for row in rows], [row.points for row in rows]
            right = _paint_column(canvas, right + 1, pgettext("column", "Points"), points, lines)
            right = _paint_column(canvas, right, pgettext("column", "Wins"), wins, lines)
        state_room = max(STATE_ROOM, *(width(row.state) for row in rows))
        for y, row in zip(lines, rows, strict=False):
            if large:
                _paint_large(canvas, row, y, right)
            else:
                _paint_small(canvas, row, y, right, state_room)
        if table.watchers:
            watching = line(_("Watching: {names}").format(names=joined(table.watchers)), ink="soft")
            canvas.write(
                1, seats_height(table, large=large) - 1, clipped(watching, canvas.width - 2)
            )


def _paint_large(canvas: Canvas, row: SeatRow, y: int, right: int) -> None:
    """A face, with the name over the state."""
    if row.player:
        portrait(row.player).paint_at(canvas, 1, y - 1)
    else:
        canvas.frame(PORTRAIT.region.translate((1, y - 1)), "line")
    x = PORTRAIT.width + 3
    canvas.write_rows(x, y, (clipped(words, right - x) for words in (row.name, row.state)))


def _paint_small(canvas: Canvas, row: SeatRow, y: int, right: int, state_room: int) -> None:
    x = 1
    if right >= ROOM_FOR_SMALL_FACES:
        if row.player:
            small_portrait(row.player).paint_at(canvas, x, y)
        x += SMALL_PORTRAIT.width + 1
    name_room = min(max(right - state_room - x - 1, min(NAME_ROOM)), max(NAME_ROOM))
    canvas.write(x, y, clipped(row.name, name_room))
    x += name_room + 1
    canvas.write(x, y, clipped(row.state, right - x))


def _paint_column(canvas: Canvas, right: int, title: str, cells: list[Line], lines: range) -> int:
    """Paint a column that ends at `right`, and return where the one before it may end."""
    heading = line(title, ink="gold")
    canvas.write_to(right, 0, heading)
    for y, cell in zip(lines, cells, strict=False):
        canvas.write_to(right, y, cell)
    return right - max(map(width, [heading, *cells])) - 1
