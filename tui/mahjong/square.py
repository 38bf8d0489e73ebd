"""The table in a large window: a side for each player, and their discards round the centre."""

from collections.abc import Mapping, Sequence

from textual.geometry import Region, Size

from parlour.core.mahjong.board import Board
from parlour.tui.language import _, ngettext
from parlour.tui.mahjong.art import BRIEF, LYING, MIDDLE, TIGHT, Tiles, paint_tile
from parlour.tui.mahjong.name_plate import PLATE_WIDTH, paint_plate
from parlour.tui.mahjong.river import (
    CHIPS,
    CLOSE,
    REAL,
    ROW,
    SMALL,
    WRITTEN,
    Packing,
    paint_river,
    thrown_by,
)
from parlour.tui.mahjong.seated_player import SeatedPlayer
from parlour.tui.mahjong.sets import flower_tiles, labelled_sets
from parlour.tui.paint.blocks import Box, Fill, Row, Stack, centred, first_that_fits
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, clipped, emphatic, filled, line, width
from parlour.tui.text.mahjong.fan import amount
from parlour.tui.text.mahjong.tiles import wind_letter, wind_name

SQUARE_FROM = Size(104, 25)
REAL_FACES_FROM = Size(136, 39)
SIDES = {2: ("near", "far"), 3: ("near", "right", "left"), 4: ("near", "right", "far", "left")}
FAR_HEIGHT = 4  # a row of labels over a row of tiles
CENTRE_HEIGHT = 5
WIDEST_GAP = 8  # between the centre and the discards at its side
USUAL_ROWS = 3  # the rows of discards that a hand seldom outgrows


