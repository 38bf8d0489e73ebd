"""The table in a small window: a band for each player, with their discards over their sets."""

from collections.abc import Sequence

from textual.geometry import Region

from parlour.tui.language import pgettext
from parlour.tui.mahjong.art import BRIEF, Tiles
from parlour.tui.mahjong.name_plate import (
    PLATE_WIDTH,
    SLIM_PLATE_WIDTH,
    paint_plate,
    paint_slim_plate,
)
from parlour.tui.mahjong.river import CHIPS, CLOSE, SMALL, WRITTEN, paint_river
from parlour.tui.mahjong.seated_player import SeatedPlayer
from parlour.tui.mahjong.sets import written_sets
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import clipped, line, width
from parlour.tui.text.mahjong.inline import written_flowers, written_tiles

SLIM_BELOW = 64  # columns, of which a whole name plate would take too many
FULL_BAND = 3  # two rows of tiles and one of sets


def paint_bands(canvas: Canvas, players: Sequence[SeatedPlayer]) -> None:
    """Paint a band for each. The viewer's gives way first, since their sets lie by the hand."""
    each = (canvas.height + 1) // len(players)
    if canvas.height > FULL_BAND * (len(players) - 1):
        each = max(each, FULL_BAND)
    least = min(each, canvas.height - each * (len(players) - 1))
    giving = next((player for player in players if player.is_own), players[-1])
    y = 0
    for row, player in enumerate(players):
        band = Region(0, y, canvas.width, least if player is giving else each)
        canvas.fill(band, "felt" if row % 2 else "tray")
        if band.height:
            _paint_band(canvas, band, player, cut_short=player.is_own and band.height < each)
        y = band.bottom


def _paint_band(canvas: Canvas, band: Region, player: SeatedPlayer, *, cut_short: bool) -> None:
    """Paint the plate and the discards, and in a last row, the foot, the sets."""
    board = player.board
    is_slim = band.width < SLIM_BELOW
    has_foot = band.height > 1 and not (cut_short and (band.height == 2 or not is_slim))
    plate_width = SLIM_PLATE_WIDTH if is_slim else PLATE_WIDTH
    plate_height = min(band.height - has_foot, 2)
    if is_slim and plate_height == 1:
        plate_width += len(player.score)  # which has no row of its own
    plate = Region(0, band.y, plate_width, plate_height)
    river = Region(plate.right + 1, band.y, band.width - plate.width - 1, band.height - has_foot)
    flowers = written_flowers(player.flowers, PLATE_WIDTH, ascii_only=canvas.ascii)
    if is_slim:
        paint_slim_plate(canvas, plate, player)
    else:
        paint_plate(canvas, plate, player, with_score=True)
    if has_foot and not is_slim:
        note = flowers or (player.last_did if plate.height == 1 else ())
        canvas.write(0, band.y + plate.height, clipped(note, plate.width))
    elif flowers and plate.height > 1 and not is_slim:
        y = band.y + min(band.height - 1, plate.height)
        canvas.erase(Region(0, y, plate.width, 1))
        canvas.write(0, y, flowers)
    elif not has_foot:
        rest = river.split_vertical(river.width // 2)[1]
        used = _paint_sets(canvas, rest, player, flowers_at_end=True, to_the_right=True)
        if used:  # or the last discard would read as part of the first set
            canvas.put(river.right - used, river.y, "│", "line")
        river = river.shrink((0, used + bool(used), 0, 0))
    packings = {1: [WRITTEN], 2: [CLOSE]}.get(river.height, [SMALL, CLOSE, CHIPS, WRITTEN])
    if has_foot and river.height == 1:
        packings = [CHIPS]
    below = paint_river(canvas, river, board, player.seat, packings)
    if has_foot:
        x = 1 if is_slim else river.x
        foot = Region(x, max(below, plate.bottom), band.right - x - 1, 1)
        _paint_sets(canvas, foot, player, flowers_at_end=is_slim)


def _paint_sets(
    canvas: Canvas,
    row: Region,
    player: SeatedPlayer,
    *,
    flowers_at_end: bool,
    to_the_right: bool = False,
) -> int:
    """Write any open tiles, the sets and the flowers. Returns how many cells the last two take."""
    flowers = player.flowers if flowers_at_end else []
    held = player.open_tiles if not to_the_right else []
    x = row.x
    if held and row.width >= SLIM_BELOW - PLATE_WIDTH:
        holds = pgettext("before a player's open tiles", "holds")
        x = canvas.put(x, row.y, holds, "soft") + 1
        x = Tiles(held, BRIEF, gap=1).paint_at(canvas, x, row.y) + 1
    elif held:
        x = canvas.write(x, row.y, written_tiles(held)) + 1
    room = row.right - x
    declared = [] if player.is_own else player.sets
    share = room // 3 if declared or to_the_right else room
    blossoms = written_flowers(flowers, share, ascii_only=canvas.ascii)
    room -= width(blossoms) + bool(blossoms)
    sets = written_sets(declared, room, ascii_only=canvas.ascii)
    both = line(sets, " " if sets and blossoms else "", blossoms)
    canvas.write(row.right - width(both) if to_the_right else x, row.y, sets)
    canvas.write_to(row.right, row.y, blossoms)
    return width(both) + bool(width(both))
