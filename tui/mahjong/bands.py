"""The table in a small window: a band for each player, with their plate, discards and sets."""

from collections.abc import Sequence

from textual.geometry import Region

from parlour.tui.mahjong.art import SMALL
from parlour.tui.mahjong.calls import paint_stamp
from parlour.tui.mahjong.name_plate import PLATE_WIDTH, SLIM_PLATE_WIDTH, WITH_FACE, paint_seat
from parlour.tui.mahjong.river import CHIPS, CLOSE, FOOTED, WRITTEN, paint_river, thrown_by
from parlour.tui.mahjong.seat_tiles import LISTED_WIDTHS, ever_narrower, listed_sets, tiles_in_a_row
from parlour.tui.mahjong.seated_player import SeatedPlayer
from parlour.tui.mahjong.sets import written_sets
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, clipped, line, separated, width
from parlour.tui.text.mahjong.inline import written_flowers, written_tiles

SLIM_BELOW = 64  # columns, of which a whole name plate would take too many
FULL_BAND = SMALL.height
FEWEST_SLOTS = 5  # that a river keeps beside a rack
RACK_MARGINS = 2  # columns: a gap after the river, and the rack's own edge
STAMP_WIDTH = 21  # in one row


def paint_bands(canvas: Canvas, players: Sequence[SeatedPlayer]) -> None:
    """Paint a band for each. The last is the viewer's, which gives way first."""
    each = (canvas.height + 1) // len(players)
    if canvas.height > FULL_BAND * (len(players) - 1):
        each = max(each, FULL_BAND)
    plate = _plate_width(canvas.width, each, players)
    for row, player in enumerate(players):
        band = Region(0, row * each, canvas.width, each).intersection(canvas.region)
        if band:
            canvas.fill(band, "tray" if row % 2 else "river")
            # With no row between the bands, faces on one side would run into each other.
            mirrored = each == FULL_BAND and row % 2 == 1 and player is not players[-1]
            _paint_band(canvas, band, player, plate, mirrored=mirrored)


def _plate_width(across: int, down: int, players: Sequence[SeatedPlayer]) -> int:
    """The width of every plate. The faces give way once the discards need their room."""
    if across < SLIM_BELOW:
        return SLIM_PLATE_WIDTH
    for player in players:
        has_list = player.sets and not player.is_own and down == FULL_BAND
        sets = listed_sets(player, min(LISTED_WIDTHS)).width + RACK_MARGINS if has_list else 0
        room = FOOTED.capacity(Region(0, 0, across - WITH_FACE - 1 - sets, down))
        if room < max(len(thrown_by(player.board, player.seat)), 1):
            return PLATE_WIDTH
    return WITH_FACE


def _paint_band(
    canvas: Canvas, band: Region, player: SeatedPlayer, plate_width: int, *, mirrored: bool
) -> None:
    if band.height == 1 and plate_width == SLIM_PLATE_WIDTH:
        # These have no row of their own.
        plate_width += max(len(player.score), width(player.presence.badge))
    plate = Region(0, band.y, plate_width, min(band.height, FULL_BAND))
    rest = band.shrink((0, 0, 0, plate.width + 1))
    if plate.width == WITH_FACE and plate.height < FULL_BAND:  # level with the plates above
        plate = plate.shrink((0, 0, 0, WITH_FACE - PLATE_WIDTH))
    paint_seat(canvas, plate, player, mirrored=mirrored)
    if player.call and band.height == 1:
        stamp, rest = rest.split_vertical(min(STAMP_WIDTH, rest.width))
        paint_stamp(canvas, stamp, player.view, player.call)
    if rest.width < 3 * SMALL.width:
        return
    on_plate = plate.height >= (FULL_BAND if plate.width < PLATE_WIDTH else 2)
    river = _paint_tiles(canvas, rest, player, with_flowers=not on_plate)
    packings = [FOOTED, CLOSE, CHIPS, WRITTEN] if river.height > 2 else [CLOSE, WRITTEN]
    if band.height == 2 and (band.bottom < canvas.height or river.height == 1):
        packings = [CHIPS, WRITTEN]  # taller tiles would touch the next band's
    paint_river(canvas, river, player.board, player.seat, packings, dotted=True)


def _paint_tiles(
    canvas: Canvas, area: Region, player: SeatedPlayer, *, with_flowers: bool
) -> Region:
    """Paint what lies by a player, as large as their discards allow. Returns the room for those."""
    thrown = len(thrown_by(player.board, player.seat))
    if not player.is_own:
        rack, below = area.split_horizontal(FULL_BAND)
        if below.height >= FULL_BAND and FOOTED.capacity(below) >= thrown:
            canvas.fill(rack, "panel")
            tiles_in_a_row(player, rack.size).paint(canvas, rack)
            return below
        for tiles in () if player.open_tiles else ever_narrower(player):
            beside = area.shrink((0, tiles.width + RACK_MARGINS, 0, 0))
            if FOOTED.capacity(beside) >= max(thrown, FEWEST_SLOTS):
                canvas.fill(Region(beside.right + 1, area.y, tiles.width + 1, FULL_BAND), "panel")
                tiles.paint_at(canvas, beside.right + 2, area.y)
                return beside
    has_foot = area.height > 1
    written = _in_writing(player, area.width // (1 if has_foot else 2), with_flowers=with_flowers)
    if not written:
        return area
    if has_foot:
        canvas.write(area.x, area.bottom - 1, written)
        return area.shrink((0, 0, 1, 0))
    # The rule keeps the last discard from reading as part of the first set.
    canvas.write_to(area.right, area.y, line("│", written, ink="line"))
    return area.shrink((0, width(written) + 1, 0, 0))


def _in_writing(player: SeatedPlayer, room: int, *, with_flowers: bool) -> Line:
    """Any open tiles, the sets and the flowers. The viewer's tiles and sets are in the hand."""
    held = written_tiles(player.open_tiles)
    flowers = written_flowers(player.flowers, room // 4) if with_flowers else ()
    spare = room - sum(width(part) + 2 for part in (held, flowers) if part)
    sets = () if player.is_own else written_sets(player.sets, spare)
    return clipped(separated(filter(None, (held, sets, flowers)), "  "), room)
