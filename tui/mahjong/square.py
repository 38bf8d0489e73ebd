"""The table in a large window: a side for each player, and their discards round the centre."""

from collections.abc import Iterator, Mapping, Sequence

from textual.geometry import Region, Size

from parlour.core.mahjong.board import Board
from parlour.tui.language import _, pgettext
from parlour.tui.mahjong.name_plate import paint_seat
from parlour.tui.mahjong.river import CHIPS, CLOSE, FOOTED, REAL, WRITTEN, paint_river
from parlour.tui.mahjong.seat_tiles import tiles_in_a_column, tiles_in_a_row
from parlour.tui.mahjong.seated_player import SeatedPlayer
from parlour.tui.mahjong.square_plan import PLATE_HEIGHT, SIDES, Plan, Side, plan_for
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, clipped, emphatic, filled, fullest, separated, width
from parlour.tui.table.portrait import PORTRAIT
from parlour.tui.text.mahjong import table as words
from parlour.tui.text.mahjong.fan import amount
from parlour.tui.text.mahjong.tiles import wind_letter, wind_name

_ARROWS: dict[Side, str] = {"near": "▼", "right": "▶", "far": "▲", "left": "◀"}


def paint_square(canvas: Canvas, players: Sequence[SeatedPlayer], corner: Size) -> None:
    """Paint all but the log's corner. The players are given in order of play, from the nearest."""
    view = players[0].view
    is_watching = view.viewer is None and not view.own_seats
    plan = plan_for(canvas.size, len(players), corner, near_rack=is_watching)
    sides = dict(zip(SIDES[len(players)], players, strict=True))
    packings = [REAL] * (plan.tile == REAL.tile) + [FOOTED, CLOSE, CHIPS, WRITTEN]
    for side, player in sides.items():
        plate, rack, river = plan.places[side]
        canvas.fill(plate, "panel")
        # The far face stands aside from the start of a river that would touch its chin.
        on_river = side == "far" and river.contains(plate.x + PORTRAIT.width, plate.bottom)
        paint_seat(canvas, plate, player, mirrored=side == "right" or on_river)
        canvas.fill(river, "river")
        inside = river.shrink((0, 1, 0, 1))
        upward = side == "far"
        paint_river(canvas, inside, player.board, player.seat, packings, upward=upward, dotted=True)
        if rack:
            canvas.fill(rack, "panel")
            inside = rack.shrink((0, 0, 0, 1))
            laid = tiles_in_a_row if side in ("near", "far") else tiles_in_a_column
            laid(player, inside.size).paint(canvas, inside)
    _paint_centre(canvas, plan.centre, sides)
    _paint_legend(canvas, plan)


def _paint_centre(canvas: Canvas, area: Region, sides: Mapping[Side, SeatedPlayer]) -> None:
    """Paint the state of the hand, between the winds. An arrow points at whoever must move."""
    canvas.fill(area, "panel")
    board = sides["near"].board
    middle = area.y + area.height // 2
    left = words.tiles_left(board)
    canvas.centre(middle, clipped(left, area.width - 12), area)
    for side, player in sides.items():
        wind = [_wind(player, side)]
        if side == "left":
            canvas.write(area.x + 1, middle, wind)
        elif side == "right":
            canvas.write_to(area.right - 1, middle, wind)
        elif area.height > 1:
            canvas.centre(area.y if side == "far" else area.bottom - 1, wind, area)
    if area.height > 1:
        room = area.width // 2 - 4
        for y, ways in zip((area.y, area.bottom - 1), _notes(board), strict=False):
            if width(note := fullest(ways, room)) <= room:
                canvas.write(area.x + 1, y, note)


def _wind(player: SeatedPlayer, side: Side) -> Span:
    letter = wind_letter(player.wind)
    if not player.is_active:
        return Span(f" {letter} ", "soft")
    marked = f"{_ARROWS[side]}{letter} " if side == "left" else f" {letter}{_ARROWS[side]}"
    return Span(marked, "on-accent", True, "accent")


def _notes(board: Board) -> Iterator[list[Line]]:
    """The round, and any minimum, each in its full wording and then in shorter ones."""
    winds = wind_name(board.round), wind_letter(board.round)
    yield [emphatic(_("{wind} round").format(wind=wind)) for wind in winds]
    if minimum := board.ruleset.minimum:
        least = amount(minimum, board.ruleset.unit)
        brief = pgettext("the least that a win needs", "min {amount}")
        ways = (_("{amount} to win"), least), (brief, least), (brief, minimum)
        yield [filled(said, "soft", amount=figure) for said, figure in ways]


def _paint_legend(canvas: Canvas, plan: Plan) -> None:
    """Say what the suits' signs stand for, in the first bare place at the right."""
    taken = [plan.centre]
    for plate, rack, river in plan.places.values():
        taken += filter(None, (plate, rack, river.shrink((0, 1, 0, 1))))  # its margin is a gap
    rows = words.legend()
    for way in rows, [separated(rows, "  ")], [separated(rows, " ")]:
        across = max(map(width, way))
        for y in 0, PLATE_HEIGHT, canvas.height - len(way):
            area = Region(canvas.width - across - 1, y, across, len(way))
            with_gap = area.grow((0, 0, 0, 1))
            if area.x > canvas.width // 2 and not any(map(with_gap.overlaps, taken)):
                canvas.write_rows(area.x, y, way)
                return
