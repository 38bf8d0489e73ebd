"""MahJong's pages of help."""

from parlour.core.mahjong.options import RULESETS, Options
from parlour.tui.text.help import Paragraph, Topic, entry, section
from parlour.tui.text.mahjong.rulesets import fan_page, rules_page, tiles, usual_options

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


def keys_title() -> str:
    return "MahJong keys"


def keys(declared: list[Paragraph]) -> list[Paragraph]:
    mouse = entry("mouse", "Click a tile to discard it. Drag it to move it.")
    return section("At the table", *declared, mouse)


def topics(options: Options | None) -> list[Topic]:
    """The pages for this table's rule set, or away from a table for every one."""
    shared = [Topic("Rules", lambda: _RULES)]
    if options is None:
        return [*shared, *(_whole_ruleset(usual_options(name)) for name in RULESETS)]
    ruleset = options.make_ruleset()
    rules = Topic(ruleset.title, lambda: rules_page(options))
    return [*shared, rules, Topic(ruleset.unit.capitalize(), lambda: fan_page(ruleset))]


def _whole_ruleset(options: Options) -> Topic:
    ruleset = options.make_ruleset()
    return Topic(ruleset.title, lambda: rules_page(options) + fan_page(ruleset))
