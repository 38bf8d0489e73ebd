"""What the set-up screen says of the named tables and of the chosen rule set."""

from parlour.core.game.options import TableOptions
from parlour.core.mahjong.options import Options
from parlour.tui.language import lazy, lazy_pgettext
from parlour.tui.paint.text import Line, line
from parlour.tui.text.mahjong.fan import amount
from parlour.tui.text.table_rules import questions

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
        lazy("A party game: bigger throws, bigger debts, and hands that move."),
    ),
    "own": (
        lazy_pgettext("named table", "own"),
        lazy("Your own rules, as you set them one by one."),
    ),
}
# For each rule set, what it means with a minimum and with none.
_RULESETS = {
    "simple": (
        lazy("The plain game: a win needs {amount}, the points for its patterns."),
        lazy("The plain game: any four sets and a pair win."),
    ),
    "mcr": (
        lazy("Mahjong Competition Rules: a win needs {amount}, the points for its patterns."),
        lazy("Mahjong Competition Rules: any hand wins, and its patterns score fan."),
    ),
    "hongkong": (
        lazy("Hong Kong Old Style: a win needs {amount}, the points for its patterns."),
        lazy("Hong Kong Old Style: any hand wins, and its patterns score faan."),
    ),
}
_TERMS = lazy(
    "MCR is the Mahjong Competition Rules, as clubs play. "
    "Fan are the points that a hand's patterns score."
)


def named_table_label(name: str) -> str:
    label, _meaning = _NAMED_TABLES[name]
    return str(label)


def named_table_meaning(name: str) -> str:
    _label, meaning = _NAMED_TABLES[name]
    return str(meaning)


def ruleset_meaning(options: Options) -> str:
    """What the chosen rule set is and what a win needs, for someone who has met none."""
    ruleset = options.make_ruleset()
    needs, any_wins = _RULESETS[options.ruleset]
    sentence = needs if ruleset.minimum else any_wins
    return sentence.format(amount=amount(ruleset.minimum, ruleset.unit))


def about_table(meaning: str, options: TableOptions) -> list[list[Line]]:
    """Notes on a named table: its meaning, any rules that are not as usual, and its terms."""
    notes: list[list[Line]] = [[line(meaning)]]
    unusual = [each for each in questions(options) if not each.is_usual]
    if own := [each.as_set for each in unusual if "ruleset" not in each.rules]:
        notes.append([line(rule, ink="soft") for rule in own])
    if isinstance(options, Options) and options.ruleset != "mcr":
        notes.append([line(str(_TERMS), ink="soft")])
    return notes