def paint_square(canvas: Canvas, players: Sequence[SeatedPlayer]) -> None:
    """Paint the whole table. The players are given in order of play, from the nearest."""
    sides = dict(zip(SIDES[len(players)], players, strict=True))
    roomy = canvas.width >= REAL_FACES_FROM.width and canvas.height >= REAL_FACES_FROM.height
    size = MIDDLE if roomy else LYING
    flank = 4 * size.width + 2 * roomy
    top = FAR_HEIGHT if "far" in sides else 0
    cloth = Region(flank, top, canvas.width - 2 * flank, canvas.height - top)
    above = (cloth.height - CENTRE_HEIGHT) // 2 if "far" in sides else size.height
    across = ROW * size.width
    centre = Region((canvas.width - across) // 2, top + above, across, CENTRE_HEIGHT)
    if "left" in sides:
        _paint_cloth(canvas, cloth, centre)
    packings = [REAL] * roomy + [SMALL, CLOSE, CHIPS, WRITTEN]
    for side, river in _rivers(cloth, centre, size, len(players)).items():
        if player := sides.get(side):
            _paint_discards(canvas, river, player, packings, side, cloth.right)
    _paint_centre(canvas, centre, sides)
    for side, x in ("left", 0), ("right", cloth.right):
        if side in sides:
            _paint_flank(canvas, Region(x, 0, flank, canvas.height), sides[side], size, side)
    # The corners of the cloth are free of discards, unless two players fill its width.
    wide = len(players) == 2
    corner = Size(flank if wide else centre.x - cloth.x - 2 - 2 * roomy, 2 * LYING.height)
    left = 0 if wide else cloth.x + 1
    right = cloth.right if wide else centre.right + 1 + 3 * roomy
    if far := sides.get("far"):
        _paint_far(canvas, Region(cloth.x + 1, 0, cloth.width - 2, FAR_HEIGHT), far)
        flower_tiles(far.flowers, corner).paint_at(canvas, left, top)
    bottom = Region(left, canvas.height - FAR_HEIGHT, corner.width, FAR_HEIGHT)
    _paint_near(canvas, bottom, bottom.translate((right - left, 0)), sides["near"])


def _rivers(cloth: Region, centre: Region, size: Size, seats: int) -> dict[str, Region]:
    """Where each side's discards lie. With fewer players each has more, and more room."""
    depth = min(centre.y - cloth.y, USUAL_ROWS * size.height)
    near = Region(centre.x, centre.bottom, centre.width, cloth.bottom - centre.bottom)
    far = Region(centre.x, centre.y - depth, centre.width, depth)
    if seats == 2:
        spare = (cloth.width - 2 - USUAL_ROWS * centre.width) // 2
        margin = centre.width + 1 if spare >= 0 else centre.x - cloth.x
        return {"near": near.grow((0, margin, 0, margin)), "far": far.grow((0, margin, 0, margin))}
    spare = centre.x - cloth.x - centre.width
    gap = min(max(spare - 2, (spare + 1) // 2), WIDEST_GAP)
    y = centre.y + (CENTRE_HEIGHT - USUAL_ROWS * size.height) // 2 if seats == 4 else 1
    side = Size(centre.width, cloth.bottom - FAR_HEIGHT - y)
    left = Region(centre.x - gap - side.width, y, *side)
    return {"near": near, "far": far, "left": left, "right": Region(centre.right + gap, y, *side)}


def _paint_cloth(canvas: Canvas, cloth: Region, centre: Region) -> None:
    """Shade the left and right quarters, so that diagonals part each player's from the next."""
    reach = centre.x - cloth.x
    for y in cloth.line_range:
        from_top = (y - cloth.y + 0.5) / (centre.y - cloth.y)
        from_bottom = (cloth.bottom - y - 0.5) / (cloth.bottom - centre.bottom)
        cells = round(reach * min(from_top, from_bottom, 1))
        canvas.fill(Region(cloth.x, y, cells, 1), "tray")
        canvas.fill(Region(cloth.right - cells, y, cells, 1), "tray")


def _paint_discards(
    canvas: Canvas,
    river: Region,
    player: SeatedPlayer,
    packings: Sequence[Packing],
    side: str,
    edge: int,
) -> None:
    """Paint the discards outwards from the centre, with dots where the next will lie."""
    board = player.board
    upward = side == "far"
    thrown = len(thrown_by(board, player.seat))
    slots = packings[0].slots(river, upward=upward)
    if thrown > len(slots) and packings[0] == REAL and side in ("near", "far"):
        river = river.grow((0, 3, 0, 2))  # a seventh to a row, sooner than smaller tiles
    if canvas.shades and not canvas.ascii and thrown <= len(slots):
        for slot in slots[thrown : USUAL_ROWS * ROW]:
            canvas.put(slot.x + 1, slot.y + (slot.height - 1) // 2, "·", "line")
    paint_river(canvas, river, board, player.seat, packings, upward=upward, edge=edge)


def _paint_centre(canvas: Canvas, area: Region, sides: Mapping[str, SeatedPlayer]) -> None:
    """Paint the state of the hand, with each player's wind and score on their side of it."""
    board = sides["near"].board
    canvas.fill(area, "panel")
    canvas.centre_rows(area.y + 1, (clipped(row, area.width) for row in _state_of(board)), area)
    for side, player in sides.items():
        active = player.seat == player.view.active_seat
        letter = wind_letter(player.wind)
        wind = Span(f" {letter} ", "on-gold", True, "gold") if active else Span(f" {letter} ")
        losing = board.scores[player.seat] < 0
        score = Span(player.score, "red-text" if losing else "green-text", bold=True)
        if side in ("near", "far"):
            y = area.y if side == "far" else area.bottom - 1
            canvas.centre(y, line(wind, " " if player.score else "", score), area)
            continue
        for y, span in enumerate((wind, score), area.y + 1 + (not player.score)):
            canvas.write(area.x if side == "left" else area.right - width([span]), y, [span])


def _state_of(board: Board) -> list[Line]:
    """The round, the tiles left in the wall, and any minimum."""
    wall = ngettext("{count} in the wall", "{count} in the wall", board.wall)
    rows = [
        emphatic(_("{wind} round").format(wind=wind_name(board.round))),
        filled(wall, "soft", count=Span(str(board.wall), bold=True)),
    ]
    if board.ruleset.minimum:
        least = amount(board.ruleset.minimum, board.ruleset.unit)
        rows.append(filled(_("{amount} to win"), "soft", amount=least))
    return rows


def _paint_far(canvas: Canvas, area: Region, player: SeatedPlayer) -> None:
    """Paint the far side: the plate, the sets and the concealed tiles, in one row."""
    canvas.fill(area, "panel")
    paint_plate(canvas, Region(area.x, area.y, PLATE_WIDTH, 2), player)
    if player.is_own:
        return
    sets = player.sets
    backs = [None] * player.tiles_held
    held = player.open_tiles or backs
    rows = (
        Row(labelled_sets(sets, size), Fill(), Box(Tiles(held, size), top=1, left=1))
        for size in (LYING, TIGHT)
    )
    rest = area.shrink((0, 0, 0, PLATE_WIDTH + 1))
    first_that_fits(rest.size, rows).paint(canvas, rest)


def _paint_near(canvas: Canvas, left: Region, right: Region, player: SeatedPlayer) -> None:
    """Paint the plate in one corner, and in the other the viewer's flowers or another's sets."""
    plate = min(left.width, PLATE_WIDTH + 6)
    paint_plate(canvas, Region(left.right - plate, left.y + 1, plate, 2), player)
    if player.is_own:
        flowers = flower_tiles(player.flowers, Size(right.width, right.height - 1))
        flowers.paint_at(canvas, right.x, right.y + 1)
        return
    flowers = flower_tiles(player.flowers, Size(PLATE_WIDTH, 1))
    flowers.paint_at(canvas, left.right - PLATE_WIDTH, left.y + 3)
    rows = (each.written(ascii_only=canvas.ascii) for each in player.sets)
    canvas.write_rows(right.x + 1, right.y, (clipped(row, right.width - 1) for row in rows))


def _paint_flank(canvas: Canvas, area: Region, player: SeatedPlayer, size: Size, side: str) -> None:
    """Paint a side from the top: the plate, the flowers, the sets, and the tiles seen edge on."""
    canvas.fill(area, "panel")
    paint_plate(canvas, Region(area.x, area.y, area.width, 2), player)
    sets = Stack(*(centred(each.labelled(size)) for each in player.sets if not player.is_own))
    held = 0 if player.is_own else player.tiles_held
    below = area.shrink((3, 0, 0, 0))
    flowers = flower_tiles(player.flowers, Size(below.width, below.height - sets.height - held))
    both = Stack(flowers, sets)
    both.paint(canvas, below)
    y = below.y + both.height
    x = area.x + area.width // 2 - 3
    for index, tile in enumerate(player.open_tiles):
        # Staggered, so that they do not touch.
        paint_tile(canvas, Region(x + index % 2 * 3, y + index, *BRIEF), tile)
    if not player.open_tiles:
        canvas.stamp(x, y, ["▆▆▆▆▆"] * held, "jade")
        canvas.stamp(x + 4 * (side == "left"), y, "▆" * held, "ivory")
