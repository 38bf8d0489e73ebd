"""Every scene looks as it did. `pytest tests/snapshots --snapshot-update` accepts a change."""

import zlib
from collections import defaultdict
from functools import cache
from itertools import groupby

import pytest

from tests.snapshots.scenes import TOURS, take

DIGESTS_IN_A_LINE = 10


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
async def test_screens(tour, snapshot):
    pictures = defaultdict(dict)

    def see(scene, you):
        pictures[scene][you.app.size] = picture(you.app)

    await take(tour, see)
    for scene, by_size in pictures.items():
        assert "\n".join(by_size[size] for size in sorted(by_size)) == snapshot(name=scene)


def picture(app):
    """The screen's text, and beneath it a digest of the colours of each row."""
    strips = app.screen._compositor.render_strips()
    lines = [f" {app.size.width}x{app.size.height} ".center(app.size.width, "=")]
    lines += (strip.text.rstrip(" ") for strip in strips)
    for y in range(0, len(strips), DIGESTS_IN_A_LINE):
        digests = map(_digest, strips[y : y + DIGESTS_IN_A_LINE])
        lines.append(f"= styles from row {y:<3} {' '.join(digests)}")
    return "\n".join(lines) + "\n"


def _digest(strip):
    """Of only what can be seen, however the row is cut into segments."""
    cells = (_seen(style, char == " ") for text, style, _ in strip for char in text)
    runs = [(seen, len(list(run))) for seen, run in groupby(cells)]
    return f"{zlib.crc32(repr(runs).encode()) & 0xFFFF:04x}"


@cache
def _seen(style, is_blank):
    if not style:
        return None
    ink, paper = (colour and colour.get_ansi_codes() for colour in (style.color, style.bgcolor))
    marks = [name for name in ("reverse", "underline", "strike") if getattr(style, name)]
    if is_blank and not marks:
        return paper
    return ink, paper, *marks, *(name for name in ("bold", "dim", "italic") if getattr(style, name))
