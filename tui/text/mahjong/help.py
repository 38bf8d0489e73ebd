"""MahJong's pages of help."""

from parlour.core.mahjong.options import RULESETS, Options
from parlour.tui.text.help import EVERYWHERE, Topic, entry, section
from parlour.tui.text.mahjong.rulesets import fan_page, rules_page, tiles, usual_options

_KEYS = section(
    "At the table",
    entry("← → home end", "Select a tile, or a claim."),
    entry("enter", "Discard the selected tile, or confirm the claim."),
    entry("h  g", "Hu; declare a Gang."),
    entry("y  n  2 3 4", "Take the best claim; refuse; take another."),
    entry("<  >", "Move the selected tile. Shift with an arrow does too."),
    entry("s", "Sort the hand, and keep it sorted."),
    entry(
        "e",
        "The coach's panel: the three best moves, and a ready hand's waits. A move's value is the"
        " points that the hand then brings on average, and its danger the chance that another"
        " player wins on the tile.",
    ),
    entry("v", "Every discard, where the table has no room for them all."),
    entry("x", "No calls: pass every claim but Hu. Again to be asked once more."),
    entry("mouse", "Click a tile to discard it. Drag it to move it."),
)
_RULES = [
    *section(
        "The aim",
        "Make four sets and a pair. A set is three alike, four alike (a Gang), or a run of three in"
        " one suit. Seven pairs also win, and so do the thirteen orphans: every 1, 9, wind and"
        " dragon, with a second of any.",
        "On your turn a tile is picked up for you, and you discard one.",
    ),
    *section(
        "The tiles: four of each",
        entry("characters", tiles("123m"), "and so on to 9. The coach writes 1m"),
        entry("circles", tiles("123p"), "and so on to 9. The coach writes 1p"),
        entry("bamboos", tiles("123s"), "and so on to 9. The coach writes 1s"),
        entry("winds", tiles("1234z"), "East, South, West, North"),
        entry("dragons", tiles("567z"), "White, Green, Red"),
    ),
    *section(
        "Claiming a discard, strongest first",
        entry("Hu", "It completes your hand, and you win."),
        entry("Gang", "You hold three alike. Declare the four, and pick up again."),
        entry("Peng", "You hold two alike. Declare the three, and discard."),
        entry("Chi", "It makes a run, and you play next. Declare it, and discard."),
        "You are asked only when you have a claim. Once the wall is empty, only Hu can be claimed.",
    ),
    *section(
        "A Gang on your own turn",
        "Declare four alike from your hand, or add the fourth tile to your Peng, and pick up again."
        " A player whose hand the added tile completes may rob it with Hu.",
    ),
    *section(
        "The end",
        "A Hu ends the hand. If the wall runs out first, nobody wins. The rule set says which hands"
        " may win, what they are worth and who pays.",
    ),
]


def topics(options: Options | None) -> list[Topic]:
    """The pages for this table's rule set, or away from a table for every one."""
    shared = [Topic("MahJong keys", _KEYS + EVERYWHERE), Topic("Rules", _RULES)]
    if options is None:
        return [*shared, *(_whole_ruleset(usual_options(name)) for name in RULESETS)]
    ruleset = options.make_ruleset()
    rules = Topic(ruleset.title, rules_page(options))
    return [*shared, rules, Topic(ruleset.unit.capitalize(), fan_page(ruleset))]


def _whole_ruleset(options: Options) -> Topic:
    ruleset = options.make_ruleset()
    return Topic(ruleset.title, rules_page(options) + fan_page(ruleset))
