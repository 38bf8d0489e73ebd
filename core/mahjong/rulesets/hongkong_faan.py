"""Hong Kong's table, highest first: faan, names, meaning, example, test and exclusions."""

from collections import Counter

from parlour.core.mahjong.analysis.shapes import SEVEN_PAIRS, THIRTEEN_ORPHANS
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
    """Any of the fourteen may be the winning tile."""
    ranks = Counter(tile[0] for tile in hand.tiles)
    return full_flush(hand) and not hand.melds and ranks >= _NINE_GATES


def _whole_flower_sets(hand: Reading) -> list[tuple[Flower, ...]]:
    return [four for four in _FLOWER_SETS if set(four) <= set(hand.won.flowers)]


def _own_flowers(hand: Reading) -> int:
    """Apart from those that a whole set has paid for."""
    own = sum(wind_of_flower(flower) == hand.won.seat_wind for flower in hand.won.flowers)
    return own - len(_whole_flower_sets(hand))


# fmt: off
NO_FLOWERS = Fan(1, "No Flowers", "無花", "No flower, at a table that has them",
    "234m67p22z [888s] [345s] +8p",
    lambda hand: not hand.won.flowers)

_TABLE = (
    Fan(LIMIT, "Heavenly Hand", "天糊", "The dealer wins on the first pick-up",
        "234m67p345888s22z +8p first-pick-up",
        lambda hand: hand.won.first_pick_up),
    Fan(LIMIT, "Earthly Hand", "地糊", "Won on the dealer's first discard",
        "234m67p345888s22z +8p seat=W first-discard",
        lambda hand: hand.won.first_discard),
    Fan(LIMIT, "Thirteen Orphans", "十三么", "Every 1, 9 and honour, and one of them twice",
        "119m19p19s123456z +7z",
        lambda hand: hand.shape is THIRTEEN_ORPHANS),
    Fan(LIMIT, "Four Kongs", "十八羅漢", "Four Gangs",
        "4p [3333m] (8888m) [6666s] [2222z] +4p",
        lambda hand: gangs(hand) == 4),
    Fan(LIMIT, "Nine Gates", "九蓮寶燈", "Concealed 1112345678999 and one more",
        "1112234567999p +8p",
        _nine_gates),
    Fan(LIMIT, "Big Four Winds", "大四喜", "A Peng of each of the four winds",
        "6s333444z [111z] [222z] +6s",
        lambda hand: pengs_of(hand, WIND_TILES) == 4),
    Fan(LIMIT, "Little Four Winds", "小四喜", "Three Pengs of winds and a pair of the last",
        "45p33344z [111z] [222z] +6p",
        lambda hand: pengs_of(hand, WIND_TILES) == 3 and hand.pair in WIND_TILES),
    Fan(LIMIT, "Big Three Dragons", "大三元", "A Peng of each of the three dragons",
        "99m45s555z [666z] [777z] +3s",
        lambda hand: pengs_of(hand, DRAGON_TILES) == 3),
    Fan(LIMIT, "All Honors", "字一色", "Only winds and dragons",
        "2225577z [444z] [666z] +7z",
        only("1234567z")),
    Fan(LIMIT, "All Terminals", "清么九", "Only 1s and 9s",
        "111m99p11s [999m] [999s] +1s",
        only_ranks("19")),
    Fan(LIMIT, "Four Concealed Pungs", "坎坎糊", "Four Pengs made without a discard",
        "333777m444p2226s +6s",
        lambda hand: hand.concealed_pengs == 4),
    Fan(7, "Full Flush", "清一色", "One suit and no honours",
        "1235699p [444p] [678p] +7p",
        full_flush),
    Fan(5, "Little Three Dragons", "小三元", "Two Pengs and a pair of dragons",
        "234m78s55z [666z] [777z] +6s",
        lambda hand: pengs_of(hand, DRAGON_TILES) == 2 and hand.pair in DRAGON_TILES,
        excludes=("Dragon Pung",)),
    Fan(4, "Seven Pairs", "七對子", "Seven pairs; four alike count as two",
        "1177m4499p3s3366z +3s",
        lambda hand: hand.shape is SEVEN_PAIRS,
        excludes=("Concealed Hand",)),
    Fan(3, "All Pungs", "對對糊", "Four Pengs or Gangs",
        "44m222p77s [666m] [333s] +7s",
        lambda hand: len(hand.pengs) == 4),
    Fan(3, "Half Flush", "混一色", "One suit and honours",
        "12367s44z [333z] [789s] +5s",
        half_flush),
    Fan(2, "Set of Flowers", "一台花", "All four plants, or all four seasons",
        "234m67p22z [888s] [345s] 5678f +8p",
        lambda hand: len(_whole_flower_sets(hand))),
    Fan(1, "All Chows", "平糊", "Four runs, with any pair",
        "234m67p678s55z [345s] +8p",
        lambda hand: len(hand.chis) == 4),
    Fan(1, "All Terminals and Honors", "混么九", "Only 1s, 9s and honours",
        "999m11p44z [111s] [333z] +1p",
        only("19m19p19s1234567z")),
    Fan(1, "Dragon Pung", "三元牌", "A Peng of a dragon",
        "234m67p22z [345s] [666z] +8p",
        lambda hand: pengs_of(hand, DRAGON_TILES)),
    Fan(1, "Seat Wind", "門風", "A Peng of your seat's wind",
        "234m67p22z [345s] [333z] +8p seat=W",
        lambda hand: WIND_TILES[hand.won.seat_wind] in hand.pengs),
    Fan(1, "Prevalent Wind", "圈風", "A Peng of the round's wind",
        "234m67p22z [345s] [444z] +8p round=N",
        lambda hand: WIND_TILES[hand.won.round_wind] in hand.pengs),
    Fan(1, "Self-Drawn", "自摸", "Won on a tile that you picked up",
        "234m67p22z [888s] [345s] +8p self-drawn",
        lambda hand: hand.won.self_drawn),
    Fan(1, "Concealed Hand", "門前清", "No set claimed from a discard",
        "234m67p345888s22z +8p",
        lambda hand: not claimed_sets(hand)),
    Fan(1, "Robbing the Kong", "搶槓", "Won on a tile being added to a Peng",
        "234m67p22z [888s] [345s] +8p gang",
        lambda hand: hand.won.gang and not hand.won.self_drawn),
    Fan(1, "Replacement Tile", "槓上開花", "Won on the pick-up after a Gang",
        "234m67p22z [8888s] [345s] +8p gang self-drawn",
        lambda hand: hand.won.gang and hand.won.self_drawn),
    Fan(1, "Last Tile", "海底撈月", "The wall's last, or the discard after it",
        "234m67p22z [888s] [345s] +8p last-of-wall",
        lambda hand: hand.won.last_of_wall),
    Fan(1, "Own Flower", "正花", "A flower of your seat",
        "234m67p22z [888s] [345s] 6f +8p seat=S",
        _own_flowers),
    NO_FLOWERS,
)
# fmt: on

FAAN = {faan.name: faan for faan in _TABLE}
