"""The analysis of a hand that a person has typed."""

import re
from typing import Any

from parlour.core.game.errors import NotationError
from parlour.core.mahjong.analysis.efficiency import discards, outlook, shanten
from parlour.core.mahjong.notation import check_copies, parse_hand, parse_tiles
from parlour.core.mahjong.tiles import HAND_SIZE


def analyse(text: str) -> dict[str, Any]:
    """Shanten, and useful tiles or discards, as JSON values. `seen=` names other visible tiles."""
    held, *extras = re.split(r"seen\s*=", text, flags=re.IGNORECASE)
    hand, seen = parse_hand(held), parse_tiles(" ".join(extras))
    tiles, melds = hand
    if hand.size > HAND_SIZE + 1:
        raise NotationError(
            f"That is {hand.size} tiles. A hand has 13 or 14, with each declared set as three."
        )
    if len(tiles) % 3 == 0:
        raise NotationError(
            f"That is {len(tiles)} concealed tiles. A hand has 13, 10, 7, 4 or 1, and one more"
            " when it must discard."
        )
    check_copies([*hand.tiles, *seen])
    if len(tiles) % 3 == 1:
        return {"hand": str(hand), **outlook(tiles, melds, seen)._asdict()}
    ranked = [{"tile": tile, **left._asdict()} for tile, left in discards(*hand, seen).items()]
    return {"hand": str(hand), "shanten": shanten(tiles, melds), "discards": ranked}
