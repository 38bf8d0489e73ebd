"""The analysis of a hand that a person has typed."""

import re

from parlour.core.game.errors import NotationError
from parlour.core.mahjong.analysis.efficiency import discards, outlook, shanten
from parlour.core.mahjong.notation import check_copies, parse_hand, parse_tiles, set_flowers_aside
from parlour.core.mahjong.refusals import BadHand
from parlour.core.mahjong.rulesets.barred import barred_shape
from parlour.core.mahjong.rulesets.query import as_read, check_flowers, read_circumstances
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.simple import Simple
from parlour.core.mahjong.rulesets.waits import Wait, waits
from parlour.core.mahjong.spellings import normalised, spelling_of_typed
from parlour.core.mahjong.tiles import HAND_SIZE, Tile, is_flower

ANY_HAND = Simple(flowers=True)

_WIND = re.compile(r"(seat|round)\s*=\s*([^\s,]*)")


def analyse(typed: str, ruleset: RuleSet = ANY_HAND) -> dict[str, object]:
    """Shanten, and useful tiles or discards, as JSON values. `seen=` names other visible tiles."""
    text = normalised(typed)
    winds = read_circumstances(_WIND.findall(text))
    held, *extras = re.split(r"seen\s*=", _WIND.sub(" ", text))
    spelling = spelling_of_typed(" ".join([held, *extras]), typed)
    hand, flowers = set_flowers_aside(parse_hand(held, spelling))
    visible = parse_tiles(" ".join(extras), spelling)
    tiles, melds = hand
    if hand.size > HAND_SIZE + 1:
        raise NotationError(BadHand.TOO_MANY_TILES(count=hand.size))
    if len(tiles) % 3 == 0:
        raise NotationError(BadHand.CONCEALED_COUNT(count=len(tiles)))
    check_copies([*hand.tiles, *flowers, *visible])
    check_flowers(flowers, ruleset)
    seen = [tile for tile in visible if not is_flower(tile)]
    shapes = ruleset.shapes
    answer: dict[str, object] = {"hand": as_read(hand, flowers)}
    if barred := barred_shape(ruleset, tiles, melds):
        answer["barred"] = barred._asdict()
    if len(tiles) % 3 == 2:
        outlooks = discards(tiles, melds, seen, shapes)
        ranked = [{"tile": tile, **left._asdict()} for tile, left in outlooks.items()]
        return answer | {"shanten": shanten(tiles, melds, shapes), "discards": ranked}
    answer |= outlook(tiles, melds, seen, shapes)._asdict()
    if hand.size == HAND_SIZE and answer["shanten"] == 0:
        answer |= _worth(waits(ruleset, hand, winds._replace(flowers=flowers), seen))
    return answer


def _worth(found: dict[Tile, Wait]) -> dict[str, object]:
    """The part of an answer that gives each wait's fan, and those below the minimum."""
    fan = {
        tile: {"fan": wait.on_discard.fan, "self_drawn": wait.self_drawn.fan}
        for tile, wait in found.items()
    }
    too_small = {
        "on_discard": [tile for tile, wait in found.items() if not wait.on_discard.wins],
        "self_drawn": [tile for tile, wait in found.items() if not wait.self_drawn.wins],
    }
    return {"waits": fan, "below_minimum": too_small} if any(too_small.values()) else {"waits": fan}
