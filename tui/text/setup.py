"""What the set-up screen says of the named tables and of the chosen rule set."""

from parlour.core.game.options import TableOptions
from parlour.core.mahjong.options import Options
from parlour.tui.language import _, lazy, lazy_pgettext, pgettext
from parlour.tui.paint.text import Line, emphatic, line
from parlour.tui.text.mahjong.fan import amount
from parlour.tui.text.table_rules import ruleset_summary

# For each named table, its label and what it means.
_NAMED_TABLES = {
    "usual": (
        lazy_pgettext("named table", "usual"),
        lazy("The usual game: one round, with no extra rule."),
    ),
    "official": (
        lazy_pgettext("named table", "match to 500"),
        lazy("An official match: rounds to 500 points, with challenges."),
    ),
    "party": (
        lazy_pgettext("named table", "party"),
        lazy("A party game: mixed throws, stacked fours, swaps and false calls."),
    ),
    "own": (
        lazy_pgettext("named table", "own"),
        lazy("Your own rules, as you set them one by one."),
    ),
}


def named_table_label(name: str) -> str:
    label, _meaning = _NAMED_TABLES[name]
    return str(label)


def named_table_meaning(name: str) -> str:
    _label, meaning = _NAMED_TABLES[name]
    return str(meaning)


def about_ruleset(options: TableOptions) -> Line:
    """A line on the chosen rule set, or nothing for a game that has only one."""
    if not isinstance(options, Options):
        return ()
    ruleset = options.make_ruleset()
    heading = pgettext("heading", "Rule set:")
    about = _("{summary} {amount} to win.") if ruleset.minimum else _("{summary} Any hand wins.")
    summary = ruleset_summary(options.ruleset)
    minimum = amount(ruleset.minimum, ruleset.unit)
    return line(emphatic(f"{heading} "), about.format(summary=summary, amount=minimum))
