"""The score of a win that a person has typed."""

import re
import unicodedata
from typing import Any

from msgspec import to_builtins

from parlour.core.game.errors import NotationError
from parlour.core.mahjong.analysis.efficiency import is_complete, outlook
from parlour.core.mahjong.notation import check_copies, parse_hand, parse_tiles
from parlour.core.mahjong.refusals import BadHand
from parlour.core.mahjong.rulesets.simple import Simple
from parlour.core.mahjong.rulesets.win import Circumstances, Win
from parlour.core.mahjong.tiles import HAND_SIZE, WINDS, spell

_FLAGS = ("self-drawn", "last-of-wall", "last-of-four", "gang")
# No spelling of a tile has three letters in a row.
_WORD = re.compile(r"(?<![a-z0-9])([a-z]{3}[a-z_-]*)(?:\s*=\s*([^\s,]*))?")
_WINNER = re.compile(r"\+\s*([^\s,+[(]*)")
_WIND = {word: n for n, wind in enumerate(WINDS) for word in (wind.lower(), wind[0].lower())}


def score_text(text: str) -> dict[str, Any]:
    """The total, the fan and the reading, as JSON values."""
    win = parse_win(text)
    total, fan, groups = Simple().score(win)
    return {
        "total": total,
        "fan": to_builtins(list(fan)),
        "hand": str(win.hand),
        "tile": win.tile,
        "sets": [*map(spell, groups), *map(str, win.hand.melds)],
    }


def parse_win(text: str) -> Win:
    """`123m456p1z [789s] [555z] +1z self-drawn seat=S`. Refuses what could not win at a table."""
    text = unicodedata.normalize("NFKC", text).lower()
    circumstances = _circumstances(_WORD.findall(text))
    text = _WORD.sub(" ", text)
    hand = parse_hand(_WINNER.sub(" ", text))
    winners = parse_tiles(" ".join(_WINNER.findall(text)))
    if len(winners) != 1:
        raise NotationError(BadHand.NOT_ONE_WINNING_TILE())
    if hand.size != HAND_SIZE:
        raise NotationError(BadHand.WAITING_COUNT(count=hand.size))
    check_copies([*hand.tiles, *winners])
    win = Win(hand, winners[0], circumstances)
    _check_complete(win)
    _check_possible(win)
    return win


def _circumstances(words: list[tuple[str, str]]) -> Circumstances:
    winds: dict[str, int] = {}
    for word, value in words:
        if word in ("seat", "round"):
            if value not in _WIND:
                raise NotationError(BadHand.WIND_MISSING(word=word))
            if winds.setdefault(word, _WIND[value]) != _WIND[value]:
                raise NotationError(BadHand.TWO_WINDS(word=word))
        elif word not in _FLAGS:
            known = [*_FLAGS, "seat=E", "round=E"]
            raise NotationError(BadHand.UNKNOWN_WAY_TO_WIN(word=word, known=known))
        elif value:
            raise NotationError(BadHand.WAY_TO_WIN_WITH_VALUE(word=word))
    flags = {word.replace("-", "_"): True for word, _ in words if word in _FLAGS}
    return Circumstances(seat_wind=winds.get("seat", 0), round_wind=winds.get("round", 0), **flags)


def _check_complete(win: Win) -> None:
    (waiting, melds), tile, _ = win
    if is_complete([*waiting, tile], melds):
        return
    shanten, useful = outlook(waiting, melds)
    if shanten == 0:
        raise NotationError(BadHand.WAITS_FOR_OTHERS(tile=tile, waits=list(useful)))
    raise NotationError(BadHand.NOT_READY(tile=tile, shanten=shanten))


def _check_possible(win: Win) -> None:
    hand, tile, won = win
    robbed = won.gang and not won.self_drawn
    if won.gang and won.self_drawn and not any(meld.is_gang for meld in hand.melds):
        raise NotationError(BadHand.REPLACEMENT_WITHOUT_GANG())
    if robbed and tile in hand.tiles:
        raise NotationError(BadHand.ROBBER_HOLDS_TILE(tile=tile))
    if robbed and won.last_of_wall:
        raise NotationError(BadHand.ROBBED_WITHOUT_WALL())
    if won.last_of_four and tile in hand.concealed:
        raise NotationError(BadHand.NOT_LAST_OF_FOUR(tile=tile))
