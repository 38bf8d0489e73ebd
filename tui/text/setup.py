"""A table's rules as the set-up screen names them."""

from parlour.core.game.options import TableOptions
from parlour.core.mahjong.options import Options
from parlour.tui.paint.text import Line, emphatic, line
from parlour.tui.text.table_rules import RULESET_HELP, rule_label, value_label

__all__ = ["NAMED_TABLE_WORDS", "about_ruleset", "rule_label", "value_label"]

# For each named table, its label and what it means.
NAMED_TABLE_WORDS = {
    "usual": ("usual", "The usual game: one round, with no extra rule."),
    "official": ("match to 500", "An official match: rounds to 500 points, with challenges."),
    "party": ("party", "A party game: mixed throws, stacked fours, swaps and false calls."),
    "own": ("own", "Your own rules, as you set them one by one."),
}


def named_table_label(name: str) -> str:
    return NAMED_TABLE_WORDS[name][0]


def named_table_meaning(name: str) -> str:
    return NAMED_TABLE_WORDS[name][1]


def about_ruleset(options: TableOptions) -> Line:
    """A line on the chosen rule set, or nothing for a game that has only one."""
    if not isinstance(options, Options):
        return ()
    ruleset = options.make_ruleset()
    needed = f"{ruleset.minimum} {ruleset.unit} to win." if ruleset.minimum else "Any hand wins."
    return line(emphatic("Rule set: "), f"{RULESET_HELP[options.ruleset]} {needed}")
