"""The table: a row for each player, or with room enough a side for each."""

from textual.geometry import Region, Size

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.tiles import Meld, Tile, in_order
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.mahjong.art import (
    BRIEF,
    FLAT,
    UPRIGHT,
    melds_width,
    paint_back,
    paint_melds,
    paint_tile,
)
from parlour.tui.mahjong.hand import Held
from parlour.tui.mahjong.place import PLATE, paint_flowers, paint_plate, paint_river
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Span, line
from parlour.tui.table.messages import HandChanged
from parlour.tui.table.view import BoardWidget
from parlour.tui.text.mahjong.tiles import tile_name

SQUARE_FROM = Size(84, 22)
ROWS_HEIGHT = 12  # three lines for each of four seats
SIDES = {2: ("near", "far"), 3: ("near", "right", "left"), 4: ("near", "right", "far", "left")}


class Felt(BoardWidget[Board]):
    def on_hand_changed(self, message: HandChanged[Held]) -> None:
        """The twins of the selected tile stand out."""
        hand = message.hand
        selected = isinstance(hand, Held) and hand.cursor is not None and hand.tiles[hand.cursor]
        self.mark(selected or None)

    def paint(self, canvas: Canvas, value: Viewpoint[Board]) -> None:
        board = value.board
        seats = [value.nearest_seat, *board.others(value.nearest_seat)]
        if canvas.width >= SQUARE_FROM.width and canvas.height >= SQUARE_FROM.height:
            _paint_square(canvas, value, dict(zip(SIDES[board.seats], seats, strict=True)))
        else:
            _paint_rows(canvas, value, [*seats[1:], value.nearest_seat])


def _laid_out(view: Viewpoint[Board], seat: int) -> list[Meld]:
    """The viewer's own sets lie beside the hand instead."""
    return [] if seat == view.viewer else view.board.melds[seat]


def _faces(view: Viewpoint[Board], seat: int) -> list[Tile]:
    """The seat's concealed tiles, where they lie face up."""
    board = view.board
    return in_order(board.hands[seat] or ()) if board.options.open_hands or board.ended else []


def _paint_rows(canvas: Canvas, view: Viewpoint[Board], seats: list[int]) -> None:
    # In the lowest window the last row is a line short. It can be: the viewer's sets lie elsewhere.
    height = max(canvas.height, ROWS_HEIGHT) // len(seats)
    for row, seat in enumerate(seats):
        y, melds = row * height + (height > 3), _laid_out(view, seat)
        paint_plate(canvas, 1, y, view, seat)
        right = canvas.width - 1 - melds_width(melds)
        paint_melds(canvas, right, y, melds)
        left = PLATE.width + 2
        if y + PLATE.height < canvas.height:
            flowers_end = paint_flowers(canvas, 1, y + PLATE.height, view.board, seat)
        else:  # with no line under the plate, they lie where the sets do
            flowers_end = 0
            right -= PLATE.width + 1 if view.board.flowers[seat] else 0
            paint_flowers(canvas, right, y, view.board, seat)
        faces = _faces(view, seat) if view.board.options.open_hands and seat != view.viewer else []
        lines = min(height - (height > 3), canvas.height - y)
        river = Region(left, y, right - left - 1, lines - bool(faces))
        canvas.fill(Region(left - 1, y, river.width + 1, max(height - 1, 2)), "tray")
        paint_river(canvas, river, view.board, seat)
        if faces and flowers_end < left - 7:
            canvas.put(left - 7, river.bottom, "holds", "soft")
        for index, tile in enumerate(faces):
            paint_tile(canvas, Region(left + 3 * index, river.bottom, *BRIEF), tile)


