"""The stamps that lie beside a seat: a large sign for what has befallen it, with the words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from textual.geometry import Region, Size

from parlour.core.hiji.moments import Kind, Moment
from parlour.styles.palette import Tone
from parlour.tui.language import pgettext
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.pixels import lettering
from parlour.tui.paint.quarters import centred
from parlour.tui.paint.text import shortened
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.hiji.stamps import stamp_words

LARGE_FROM = 28  # rows of felt
_NAME_ROOM = 8


class Tones(NamedTuple):
    """The colours of one kind of stamp."""

    ink: Tone
    paper: Tone


_PENALTY = Tones("on-penalty", "penalty")
TONES: dict[Kind, Tones] = {
    "debt": _PENALTY,
    "hit": _PENALTY,
    "skip": _PENALTY,
    "last card": _PENALTY,
    "reverse": Tones("ink", "ivory"),
}
# Rows of pixels, with a space between them.
_PICTURES: dict[Kind, str] = {
    "skip": "##........## #####.....## ########..## #####.....## ##........## ............",
    "reverse": "..##......##.. .####.....##.. ######..###### ..##.....####. ..##......##.."
    " ..............",
}
_IN_ASCII: dict[Kind, tuple[str, ...]] = {
    "skip": ("\\ \\ |", " > >|", "/ / |"),
    "reverse": ("--->", "    ", "<---"),
}


class Stamp(NamedTuple):
    """One way to show a moment."""

    tones: Tones
    sign: tuple[str, ...]
    words: tuple[str, ...] = ()  # whose it is, and what
    margin: int = 1  # the rows above the sign

    @property
    def size(self) -> Size:
        words = max(map(cell_count, self.words)) + 1 if self.words else 0
        return Size(len(self.sign[0]) + words + 2, len(self.sign) + self.margin)


class Placed(NamedTuple):
    """A stamp, and where it lies."""

    stamp: Stamp
    area: Region


def place_stamp(
    canvas: Canvas, moment: Moment, name: str, seat: Region, taken: Sequence[Region]
) -> Placed | None:
    """The largest stamp that has room beside the seat, if any has."""
    for stamp in _stamps(canvas, moment, name):
        for area in _beside(seat, stamp.size, canvas.region):
            if canvas.region.contains_region(area) and not any(map(area.overlaps, taken)):
                return Placed(stamp, area)
    return None


def paint_stamp(canvas: Canvas, area: Region, stamp: Stamp) -> None:
    ink, paper = stamp.tones
    canvas.fill(area, paper)
    # A small sign leaves half a row below it, and is given as much above.
    if stamp.margin and not canvas.ascii and len(stamp.sign) == 3:
        canvas.put(area.x, area.y, "▄" * area.width, paper, "felt")
    canvas.stamp(area.x + 1, area.y + (0 if canvas.ascii else stamp.margin), stamp.sign, ink)
    for y, words in enumerate(stamp.words, area.y + (area.height - 2 + stamp.margin) // 2):
        canvas.put(area.x + len(stamp.sign[0]) + 2, y, words, ink, bold=True)


def _stamps(canvas: Canvas, moment: Moment, name: str) -> Iterator[Stamp]:
    """The stamps for a moment, from the largest to the smallest."""
    tones = TONES[moment.kind]
    what = stamp_words(moment)
    words = pgettext("stamp", "{name}:").format(name=shortened(name, _NAME_ROOM)), what
    if canvas.height >= LARGE_FROM and not canvas.ascii:
        sign = _sign(moment, 2, ascii_only=False)
        yield Stamp(tones, (*sign[:5], " " * len(sign[0])), words)
    sign = _sign(moment, 1, ascii_only=canvas.ascii)
    yield Stamp(tones, sign, words)
    yield Stamp(tones, sign, words, margin=0)
    yield Stamp(tones, sign)


def _sign(moment: Moment, scale: int, *, ascii_only: bool) -> tuple[str, ...]:
    if moment.kind in _PICTURES:
        pixels = _PICTURES[moment.kind]
        return _IN_ASCII[moment.kind] if ascii_only else centred(pixels, 7 * scale, scale)
    figures = f"+{moment.cards}" if moment.cards else "1"
    return lettering(figures, scale, ascii_only=ascii_only)


def _beside(seat: Region, size: Size, felt: Region) -> Iterator[Region]:
    """The places that touch a seat, the best first."""
    width, height = size
    level = min(max(seat.y - 1, 0), felt.height - height)
    left = Region(seat.x - width - 1, level, *size)
    right = Region(seat.right + 1, level, *size)
    if seat.bottom == felt.bottom:
        yield from (left, right)
    elif felt.width // 2 in seat.column_range:
        yield from (right, left)
    elif seat.width >= width:
        is_left = seat.x < felt.width // 2
        x = seat.right - width if is_left else seat.x
        yield Region(x, seat.y - height, *size)
        yield Region(x, seat.bottom, *size)
        yield right if is_left else left
