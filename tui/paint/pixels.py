"""Large letters, drawn in half blocks: two square pixels to a cell."""

from functools import cache
from itertools import zip_longest

# Each letter is its rows of pixels, with a space between them.
_FONT = {
    "0": ".##. #..# #..# #..# .##.",
    "1": "..#. .##. ..#. ..#. .###",
    "2": "###. ...# .##. #... ####",
    "3": "###. ...# .##. ...# ###.",
    "4": "#..# #..# #### ...# ...#",
    "5": "#### #... ###. ...# ###.",
    "6": ".##. #... ###. #..# .##.",
    "7": "#### ...# ..#. .#.. .#..",
    "8": ".##. #..# .##. #..# .##.",
    "9": ".##. #..# .### ...# .##.",
    "A": ".##. #..# #### #..# #..#",
    "H": "#..# #..# #### #..# #..#",
    "I": "### .#. .#. .#. ###",
    "J": "..# ..# ..# #.# ###",
    "L": "#... #... #... #... ####",
    "O": ".##. #..# #..# #..# .##.",
    "P": "###. #..# ###. #... #...",
    "R": "###. #..# ###. #.#. #..#",
    "U": "#..# #..# #..# #..# .##.",
    "!": "# # # . #",
    "+": "... .#. ### .#. ...",
    "-": "... ... ### ... ...",
}
# The same in ASCII, which has no half blocks: three rows, with a comma between them.
_STROKES = {
    "0": " __ ,|  |,|__|",
    "1": "    , /| ,  | ",
    "2": " __ , __),(__ ",
    "3": " __ , __), __)",
    "4": "    ,|__|,   |",
    "5": " __ ,|__ , __)",
    "6": " __ ,/__ ,(__)",
    "7": "___ ,  / , /  ",
    "8": " __ ,(__),(__)",
    "9": " __ ,(__), __/",
    "A": " __ ,|__|,|  |",
    "H": "    ,|__|,|  |",
    "I": "___, | ,_|_",
    "J": " __,  |,\\_|",
    "L": "    ,|   ,|___",
    "O": " __ ,|  |,|__|",
    "P": " __ ,|__),|   ",
    "R": " __ ,|__),|  \\",
    "U": "    ,|  |,|__|",
    "!": " ,|,.",
    "+": "   ,_|_, | ",
    "-": "   ,___,   ",
}
_BLOCKS = {("#", "#"): "█", ("#", "."): "▀", (".", "#"): "▄", (".", "."): " "}


@cache
def half_blocks(pixels: str, scale: int = 1) -> tuple[str, ...]:
    """Rows of cells for rows of `#` and `.`."""
    rows = ["".join(dot * scale for dot in row) for row in pixels.split() for _ in range(scale)]
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue="." * len(rows[0]))
    return tuple("".join(_BLOCKS[dots] for dots in zip(*pair, strict=True)) for pair in pairs)


def lettering(text: str, scale: int = 1, *, ascii_only: bool = False) -> tuple[str, ...]:
    """The rows of cells that spell the text. Only a few letters and signs are known."""
    if ascii_only and scale == 1:
        strokes = zip(*(_STROKES[char].split(",") for char in text), strict=True)
        return tuple(" ".join(row) for row in strokes)
    rows = zip(*(_FONT[char].split() for char in text), strict=True)
    return half_blocks(" ".join(".".join(row) for row in rows), scale)
