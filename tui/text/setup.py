"""A table's rules as the set-up screen names them."""

from parlour.core.game.options import Option, TableOptions, Value
from parlour.core.mahjong.options import RULESETS, Options
from parlour.tui.paint.text import Line, emphatic, line
from parlour.tui.text.table_rules import RULESET_HELP


def rule_label(option: Option) -> str:
    return "Rule set" if option.name == "ruleset" else option.name.replace("_", " ").capitalize()


def value_label(option: Option, value: Value) -> str:
    return RULESETS[str(value)].title if option.name == "ruleset" else option.spell(value)


def about_ruleset(options: TableOptions) -> Line:
    """Nothing for a game that has only one."""
    if not isinstance(options, Options):
        return ()
    return line(emphatic("Rule set: "), RULESET_HELP[options.ruleset])
