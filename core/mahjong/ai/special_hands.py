"""The special hands that are near enough to be worth a thought. Every constant is chosen."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from parlour.core.mahjong.ai.stakes import plain_fan
from parlour.core.mahjong.analysis import shapes
from parlour.core.mahjong.analysis.packed import ONE_OF_EACH, bits_in, kinds
from parlour.core.mahjong.analysis.shapes import ALL_HONOURS, ALL_ORPHANS, KNITTED_TILES
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.tiles import HAND_SIZE

_FEWEST_PAIRS = 3
_FEWEST_SINGLES = 8  # of the different tiles that a hand without sets needs
_FEWEST_KNITTED = 5  # of a knitted straight's nine
_KNITTED_FACTOR = 2  # the others let go of such tiles, and do not expect the wait


class Special(NamedTuple):
    """A special hand, or the knitted straight of one, that the search should look at."""

    tiles: int  # packed
    fan: int  # of an ordinary hand of its kind
    factor: float = 1  # how many times likelier it is than its missing tiles suggest


def special_hands(ruleset: RuleSet, held: int) -> Iterator[Special]:
    """The complete hands without sets that these packed tiles are near."""
    present = kinds(held)
    odd = held & ONE_OF_EACH
    paired = held - odd
    pairs = (paired >> 1 & ONE_OF_EACH).bit_count() + 2 * (paired >> 2 & ONE_OF_EACH).bit_count()
    if shapes.SEVEN_PAIRS in ruleset.shapes and pairs >= _FEWEST_PAIRS:
        fan = plain_fan(ruleset, "2266m3399p44s117z", "7z")
        for singles in combinations(bits_in(odd), 7 - pairs):
            yield Special(paired + 2 * sum(singles), fan)
    orphans = (present & ALL_ORPHANS).bit_count()
    if shapes.THIRTEEN_ORPHANS in ruleset.shapes and orphans >= _FEWEST_SINGLES:
        fan = plain_fan(ruleset, "19m19p19s1234567z", "1m")
        yield from (Special(ALL_ORPHANS + twice, fan) for twice in bits_in(ALL_ORPHANS))
    for straight in KNITTED_TILES if shapes.HONOURS_AND_KNITTED in ruleset.shapes else ():
        wanted = straight | ALL_HONOURS
        kept = present & wanted
        if kept.bit_count() >= _FEWEST_SINGLES:
            fan = plain_fan(ruleset, "147m258p36s12356z", "7z")
            for more in combinations(bits_in(wanted ^ kept), HAND_SIZE + 1 - kept.bit_count()):
                yield Special(kept + sum(more), fan, _KNITTED_FACTOR)


def knitted_straights(ruleset: RuleSet, held: int) -> Iterator[Special]:
    """The knitted straights that these packed tiles are near. Each needs a set and a pair too."""
    for straight in KNITTED_TILES if shapes.KNITTED_STRAIGHT in ruleset.shapes else ():
        if (kinds(held) & straight).bit_count() >= _FEWEST_KNITTED:
            fan = plain_fan(ruleset, "147m258p36s22z [678m]", "9s")
            yield Special(straight, fan, _KNITTED_FACTOR)
