"""How tiles look at each size, alone and in a row. A size takes in the gap to the next tile."""

from collections.abc import Collection, Sequence

from textual.geometry import Region, Size

from parlour.core.mahjong.tiles import Tile, is_flower, is_honour
from parlour.styles.palette import Tone
from parlour.tui.mahjong.faces import large_face, middle_face
from parlour.tui.paint.blocks import Block, first_that_fits
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.pixels import lettering
from parlour.tui.paint.text import shortened
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.mahjong.inline import FACES, text_ink
from parlour.tui.text.mahjong.tiles import short_name

# These show the rank with the suit. SMALL is the tile of every screen, and the three before it
# are the same tile where there is no room for its foot, its gap or its second row.
BRIEF = Size(3, 1)
FLAT = Size(2, 2)
TIGHT = Size(3, 2)
SMALL = Size(3, 3)
# These have real faces.
MIDDLE = Size(5, 5)
STOUT = Size(6, 5)
BROAD = Size(7, 6)
GRAND = Size(8, 6)
LARGE = Size(9, 7)
HUGE = Size(12, 9)

# A tile's paper says what it is, and decides its foot.
HELD: Tone = "ivory"  # in a hand or a declared set
THROWN: Tone = "bone"  # a discard
LIT: Tone = "lit"  # the one to look at
CHOSEN: Tone = "chosen"  # the one that is selected
MISSING: Tone = "raised"  # one that a hand still needs: dark, with a lit foot

_FEET: dict[Tone, Tone] = {THROWN: "bone-dark", LIT: "gold", CHOSEN: "accent", MISSING: "gold"}


class Tiles(Block):
    """A row of tiles, where None is one that lies face down. `lit` and `missing` are indexes."""

    def __init__(
        self,
        tiles: Sequence[Tile | None],
        size: Size,
        *,
        lit: int | None = None,
        missing: Collection[int] = (),
        gap: int = 0,
        paper: Tone = HELD,
    ) -> None:
        self._tiles = tiles
        self._size = size
        self.lit = lit
        self._missing = missing
        self._step = size.width + gap
        # Tiles that touch are told apart by their shade.
        touching = size in (BRIEF, FLAT) and not gap
        other = HELD if paper == THROWN else THROWN
        self._papers = paper, other if touching else paper
        self.width = max(len(tiles) * self._step - gap, 0)
        self.height = size.height

    def paint(self, canvas: Canvas, area: Region) -> None:
        for index, tile in enumerate(self._tiles):
            slot = Region(area.x + index * self._step, area.y, *self._size)
            if tile is None:
                _paint_body(canvas, slot, "jade", "ivory")
            else:
                paint_tile(canvas, slot, tile, self._paper(index))

    def _paper(self, index: int) -> Tone:
        if index in self._missing:
            return MISSING
        return LIT if index == self.lit else self._papers[index % 2]


class SetTiles(Tiles):
    """A declared set: tiles on one foot, which an arrow breaks under the tile that was `fed`.

    That tile keeps the paper of a discard. Where tiles are too small to have a foot, it is lit.
    """

    def __init__(self, tiles: Sequence[Tile | None], size: Size, fed: int | None) -> None:
        self._has_foot = size.height >= SMALL.height
        super().__init__(tiles, size, lit=None if self._has_foot else fed)
        self.fed = fed

    def paint(self, canvas: Canvas, area: Region) -> None:
        super().paint(canvas, area)
        if not self._has_foot:
            return
        foot = Region(area.x, area.y + self.height - 1, self.width, 1)
        canvas.put(*foot.offset, ("=" if canvas.ascii else "▀") * (foot.width - 1), "jade")
        canvas.put(foot.right - 1, foot.y, " " if canvas.ascii else "▘", "jade")
        if self.fed is not None:
            x = foot.x + self.fed * self._step + (self._step - 1) // 2
            canvas.erase(Region(x, foot.y, 1, 1))
            canvas.put(x, foot.y, "▲", "text")

    def _paper(self, index: int) -> Tone:
        return THROWN if self._has_foot and index == self.fed else super()._paper(index)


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
    canvas.put(x, y, face.rank, _ink(tile, paper), paper, bold=True)
    canvas.put(x, y + 1, face.suit, _ink(tile, paper), paper)


def _ink(tile: Tile, paper: Tone) -> Tone:
    return text_ink(tile) if paper == MISSING else FACES[tile].ink


def paint_tile(canvas: Canvas, area: Region, tile: Tile, paper: Tone = HELD) -> None:
    """Paint a tile of any size. Only its rank is tagged, so that marking it sends few bytes."""
    if area.height == 1:
        canvas.put(area.x, area.y, FACES[tile].brief, _ink(tile, paper), paper, bold=True)
        canvas.tagged[tile].append(area)
        return
    if area.size == FLAT:  # all face, as most of those on the table are
        paint_flat(canvas, area.x, area.y, tile, paper)
        canvas.tagged[tile].append(Region(area.x, area.y, 2, 1))
        return
    front = _paint_body(canvas, area, paper, _FEET.get(paper, "jade"))
    if area.width < MIDDLE.width or area.height < MIDDLE.height or paper == MISSING:
        x, y = area.x + (area.width - 2) // 2, front.bottom - 2
        paint_flat(canvas, x, y, tile, paper)
        canvas.tagged[tile].append(Region(x, y, 2, 1 + (area.height > FLAT.height)))
        return
    canvas.tagged[tile].append(Region(front.x, front.y, front.width, 1))
    if canvas.ascii or canvas.numerals:
        _paint_numeral(canvas, front, tile, paper)
    else:
        _paint_face(canvas, front, tile)


def paint_selected(canvas: Canvas, area: Region, tile: Tile) -> None:
    """Paint a tile with its head lit. To light it all would send its whole face at every step."""
    paint_tile(canvas, area, tile)
    head = canvas.pens[area.y]
    head[area.x : area.right] = [
        (CHOSEN if ink == HELD else ink, CHOSEN if paper == HELD else paper, bold)
        for ink, paper, bold in head[area.x : area.right]
    ]


def _paint_body(canvas: Canvas, area: Region, paper: Tone, edge: Tone) -> Region:
    """Paint a blank tile, with its edge along its foot. Returns the whole cells of its front."""
    x, y, width, height = area
    rows = height - (height > FLAT.height)
    if area.size in (BRIEF, FLAT):
        front = area
    elif canvas.ascii:
        front = Region(x, y, width - 1, rows)
        canvas.put(x, y + rows, '"' * front.width * (height - rows), edge)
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
        engravings = middle_face(tile, front.width)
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
    row = first_that_fits(area.size, (Tiles(tiles, size) for size in (LARGE, MIDDLE, SMALL)))
    x = area.x + (area.width - row.width) // 2
    row.paint_at(canvas, x, area.y + (area.height - row.height + 1) // 2)
