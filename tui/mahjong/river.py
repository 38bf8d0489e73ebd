"""A river: a player's discards, in the order thrown. However many, no two of them touch."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region, Size

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.tiles import Tile, is_honour, rank_of
from parlour.tui.mahjong.art import BRIEF, FLAT, LYING, MIDDLE, TIGHT, paint_tile
from parlour.tui.paint.canvas import Canvas
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.mahjong.inline import FACES, text_ink
from parlour.tui.text.mahjong.tiles import wind_letter

ROW = 6  # discards are laid in sixes


class Packing(NamedTuple):
    """A way to lay discards: the size of a tile, and the step from one to the next."""

    tile: Size
    step: Size

    def columns(self, area: Region) -> int:
        """How many tiles make a row. A long row has a gap after every six."""
        plain = (area.width + self.step.width - self.tile.width) // self.step.width
        gaps = (plain - 1) // ROW if plain > 2 * ROW + 1 else 0
        return (area.width - gaps + self.step.width - self.tile.width) // self.step.width

    def rows(self, area: Region) -> int:
        return (area.height + self.step.height - self.tile.height) // self.step.height

    def slots(self, area: Region, *, upward: bool = False) -> list[Region]:
        """Where the first discard lies, and the second, and so on until the area is full."""
        across = self.columns(area)
        spaced = across > 2 * ROW + 1
        rows = range(self.rows(area))
        return [
            Region(
                area.x + column * self.step.width + column // ROW * spaced,
                area.y + row * self.step.height,
                *self.tile,
            )
            for row in (reversed(rows) if upward else rows)
            for column in range(across)
        ]


REAL = Packing(MIDDLE, MIDDLE)
SMALL = Packing(LYING, LYING)
CLOSE = Packing(TIGHT, Size(3, 3))
CHIPS = Packing(BRIEF, Size(3, 2))
WRITTEN = Packing(BRIEF, Size(3, 1))  # with no paper, so that its rows may follow each other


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
    edge: int | None = None,
) -> int:
    """Paint the discards in the first packing that holds them all. Returns the next free row.

    If none does, the roomiest holds the latest, after a count of the others. The newest is lit, and
    has an arrow beside it unless it lies against the `edge`, which by default is the canvas's.
    """
    river = thrown_by(board, seat)
    # In the middle of a resize the area can be next to nothing.
    usable = [
        packing for packing in packings if packing.rows(area) > 0 and packing.columns(area) > 2
    ]
    if not usable:
        return area.y
    packing = max(usable, key=lambda each: min(each.columns(area) * each.rows(area), len(river)))
    slots = packing.slots(area, upward=upward)
    if len(river) > len(slots):
        given_up = 1 if packing.tile.height > 1 else 2  # slots, to the count
        earlier = len(river) - len(slots) + given_up
        _paint_count(canvas, area, slots[0], earlier)
        slots = slots[given_up:]
        river = river[earlier:]
    for index, (slot, thrown) in enumerate(zip(slots, river, strict=False), 1):
        newest = index == len(river) and seat == board.last_discarder
        if thrown.claimed_by is not None:
            _paint_trace(canvas, slot, thrown.tile, board.wind_of(thrown.claimed_by))
        elif packing == WRITTEN and not newest:
            canvas.put(*slot.offset, FACES[thrown.tile].brief, text_ink(thrown.tile), bold=True)
        else:
            paint_tile(canvas, slot, thrown.tile, "lit" if newest else "bone")
        if newest and slot.right < (edge or canvas.width):
            canvas.put(slot.right, slot.y, "◀", "gold")
        canvas.landmarks["river", seat] = slot.offset
    return max(slot.bottom for slot in slots[: len(river) or 1])


def _paint_count(canvas: Canvas, river: Region, slot: Region, earlier: int) -> None:
    """Write how many earlier discards are left out. A tap on the river shows them all."""
    canvas.put(slot.x, slot.y, f"{earlier}…", "soft")
    if slot.height > 1:
        canvas.put(slot.x + 1, slot.y + 1, "v", "gold", bold=True)
    canvas.spot(river, "v")


def _paint_trace(canvas: Canvas, slot: Region, tile: Tile, wind: int) -> None:
    """Write what was thrown here, and the wind of the player who took it."""
    x = slot.x + (slot.width - FLAT.width) // 2
    letter = wind_letter(wind)
    taker = f"→{letter}" if x + 1 + cell_count(letter) <= slot.right else letter
    if slot.height == 1:
        canvas.put(x, slot.y, taker, "soft")
        return
    face = FACES[tile]
    mark = face.brief
    if is_honour(tile) and rank_of(tile) <= 4:  # a wind: `No` or `So` would be read as a word
        mark = tile if canvas.ascii else face.suit
    canvas.stamp(x, slot.y + (slot.height - FLAT.height) // 2, [mark, taker], "soft")
