"""Block elements and box lines as shapes, since a font's glyphs leave seams between cells."""

from PIL import Image, ImageDraw

WIDTH, HEIGHT = 16, 32  # one cell: twice the usual size, to stay crisp on a dense display
STROKE = 2
SMOOTH = 4  # curves are drawn this much larger, then reduced

Box = tuple[int, int, int, int]  # left, top, right, bottom

# In eighths of a cell.
BLOCKS: dict[str, list[Box]] = {
    **{char: [(0, 7 - n, 8, 8)] for n, char in enumerate("▁▂▃▄▅▆▇█")},
    **{char: [(0, 0, n + 1, 8)] for n, char in enumerate("▏▎▍▌▋▊▉")},
    "▀": [(0, 0, 8, 4)],
    "▔": [(0, 0, 8, 1)],
    "▐": [(4, 0, 8, 8)],
    "▕": [(7, 0, 8, 8)],
    "▘": [(0, 0, 4, 4)],
    "▝": [(4, 0, 8, 4)],
    "▖": [(0, 4, 4, 8)],
    "▗": [(4, 4, 8, 8)],
    "▚": [(0, 0, 4, 4), (4, 4, 8, 8)],
    "▞": [(4, 0, 8, 4), (0, 4, 4, 8)],
    "▛": [(0, 0, 8, 4), (0, 4, 4, 8)],
    "▜": [(0, 0, 8, 4), (4, 4, 8, 8)],
    "▙": [(0, 0, 4, 4), (0, 4, 8, 8)],
    "▟": [(4, 0, 8, 4), (0, 4, 8, 8)],
}
# The edges that a line reaches from the middle of its cell: left, right, up, down.
ARMS = ("lr", "ud", "rd", "ld", "ru", "lu", "udr", "udl", "lrd", "lru", "lrud")
LIGHT = dict(zip("─│┌┐└┘├┤┬┴┼", ARMS, strict=True))
HEAVY = dict(zip("━┃┏┓┗┛┣┫┳┻╋", ARMS, strict=True))
ROUND = {"╭": "rd", "╮": "ld", "╰": "ru", "╯": "lu"}


def shape(char: str) -> Image.Image | None:
    """The mask of one cell, or None for a character that is left to the font."""
    if char in BLOCKS:
        scale = WIDTH // 8, HEIGHT // 8, WIDTH // 8, HEIGHT // 8
        return _filled([tuple(map(int.__mul__, box, scale)) for box in BLOCKS[char]])
    if char in LIGHT:
        return _lines(LIGHT[char], STROKE // 2)
    if char in HEAVY:
        return _lines(HEAVY[char], STROKE)
    return _corner(ROUND[char]) if char in ROUND else None


def _filled(boxes: list[Box]) -> Image.Image:
    mask = Image.new("L", (WIDTH, HEIGHT))
    for box in boxes:
        mask.paste(255, box)
    return mask


def _lines(arms: str, half: int) -> Image.Image:
    x, y = WIDTH // 2, HEIGHT // 2
    boxes = {
        "l": (0, y - half, x + half, y + half),
        "r": (x - half, y - half, WIDTH, y + half),
        "u": (x - half, 0, x + half, y + half),
        "d": (x - half, y - half, x + half, HEIGHT),
    }
    return _filled([boxes[arm] for arm in arms])


def _corner(arms: str) -> Image.Image:
    """The top left corner of a frame that runs out of the cell, turned to face the right way."""
    width, height, stroke = WIDTH * SMOOTH, HEIGHT * SMOOTH, STROKE * SMOOTH
    mask = Image.new("L", (width, height))
    frame = (width - stroke) // 2, (height - stroke) // 2, 2 * width, 2 * height
    ImageDraw.Draw(mask).rounded_rectangle(frame, width // 2, outline=255, width=stroke)
    if "l" in arms:
        mask = mask.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    if "u" in arms:
        mask = mask.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    return mask.reduce(SMOOTH)
