"""What a quick count leaves out, found by having the scorer count a few plain hands.

With these a listing can tell of most hands that they surely win or surely do not, and need ask
the scorer only about the rest.
"""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from parlour.core.mahjong.notation import Hand, parse_hand
from parlour.core.mahjong.rulesets.quick import SET_BIT
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.win import Circumstances, Win
from parlour.core.mahjong.tiles import INDEX, MAX_SETS, RUN_FROM, Meld, tiles_in

_NO_LIMIT = 99  # since a limit would hide what is added
_PENGS = ("2m", "8m", "2s", "7z")
_RUNS = ("6p", "4s", "4m", "1p")  # the first is completed by its highest tile, on a wide wait
_PAIR = "3z"


class LeftOut(NamedTuple):
    """The fan that may be added to a quick count, for a hand with certain declared sets."""

    # By how many concealed Pengs are still to be made: what is surely added if every tile is
    # picked up. That is for the flowers, the Gangs, and being concealed and self-drawn.
    picked_up: tuple[int, ...]
    narrow_wait: int
    last_of_four: int
    all_claimed: int  # at most, beyond what picking up would have added
    chicken: int  # for a hand with no other fan


@lru_cache(maxsize=64)
def left_out(ruleset: RuleSet, known: Circumstances, melds: tuple[Meld, ...]) -> LeftOut:
    ruleset = replace(ruleset, limit=_NO_LIMIT) if ruleset.limit else ruleset
    drawn = known._replace(self_drawn=True)
    gangs = [meld.concealed for meld in melds if meld.is_gang]
    picked_up = tuple(
        _added(ruleset, drawn, gangs, len(melds) - len(gangs), pengs)
        for pengs in range(MAX_SETS - len(melds) + 1)
    )
    return LeftOut(picked_up, *_for_last_tile(ruleset))


def _added(
    ruleset: RuleSet, won: Circumstances, gangs: list[bool], claimed: int, pengs: int
) -> int:
    """The fan beyond the quick count of a hand with these Gangs, claimed sets and Pengs."""
    declared = [Meld((tile,) * 4, hidden) for tile, hidden in zip(_PENGS, gangs, strict=False)]
    declared += [Meld(RUN_FROM[low]) for low in _RUNS[MAX_SETS - claimed :]]
    groups = [RUN_FROM[low] for low in _RUNS[: MAX_SETS - len(declared) - pengs]]
    groups += [(tile,) * 3 for tile in _PENGS[len(gangs) :][:pengs]]
    sets = sum(SET_BIT[group[:3]] for group in [*groups, *(meld.tiles for meld in declared)])
    tiles = tiles_in(map(Meld, [*groups, (_PAIR, _PAIR)]))
    last = tiles.pop(2 if groups else 0)
    score = ruleset.score(Win(Hand(tiles, declared), last, won))
    quick = ruleset.quick_count(sets, won.seat_wind, won.round_wind)[INDEX[_PAIR]]
    return ruleset.toward_minimum(score) - quick


@lru_cache(maxsize=16)
def _for_last_tile(ruleset: RuleSet) -> tuple[int, int, int, int]:
    def fan(hand: str, *, last_of_four: bool = False) -> int:
        won = Circumstances(last_of_four=last_of_four)
        return replace(ruleset, flowers=False).score(Win(parse_hand(hand), "8p", won)).total

    plain = "234m67p88s [345s] [666z]"
    return (
        fan("234m79p88s [345s] [666z]") - fan(plain),
        fan(plain, last_of_four=True) - fan(plain),
        fan("8p [234m] [888s] [345s] [666z]") - fan(plain),
        fan("234m67p22z [888s] [345s]"),
    )
