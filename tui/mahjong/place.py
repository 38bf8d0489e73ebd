"""One player's place at the table: their name plate and their discards."""

from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.tiles import WINDS
from parlour.core.play.viewpoint import Viewpoint
from parlour.styles.palette import Tone
from parlour.tui.mahjong.art import LYING, paint_tile
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Span, clipped, shortened
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.log import last_did
from parlour.tui.text.mahjong.inline import flower_row
from parlour.tui.text.mahjong.log import narrate
from parlour.tui.text.words import counted

PLATE = Size(18, 2)


class Packing(NamedTuple):
    tile: Size
    step: Size

    def columns(self, area: Region) -> int:
        return (area.width + self.step.width - self.tile.width) // self.step.width

    def rows(self, area: Region) -> int:
        return (area.height + self.step.height - self.tile.height) // self.step.height


# As discards crowd, the gaps close, and then the tiles take one line.
PACKINGS = (
    Packing(LYING, Size(5, 4)),
    Packing(Size(2, 2), Size(3, 3)),
    Packing(Size(2, 2), Size(3, 2)),
    Packing(Size(2, 2), Size(2, 2)),
    Packing(Size(2, 1), Size(3, 1)),
    Packing(Size(2, 1), Size(2, 1)),
)


def paint_plate(canvas: Canvas, x: int, y: int, view: Viewpoint[Board], seat: int) -> None:
    board = view.board
    active = seat == view.active_seat
    ink: Tone = "on-gold" if active else "text"
    canvas.fill(Region(x, y, PLATE.width, 1), "gold" if active else "raised")
    canvas.fill(Region(x, y + 1, PLATE.width, 1), "panel")
    wind = WINDS[board.wind_of(seat)]
    if board.is_match:
        wind = f"{board.scores[seat]:+} {wind[0]}"
    elif cell_count(view.name(seat)) > PLATE.width - 9:
        wind = wind[0]
    name = shortened(view.name(seat), PLATE.width - 2 - len(wind) - (len(wind) > 1))
    canvas.put(x, y, "•" if active else " ", ink)
    canvas.put(x + 1, y, name, ink, bold=True)
    canvas.put(x + PLATE.width - len(wind) - (len(wind) > 1), y, wind, ink if active else "soft")
    note = last_did(view, narrate, seat) or [Span(counted(board.sizes[seat], "tile"), "soft")]
    canvas.write(x + 1, y + 1, clipped(note, PLATE.width - 1))
    canvas.landmarks["seat", seat] = Offset(x + PLATE.width // 2, y)


def paint_flowers(canvas: Canvas, x: int, y: int, board: Board, seat: int) -> int:
    """In one line, no wider than a plate. Returns where it ends."""
    return canvas.write(x, y, flower_row(board.flowers[seat], PLATE.width))


def paint_river(canvas: Canvas, area: Region, board: Board, seat: int) -> None:
    """A player's discards, in the order thrown. The table's newest is lit."""
    tiles = board.discards[seat]
    packings = PACKINGS if area.height > LYING.height else PACKINGS[1:]
    packing = next(
        (p for p in packings if p.columns(area) * p.rows(area) >= len(tiles)), PACKINGS[-1]
    )
    across = max(packing.columns(area), 1)
    for index, tile in enumerate(tiles):
        row, column = divmod(index, across)
        at = Offset(area.x + column * packing.step.width, area.y + row * packing.step.height)
        # Tiles that touch are told apart by their shade.
        beside, above = (packing.step[axis] == packing.tile[axis] for axis in (0, 1))
        paper: Tone = "bone-dark" if (column * beside + row * above) % 2 else "bone"
        if index == len(tiles) - 1:
            canvas.landmarks["river", seat] = at
            if seat == board.last_discarder:
                paper = "lit"
                canvas.put(at.x + packing.tile.width, at.y, "◀", "gold")
        paint_tile(canvas, Region(*at, *packing.tile), tile, paper)
