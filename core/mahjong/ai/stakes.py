"""What a rule set pays, found by having it score a few ordinary hands."""

from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from parlour.core.mahjong.notation import parse_hand
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.win import Circumstances, Win
from parlour.core.mahjong.tiles import Flower

# Chosen, not tuned.
_USUAL_EXCESS = 1.4  # a usual win counts this many times the minimum
_SELF_DRAWN_SHARE = 0.3  # of all wins

# One hand with a Peng of a dragon, which every rule set counts, won in several ways.
_OPEN = "234m67p88s [345s] [666z]"
_CONCEALED = "234m67p34588s666z"
_NARROW = "234m79p88s [345s] [666z]"
_GANG = "234m67p88s [345s] [6666z]"
_CONCEALED_GANG = "234m67p88s [345s] (6666z)"

ORDINARY_HAND = "234m67p99s [789m] [345s]"
THREE_RUNS_HAND = "123m78s22z [456p] [666m]"


class Style(StrEnum):
    """The plainest hands that reach the minimum, which decides how a table plays."""

    ANY_HAND = auto()
    RUNS = auto()  # patterns of runs, such as a Mixed Straight
    FLUSHES = auto()  # and hands of Pengs


class Extras(NamedTuple):
    """The fan that a quick count leaves out, since they come from how a hand is won."""

    flowers: int  # those that count toward the minimum
    paid_only: int  # those that do not
    self_drawn: int
    concealed: int
    concealed_self_drawn: int  # in place of both
    narrow_wait: int
    gang: int
    concealed_gang: int


class Stakes(NamedTuple):
    """What a usual win is worth at a table."""

    fan: int
    gain: float  # the winner's
    loss: float  # of a loser who did not give the tile


@lru_cache(maxsize=64)
def style_of(ruleset: RuleSet) -> Style:
    """The style of play that the rule set's minimum calls for."""
    if plain_fan(ruleset, ORDINARY_HAND, "8p") >= ruleset.minimum:
        return Style.ANY_HAND
    if plain_fan(ruleset, THREE_RUNS_HAND, "9s") >= ruleset.minimum:
        return Style.RUNS
    return Style.FLUSHES


@lru_cache(maxsize=256)
def plain_fan(ruleset: RuleSet, hand: str, tile: str, *, self_drawn: bool = False) -> int:
    """The fan of a written hand that wins on this tile, at a table without flowers."""
    win = Win(parse_hand(hand), tile, Circumstances(self_drawn=self_drawn))
    return replace(ruleset, flowers=False).score(win).total


@lru_cache(maxsize=1024)
def extras(ruleset: RuleSet, seat_wind: int, flowers: tuple[Flower, ...]) -> Extras:
    """The extras of a player who sits at this wind and has these flowers."""
    won = Circumstances(seat_wind=seat_wind, flowers=flowers)
    score = ruleset.score(Win(parse_hand(_OPEN), "8p", won))
    counted = ruleset.toward_minimum(score)
    for_flowers = counted - plain_fan(ruleset, _OPEN, "8p")
    return _without_flowers(ruleset)._replace(flowers=for_flowers, paid_only=score.total - counted)


@lru_cache(maxsize=64)
def _without_flowers(ruleset: RuleSet) -> Extras:
    def added(hand: str, *, self_drawn: bool = False) -> int:
        fan = plain_fan(ruleset, hand, "8p", self_drawn=self_drawn)
        return fan - plain_fan(ruleset, _OPEN, "8p")

    return Extras(
        flowers=0,
        paid_only=0,
        self_drawn=added(_OPEN, self_drawn=True),
        concealed=added(_CONCEALED),
        concealed_self_drawn=added(_CONCEALED, self_drawn=True),
        narrow_wait=added(_NARROW),
        gang=added(_GANG),
        concealed_gang=added(_CONCEALED_GANG),
    )


@lru_cache(maxsize=64)
def usual_stakes(ruleset: RuleSet, seats: int) -> Stakes:
    ordinary = plain_fan(ruleset, ORDINARY_HAND, "8p") + _without_flowers(ruleset).concealed
    fan = _within_limit(ruleset, max(ordinary, round(_USUAL_EXCESS * ruleset.minimum)))
    self_drawn = ruleset.payments(fan, seats, winner=0, source=None)
    on_discard = ruleset.payments(fan, seats, winner=0, source=1)
    won, *_, lost = (
        _SELF_DRAWN_SHARE * one + (1 - _SELF_DRAWN_SHARE) * other
        for one, other in zip(self_drawn, on_discard, strict=True)
    )
    return Stakes(fan, won, -lost)


@lru_cache(maxsize=4096)
def gain(ruleset: RuleSet, seats: int, fan: int, *, self_drawn: bool) -> int:
    """The points that a win of this many fan brings."""
    source = None if self_drawn else 1
    return ruleset.payments(_within_limit(ruleset, fan), seats, 0, source)[0]


@lru_cache(maxsize=4096)
def cost(ruleset: RuleSet, seats: int, fan: int) -> int:
    """The points paid by whoever discards the winning tile of a hand of this many fan."""
    return -ruleset.payments(_within_limit(ruleset, fan), seats, winner=0, source=1)[1]


def _within_limit(ruleset: RuleSet, fan: int) -> int:
    return min(fan, ruleset.limit or fan)
