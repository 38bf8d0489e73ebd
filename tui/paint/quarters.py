"""Shapes in quarter blocks: four pixels to a cell, each twice as high as it is wide."""

from collections.abc import Sequence
from functools import cache

# By the pixels that are set: 1 and 2 for the upper pair, 4 and 8 for the lower.
QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"


def quarter(pixels: Sequence[bool]) -> str:
    """The block for a cell's four pixels, in reading order."""
    return QUARTERS[sum(bit for bit, is_set in zip((1, 2, 4, 8), pixels, strict=True) if is_set)]


@cache
def centred(pixels: str, columns: int, scale: int = 1) -> tuple[str, ...]:
    """Rows of cells, this wide, for an even number of rows of `#` and `.`."""
    rows = [
        "".join(dot * scale for dot in row).center(2 * columns, ".")
        for row in pixels.split()
        for _ in range(scale)
    ]
    return tuple(
        "".join(
            quarter([dot == "#" for dot in upper[x : x + 2] + lower[x : x + 2]])
            for x in range(0, 2 * columns, 2)
        )
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    )
