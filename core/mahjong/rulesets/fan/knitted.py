"""The tests of the fan that knitted hands earn."""

from parlour.core.mahjong.analysis.shapes import HONOURS_AND_KNITTED, KNITTED_STRAIGHT
from parlour.core.mahjong.rulesets.patterns import has_honours
from parlour.core.mahjong.rulesets.reading import Reading
from parlour.core.mahjong.tiles import HONOURS, is_honour

KNITTED_FAN = (
    "Greater Honors and Knitted Tiles",
    "Lesser Honors and Knitted Tiles",
    "Knitted Straight",
)


def greater_honours(hand: Reading) -> bool:
    return hand.shape is HONOURS_AND_KNITTED and set(HONOURS) <= set(hand.tiles)


def knitted_straight(hand: Reading) -> bool:
    """With a set and a pair, or with five single honours."""
    if hand.shape is HONOURS_AND_KNITTED:
        return sum(map(is_honour, hand.tiles)) == 5
    return hand.shape is KNITTED_STRAIGHT


def knitted_chis(hand: Reading) -> bool:
    """Toward All Chows, a knitted straight is three Chis."""
    return hand.shape is KNITTED_STRAIGHT and len(hand.chis) == 1 and not has_honours(hand)
