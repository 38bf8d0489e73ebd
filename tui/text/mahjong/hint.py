"""The line that says how near a win a discard leaves the hand."""

from collections.abc import Mapping
from itertools import groupby

from parlour.core.mahjong.tiles import Tile, in_order, is_honour, suit_of
from parlour.tui.language import _, ngettext
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.mahjong.aims import from_a_win
from parlour.tui.text.mahjong.inline import in_signs
from parlour.tui.text.mahjong.tiles import short_name
from parlour.tui.text.words import joined

WIDTH = 76  # in cells


def describe(subject: str, away: int | None, useful: Mapping[Tile, int]) -> str:
    """How near a win something leaves the hand, with the tiles that help if they fit the line.

    >>> describe("9 circles", 2, {"3s": 4, "6s": 3, "1z": 2})
    '9 circles: 2 tiles from a win, 9 useful tiles (3▮ 6▮ East)'
    """
    copies = sum(useful.values())
    if away == 1:
        helping = ngettext("{count} winning tile", "{count} winning tiles", copies)
    else:
        helping = ngettext("{count} useful tile", "{count} useful tiles", copies)
    remarks = [from_a_win(away), *([helping.format(count=copies)] if away else [])]
    brief = _("{move}: {reason}").format(move=subject, reason=joined(remarks))
    tiles = in_order(tile for tile, unseen in useful.items() if unseen)
    by_suit = groupby(tiles, lambda tile: tile if is_honour(tile) else suit_of(tile))
    for groups in ([[t] for t in tiles], [list(alike) for _key, alike in by_suit]) if tiles else ():
        names = (short_name(each[0]) if is_honour(each[0]) else in_signs(each) for each in groups)
        whole = _("{remark} ({tiles})").format(remark=brief, tiles=" ".join(names))
        if cell_count(whole) <= WIDTH:
            return whole
    return brief
