"""The tests of the fan that knitted hands earn."""

from parlour.core.mahjong.analysis.shapes import HONOURS_AND_KNITTED, KNITTED_STRAIGHT
from parlour.core.mahjong.rulesets.patterns import has_honours
from parlour.core.mahjong.rulesets.reading import Reading
from parlour.core.mahjong.tiles import HONOURS, is_honour


def greater_honours(hand: Reading) -> bool:
    return hand.shape is HONOURS_AND_KNITTED and set(HONOURS) <= set(hand.tiles)


def knitted_straight(hand: Reading) -> bool:
    """Whether it has all nine knitted tiles: with a set and a pair, or five single honours."""
    if hand.shape is HONOURS_AND_KNITTED:
        return sum(map(is_honour, hand.tiles)) == 5
    return hand.shape is KNITTED_STRAIGHT


def knitted_chis(hand: Reading) -> bool:
    """Whether it is All Chows, if a knitted straight is taken for three Chis."""
    return hand.shape is KNITTED_STRAIGHT and len(hand.chis) == 1 and not has_honours(hand)
