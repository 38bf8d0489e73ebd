"""How tiles look at each size, alone and in a row. A size takes in the gap to the next tile."""

from collections.abc import Sequence

from textual.geometry import Region, Size

from parlour.core.mahjong.tiles import Tile, is_flower, is_honour
from parlour.styles.palette import Tone
from parlour.tui.mahjong.faces import large_face, middle_face
from parlour.tui.paint.blocks import Block, first_that_fits
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.pixels import lettering
from parlour.tui.paint.text import shortened
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.mahjong.inline import FACES
from parlour.tui.text.mahjong.tiles import short_name

# These show the rank with the suit.
BRIEF = Size(2, 1)
FLAT = Size(2, 2)
TIGHT = Size(3, 2)
LYING = Size(4, 3)
UPRIGHT = Size(4, 4)
# These have real faces.
MIDDLE = Size(5, 5)
BROAD = Size(7, 6)
LARGE = Size(9, 7)
HUGE = Size(12, 9)

_EDGES: dict[Tone, Tone] = {"bone": "bone-dark", "lit": "gold"}


class Tiles(Block):
    """A row of tiles, where None is one that lies face down. The one at the index `lit` is lit."""

    def __init__(
        self,
        tiles: Sequence[Tile | None],
        size: Size,
        *,
        lit: int | None = None,
        gap: int = 0,
        paper: Tone = "ivory",
    ) -> None:
        self._tiles = tiles
        self._size = size
        self.lit = lit
        self._step = size.width + gap
        # Tiles that touch are told apart by their shade.
        self._papers: tuple[Tone, Tone] = paper, "bone" if self._step == FLAT.width else paper
        self.width = max(len(tiles) * self._step - gap, 0)
        self.height = size.height

    def paint(self, canvas: Canvas, area: Region) -> None:
        for index, tile in enumerate(self._tiles):
            slot = Region(area.x + index * self._step, area.y, *self._size)
            if tile is None:
                _paint_body(canvas, slot, "jade", "ivory")
            else:
                paper: Tone = "lit" if index == self.lit else self._papers[index % 2]
                paint_tile(canvas, slot, tile, paper)


def tile_groups(groups: Sequence[Sequence[Tile]], size: Size, lit: Tile | None) -> list[Tiles]:
    """A row of tiles for each group, with the first copy of one tile lit."""
    rows = []
    for group in groups:
        if lit is not None and lit in group:
            rows.append(Tiles(group, size, lit=group.index(lit)))
            lit = None
        else:
            rows.append(Tiles(group, size))
    return rows


def paint_flat(canvas: Canvas, x: int, y: int, tile: Tile, paper: Tone) -> None:
    """Paint a tile's rank over its suit, in two cells by two."""
    face = FACES[tile]
    canvas.put(x, y, face.rank, face.ink, paper, bold=True)
    canvas.put(x, y + 1, face.suit, face.ink, paper, bold=True)


def paint_tile(canvas: Canvas, area: Region, tile: Tile, paper: Tone = "ivory") -> None:
    """Paint a tile of any size. Only its rank is tagged, so that marking it sends few bytes."""
    if area.height == 1:
        face = FACES[tile]
        canvas.put(area.x, area.y, face.brief, face.ink, paper, bold=True)
        canvas.tagged[tile].append(area)
        return
    if area.size == FLAT:  # all face, as most of those on the table are
        paint_flat(canvas, area.x, area.y, tile, paper)
        canvas.tagged[tile].append(Region(area.x, area.y, 2, 1))
        return
    front = _paint_body(canvas, area, paper, _EDGES.get(paper, "jade"))
    if area.width < MIDDLE.width or area.height < MIDDLE.height:
        x, y = area.x + (area.width - 2) // 2, front.bottom - 2
        paint_flat(canvas, x, y, tile, paper)
        canvas.tagged[tile].append(Region(x, y, 2, 1 + (area.height > FLAT.height)))
        return
    canvas.tagged[tile].append(Region(front.x, front.y, front.width, 1))
    if canvas.ascii or canvas.numerals:
        _paint_numeral(canvas, front, tile, paper)
    else:
        _paint_face(canvas, front, tile)


def _paint_body(canvas: Canvas, area: Region, paper: Tone, edge: Tone) -> Region:
    """Paint a blank tile, with its edge along its foot. Returns the whole cells of its front."""
    x, y, width, height = area
    rows = height - (height > FLAT.height)
    if width <= FLAT.width:
        front = area
    elif canvas.ascii:
        front = Region(x, y, width - 1, rows)
        canvas.put(x, y + rows, '"' * front.width * (height - rows), edge)
    elif width == LYING.width:
        front = Region(x + 1, y, 2, rows)
        canvas.stamp(x, y, ["▐  ▌"] * rows, paper)
        canvas.put(x, y + rows, "▝▀▀▘" * (height - rows), edge)
    else:
        front = Region(x, y, width - 1, rows)
        canvas.stamp(front.right, y, "▌" * rows, paper)
        if width >= LARGE.width and canvas.shades:
            _paint_depth(canvas, front, paper)
        elif rows < height:
            canvas.put(x, front.bottom, "▀" * front.width + "▘", edge)
    canvas.fill(front, paper)
    return front


def _paint_depth(canvas: Canvas, front: Region, paper: Tone) -> None:
    """Paint the green of a large tile's back, which shows to the right and below."""
    for y in front.line_range[1:]:
        canvas.put(front.right, y, "▌", paper, "jade")
    canvas.put(front.x, front.bottom, "▀", paper)
    canvas.put(front.x + 1, front.bottom, "▀" * (front.width - 1) + "▘", paper, "jade")


def _paint_face(canvas: Canvas, front: Region, tile: Tile) -> None:
    x, y = front.offset
    if front.width >= LARGE.width - 1:
        engravings = large_face(tile)
        x += (front.width - LARGE.width + 1) // 2
        y += (front.height - LARGE.height + 1) // 2
    else:
        engravings = middle_face(tile, spread=front.width // 3)
    for each in engravings:
        canvas.put(x + each.x, y + each.y, each.text, each.ink, each.paper)
    face = FACES[tile]
    canvas.put(front.x, front.y, face.corner, face.ink, bold=True)


def _paint_numeral(canvas: Canvas, front: Region, tile: Tile, paper: Tone) -> None:
    """Paint a large numeral, or an honour's name, in place of the real face."""
    face = FACES[tile]
    middle = front.x + front.width // 2
    y = front.y + (front.height - 3) // 2
    if front.width < BROAD.width - 1 or is_flower(tile):
        paint_flat(canvas, middle - 1, front.y + (front.height - 1) // 2, tile, paper)
    elif is_honour(tile):
        canvas.frame(Region(middle - 3, y, 6, 3), face.ink)
        canvas.put(middle - 1, y + 1, face.suit, face.ink, bold=True)
        word = shortened(short_name(tile), front.width)
        canvas.put(middle - cell_count(word) // 2, y + 3, word, face.ink, bold=True)
    else:
        canvas.stamp(middle - 2, y, lettering(tile[0], ascii_only=canvas.ascii), face.ink)
        canvas.put(middle - 1, y + 3, face.suit, face.ink, bold=True)


def emblem(canvas: Canvas, area: Region) -> None:
    """Paint the five tiles that stand for MahJong away from a table."""
    tiles = "1p", "5p", "1s", "8m", "7z"
    row = first_that_fits(area.size, (Tiles(tiles, size) for size in (LARGE, MIDDLE, UPRIGHT)))
    x = area.x + (area.width - row.width) // 2
    row.paint_at(canvas, x, area.y + (area.height - row.height + 1) // 2)
