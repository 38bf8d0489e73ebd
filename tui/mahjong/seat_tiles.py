"""What lies by another player: their concealed tiles and their sets, in a row or in a column."""

import math
from collections.abc import Iterator

from textual.geometry import Region, Size

from parlour.core.mahjong.tiles import HAND_SIZE
from parlour.tui.mahjong.art import BRIEF, FLAT, MIDDLE, SMALL, TIGHT, Tiles
from parlour.tui.mahjong.seated_player import SeatedPlayer
from parlour.tui.mahjong.sets import labelled_sets, written_sets
from parlour.tui.paint.blocks import (
    Block,
    Box,
    Fill,
    Picture,
    Row,
    Space,
    Stack,
    Text,
    first_that_fits,
    in_rows_of,
    paragraph,
)
from parlour.tui.paint.canvas import Canvas
from parlour.tui.text.mahjong.inline import written_tiles

BACKS = Size(3, 2), Size(2, 2), Size(3, 1), Size(1, 1)  # of a concealed tile, with its gap
LARGE_BACK = Size(4, 3)
LISTED_WIDTHS = 16, 11, 8  # of a set in writing: with its feeder in words, by name, and by wind
# By its width, the body and the foot. `##` would be read as a suit's sign.
_BACKS_IN_ASCII = {1: (":", '"'), 2: ("█ ", '" '), 3: ("██ ", '"" '), 4: ("███ ", '""" ')}


def tiles_in_a_row(player: SeatedPlayer, room: Size) -> Block:
    """The concealed tiles, and the sets at the right end."""

    def ways() -> Iterator[Block]:
        if room.height > MIDDLE.height and not player.open_tiles:
            backs = _row_of_backs(player, LARGE_BACK)
            yield Row(Box(backs, top=2), Fill(), labelled_sets(player.sets, MIDDLE), gap=1)
        for size, gap in (SMALL, 1), (SMALL, 0), (FLAT, 1):
            sets = Row(*(Box(each.tiles(size), left=gap) for each in player.sets))
            if player.open_tiles:
                yield from (Row(Tiles(player.open_tiles, s), Fill(), sets) for s in (size, FLAT))
                continue
            for back in *BACKS[:2], Size(1, 2):
                yield Row(Box(_row_of_backs(player, back), top=1), Fill(), sets)
        sets_in_writing = written_sets(player.sets, room.width)
        yield Text(written_tiles(player.open_tiles), sets_in_writing)

    return first_that_fits(room, ways())


def ever_narrower(player: SeatedPlayer) -> Iterator[Block]:
    """The backs of the concealed tiles and then the sets, down to the sets alone in writing."""
    sets = [each.tiles(SMALL) for each in player.sets]
    for back in Size(2, 2), Size(1, 2):
        yield Row(Box(_row_of_backs(player, back), top=1), *sets, gap=1)
    if sets:
        yield Row(*sets, gap=1)
        yield from (listed_sets(player, room) for room in LISTED_WIDTHS)


def listed_sets(player: SeatedPlayer, room: int) -> Block:
    """The sets in writing, each in so many cells at most, in columns as tall as a small tile."""
    lines, rows = [written_sets([each], room) for each in player.sets], SMALL.height
    columns = (Text(*lines[first : first + rows]) for first in range(0, len(lines), rows))
    return Box(Row(*columns, gap=1), right=1)


def tiles_in_a_column(player: SeatedPlayer, room: Size) -> Block:
    """The concealed tiles, and the sets at the foot."""

    def held() -> Iterator[Block]:
        if not (tiles := player.open_tiles):
            sizes = [LARGE_BACK] * (room.width >= 4 * LARGE_BACK.width) + [*BACKS]
            yield from (_backs(player.tiles_held, back, room.width) for back in sizes)
            return
        yield in_rows_of(max(room.width // SMALL.width, 1), [Tiles([t], SMALL) for t in tiles])
        yield paragraph(written_tiles(tiles), room.width)

    def sets() -> Iterator[Block]:
        if room.height >= 4 * MIDDLE.height:
            yield Stack(*(each.labelled(MIDDLE) for each in player.sets))
        yield Stack(*(each.labelled(SMALL) for each in player.sets))
        yield Stack(*(each.tiles(SMALL) for each in player.sets))
        yield Stack(*(each.tiles(TIGHT) for each in player.sets), gap=1)
        yield Stack(*(Text(written_sets([each], room.width)) for each in player.sets))

    def ways() -> Iterator[Block]:
        for declared in sets():
            rest = Size(room.width, room.height - declared.height)
            concealed = first_that_fits(rest, held())
            spare = max(rest.height - concealed.height, 0)
            above = min(spare, 1)
            yield Stack(Space(0, above), concealed, Space(0, spare - above), declared)

    return first_that_fits(room, ways())


def _row_of_backs(player: SeatedPlayer, back: Size) -> Block:
    """The concealed tiles with room for a pick-up, so that nothing shifts when it comes."""
    room = (HAND_SIZE + 1 - 3 * len(player.sets)) * back.width
    return Box(_backs(player.tiles_held, back, room), width=room)


def _backs(count: int, back: Size, room: int) -> Block:
    """So many tiles face down, in rows."""
    across = max(min(room // back.width, count), 1)
    size = Size(across * back.width, math.ceil(count / across) * back.height)
    return Picture(size, _paint_backs, count, back)


def _paint_backs(canvas: Canvas, area: Region, count: int, back: Size) -> None:
    if canvas.ascii:
        top, foot = _BACKS_IN_ASCII[back.width]
    elif back == BRIEF:
        top, foot = "▆▆ ", ""
    else:
        top, foot = "█" * (back.width - 1) + "▌", "▀" * (back.width - 1) + "▘"
    across = area.width // back.width
    for y in area.line_range[:: back.height]:
        canvas.stamp(area.x, y, [top * min(count, across)] * max(back.height - 1, 1), "jade")
        if back.height > 1:
            canvas.put(area.x, y + back.height - 1, foot * min(count, across), "bone-dark")
        count -= across
