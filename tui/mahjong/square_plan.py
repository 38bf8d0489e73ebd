"""Where each part of the square table lies, for a felt of any size and two to four players."""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from textual.geometry import Region, Size

from parlour.tui.mahjong.art import MIDDLE, SMALL

Side: TypeAlias = Literal["near", "right", "far", "left"]

SIDES: dict[int, tuple[Side, ...]] = {
    2: ("near", "far"),
    3: ("near", "right", "left"),
    4: ("near", "right", "far", "left"),
}
SQUARE_FROM = Size(84, 19)
REAL_FACES_FROM = Size(146, 31)
PLATE_HEIGHT = 3
CENTRE = Size(32, 3)
FAR_PLATE_WIDTH = 24
RACK_WIDTH = 15 * SMALL.width  # of one that lies across the table
USUAL_DISCARDS = 24  # of one player among four, at the most


class Place(NamedTuple):
    """One player's parts of the table. A river has a column of margin at each side."""

    plate: Region
    rack: Region  # for the concealed tiles and the sets
    river: Region


class Plan(NamedTuple):
    """The whole table."""

    tile: Size  # of a discard
    centre: Region
    places: dict[Side, Place]


def fits_a_square(felt: Size) -> bool:
    return felt.width >= SQUARE_FROM.width and felt.height >= SQUARE_FROM.height


@lru_cache(maxsize=4)
def plan_for(felt: Size, seats: int, corner: Size, *, near_rack: bool) -> Plan:
    """The table's plan, which leaves a corner of this size bare at the upper left.

    The viewer's tiles are in the hand, so only a watcher needs a `near_rack`.
    """
    roomy = felt.width >= REAL_FACES_FROM.width and felt.height >= REAL_FACES_FROM.height
    tile = MIDDLE if roomy else SMALL
    across = _river_width(felt.width // 3 - 1, tile, most=12)
    column = Region((felt.width - across) // 2, 0, across, felt.height - near_rack * SMALL.height)
    foot = Region((felt.width - RACK_WIDTH) // 2, column.bottom, RACK_WIDTH, SMALL.height)
    if seats == 3:
        centre, places = _column_for_one(column, tile)
    else:
        centre, places = _column_for_two(column, felt, tile, corner, alone=seats == 2)
    if near_rack:
        places["near"] = places["near"]._replace(rack=foot)
    if seats > 2:
        top = max(corner.height, PLATE_HEIGHT * (seats == 4))
        top += felt.height >= SQUARE_FROM.height
        margin = int(felt.width >= 100)
        flank = Region(margin, top, column.x - 1 - margin, column.height - top)
        places["left"] = left = _left_flank(flank, tile, centre)
        places["right"] = Place(*(part._replace(x=felt.width - part.right) for part in left))
    return Plan(tile, centre, places)


def _river_width(room: int, tile: Size, most: int) -> int:
    """The width of whole tiles, at most so many, with the margins."""
    return min((room - 2) // tile.width, most) * tile.width + 2


def _near_place(column: Region, river: Region, plate_height: int) -> Place:
    """The plate at the foot of the column, and no rack."""
    plate = Region(column.x, column.bottom - plate_height, column.width, plate_height)
    return Place(plate, Region(0, 0, 0, 0), river)


def _column_for_one(column: Region, tile: Size) -> tuple[Region, dict[Side, Place]]:
    """The middle of a table for three: with nobody opposite, the near river has the depth."""
    plate = PLATE_HEIGHT if column.height >= 24 else 1
    room = column.height - plate - CENTRE.height
    depth = min(room // tile.height, 4) * tile.height
    centre = Region(
        column.x, max((room - depth) // 2, min(room - depth, 4)), column.width, CENTRE.height
    )
    river = Region(column.x, centre.bottom, column.width, depth)
    return centre, {"near": _near_place(column, river, plate)}


def _column_for_two(
    column: Region, felt: Size, tile: Size, corner: Size, *, alone: bool
) -> tuple[Region, dict[Side, Place]]:
    """The far and the near place, and the centre between. `alone`, their rivers have the width."""
    top = max(PLATE_HEIGHT, corner.height * alone)
    room = column.height - top - 1
    middle = CENTRE.height if room >= 4 * tile.height + CENTRE.height else 1
    depth = (room - middle) // 2
    if depth > 2 * tile.height:
        depth = min(depth // tile.height, 3) * tile.height
    spare = room - middle - 2 * depth
    plate = PLATE_HEIGHT if spare >= PLATE_HEIGHT - 1 else 1
    spare -= plate - 1
    centre = Region(column.x, top + (spare + 1) // 2 + depth, column.width, middle)
    across = _river_width(felt.width - 2, tile, most=30) if alone else column.width
    river = Region((felt.width - across) // 2, centre.y - depth, across, depth)
    free = felt.width - corner.width - 2 - RACK_WIDTH
    far_width = max(min(free, CENTRE.width), FAR_PLATE_WIDTH)
    wanted = far_width + RACK_WIDTH
    x = max((felt.width - wanted) // 2, corner.width + 1)
    far_plate = Region(x, 0, far_width, PLATE_HEIGHT)
    rack = Region(far_plate.right, 0, min(felt.width - x, wanted) - far_plate.width, PLATE_HEIGHT)
    near = _near_place(column, river.translate((0, depth + middle)), plate)
    return centre, {"far": Place(far_plate, rack, river), "near": near}


def _left_flank(area: Region, tile: Size, centre: Region) -> Place:
    """A plate, over the rack at the edge and the river towards the centre."""
    least_rack = 4 * SMALL.width + 1
    across = _river_width(area.width - least_rack - 1, tile, most=6)
    rack = min(area.width - across - 1, 4 * MIDDLE.width + 2)
    columns = max((across - 2) // tile.width, 1)
    wanted = max(-(-USUAL_DISCARDS // columns), 5) * tile.height
    depth = min(area.height - PLATE_HEIGHT, wanted)
    level = centre.y + (centre.height - depth - PLATE_HEIGHT) // 2
    y = max(min(level, area.bottom - depth - PLATE_HEIGHT), area.y)
    x = (area.width - rack - across - 1) // 2
    below = y + PLATE_HEIGHT
    return Place(
        Region(x, y, rack + 1 + across, PLATE_HEIGHT),
        Region(x, below, rack, depth),
        Region(x + rack + 1, below, across, depth),
    )
