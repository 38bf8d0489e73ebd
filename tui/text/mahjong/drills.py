"""What the drills on discards and on waits say."""

from collections.abc import Sequence

from parlour.core.mahjong.tiles import Tile
from parlour.tui.language import _, pgettext
from parlour.tui.paint.text import Line, Span, aligned, line
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.mahjong.inline import chip, each_in_signs, in_signs
from parlour.tui.text.mahjong.tiles import tile_name
from parlour.tui.text.words import one_of


def best_discard(tiles: Sequence[Tile]) -> str:
    return _("The best discard is {tiles}.").format(tiles=one_of(map(tile_name, tiles)))


def waits(right: Sequence[Tile], wrong: Sequence[Tile]) -> str:
    """The tiles that a hand waits for, and any others that were marked."""
    sentence = _("It waits for {tiles}, not {others}.") if wrong else _("It waits for {tiles}.")
    return sentence.format(tiles=each_in_signs(right), others=each_in_signs(wrong))


def wait(tile: Tile, groups: Sequence[Sequence[Tile]], *, found: bool) -> Line:
    """One tile that the hand waits for, and the sets that it then makes."""
    hit, miss = pgettext("wait", "found"), pgettext("wait", "missed")
    verdict = aligned(hit if found else miss, max(cell_count(hit), cell_count(miss)) + 1)
    return line(chip(tile), " ", Span(verdict, "gold"), "  ".join(map(in_signs, groups)))


def completed_by(tile: Tile) -> str:
    """The caption of a winning hand."""
    return _("Completed by {tile}:").format(tile=tile_name(tile))
