"""A player's discards, in the order thrown. However many there are, no two of them touch."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region, Size

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.tiles import WINDS, Tile
from parlour.tui.mahjong.art import BRIEF, FLAT, LYING, MIDDLE, TIGHT, paint_tile
from parlour.tui.paint.canvas import Canvas
from parlour.tui.text.mahjong.inline import FACES, text_ink

ROW = 6  # discards are laid in sixes


class Packing(NamedTuple):
    tile: Size
    step: Size

    def columns(self, area: Region) -> int:
        """A long row has a gap after every six."""
        plain = (area.width + self.step.width - self.tile.width) // self.step.width
        gaps = (plain - 1) // ROW if plain > 2 * ROW + 1 else 0
        return (area.width - gaps + self.step.width - self.tile.width) // self.step.width

    def rows(self, area: Region) -> int:
        return (area.height + self.step.height - self.tile.height) // self.step.height

    def slots(self, area: Region, *, upward: bool = False) -> list[Region]:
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
    tile: Tile
    claimed_by: int | None = None


def thrown_by(board: Board, seat: int) -> list[Thrown]:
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
            _paint_trace(canvas, slot, thrown.tile, WINDS[board.wind_of(thrown.claimed_by)][0])
        elif packing == WRITTEN and not newest:
            canvas.put(*slot.offset, FACES[thrown.tile].brief, text_ink(thrown.tile), bold=True)
        else:
            paint_tile(canvas, slot, thrown.tile, "lit" if newest else "bone")
        if newest and slot.right < (edge or canvas.width):
            canvas.put(slot.right, slot.y, "◀", "gold")
        canvas.landmarks["river", seat] = slot.offset
    return max(slot.bottom for slot in slots[: len(river) or 1])


def _paint_count(canvas: Canvas, river: Region, slot: Region, earlier: int) -> None:
    """A tap anywhere on the river shows them all."""
    canvas.put(slot.x, slot.y, f"{earlier}…", "soft")
    if slot.height > 1:
        canvas.put(slot.x + 1, slot.y + 1, "v", "gold", bold=True)
    canvas.spot(river, "v")


def _paint_trace(canvas: Canvas, slot: Region, tile: Tile, wind: str) -> None:
    """What was thrown here, and the wind of the player who took it."""
    x = slot.x + (slot.width - FLAT.width) // 2
    if slot.height == 1:
        canvas.put(x, slot.y, f"→{wind}", "soft")
        return
    y = slot.y + (slot.height - FLAT.height) // 2
    canvas.stamp(x, y, [FACES[tile].brief, f"→{wind}"], "soft")
