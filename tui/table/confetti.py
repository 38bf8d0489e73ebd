"""Confetti, which settles only on bare felt, so that it hides nothing in any layout."""

from collections.abc import Sequence
from random import Random
from typing import TypeAlias

from textual.geometry import Region

from parlour.styles.palette import Tone
from parlour.tui.paint.blocks import Block, Text
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import line
from parlour.tui.widgets.sizes import PHONE_BELOW

Pieces: TypeAlias = Sequence[Block]

_BRIGHT: tuple[Tone, ...] = "red", "yellow", "green", "blue"
_PALE: tuple[Tone, ...] = "red-text", "gold", "green-text", "blue-text", "wild-text"
_STREAMERS = ("▀▄",), ("▄▀",), ("▄",), ("▀",), ("▀▄ ", " ▄▀"), (" ▄▀", "█  ")
_CELLS_TO_A_PIECE = 7
_LEAST_TRIES = 400  # so that some find the little felt that a small window has
_THINNING = 0.3  # the share of pieces at the foot of the area, against those at its top


def scatter(
    canvas: Canvas, area: Region, pieces: Pieces = (), *, fallen: int | None = None
) -> None:
    """Strew the area with scraps of paper, and with a few of a game's own `pieces`.

    The same area always gets the same confetti. With `fallen`, it is instead a shower of scraps
    that began above the area and has come down so many rows.
    """
    chance = Random(fallen is None)
    side = 1 if canvas.width < PHONE_BELOW else 2  # the columns kept bare beside a piece
    scraps = _scraps(ascii_only=canvas.ascii)
    for _each in range(max(area.area // _CELLS_TO_A_PIECE, min(area.area, _LEAST_TRIES))):
        piece = chance.choice(pieces if pieces and chance.random() < 0.25 else scraps)
        x, y = chance.randrange(area.width), chance.randrange(area.height)
        if chance.random() * (1 - _THINNING) < y / area.height - _THINNING:
            continue
        y += 0 if fallen is None else fallen - area.height
        place = Region(area.x + x, area.y + y, piece.width, piece.height)
        clear = int(piece in pieces)  # a card or a tile must not seem to belong to a hand
        if area.contains_region(place) and _is_bare(canvas, place.grow((clear, side, clear, side))):
            piece.paint(canvas, place)


def _scraps(*, ascii_only: bool) -> Pieces:
    sparks = [Text(line(mark, ink=ink)) for mark in "*+•" for ink in _PALE]
    if ascii_only:
        return sparks
    return sparks + [
        Text(*(line(row, ink=ink) for row in rows)) for rows in _STREAMERS for ink in _BRIGHT
    ]


def _is_bare(canvas: Canvas, area: Region) -> bool:
    area = area.intersection(canvas.region)
    return all(
        canvas.chars[y][x] == " " and canvas.pens[y][x][1] == "felt"
        for y in area.line_range
        for x in area.column_range
    )
