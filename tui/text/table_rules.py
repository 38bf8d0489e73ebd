"""What each table rule means, and why a value is refused."""

from collections.abc import Collection

from parlour.core.game.options import BadRule, Option, TableOptions, Value, declared, non_default
from parlour.tui.text.words import Sentences, listed, quoted, suggestion

RULE_HELP = {
    "open_hands": "For learning: everyone sees every hand.",
    "tips": "Allow the coach's tips at a table with several people.",
    # HIJI
    "target": "Play rounds to this many points: 500 is official, 0 one round.",
    "call_seconds": "Seconds in which to call HIJI on your last card.",
    "mixed_throw": "A throw may mix colours of one number or symbol.",
    "free_throw": "A throw may hold any number cards that each fit.",
    "stack_fours": "A Wild Draw Four answers a debt, and is owed as one.",
    "challenge": "A Wild Draw Four can be challenged as a bluff.",
    "draw_to_match": "Drawing goes on until a card fits.",
    "must_play": "You may draw or pass only when no card fits.",
    "seven_zero": "A 7 swaps hands with a player; a 0 passes all hands on.",
    "false_call": "Calling HIJI with more than one card costs two.",
    "cheat": "A Cheat menu: win at once, peek, or pick your next card.",
    # MahJong
    "ruleset": "Which hands may win, and how they are scored and paid.",
    "rounds": "A match of this many rounds, in which everyone deals. 0 is one hand.",
    "chi": "The next player may take a discard for a run.",
    "special_hands": "Seven pairs, thirteen orphans and MCR's knitted hands also win.",
    "minimum": "The fan or faan that a hand needs to win.",
    "flowers": "Eight bonus tiles, each set aside and replaced.",
    "limit": "The most faan that a hand can be worth.",
}

RULESET_HELP = {
    "simple": "The plain game, counted by MCR's fan.",
    "mcr": "The tournament game, as clubs play it.",
    "hongkong": "Old Style, where a dealer who wins stays.",
}
MATCH_RULES = "target", "rounds"

SENTENCES: Sentences = {
    BadRule.UNKNOWN_RULE: lambda name, known: (
        f"There is no rule {quoted(name)}. {suggestion(name, known)}"
    ),
    BadRule.RULE_WITHOUT_VALUE: lambda given: (
        f"A rule is set as NAME=VALUE, and {quoted(given)} has no '='."
    ),
    BadRule.RULE_NEEDS_SWITCH: lambda name, given: (
        f"The rule {name} is on or off, not {quoted(given)}."
    ),
    BadRule.RULE_NEEDS_NUMBER: lambda name, given, least, most: (
        f"The rule {name} is a whole number, {least} to {most}, not {quoted(given)}."
    ),
    BadRule.RULE_NEEDS_WORD: lambda name, given, words: (
        f"The rule {name} is {listed(words)}, not {quoted(given)}."
    ),
}


def changed(options: TableOptions, leaving_out: Collection[str] = ()) -> list[str]:
    """The rules that differ from their defaults, each in words: `Hong Kong`, `cheat on`."""
    known = declared(type(options))
    rules = non_default(options).items()
    return [_in_words(known[name], value) for name, value in rules if name not in leaving_out]


def _in_words(rule: Option, value: Value) -> str:
    if rule.titles:
        return rule.title(value)
    return f"{rule.name.replace('_', ' ')} {rule.spell(value)}"


def rule_in_help(rule: Option, options: TableOptions) -> str:
    """The rule's line in `--help`."""
    default = f"default {rule.spell(rule.default)}"
    if rule.name in options.dependent_defaults():
        default = "the rule set's by default"
    words = f"{listed(map(str, rule.values))}; " if rule.titles else ""
    return f"{rule.name} ({words}{default}): {RULE_HELP[rule.name]}"
