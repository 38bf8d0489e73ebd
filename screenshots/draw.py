"""Draws a terminal's screen as a palette picture."""

from collections import Counter

import pyte
from PIL import Image, ImageColor, ImageDraw
from pyte.screens import Char

from screenshots.fonts import Fonts
from screenshots.shapes import HEIGHT, WIDTH, shape

PADDING, RADIUS, BASELINE = 20, 20, 25
INK, PAPER = "#e6e6e6", "#14171a"  # the terminal's own colours
CLEAR = 255  # the palette's last entry, for what lies outside the corners

Colour = tuple[int, ...]


def picture(screen: pyte.Screen, fonts: Fonts) -> Image.Image:
    size = screen.columns * WIDTH + 2 * PADDING, screen.lines * HEIGHT + 2 * PADDING
    image = Image.new("RGB", size, PAPER)
    cells = [
        (PADDING + x * WIDTH, PADDING + y * HEIGHT, screen.buffer[y][x], screen.buffer[y][x + 1])
        for y in range(screen.lines)
        for x in range(screen.columns)
    ]
    # All the paper goes first, or it would cover the right half of each wide character.
    for x, y, cell, _ in cells:
        image.paste(_colours(cell)[1], (x, y, x + WIDTH, y + HEIGHT))
    pen = ImageDraw.Draw(image)
    for x, y, cell, following in cells:
        ink, wide = _colours(cell)[0], not following.data
        if mask := shape(cell.data):
            image.paste(ink, (x, y), mask)
        elif cell.data.strip():
            middle = x + (WIDTH if wide else WIDTH // 2)
            pen.text((middle, y + BASELINE + wide), cell.data, ink, fonts[wide, cell.bold], "ms")
        if cell.underscore:
            image.paste(ink, (x, y + BASELINE + 3, x + WIDTH, y + BASELINE + 5))
    return _rounded(_with_palette(image))


def _colours(cell: Char) -> tuple[Colour, Colour]:
    ink, paper = _colour(cell.fg, INK), _colour(cell.bg, PAPER)
    return (paper, ink) if cell.reverse else (ink, paper)


def _colour(name: str, default: str) -> Colour:
    """pyte gives six hex digits, or the name of one of the sixteen colours."""
    name = name.removeprefix("bright").replace("brown", "gold").replace("default", default)
    return ImageColor.getrgb(f"#{name}" if set(name) <= set("0123456789abcdef") else name)


def _with_palette(image: Image.Image) -> Image.Image:
    """Keeps the commonest colours exactly, and spends the rest on the edges of letters."""
    counts = Counter({colour: n for n, colour in image.getcolors(image.width * image.height)})
    common = [value for colour, _ in counts.most_common(48) for value in colour]
    blends = image.quantize(CLEAR - len(common) // 3, Image.Quantize.MAXCOVERAGE).getpalette()
    palette = Image.new("P", (1, 1))
    palette.putpalette([*common, *blends][: 3 * CLEAR])
    return image.quantize(palette=palette, dither=Image.Dither.NONE)


def _rounded(image: Image.Image) -> Image.Image:
    outside = Image.new("1", image.size, 1)
    whole = 0, 0, image.width - 1, image.height - 1
    ImageDraw.Draw(outside).rounded_rectangle(whole, RADIUS, fill=0)
    colours = image.getpalette()
    image.putpalette(colours + [0] * (3 * (CLEAR + 1) - len(colours)))
    image.paste(CLEAR, mask=outside)
    image.info["transparency"] = CLEAR
    return image
