"""The analysis of a hand that a person has typed."""

import re
from typing import Any

from parlour.core.game.errors import NotationError
from parlour.core.mahjong.analysis.efficiency import discards, outlook, shanten
from parlour.core.mahjong.notation import check_copies, parse_hand, parse_tiles
from parlour.core.mahjong.refusals import BadHand
from parlour.core.mahjong.tiles import HAND_SIZE


def analyse(text: str) -> dict[str, Any]:
    """Shanten, and useful tiles or discards, as JSON values. `seen=` names other visible tiles."""
    held, *extras = re.split(r"seen\s*=", text, flags=re.IGNORECASE)
    hand = parse_hand(held)
    seen = parse_tiles(" ".join(extras))
    tiles, melds = hand
    if hand.size > HAND_SIZE + 1:
        raise NotationError(BadHand.TOO_MANY_TILES(count=hand.size))
    if len(tiles) % 3 == 0:
        raise NotationError(BadHand.CONCEALED_COUNT(count=len(tiles)))
    check_copies([*hand.tiles, *seen])
    if len(tiles) % 3 == 1:
        return {"hand": str(hand), **outlook(tiles, melds, seen)._asdict()}
    ranked = [{"tile": tile, **left._asdict()} for tile, left in discards(*hand, seen).items()]
    return {"hand": str(hand), "shanten": shanten(tiles, melds), "discards": ranked}
