"""Where each part of the square table lies, for a felt of any size and two to four players."""

import math
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from textual.geometry import Region, Size

from parlour.tui.mahjong.art import MIDDLE, SMALL
from parlour.tui.table.portrait import LARGE_PORTRAIT, PORTRAIT

Side: TypeAlias = Literal["near", "right", "far", "left"]

SIDES: dict[int, tuple[Side, ...]] = {
    2: ("near", "far"),
    3: ("near", "right", "left"),
    4: ("near", "right", "far", "left"),
}
PLATE_HEIGHT = PORTRAIT.height
CENTRE_HEIGHT = 3
USUAL_DISCARDS = 24  # of one player among four, at the most


class Scale(NamedTuple):
    """The sizes of the pieces, on a felt that is at least so large."""

    felt: Size
    tile: Size  # of a discard
    face: Size
    rack: int  # the width of one that lies across the table


SCALES = (
    Scale(Size(146, 38), MIDDLE, LARGE_PORTRAIT, rack=70),
    Scale(Size(146, 31), MIDDLE, PORTRAIT, rack=45),
    Scale(Size(84, 19), SMALL, PORTRAIT, rack=45),
)


class Place(NamedTuple):
    """One player's parts of the table. A river has a column of margin at each side."""

    plate: Region  # with the face
    rack: Region  # for the concealed tiles and the sets
    river: Region


class Plan(NamedTuple):
    """The whole table."""

    tile: Size  # of a discard
    centre: Region
    places: dict[Side, Place]


def scale_for(felt: Size) -> Scale | None:
    """The largest scale that fits, or None if the felt is too small for a square table."""
    fitting = (each for each in SCALES if felt.region.contains_region(each.felt.region))
    return next(fitting, None)


@lru_cache(maxsize=4)
def plan_for(felt: Size, seats: int, corner: Size, *, near_rack: bool) -> Plan:
    """The table's plan, which leaves a corner of this size bare at the upper left.

    The viewer's tiles are in the hand, so only a watcher needs a `near_rack`.
    """
    scale = scale_for(felt) or SCALES[-1]
    tile = scale.tile
    across = _river_width(felt.width // 3 - 1, tile, most=12)
    column = Region((felt.width - across) // 2, 0, across, felt.height - near_rack * SMALL.height)
    far_height = scale.face.height * (seats != 3)
    if seats == 3:
        centre, depth, plate = _middle_for_one(column, tile)
    else:
        top = max(far_height, corner.height * (seats == 2))
        centre, depth, plate = _middle_for_two(column.shrink((top, 0, 0, 0)), scale)
    if seats == 2:  # each has over twice the discards, and the whole width for them
        across = _river_width(felt.width - 2, tile, most=30)
    river = Region((felt.width - across) // 2, centre.bottom, across, depth)
    rack = Region(
        (felt.width - scale.rack) // 2, column.bottom, scale.rack, felt.height - column.height
    )
    places: dict[Side, Place] = {"near": Place(column.split_horizontal(-plate)[1], rack, river)}
    if far_height:
        places["far"] = _far_place(felt, scale, corner, river._replace(y=centre.y - depth))
    if seats > 2:
        top = max(corner.height, far_height) + (scale_for(felt) is not None)
        margin = int(bool(corner) or tile != SMALL)
        flank = Region(margin, top, column.x - 1 - margin, column.height - top)
        places["left"] = left = _left_place(flank, scale, centre)
        places["right"] = Place(*(part._replace(x=felt.width - part.right) for part in left))
    return Plan(tile, centre, places)


def _river_width(room: int, tile: Size, most: int) -> int:
    """The width of whole tiles, at most so many, with the margins."""
    return min((room - 2) // tile.width, most) * tile.width + 2


def _middle_for_one(column: Region, tile: Size) -> tuple[Region, int, int]:
    """With nobody opposite: the centre, the depth of the river, and the near plate's height."""
    plate = PLATE_HEIGHT if column.height >= 22 else 1
    room = column.height - plate - CENTRE_HEIGHT
    depth = min(room // tile.height, 4) * tile.height
    spare = room - depth
    y = max(spare // 2, min(spare, PLATE_HEIGHT + 1))  # level with the plates, if it can be
    return Region(column.x, y, column.width, CENTRE_HEIGHT), depth, plate


def _middle_for_two(column: Region, scale: Scale) -> tuple[Region, int, int]:
    """The same between two rivers. Rows go to those, then to the plate, then to the centre."""
    row = scale.tile.height
    plate = PLATE_HEIGHT if scale.face == LARGE_PORTRAIT else 1
    room = column.height - plate
    middle = CENTRE_HEIGHT if room >= 4 * row + CENTRE_HEIGHT else 1
    depth = (room - middle) // 2
    if depth > 2 * row:
        depth = min(depth // row, 3) * row
    spare = room - middle - 2 * depth
    if spare >= PLATE_HEIGHT - plate:
        spare -= PLATE_HEIGHT - plate
        plate = PLATE_HEIGHT
    if spare >= 4:
        spare -= 2
        middle += 2
    return Region(column.x, column.y + (spare + 1) // 2 + depth, column.width, middle), depth, plate


def _far_place(felt: Size, scale: Scale, corner: Size, river: Region) -> Place:
    """The plate and the rack side by side along the top, as central as the corner lets them be."""
    free = felt.width - corner.width - 2 - scale.rack - scale.face.width
    plate = scale.face.width + max(min(free, 25), 17)
    x = max((felt.width - plate - scale.rack) // 2, corner.width + 1)
    both = Region(x, 0, min(plate + scale.rack, felt.width - x - 1), scale.face.height)
    return Place(*both.split_vertical(plate), river)


def _left_place(area: Region, scale: Scale, centre: Region) -> Place:
    """A plate, over the rack at the edge and the river towards the centre."""
    tile, plate = scale.tile, scale.face.height
    least_rack = 4 * SMALL.width + 1
    across = _river_width(area.width - least_rack - 1, tile, most=6)
    rack = min(area.width - across - 1, 4 * MIDDLE.width + 2)
    columns = max((across - 2) // tile.width, 1)
    wanted = max(math.ceil(USUAL_DISCARDS / columns), 5) * tile.height
    depth = min(area.height - plate, wanted)
    level = centre.y + (centre.height - depth - plate) // 2
    y = max(min(level, area.bottom - depth - plate), area.y)
    x = area.x + (area.width - rack - across - 1) // 2
    return Place(
        Region(x, y, rack + 1 + across, plate),
        Region(x, y + plate, rack, depth),
        Region(x + rack + 1, y + plate, across, depth),
    )
