"""The score of a win that a person has typed."""

import re
import unicodedata
from typing import Any, NamedTuple

from msgspec import to_builtins

from parlour.core.game.errors import NotationError, quoted, suggestion
from parlour.core.mahjong.analysis.efficiency import is_complete, outlook
from parlour.core.mahjong.notation import Hand, check_copies, parse_hand, parse_tiles
from parlour.core.mahjong.rulesets.fan.count import Circumstances, score
from parlour.core.mahjong.tiles import HAND_SIZE, WINDS, Tile, spell

_FLAGS = ("self-drawn", "last-of-wall", "last-of-four", "gang")
# No spelling of a tile has three letters in a row.
_WORD = re.compile(r"(?<![a-z0-9])([a-z]{3}[a-z_-]*)(?:\s*=\s*([^\s,]*))?")
_WINNER = re.compile(r"\+\s*([^\s,+[(]*)")
_WIND = {word: n for n, wind in enumerate(WINDS) for word in (wind.lower(), wind[0].lower())}


class Win(NamedTuple):
    hand: Hand
    tile: Tile
    circumstances: Circumstances


def score_text(text: str) -> dict[str, Any]:
    """The total, the fan and the reading, as JSON values."""
    hand, tile, circumstances = parse_win(text)
    total, fan, groups = score(*hand, tile, circumstances)
    return {
        "total": total,
        "fan": to_builtins(list(fan)),
        "hand": str(hand),
        "tile": tile,
        "sets": [*map(spell, groups), *map(str, hand.melds)],
    }


def parse_win(text: str) -> Win:
    """`123m456p1z [789s] [555z] +1z self-drawn seat=S`. Refuses what could not win at a table."""
    text = unicodedata.normalize("NFKC", text).lower()
    circumstances = _circumstances(_WORD.findall(text))
    text = _WORD.sub(" ", text)
    hand = parse_hand(_WINNER.sub(" ", text))
    winners = parse_tiles(" ".join(_WINNER.findall(text)))
    if len(winners) != 1:
        raise NotationError("Name one winning tile after a +, as in 123m456p789s1122z +2z.")
    if hand.size != HAND_SIZE:
        raise NotationError(
            f"That is {hand.size} tiles before the winning one. A hand waits with 13, with each"
            " declared set as three."
        )
    check_copies([*hand.tiles, *winners])
    win = Win(hand, winners[0], circumstances)
    _check_complete(win)
    _check_possible(win)
    return win


def _circumstances(words: list[tuple[str, str]]) -> Circumstances:
    given: dict[str, Any] = {}
    for word, value in words:
        if word in ("seat", "round"):
            if value not in _WIND:
                raise NotationError(f"Give {word} a wind, as in {word}=S: E, S, W or N.")
            if given.setdefault(f"{word}_wind", _WIND[value]) != _WIND[value]:
                raise NotationError(f"There are two winds for {word}. Give one.")
        elif word not in _FLAGS:
            known = suggestion(word, [*_FLAGS, "seat=E", "round=E"])
            raise NotationError(f"{quoted(word)} is neither a tile nor a way to win. {known}")
        elif value:
            raise NotationError(f"{word} takes no value. Write it alone, or leave it out.")
        else:
            given[word.replace("-", "_")] = True
    return Circumstances(**given)


def _check_complete(win: Win) -> None:
    (waiting, melds), tile, _ = win
    if is_complete([*waiting, tile], melds):
        return
    shanten, useful = outlook(waiting, melds)
    if shanten == 0:
        reason = f"it is ready (shanten 0), but waits for {' or '.join(useful)}"
    else:
        reason = f"before that tile it is {shanten} from ready (shanten {shanten})"
    raise NotationError(f"{tile} does not complete the hand: {reason}.")


def _check_possible(win: Win) -> None:
    hand, tile, won = win
    robbed = won.gang and not won.self_drawn
    if won.gang and won.self_drawn and not any(meld.is_gang for meld in hand.melds):
        raise NotationError("A replacement tile follows a Gang, and this hand has none.")
    if robbed and tile in hand.tiles:
        raise NotationError(f"A Gang of {tile} cannot be robbed by a hand that holds another.")
    if robbed and won.last_of_wall:
        raise NotationError("There is no Gang to rob once the wall is empty.")
    if won.last_of_four and tile in hand.concealed:
        raise NotationError(f"{tile} is not the last of four while the hand conceals another.")
