"""MCR's fan in words: each one's label, its Chinese name and what it means."""

from parlour.core.mahjong.rulesets.fan_ids import McrFan
from parlour.tui.language import Lazy, lazy, lazy_pgettext

# fmt: off
WORDS: dict[str, tuple[Lazy, str, Lazy]] = {
    McrFan.BIG_FOUR_WINDS: (
        lazy_pgettext("fan", "Big Four Winds"), "大四喜",
        lazy("A Peng of each of the four winds")),
    McrFan.BIG_THREE_DRAGONS: (
        lazy_pgettext("fan", "Big Three Dragons"), "大三元",
        lazy("A Peng of each of the three dragons")),
    McrFan.ALL_GREEN: (
        lazy_pgettext("fan", "All Green"), "绿一色",
        lazy("Only 2, 3, 4, 6, 8 bamboos and Green")),
    McrFan.NINE_GATES: (
        lazy_pgettext("fan", "Nine Gates"), "九莲宝灯",
        lazy("1112345678999 of a suit, and one more")),
    McrFan.FOUR_KONGS: (
        lazy_pgettext("fan", "Four Kongs"), "四杠",
        lazy("Four Gangs")),
    McrFan.SEVEN_SHIFTED_PAIRS: (
        lazy_pgettext("fan", "Seven Shifted Pairs"), "连七对",
        lazy("Seven pairs in a row in one suit")),
    McrFan.THIRTEEN_ORPHANS: (
        lazy_pgettext("fan", "Thirteen Orphans"), "十三幺",
        lazy("Every 1, 9 and honour, and one of them twice")),
    McrFan.ALL_TERMINALS: (
        lazy_pgettext("fan", "All Terminals"), "清幺九",
        lazy("Only 1s and 9s")),
    McrFan.LITTLE_FOUR_WINDS: (
        lazy_pgettext("fan", "Little Four Winds"), "小四喜",
        lazy("Pengs of three winds, a pair of the fourth")),
    McrFan.LITTLE_THREE_DRAGONS: (
        lazy_pgettext("fan", "Little Three Dragons"), "小三元",
        lazy("Pengs of two dragons, a pair of the third")),
    McrFan.ALL_HONORS: (
        lazy_pgettext("fan", "All Honors"), "字一色",
        lazy("Only winds and dragons")),
    McrFan.FOUR_CONCEALED_PUNGS: (
        lazy_pgettext("fan", "Four Concealed Pungs"), "四暗刻",
        lazy("Four Pengs or Gangs, none of them claimed")),
    McrFan.PURE_TERMINAL_CHOWS: (
        lazy_pgettext("fan", "Pure Terminal Chows"), "一色双龙会",
        lazy("123, 123, 789, 789 and 55 in one suit")),
    McrFan.QUADRUPLE_CHOW: (
        lazy_pgettext("fan", "Quadruple Chow"), "一色四同顺",
        lazy("The same Chi four times in one suit")),
    McrFan.FOUR_PURE_SHIFTED_PUNGS: (
        lazy_pgettext("fan", "Four Pure Shifted Pungs"), "一色四节高",
        lazy("Four Pengs in a row in one suit")),
    McrFan.FOUR_PURE_SHIFTED_CHOWS: (
        lazy_pgettext("fan", "Four Pure Shifted Chows"), "一色四步高",
        lazy("Four Chis of a suit, in steps of 1 or of 2")),
    McrFan.THREE_KONGS: (
        lazy_pgettext("fan", "Three Kongs"), "三杠",
        lazy("Three Gangs")),
    McrFan.ALL_TERMINALS_AND_HONORS: (
        lazy_pgettext("fan", "All Terminals and Honors"), "混幺九",
        lazy("Only 1s, 9s and honours")),
    McrFan.SEVEN_PAIRS: (
        lazy_pgettext("fan", "Seven Pairs"), "七对",
        lazy("Seven pairs, with nothing declared")),
    McrFan.GREATER_HONORS_AND_KNITTED_TILES: (
        lazy_pgettext("fan", "Greater Honors and Knitted Tiles"), "七星不靠",
        lazy("All seven honours and seven knitted tiles")),
    McrFan.ALL_EVEN_PUNGS: (
        lazy_pgettext("fan", "All Even Pungs"), "全双刻",
        lazy("Four Pengs and a pair of 2s, 4s, 6s and 8s")),
    McrFan.FULL_FLUSH: (
        lazy_pgettext("fan", "Full Flush"), "清一色",
        lazy("Only one suit, with no honours")),
    McrFan.PURE_TRIPLE_CHOW: (
        lazy_pgettext("fan", "Pure Triple Chow"), "一色三同顺",
        lazy("The same Chi three times in one suit")),
    McrFan.PURE_SHIFTED_PUNGS: (
        lazy_pgettext("fan", "Pure Shifted Pungs"), "一色三节高",
        lazy("Three Pengs in a row in one suit")),
    McrFan.UPPER_TILES: (
        lazy_pgettext("fan", "Upper Tiles"), "全大",
        lazy("Only 7s, 8s and 9s")),
    McrFan.MIDDLE_TILES: (
        lazy_pgettext("fan", "Middle Tiles"), "全中",
        lazy("Only 4s, 5s and 6s")),
    McrFan.LOWER_TILES: (
        lazy_pgettext("fan", "Lower Tiles"), "全小",
        lazy("Only 1s, 2s and 3s")),
    McrFan.PURE_STRAIGHT: (
        lazy_pgettext("fan", "Pure Straight"), "清龙",
        lazy("123, 456 and 789 in one suit")),
    McrFan.THREE_SUITED_TERMINAL_CHOWS: (
        lazy_pgettext("fan", "Three-Suited Terminal Chows"), "三色双龙会",
        lazy("123 and 789 in two suits, 55 in the third")),
    McrFan.PURE_SHIFTED_CHOWS: (
        lazy_pgettext("fan", "Pure Shifted Chows"), "一色三步高",
        lazy("Three Chis of a suit, in steps of 1 or of 2")),
    McrFan.ALL_FIVE: (
        lazy_pgettext("fan", "All Five"), "全带五",
        lazy("A 5 in every set and in the pair")),
    McrFan.TRIPLE_PUNG: (
        lazy_pgettext("fan", "Triple Pung"), "三同刻",
        lazy("Pengs of one number in all three suits")),
    McrFan.THREE_CONCEALED_PUNGS: (
        lazy_pgettext("fan", "Three Concealed Pungs"), "三暗刻",
        lazy("Three Pengs or Gangs, none of them claimed")),
    McrFan.LESSER_HONORS_AND_KNITTED_TILES: (
        lazy_pgettext("fan", "Lesser Honors and Knitted Tiles"), "全不靠",
        lazy("14 different honours and knitted tiles")),
    McrFan.KNITTED_STRAIGHT: (
        lazy_pgettext("fan", "Knitted Straight"), "组合龙",
        lazy("147, 258 and 369, each in another suit")),
    McrFan.UPPER_FOUR: (
        lazy_pgettext("fan", "Upper Four"), "大于五",
        lazy("Only 6s, 7s, 8s and 9s")),
    McrFan.LOWER_FOUR: (
        lazy_pgettext("fan", "Lower Four"), "小于五",
        lazy("Only 1s, 2s, 3s and 4s")),
    McrFan.BIG_THREE_WINDS: (
        lazy_pgettext("fan", "Big Three Winds"), "三风刻",
        lazy("Pengs of three winds")),
    McrFan.MIXED_STRAIGHT: (
        lazy_pgettext("fan", "Mixed Straight"), "花龙",
        lazy("123, 456 and 789, each in another suit")),
    McrFan.REVERSIBLE_TILES: (
        lazy_pgettext("fan", "Reversible Tiles"), "推不倒",
        lazy("Only tiles that look the same upside down")),
    McrFan.MIXED_TRIPLE_CHOW: (
        lazy_pgettext("fan", "Mixed Triple Chow"), "三色三同顺",
        lazy("The same Chi in all three suits")),
    McrFan.MIXED_SHIFTED_PUNGS: (
        lazy_pgettext("fan", "Mixed Shifted Pungs"), "三色三节高",
        lazy("Three Pengs in a row, each in another suit")),
    McrFan.CHICKEN_HAND: (
        lazy_pgettext("fan", "Chicken Hand"), "无番和",
        lazy("A win that earns no other fan")),
    McrFan.LAST_TILE_DRAW: (
        lazy_pgettext("fan", "Last Tile Draw"), "妙手回春",
        lazy("Won by picking up the wall's last tile")),
    McrFan.LAST_TILE_CLAIM: (
        lazy_pgettext("fan", "Last Tile Claim"), "海底捞月",
        lazy("Won on the discard after the wall ran out")),
    McrFan.OUT_WITH_REPLACEMENT_TILE: (
        lazy_pgettext("fan", "Out with Replacement Tile"), "杠上开花",
        lazy("Won on the tile picked up after a Gang")),
    McrFan.ROBBING_THE_KONG: (
        lazy_pgettext("fan", "Robbing The Kong"), "抢杠和",
        lazy("Won on a tile that another adds to a Peng")),
    McrFan.ALL_PUNGS: (
        lazy_pgettext("fan", "All Pungs"), "碰碰和",
        lazy("Four Pengs or Gangs, and a pair")),
    McrFan.HALF_FLUSH: (
        lazy_pgettext("fan", "Half Flush"), "混一色",
        lazy("Only one suit and honours")),
    McrFan.MIXED_SHIFTED_CHOWS: (
        lazy_pgettext("fan", "Mixed Shifted Chows"), "三色三步高",
        lazy("Three Chis in steps of 1, one in each suit")),
    McrFan.ALL_TYPES: (
        lazy_pgettext("fan", "All Types"), "五门齐",
        lazy("All three suits, a wind and a dragon")),
    McrFan.MELDED_HAND: (
        lazy_pgettext("fan", "Melded Hand"), "全求人",
        lazy("Four claimed sets, and won on a discard")),
    McrFan.TWO_CONCEALED_KONGS: (
        lazy_pgettext("fan", "Two Concealed Kongs"), "双暗杠",
        lazy("Two concealed Gangs")),
    McrFan.TWO_DRAGON_PUNGS: (
        lazy_pgettext("fan", "Two Dragon Pungs"), "双箭刻",
        lazy("Pengs of two dragons")),
    McrFan.CONCEALED_KONG_AND_MELDED_KONG: (
        lazy_pgettext("fan", "Concealed Kong and Melded Kong"), "明暗杠",
        lazy("One declared Gang and one concealed Gang")),
    McrFan.OUTSIDE_HAND: (
        lazy_pgettext("fan", "Outside Hand"), "全带幺",
        lazy("A 1, 9 or honour in every set and the pair")),
    McrFan.FULLY_CONCEALED_HAND: (
        lazy_pgettext("fan", "Fully Concealed Hand"), "不求人",
        lazy("Nothing claimed, and self-drawn")),
    McrFan.TWO_MELDED_KONGS: (
        lazy_pgettext("fan", "Two Melded Kongs"), "双明杠",
        lazy("Two declared Gangs")),
    McrFan.LAST_TILE: (
        lazy_pgettext("fan", "Last Tile"), "和绝张",
        lazy("Won on a tile whose other three are in view")),
    McrFan.DRAGON_PUNG: (
        lazy_pgettext("fan", "Dragon Pung"), "箭刻",
        lazy("A Peng of a dragon")),
    McrFan.PREVALENT_WIND: (
        lazy_pgettext("fan", "Prevalent Wind"), "圈风刻",
        lazy("A Peng of the round's wind")),
    McrFan.SEAT_WIND: (
        lazy_pgettext("fan", "Seat Wind"), "门风刻",
        lazy("A Peng of your seat's wind")),
    McrFan.CONCEALED_HAND: (
        lazy_pgettext("fan", "Concealed Hand"), "门前清",
        lazy("Nothing claimed but the winning tile")),
    McrFan.ALL_CHOWS: (
        lazy_pgettext("fan", "All Chows"), "平和",
        lazy("Four Chis and a pair, with no honours")),
    McrFan.TILE_HOG: (
        lazy_pgettext("fan", "Tile Hog"), "四归一",
        lazy("All four of a tile, but not as a Gang")),
    McrFan.DOUBLE_PUNG: (
        lazy_pgettext("fan", "Double Pung"), "双同刻",
        lazy("Pengs of one number in two suits")),
    McrFan.TWO_CONCEALED_PUNGS: (
        lazy_pgettext("fan", "Two Concealed Pungs"), "双暗刻",
        lazy("Two Pengs or Gangs, neither one claimed")),
    McrFan.CONCEALED_KONG: (
        lazy_pgettext("fan", "Concealed Kong"), "暗杠",
        lazy("A concealed Gang")),
    McrFan.ALL_SIMPLES: (
        lazy_pgettext("fan", "All Simples"), "断幺",
        lazy("No 1s, 9s or honours")),
    McrFan.PURE_DOUBLE_CHOW: (
        lazy_pgettext("fan", "Pure Double Chow"), "一般高",
        lazy("The same Chi twice in one suit")),
    McrFan.MIXED_DOUBLE_CHOW: (
        lazy_pgettext("fan", "Mixed Double Chow"), "喜相逢",
        lazy("The same Chi in two suits")),
    McrFan.SHORT_STRAIGHT: (
        lazy_pgettext("fan", "Short Straight"), "连六",
        lazy("Two Chis that make six in a row")),
    McrFan.TWO_TERMINAL_CHOWS: (
        lazy_pgettext("fan", "Two Terminal Chows"), "老少副",
        lazy("123 and 789 in one suit")),
    McrFan.PUNG_OF_TERMINALS_OR_HONORS: (
        lazy_pgettext("fan", "Pung of Terminals or Honors"), "幺九刻",
        lazy("A Peng of 1s, of 9s or of another wind")),
    McrFan.MELDED_KONG: (
        lazy_pgettext("fan", "Melded Kong"), "明杠",
        lazy("A declared Gang")),
    McrFan.ONE_VOIDED_SUIT: (
        lazy_pgettext("fan", "One Voided Suit"), "缺一门",
        lazy("Only two of the three suits")),
    McrFan.NO_HONORS: (
        lazy_pgettext("fan", "No Honors"), "无字",
        lazy("No winds or dragons")),
    McrFan.EDGE_WAIT: (
        lazy_pgettext("fan", "Edge Wait"), "边张",
        lazy("Only the 3 of 123 or the 7 of 789 would win")),
    McrFan.CLOSED_WAIT: (
        lazy_pgettext("fan", "Closed Wait"), "嵌张",
        lazy("Only the middle tile of a Chi would win")),
    McrFan.SINGLE_WAIT: (
        lazy_pgettext("fan", "Single Wait"), "单钓将",
        lazy("Only the pair's second tile would win")),
    McrFan.SELF_DRAWN: (
        lazy_pgettext("fan", "Self-Drawn"), "自摸",
        lazy("Won on a tile that you picked up")),
    McrFan.FLOWER_TILES: (
        lazy_pgettext("fan", "Flower Tiles"), "花牌",
        lazy("Each flower, but not toward the minimum")),
}
# fmt: on
