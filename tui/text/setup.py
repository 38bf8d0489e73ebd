"""A table's rules as the set-up screen names them."""

from parlour.core.game.options import Option, TableOptions, Value
from parlour.core.mahjong.options import Options
from parlour.tui.paint.text import Line, emphatic, line
from parlour.tui.text.table_rules import RULESET_HELP

# For each named table, its label and what it means.
NAMED_TABLE_WORDS = {
    "usual": ("usual", "The usual game: one round, with no extra rule."),
    "official": ("match to 500", "An official match: rounds to 500 points, with challenges."),
    "party": ("party", "A party game: mixed throws, stacked fours, swaps and false calls."),
    "own": ("own", "Your own rules, as you set them one by one."),
}
_NO_MATCH = {"target": "one round", "rounds": "one hand"}


def rule_label(option: Option) -> str:
    return "Rule set" if option.name == "ruleset" else option.name.replace("_", " ").capitalize()


def value_label(option: Option, value: Value) -> str:
    if option.name in _NO_MATCH and not value:
        return _NO_MATCH[option.name]
    return option.title(value)


def about_ruleset(options: TableOptions) -> Line:
    """A line on the chosen rule set, or nothing for a game that has only one."""
    if not isinstance(options, Options):
        return ()
    ruleset = options.make_ruleset()
    needed = f"{ruleset.minimum} {ruleset.unit} to win." if ruleset.minimum else "Any hand wins."
    return line(emphatic("Rule set: "), f"{RULESET_HELP[options.ruleset]} {needed}")
