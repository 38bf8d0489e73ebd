"""Hong Kong's table, highest first: faan, identifier, example, test and exclusions."""

from collections import Counter

from parlour.core.mahjong.analysis.shapes import SEVEN_PAIRS, THIRTEEN_ORPHANS
from parlour.core.mahjong.rulesets.fan_ids import HongKongFan
from parlour.core.mahjong.rulesets.patterns import (
    Fan,
    claimed_sets,
    full_flush,
    gangs,
    half_flush,
    only,
    only_ranks,
    pengs_of,
)
from parlour.core.mahjong.rulesets.reading import Reading
from parlour.core.mahjong.tiles import DRAGON_TILES, FLOWERS, WIND_TILES, Flower, wind_of_flower

LIMIT = 13  # the highest that a table may set. A hand with this many is worth the table's own

_FLOWER_SETS = (FLOWERS[:4], FLOWERS[4:])
_NINE_GATES = Counter("1112345678999")


def _nine_gates(hand: Reading) -> bool:
    """Whether it is Nine Gates, in which any of the fourteen may be the winning tile."""
    ranks = Counter(tile[0] for tile in hand.tiles)
    return full_flush(hand) and not hand.melds and ranks >= _NINE_GATES


def _whole_flower_sets(hand: Reading) -> list[tuple[Flower, ...]]:
    return [four for four in _FLOWER_SETS if set(four) <= set(hand.won.flowers)]


def _own_flowers(hand: Reading) -> int:
    """The number of flowers of the winner's seat, less those that a whole set has paid for."""
    own = sum(wind_of_flower(flower) == hand.won.seat_wind for flower in hand.won.flowers)
    return own - len(_whole_flower_sets(hand))


# fmt: off
_TABLE = (
    Fan(LIMIT, HongKongFan.HEAVENLY_HAND, "234m67p345888s22z +8p first-pick-up",
        lambda hand: hand.won.first_pick_up),
    Fan(LIMIT, HongKongFan.EARTHLY_HAND, "234m67p345888s22z +8p seat=W first-discard",
        lambda hand: hand.won.first_discard),
    Fan(LIMIT, HongKongFan.THIRTEEN_ORPHANS, "119m19p19s123456z +7z",
        lambda hand: hand.shape is THIRTEEN_ORPHANS),
    Fan(LIMIT, HongKongFan.FOUR_KONGS, "4p [3333m] (8888m) [6666s] [2222z] +4p",
        lambda hand: gangs(hand) == 4),
    Fan(LIMIT, HongKongFan.NINE_GATES, "1112234567999p +8p",
        _nine_gates),
    Fan(LIMIT, HongKongFan.BIG_FOUR_WINDS, "6s333444z [111z] [222z] +6s",
        lambda hand: pengs_of(hand, WIND_TILES) == 4),
    Fan(LIMIT, HongKongFan.LITTLE_FOUR_WINDS, "45p33344z [111z] [222z] +6p",
        lambda hand: pengs_of(hand, WIND_TILES) == 3 and hand.pair in WIND_TILES),
    Fan(LIMIT, HongKongFan.BIG_THREE_DRAGONS, "99m45s555z [666z] [777z] +3s",
        lambda hand: pengs_of(hand, DRAGON_TILES) == 3),
    Fan(LIMIT, HongKongFan.ALL_HONORS, "2225577z [444z] [666z] +7z",
        only("1234567z")),
    Fan(LIMIT, HongKongFan.ALL_TERMINALS, "111m99p11s [999m] [999s] +1s",
        only_ranks("19")),
    Fan(LIMIT, HongKongFan.FOUR_CONCEALED_PUNGS, "333777m444p2226s +6s",
        lambda hand: hand.concealed_pengs == 4),
    Fan(7, HongKongFan.FULL_FLUSH, "1235699p [444p] [678p] +7p",
        full_flush),
    Fan(5, HongKongFan.LITTLE_THREE_DRAGONS, "234m78s55z [666z] [777z] +6s",
        lambda hand: pengs_of(hand, DRAGON_TILES) == 2 and hand.pair in DRAGON_TILES,
        excludes=(HongKongFan.DRAGON_PUNG,)),
    Fan(4, HongKongFan.SEVEN_PAIRS, "1177m4499p3s3366z +3s",
        lambda hand: hand.shape is SEVEN_PAIRS,
        excludes=(HongKongFan.CONCEALED_HAND,)),
    Fan(3, HongKongFan.ALL_PUNGS, "44m222p77s [666m] [333s] +7s",
        lambda hand: len(hand.pengs) == 4),
    Fan(3, HongKongFan.HALF_FLUSH, "12367s44z [333z] [789s] +5s",
        half_flush),
    Fan(2, HongKongFan.SET_OF_FLOWERS, "234m67p22z [888s] [345s] 5678f +8p",
        lambda hand: len(_whole_flower_sets(hand))),
    Fan(1, HongKongFan.ALL_CHOWS, "234m67p678s55z [345s] +8p",
        lambda hand: len(hand.chis) == 4),
    Fan(1, HongKongFan.ALL_TERMINALS_AND_HONORS, "999m11p44z [111s] [333z] +1p",
        only("19m19p19s1234567z")),
    Fan(1, HongKongFan.DRAGON_PUNG, "234m67p22z [345s] [666z] +8p",
        lambda hand: pengs_of(hand, DRAGON_TILES)),
    Fan(1, HongKongFan.SEAT_WIND, "234m67p22z [345s] [333z] +8p seat=W",
        lambda hand: WIND_TILES[hand.won.seat_wind] in hand.pengs),
    Fan(1, HongKongFan.PREVALENT_WIND, "234m67p22z [345s] [444z] +8p round=N",
        lambda hand: WIND_TILES[hand.won.round_wind] in hand.pengs),
    Fan(1, HongKongFan.SELF_DRAWN, "234m67p22z [888s] [345s] +8p self-drawn",
        lambda hand: hand.won.self_drawn),
    Fan(1, HongKongFan.CONCEALED_HAND, "234m67p345888s22z +8p",
        lambda hand: not claimed_sets(hand)),
    Fan(1, HongKongFan.ROBBING_THE_KONG, "234m67p22z [888s] [345s] +8p gang",
        lambda hand: hand.won.gang and not hand.won.self_drawn),
    Fan(1, HongKongFan.REPLACEMENT_TILE, "234m67p22z [8888s] [345s] +8p gang self-drawn",
        lambda hand: hand.won.gang and hand.won.self_drawn),
    Fan(1, HongKongFan.LAST_TILE, "234m67p22z [888s] [345s] +8p last-of-wall",
        lambda hand: hand.won.last_of_wall),
    Fan(1, HongKongFan.OWN_FLOWER, "234m67p22z [888s] [345s] 6f +8p seat=S",
        _own_flowers),
    Fan(1, HongKongFan.NO_FLOWERS, "234m67p22z [888s] [345s] +8p",
        lambda hand: not hand.won.flowers),
)
# fmt: on

FAAN = {faan.id: faan for faan in _TABLE}
