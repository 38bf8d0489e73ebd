"""The numeral or symbol in the middle of a card, as large as the card allows."""

from functools import cache

from textual.geometry import Size

from parlour.core.hiji.cards import Face
from parlour.tui.paint.pixels import lettering
from parlour.tui.paint.quarters import centred

# Each is its rows of pixels, with a space between them.
_THIN = {
    "0": ".... .##. #..# #..# #..# .##.",
    "1": ".... ..#. .##. ..#. ..#. .###",
    "2": ".... ###. ...# .##. #... ####",
    "3": ".... ###. ...# .##. ...# ###.",
    "4": ".... #..# #..# #### ...# ...#",
    "5": ".... #### #... ###. ...# ###.",
    "6": ".... .##. #... ###. #..# .##.",
    "7": ".... #### ...# ..#. .#.. .#..",
    "8": ".... .##. #..# .##. #..# .##.",
    "9": ".... .##. #..# .### ...# .##.",
}
_LOW = {  # these keep clear of an edge just above them
    "0": "...... .####. ##..## ##..## ##..## .####.",
    "1": "...... ..##.. ####.. ..##.. ..##.. ######",
    "2": "...... #####. ....## .####. ##.... ######",
    "3": "...... #####. ....## .####. ....## #####.",
    "4": "...... ##..## ##..## ###### ....## ....##",
    "5": "...... ###### ##.... #####. ....## #####.",
    "6": "...... .####. ##.... #####. ##..## .####.",
    "7": "...... ###### ....## ...##. ..##.. ..##..",
    "8": "...... .####. ##..## .####. ##..## .####.",
    "9": "...... .####. ##..## .##### ....## .####.",
}
_SMALL = {
    "0": ".####. ##..## ##..## ##..## ##..## .####.",
    "1": "..##.. ####.. ..##.. ..##.. ..##.. ######",
    "2": ".####. ##..## ....## ..###. .##... ######",
    "3": "#####. ....## .####. ....## ....## #####.",
    "4": "##..## ##..## ##..## ###### ....## ....##",
    "5": "###### ##.... #####. ....## ....## #####.",
    "6": ".####. ##.... #####. ##..## ##..## .####.",
    "7": "###### ....## ...##. ..##.. ..##.. ..##..",
    "8": ".####. ##..## .####. ##..## ##..## .####.",
    "9": ".####. ##..## ##..## .##### ....## .####.",
}
# fmt: off
_LARGE = {
    "0": "..######.. .###..###. ###....### ###....### ###....###"
         " ###....### ###....### ###....### .###..###. ..######..",
    "1": "....###... ..#####... .######... ....###... ....###..."
         " ....###... ....###... ....###... ....###... .#########",
    "2": "..######.. ###....### .......### .......### ......###."
         " ....####.. ..####.... .###...... ###....... ##########",
    "3": ".#######.. ##.....### .......### .......### ...#####.."
         " .......### .......### .......### ##.....### .#######..",
    "4": ".....####. ....#####. ...##.###. ..##..###. .##...###."
         " ##....###. ########## ......###. ......###. ......###.",
    "5": "#########. ###....... ###....... ########.. ......####"
         " .......### .......### .......### ##....###. .#######..",
    "6": "...######. .###...... ###....... ########.. ####...###"
         " ###....### ###....### ###....### .###..###. ..######..",
    "7": "########## .......### ......###. ......###. .....###.."
         " ....###... ....###... ...###.... ...###.... ...###....",
    "8": "..######.. ###....### ###....### .###..###. ..######.."
         " .###..###. ###....### ###....### ###....### ..######..",
    "9": "..######.. .###..###. ###....### ###....### ###....###"
         " ###...#### ..######## .......### ......###. .######...",
    Face.SKIP:
         "##.........### ####.......### ######.....### ########...### ##########.###"
         " ##########.### ########...### ######.....### ####.......### ##.........###",
    Face.REVERSE:
         "...##....##... ..####...##... .######..##... ########.##... ...##....##..."
         " ...##....##... ...##.######## ...##..######. ...##...####.. ...##....##...",
    Face.DRAW_TWO:
         ".............. ........#####. .......##...## ..##........## ..##.......##."
         " ######....##.. ..##.....##... ..##....##.... .......####### ..............",
    Face.DRAW_FOUR:
         ".............. ..........###. .........####. ..##....##.##. ..##...##..##."
         " ######.##..##. ..##...####### ..##.......##. ...........##. ..............",
}
# The symbols at the height of the small numerals, the widest first.
_SYMBOLS: dict[str, tuple[str, ...]] = {
    Face.SKIP: (
        "##........## #####.....## ########..## ########..## #####.....## ##........##",
        "##....## ####..## #####.## #####.## ####..## ##....##",
    ),
    Face.REVERSE: (
        "..##....##.. .####...##.. ######..##.. ..##..###### ..##...####. ..##....##..",
        ".#....#. ###...#. .#....#. .#....#. .#...### .#....#.",
    ),
}
# fmt: on
_PLUS = "...... ...... ..##.. ###### ..##.. ......"
_THIN_PLUS = "... ... .#. ### .#. ..."
_IN_ASCII: dict[str, tuple[str, ...]] = {
    Face.SKIP: ("|\\ |", "| >|", "|/ |"),
    Face.REVERSE: ("^ |", "| |", "| v"),
}


def face_picture(face: str, room: Size, *, ascii_only: bool, low: bool = False) -> tuple[str, ...]:
    """The largest picture of a face that fits the room, as rows of one length. None may fit."""
    if room.height < 3:
        return ()
    if ascii_only:
        rows = _in_ascii(face, room)
        return rows if len(rows[0]) <= room.width else ()
    for pixels, scale in _drawings(face, low):
        across, down = pixels.index(" ") * scale, len(pixels.split()) * scale
        # A drawing that is not large keeps clear of the edges, which it would run into.
        if across + 2 * (down < 10) <= 2 * room.width and down <= 2 * room.height:
            return centred(pixels, room.width, scale)
    return ()


def count_picture(count: int, room: Size, *, ascii_only: bool) -> tuple[str, ...]:
    """A number in the cards' numerals, each digit as large as its share of the room allows."""
    digits = str(count)
    share = Size(min(room.width // len(digits), room.height + 1), room.height)
    pictures = (face_picture(digit, share, ascii_only=ascii_only, low=True) for digit in digits)
    return tuple(map("".join, zip(*pictures, strict=True)))


@cache
def _drawings(face: str, low: bool) -> list[tuple[str, int]]:
    """Every drawing of a face with its scale, the largest first."""
    if face in _SYMBOLS:
        small = list(_SYMBOLS[face])
    elif face.isdigit():
        small = [(_LOW if low else _SMALL)[face], _THIN[face]]
    else:
        bold, thin = _SMALL[face[1]], _THIN[face[1]]
        small = [
            _beside(_PLUS, bold, 2),
            _beside(_THIN_PLUS, bold, 1),
            _beside(_THIN_PLUS, thin, 1),
        ]
    return [(_LARGE[face], 2), *((pixels, 1) for pixels in (_LARGE[face], *small))]


def _beside(left: str, right: str, gap: int) -> str:
    return " ".join(map(("." * gap).join, zip(left.split(), right.split(), strict=True)))


def _in_ascii(face: str, room: Size) -> tuple[str, ...]:
    if face in _IN_ASCII:
        return _IN_ASCII[face]
    if face.isdigit():
        return lettering(face, 2 if room.width >= 9 and room.height >= 7 else 1, ascii_only=True)
    digit = lettering(face[1], ascii_only=True)
    return tuple(sign + row for sign, row in zip(" + ", digit, strict=True))
