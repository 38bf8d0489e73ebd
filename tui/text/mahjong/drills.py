"""What the drills say."""

from collections.abc import Sequence

from parlour.core.mahjong.tiles import WINDS, Tile, is_honour, spell
from parlour.tui.paint.text import Line, Span, line
from parlour.tui.text.mahjong.inline import chip
from parlour.tui.text.mahjong.tiles import short_name, short_names, tile_name

RIGHT = "Right!"
WRONG = "Not quite"
SUIT_LETTERS = "m characters   p circles   s bamboos"
WHICH_DISCARD = "Which discard?"
DISCARD_HINT = "Stay nearest to ready, and keep the most useful tiles."
WHICH_WAITS = "What does this hand wait for?"
WAITS_HINT = "Mark every tile that completes it."
MARK_FIRST = "First mark at least one tile, with Space or a click."
SEAT_NAMES = ("You", *WINDS[1:])
EAST_IN_EAST = "You are East, in the East round."


def page(number: int, pages: int) -> str:
    return f"Page {number} of {pages}: Space or click"


def streak(present: int, best: int) -> Line:
    return line(Span("streak ", "soft"), str(present), Span("  best ", "soft"), str(best))


def best_discard(tiles: Sequence[Tile]) -> str:
    return f"The best discard is {' or '.join(map(tile_name, tiles))}."


def waits(right: Sequence[Tile], wrong: Sequence[Tile]) -> str:
    if wrong:
        return f"It waits for {short_names(right)}, not {short_names(wrong)}."
    return f"It waits for {short_names(right)}."


def wait(tile: Tile, groups: Sequence[Sequence[Tile]], *, found: bool) -> Line:
    """One tile that the hand waits for, and the sets that it then makes."""
    verdict = Span("found  " if found else "missed ", "gold")
    return line(chip(tile), " ", verdict, " ".join(map(_group, groups)))


def useful_without(discard: Tile) -> str:
    return f"Useful once you discard {tile_name(discard)}:"


def completed_by(tile: Tile) -> str:
    return f"Completed by {tile_name(tile)}:"


def _group(tiles: Sequence[Tile]) -> str:
    return "-".join(map(short_name, tiles)) if any(map(is_honour, tiles)) else spell(tiles)