def _paint_square(canvas: Canvas, view: Viewpoint[Board], sides: dict[str, int]) -> None:
    flank = min(canvas.width * 3 // 10 + 2, 40) if "left" in sides else 4
    middle = Region(flank + 1, 0, canvas.width - 2 * flank - 2, canvas.height)
    # Above the centre: a plate and a gap, then a river. Below it the same, mirrored.
    river = (canvas.height - 13) // 2
    centre = Region((canvas.width - 28) // 2, 4 + river, 28, 6)
    for side, seat in sides.items():
        if side in ("near", "far"):
            near = side == "near"
            _paint_end(canvas, canvas.height - 2 if near else 1, view, seat)
            top = centre.bottom if near else 4
            height = canvas.height - 3 - top if near else river
            _paint_tray(canvas, Region(middle.x, top, middle.width, height), view.board, seat)
        else:
            x = 2 if side == "left" else canvas.width - flank
            _paint_flank(canvas, Region(x, 4, flank - 2, canvas.height - 7), view, seat, side)
    _paint_centre(canvas, centre, view)


def _paint_end(canvas: Canvas, y: int, view: Viewpoint[Board], seat: int) -> None:
    """The far or the near side: plate, concealed tiles and sets in one line."""
    hidden = 0 if seat == view.viewer else view.board.sizes[seat]
    melds = _laid_out(view, seat)
    x = (canvas.width - PLATE.width - (0 if seat == view.viewer else 46)) // 2
    paint_plate(canvas, x, y, view, seat)
    towards_centre = y - 1 if y > canvas.height // 2 else y + PLATE.height
    paint_flowers(canvas, x, towards_centre, view.board, seat)
    x += PLATE.width + 2
    faces = _faces(view, seat)
    for index in range(hidden):
        if faces:
            paint_tile(canvas, Region(x + 3 * index, y, *FLAT), faces[index])
        else:
            paint_back(canvas, Region(x + 3 * index, y, *FLAT))
    paint_melds(canvas, x + 3 * hidden + 1, y, melds)


def _paint_flank(
    canvas: Canvas, area: Region, view: Viewpoint[Board], seat: int, side: str
) -> None:
    """The left or the right side: concealed tiles along the edge, and the rest within."""
    board = view.board
    edge = area.x if side == "left" else area.right - 3
    faces = _faces(view, seat)
    for index in range(board.sizes[seat]):
        y = area.y + 3 + index
        if faces:
            paint_tile(
                canvas, Region(edge, y, *BRIEF), faces[index], "bone" if index % 2 else "ivory"
            )
        else:
            canvas.put(edge, y, "▆▆▆", "jade")
            canvas.put(edge + (0 if side == "right" else 2), y, "▆", "ivory")
    inner = Region(
        area.x + (5 if side == "left" else 0), area.y + 3, area.width - 5, area.height - 3
    )
    x = area.x if side == "left" else area.right - PLATE.width
    paint_plate(canvas, x, area.y, view, seat)
    paint_flowers(canvas, x, area.y + PLATE.height, board, seat)
    melds = _laid_out(view, seat)
    lines = [melds[start : start + 2] for start in range(0, len(melds), 2)]
    for row, pair in enumerate(lines):
        paint_melds(canvas, inner.x, inner.bottom - 2 - 3 * row, pair)
    tray = Region(inner.x, inner.y, inner.width - 1, inner.height - 3 * max(len(lines), 1))
    _paint_tray(canvas, tray, board, seat)


def _paint_tray(canvas: Canvas, area: Region, board: Board, seat: int) -> None:
    canvas.fill(area, "tray")
    canvas.stamp(area.x, area.y, "▏" * area.height, "line")
    paint_river(canvas, area.shrink((0, 1, 0, 1)), board, seat)


def _paint_centre(canvas: Canvas, area: Region, view: Viewpoint[Board]) -> None:
    board = view.board
    canvas.frame(area, "line")
    x = area.x + 9
    if (seat := board.last_discarder) is None:
        canvas.centre(area.y + 2, line(Span(str(board.wall), "gold", bold=True), " tiles"), area)
        canvas.centre(area.y + 3, line("in the wall", ink="soft"), area)
        return
    tile = board.discards[seat][-1]
    paint_tile(canvas, Region(area.x + 3, area.y + 1, *UPRIGHT), tile)
    canvas.put(x, area.y + 2, tile_name(tile), bold=True)
    canvas.put(x, area.y + 3, view.name(seat), "soft")
