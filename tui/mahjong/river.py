"""A river: a player's discards, in the order thrown. However many, no two of them touch."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region, Size

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.tiles import Tile
from parlour.tui.mahjong.art import BRIEF, LIT, MIDDLE, SMALL, THROWN, TIGHT, paint_tile
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.look import tile_in_ascii
from parlour.tui.text.mahjong.inline import FACES, text_ink
from parlour.tui.text.mahjong.tiles import wind_letter


class Packing(NamedTuple):
    """A way to lay discards: the size of a tile, and the step from one to the next."""

    tile: Size
    step: Size

    def columns(self, area: Region) -> int:
        return (area.width + self.step.width - self.tile.width) // self.step.width

    def rows(self, area: Region) -> int:
        return (area.height + self.step.height - self.tile.height) // self.step.height

    def capacity(self, area: Region) -> int:
        """How many discards the area holds."""
        return max(self.columns(area), 0) * max(self.rows(area), 0)

    def slot(self, area: Region, index: int, *, upward: bool = False) -> Region:
        """Where the discard with this index lies."""
        row, column = divmod(index, self.columns(area))
        down = row * self.step.height
        y = area.bottom - self.tile.height - down if upward else area.y + down
        return Region(area.x + column * self.step.width, y, *self.tile)


REAL = Packing(MIDDLE, MIDDLE)
FOOTED = Packing(SMALL, SMALL)
CLOSE = Packing(TIGHT, SMALL)
CHIPS = Packing(BRIEF, Size(4, 2))
WRITTEN = Packing(BRIEF, Size(4, 1))  # with no paper, so that its rows may follow each other


class Thrown(NamedTuple):
    """A discard, which is still in the river unless a player has claimed it."""

    tile: Tile
    claimed_by: int | None = None


def thrown_by(board: Board, seat: int) -> list[Thrown]:
    """All that a seat has discarded, in order."""
    river = [Thrown(tile) for tile in board.discards[seat]]
    for taken in board.taken:
        if taken.source == seat:
            river.insert(taken.place, Thrown(taken.tile, taken.seat))
    return river


def paint_river(
    canvas: Canvas,
    area: Region,
    board: Board,
    seat: int,
    packings: Sequence[Packing],
    *,
    upward: bool = False,
    dotted: bool = False,
) -> None:
    """Paint the discards in the first packing that holds them all, and dots for those to come.

    If none does, the roomiest holds the latest, after a count of the others.
    """
    river = thrown_by(board, seat)
    # In the middle of a resize the area can be next to nothing.
    usable = [each for each in packings if each.rows(area) > 0 and each.columns(area) > 2]
    if not usable:
        return
    packing = max(usable, key=lambda each: min(each.capacity(area), len(river)))
    room = packing.capacity(area)
    first = 0
    if len(river) > room:
        first = 1
        river = river[first - room :]
        earlier = len(thrown_by(board, seat)) - len(river)
        _paint_count(canvas, area, packing.slot(area, 0, upward=upward), earlier)
    end = first + len(river)
    for index, thrown in enumerate(river, first):
        slot = packing.slot(area, index, upward=upward)
        if thrown.claimed_by is not None:
            _paint_trace(canvas, slot, thrown.tile, board.wind_of(thrown.claimed_by))
        elif index == end - 1 and seat == board.last_discarder:
            _paint_newest(canvas, slot, thrown.tile, area)
        elif packing == WRITTEN:
            brief = _on_felt(canvas, FACES[thrown.tile].brief)
            canvas.put(*slot.offset, brief, text_ink(thrown.tile), bold=True)
        else:
            paint_tile(canvas, slot, thrown.tile, THROWN)
    canvas.landmarks["river", seat] = packing.slot(area, max(end - 1, 0), upward=upward).offset
    if dotted and canvas.shades and not canvas.ascii and packing.tile.height > 1:
        for index in range(end + (seat == board.last_discarder), room):
            x, y, across, down = packing.slot(area, index, upward=upward)
            canvas.put(x + (across - 1) // 2, y + (down - 1) // 2, "·", "line")


def _on_felt(canvas: Canvas, marks: str) -> str:
    """A tile's marks, for writing with no tile beneath them."""
    return tile_in_ascii(marks) if canvas.ascii else marks


def _paint_newest(canvas: Canvas, slot: Region, tile: Tile, river: Region) -> None:
    """Paint the table's latest discard: lit, with an arrow in the next slot or the margin."""
    paint_tile(canvas, slot, tile, LIT)
    if slot.right <= min(river.right, canvas.width - 1):
        canvas.put(slot.right, slot.y + (slot.height - 1) // 2, "◀", "gold")


def _paint_count(canvas: Canvas, river: Region, slot: Region, earlier: int) -> None:
    """Write how many earlier discards are left out. A tap on the river shows them all."""
    canvas.put(slot.x, slot.y, f"{earlier}…", "soft")
    if slot.height > 1:
        canvas.put(slot.x + 1, slot.y + 1, "v", "gold", bold=True)
    canvas.spot(river, "v")


def _paint_trace(canvas: Canvas, slot: Region, tile: Tile, wind: int) -> None:
    """Write what was thrown here, and the wind of the player who took it."""
    taker = f"→{wind_letter(wind)}"
    face = FACES[tile]
    x = slot.x + (slot.width - SMALL.width) // 2
    y = slot.y + max(slot.height - SMALL.height, 0) // 2
    marks = {1: [], 2: [face.brief]}.get(slot.height, [face.rank, face.suit])
    canvas.stamp(x, y, [_on_felt(canvas, mark) for mark in marks], "soft")
    canvas.put(x, y + len(marks), taker, "penalty")
