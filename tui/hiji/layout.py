"""Where the seats, the ring and the piles lie on a felt of any size."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region, Size

# By the number of players, where the others sit, clockwise from the viewer.
_SIDES = {
    2: ["top"],
    3: ["left", "right"],
    4: ["left", "top", "right"],
    5: ["lower left", "upper left", "upper right", "lower right"],
    6: ["lower left", "upper left", "top", "upper right", "lower right"],
}
_PICKER = Size(30, 7)  # at the least
_PICKER_AT_EASE = 11  # rows


class Layout(NamedTuple):
    """Where everything is."""

    ring: Region  # its outermost cells are the line
    middle: Region  # what the seats leave free
    picker: Region  # for the colour picker, which on a small felt takes the place of seats
    seats: tuple[Region, ...]  # clockwise, from the viewer's


class _Pieces(NamedTuple):
    """How large the seats are."""

    side: Size
    top: Size
    own: Size


@lru_cache(maxsize=8)
def lay_out(size: Size, players: int) -> Layout:
    width, height = size
    places = _SIDES[players]
    side, top, own = _pieces(size, players)
    margin = 2 if width >= 120 else int(width > 48)
    edge = int(height >= 17)  # a bare row above the top seat
    inset = margin + (7 if side.height > 5 else 3)
    ring = Region.from_corners(
        inset, edge + max(top.height // 2, 1), width - inset, height - max(own.height // 2, 1)
    )
    above = edge + top.height if "top" in places else ring.y + 2 * (height > 10)
    beside = margin + side.width + (margin > 0) if players > 2 else inset + 3
    middle = Region(0, 0, width, height).shrink((above, beside, own.height, beside))

    level = ring.y + (ring.height - side.height + 1) // 2
    # Two seats on one side share the rows that the viewer's own leaves.
    spare = max(height - 1 - 2 * side.height, 0)
    upper = (spare + 1) // 3 + (spare > 5)
    rows = {
        "": level,
        "upper": upper,
        "lower": upper + side.height + min(spare - upper, spare // 3),
    }
    columns = {"left": margin, "right": width - side.width - margin}
    seats = [Region((width - own.width) // 2, height - own.height, *own)]
    for place in places:
        if place == "top":
            seats.append(Region((width - top.width) // 2, edge, *top))
        else:
            row, _, column = place.rpartition(" ")
            seats.append(Region(columns[column], rows[row], *side))
    # With nobody at the sides, the picker leaves the ring some of that room.
    inward = width // 8 if players == 2 and width >= 60 else -(margin > 0)
    picker = middle.shrink((0, inward, 0, inward))
    if picker.height < _PICKER_AT_EASE:  # it takes the viewer's seat too, and the ring above
        picker = Region.from_corners(picker.x, above * ("top" in places), picker.right, height)
    if picker.width < _PICKER.width or picker.height < _PICKER.height:
        picker = size.region
    return Layout(ring, middle, picker, tuple(seats))


def _pieces(size: Size, players: int) -> _Pieces:
    width, height = size
    if width >= 130 and height >= 28:
        return _Pieces(Size(42, 7), Size(42, 7), Size(34, 3))
    if width >= 72 and height >= 11:
        seat = Size(min((width - 34) // 2, 28) if width >= 78 else 21, 3 + (height >= 17))
        return _Pieces(seat, seat, Size(28, 2) if height >= 14 else Size(32, 1))
    side = Size(min(max((width - 20) // 2, 11), 16), 3 if height >= 9 else 2)
    top = Size(
        min(width - 2 * side.width - 2, 26) if players == 6 else 26, 3 if height >= 10 else 2
    )
    return _Pieces(side, top, Size(26, 2) if height >= 14 else Size(min(width - 8, 32), 1))
