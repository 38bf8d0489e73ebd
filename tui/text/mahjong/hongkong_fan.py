"""Hong Kong's faan in words: each one's label, its Chinese name and what it means."""

from parlour.core.mahjong.rulesets.fan_ids import HongKongFan
from parlour.tui.language import Lazy, lazy, lazy_pgettext

# fmt: off
WORDS: dict[str, tuple[Lazy, str, Lazy]] = {
    HongKongFan.HEAVENLY_HAND: (
        lazy_pgettext("faan", "Heavenly Hand"), "天糊",
        lazy("The dealer wins on the first pick-up")),
    HongKongFan.EARTHLY_HAND: (
        lazy_pgettext("faan", "Earthly Hand"), "地糊",
        lazy("Won on the dealer's first discard")),
    HongKongFan.THIRTEEN_ORPHANS: (
        lazy_pgettext("faan", "Thirteen Orphans"), "十三么",
        lazy("Every 1, 9 and honour, and one of them twice")),
    HongKongFan.FOUR_KONGS: (
        lazy_pgettext("faan", "Four Kongs"), "十八羅漢",
        lazy("Four Gangs")),
    HongKongFan.NINE_GATES: (
        lazy_pgettext("faan", "Nine Gates"), "九蓮寶燈",
        lazy("Concealed 1112345678999 and one more")),
    HongKongFan.BIG_FOUR_WINDS: (
        lazy_pgettext("faan", "Big Four Winds"), "大四喜",
        lazy("A Peng of each of the four winds")),
    HongKongFan.LITTLE_FOUR_WINDS: (
        lazy_pgettext("faan", "Little Four Winds"), "小四喜",
        lazy("Three Pengs of winds and a pair of the last")),
    HongKongFan.BIG_THREE_DRAGONS: (
        lazy_pgettext("faan", "Big Three Dragons"), "大三元",
        lazy("A Peng of each of the three dragons")),
    HongKongFan.ALL_HONORS: (
        lazy_pgettext("faan", "All Honors"), "字一色",
        lazy("Only winds and dragons")),
    HongKongFan.ALL_TERMINALS: (
        lazy_pgettext("faan", "All Terminals"), "清么九",
        lazy("Only 1s and 9s")),
    HongKongFan.FOUR_CONCEALED_PUNGS: (
        lazy_pgettext("faan", "Four Concealed Pungs"), "坎坎糊",
        lazy("Four Pengs made without a discard")),
    HongKongFan.FULL_FLUSH: (
        lazy_pgettext("faan", "Full Flush"), "清一色",
        lazy("One suit and no honours")),
    HongKongFan.LITTLE_THREE_DRAGONS: (
        lazy_pgettext("faan", "Little Three Dragons"), "小三元",
        lazy("Two Pengs and a pair of dragons")),
    HongKongFan.SEVEN_PAIRS: (
        lazy_pgettext("faan", "Seven Pairs"), "七對子",
        lazy("Seven pairs; four alike count as two")),
    HongKongFan.ALL_PUNGS: (
        lazy_pgettext("faan", "All Pungs"), "對對糊",
        lazy("Four Pengs or Gangs")),
    HongKongFan.HALF_FLUSH: (
        lazy_pgettext("faan", "Half Flush"), "混一色",
        lazy("One suit and honours")),
    HongKongFan.SET_OF_FLOWERS: (
        lazy_pgettext("faan", "Set of Flowers"), "一台花",
        lazy("All four plants, or all four seasons")),
    HongKongFan.ALL_CHOWS: (
        lazy_pgettext("faan", "All Chows"), "平糊",
        lazy("Four runs, with any pair")),
    HongKongFan.ALL_TERMINALS_AND_HONORS: (
        lazy_pgettext("faan", "All Terminals and Honors"), "混么九",
        lazy("Only 1s, 9s and honours")),
    HongKongFan.DRAGON_PUNG: (
        lazy_pgettext("faan", "Dragon Pung"), "三元牌",
        lazy("A Peng of a dragon")),
    HongKongFan.SEAT_WIND: (
        lazy_pgettext("faan", "Seat Wind"), "門風",
        lazy("A Peng of your seat's wind")),
    HongKongFan.PREVALENT_WIND: (
        lazy_pgettext("faan", "Prevalent Wind"), "圈風",
        lazy("A Peng of the round's wind")),
    HongKongFan.SELF_DRAWN: (
        lazy_pgettext("faan", "Self-Drawn"), "自摸",
        lazy("Won on a tile that you picked up")),
    HongKongFan.CONCEALED_HAND: (
        lazy_pgettext("faan", "Concealed Hand"), "門前清",
        lazy("No set claimed from a discard")),
    HongKongFan.ROBBING_THE_KONG: (
        lazy_pgettext("faan", "Robbing the Kong"), "搶槓",
        lazy("Won on a tile being added to a Peng")),
    HongKongFan.REPLACEMENT_TILE: (
        lazy_pgettext("faan", "Replacement Tile"), "槓上開花",
        lazy("Won on the pick-up after a Gang")),
    HongKongFan.LAST_TILE: (
        lazy_pgettext("faan", "Last Tile"), "海底撈月",
        lazy("The wall's last, or the discard after it")),
    HongKongFan.OWN_FLOWER: (
        lazy_pgettext("faan", "Own Flower"), "正花",
        lazy("A flower of your seat")),
    HongKongFan.NO_FLOWERS: (
        lazy_pgettext("faan", "No Flowers"), "無花",
        lazy("No flower, at a table that has them")),
}
# fmt: on
