"""The table rules in words: what each is called and means, and why a value is refused.

A label stands by itself, as on a form, in plain words: `Show every hand`. A term stands in a list,
and is close to the name that is typed: `open hands`.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from parlour.core.game.options import BadRule, Option, TableOptions, Value, declared, non_default
from parlour.tui.language import Lazy, _, lazy, lazy_pgettext, pgettext
from parlour.tui.text.words import Sentences, one_of, printable, quoted, suggestion

MATCH_RULES = "target", "rounds"  # those that make a game a match, unless they are 0


class _RuleWords(NamedTuple):
    label: Lazy
    term: Lazy
    meaning: Lazy


class _Answer(NamedTuple):
    label: Lazy
    meaning: Lazy


class _RulesetWords(NamedTuple):
    title: Lazy
    summary: Lazy


_RULES = {
    "open_hands": _RuleWords(
        lazy_pgettext("rule", "Show every hand"),
        lazy_pgettext("rule", "open hands"),
        lazy("For learning: everyone sees every hand."),
    ),
    "tips": _RuleWords(
        lazy_pgettext("rule", "Tips among people"),
        lazy_pgettext("rule", "tips"),
        lazy("Allow the coach's tips at a table with several people."),
    ),
    # HIJI
    "target": _RuleWords(
        lazy_pgettext("rule", "Points to win"),
        lazy_pgettext("rule", "target"),
        lazy("Play rounds to this many points: 500 is official, 0 one round."),
    ),
    "call_seconds": _RuleWords(
        lazy_pgettext("rule", "Seconds to call HIJI"),
        lazy_pgettext("rule", "call seconds"),
        lazy("Seconds in which to call HIJI on your last card."),
    ),
    "mixed_throw": _RuleWords(
        lazy_pgettext("rule", "Mixed throw"),
        lazy_pgettext("rule", "mixed throw"),
        lazy("A throw may mix colours of one number or symbol."),
    ),
    "free_throw": _RuleWords(
        lazy_pgettext("rule", "Free throw"),
        lazy_pgettext("rule", "free throw"),
        lazy("A throw may hold any number cards that each fit."),
    ),
    "stack_fours": _RuleWords(
        lazy_pgettext("rule", "Stack Draw Fours"),
        lazy_pgettext("rule", "stack fours"),
        lazy("A Wild Draw Four answers a debt, and is owed as one."),
    ),
    "challenge": _RuleWords(
        lazy_pgettext("rule", "Challenge a Draw Four"),
        lazy_pgettext("rule", "challenge"),
        lazy("A Wild Draw Four can be challenged as a bluff."),
    ),
    "draw_to_match": _RuleWords(
        lazy_pgettext("rule", "Draw until one fits"),
        lazy_pgettext("rule", "draw to match"),
        lazy("Drawing goes on until a card fits."),
    ),
    "must_play": _RuleWords(
        lazy_pgettext("rule", "Must play if able"),
        lazy_pgettext("rule", "must play"),
        lazy("You may draw or pass only when no card fits."),
    ),
    "seven_zero": _RuleWords(
        lazy_pgettext("rule", "7 and 0 move hands"),
        lazy_pgettext("rule", "seven zero"),
        lazy("A 7 swaps hands with a player; a 0 passes all hands on."),
    ),
    "false_call": _RuleWords(
        lazy_pgettext("rule", "False call costs two"),
        lazy_pgettext("rule", "false call"),
        lazy("Calling HIJI with more than one card costs two."),
    ),
    "cheat": _RuleWords(
        lazy_pgettext("rule", "Cheat menu"),
        lazy_pgettext("rule", "cheat"),
        lazy("A Cheat menu: win at once, peek, or pick your next card."),
    ),
    # MahJong
    "ruleset": _RuleWords(
        lazy_pgettext("rule", "Rule set"),
        lazy_pgettext("rule", "ruleset"),
        lazy("Which hands may win, and how they are scored and paid."),
    ),
    "rounds": _RuleWords(
        lazy_pgettext("rule", "Rounds to play"),
        lazy_pgettext("rule", "rounds"),
        lazy("A match of this many rounds, in which everyone deals. 0 is one hand."),
    ),
    "chi": _RuleWords(
        lazy_pgettext("rule", "Claim for a run (Chi)"),
        lazy_pgettext("rule", "chi"),
        lazy("The next player may take a discard for a run."),
    ),
    "special_hands": _RuleWords(
        lazy_pgettext("rule", "Special hands"),
        lazy_pgettext("rule", "special hands"),
        lazy("Seven pairs, thirteen orphans and MCR's knitted hands also win."),
    ),
    "minimum": _RuleWords(
        lazy_pgettext("rule", "Minimum to win"),
        lazy_pgettext("rule", "minimum"),
        lazy("The fan or faan, points for its patterns, that a hand needs to win."),
    ),
    "flowers": _RuleWords(
        lazy_pgettext("rule", "Flower tiles"),
        lazy_pgettext("rule", "flowers"),
        lazy("Eight bonus tiles, each set aside and replaced."),
    ),
    "limit": _RuleWords(
        lazy_pgettext("rule", "Limit of a hand"),
        lazy_pgettext("rule", "limit"),
        lazy("The most faan that a hand can be worth."),
    ),
}
_RULESETS = {
    "simple": _RulesetWords(
        lazy_pgettext("rule set", "Simple"), lazy("The plain game, counted by MCR's fan.")
    ),
    "mcr": _RulesetWords(
        lazy_pgettext("rule set", "MCR"), lazy("The tournament game, as clubs play it.")
    ),
    "hongkong": _RulesetWords(
        lazy_pgettext("rule set", "Hong Kong"), lazy("Old Style, where a dealer who wins stays.")
    ),
}
_NO_MATCH = {
    "target": lazy_pgettext("rule's value", "one round"),
    "rounds": lazy_pgettext("rule's value", "one hand"),
}

# Two of HIJI's rules are put to a person as one question. An answer is a value for each.
THROW_RULES = "mixed_throw", "free_throw"
THROW_TOGETHER = lazy_pgettext("rule", "Throw together")
_THROW_ANSWERS: dict[tuple[Value, ...], _Answer] = {
    (False, False): _Answer(
        lazy_pgettext("throw together", "identical cards"),
        lazy("Only cards that are just alike, such as two red 5s."),
    ),
    (True, False): _Answer(
        lazy_pgettext("throw together", "cards of one number"),
        lazy("One number or symbol in any colours: a red 5 with a blue 5."),
    ),
    (False, True): _Answer(
        lazy_pgettext("throw together", "any that fit"),
        lazy("Any number cards that each fit: a red 2 with a red 9, on red."),
    ),
    (True, True): _Answer(
        lazy_pgettext("throw together", "both of those"),
        lazy("Cards of one number or symbol, or any number cards that each fit."),
    ),
}


class Question(NamedTuple):
    """One choice about a table's rules, in words. Most are one rule, with a value for an answer."""

    label: str
    meaning: str
    rules: Sequence[str]  # those that it sets, by name
    answers: Mapping[tuple[Value, ...], str]  # the rules' values, and what they are called
    chosen: tuple[Value, ...]
    is_usual: bool

    @property
    def answer(self) -> str:
        return self.answers[self.chosen]

    @property
    def as_set(self) -> str:
        """`Cheat menu: on.`"""
        return _("{rule}: {value}.").format(rule=self.label, value=self.answer)


def _unknown_rule(name: str, known: list[str]) -> str:
    sentence = _("There is no rule {name}. {suggestion}")
    return sentence.format(name=quoted(name), suggestion=suggestion(name, known))


SENTENCES: Sentences = {
    BadRule.UNKNOWN_RULE: _unknown_rule,
    BadRule.RULE_WITHOUT_VALUE: lazy(
        "A rule is set as NAME=VALUE, and {given} has no '='.", given=quoted
    ),
    BadRule.RULE_NEEDS_SWITCH: lazy("The rule {name} is on or off, not {given}.", given=quoted),
    BadRule.RULE_NEEDS_NUMBER: lazy(
        "The rule {name} is a whole number, {least} to {most}, not {given}.", given=quoted
    ),
    BadRule.RULE_NEEDS_WORD: lazy(
        "The rule {name} is {words}, not {given}.", words=one_of, given=quoted
    ),
}


def ruleset_title(name: str) -> str:
    """`Hong Kong`. A save may name a rule set that we do not know, which goes by that name."""
    return str(_RULESETS[name].title) if name in _RULESETS else printable(name)


def ruleset_summary(name: str) -> str:
    """A sentence that tells the rule set from the others."""
    return str(_RULESETS[name].summary)


def rule_label(rule: Option) -> str:
    return str(_RULES[rule.name].label)


def rule_term(rule: Option) -> str:
    return str(_RULES[rule.name].term)


def rule_meaning(rule: Option) -> str:
    """A sentence or two on what the rule does."""
    return str(_RULES[rule.name].meaning)


def value_label(rule: Option, value: Value) -> str:
    """`on`, `500`, `one hand`, `Hong Kong`."""
    if rule.name == "ruleset":
        return ruleset_title(str(value))
    if rule.name in _NO_MATCH and not value:
        return str(_NO_MATCH[rule.name])
    return value_term(rule, value)


def value_term(rule: Option, value: Value) -> str:
    """`on`, `500`, `0`, `hongkong`."""
    if rule.is_switch:
        return pgettext("rule's value", "on") if value else pgettext("rule's value", "off")
    return rule.spell(value)


def throw_answer(mixed: bool, free: bool) -> str:
    """The answer to `THROW_TOGETHER` that sets `mixed_throw` and `free_throw` so."""
    return str(_THROW_ANSWERS[mixed, free].label)


def questions(options: TableOptions) -> list[Question]:
    """The rules that go with these options, as they are put to a person."""
    asked = (rule for rule in options.applicable().values() if rule.name not in THROW_RULES[1:])
    return [_question(rule, options) for rule in asked]


def _question(rule: Option, options: TableOptions) -> Question:
    names = THROW_RULES if rule.name in THROW_RULES else (rule.name,)
    chosen = tuple(getattr(options, name) for name in names)
    if rule.name in THROW_RULES:
        label, meaning = str(THROW_TOGETHER), str(_THROW_ANSWERS[chosen].meaning)
        answers = {values: str(answer.label) for values, answer in _THROW_ANSWERS.items()}
    else:
        label, meaning = rule_label(rule), rule_meaning(rule)
        answers = {(value,): value_label(rule, value) for value in rule.offered(*chosen)}
    is_usual = non_default(options).keys().isdisjoint(names)
    return Question(label, meaning, names, answers, chosen, is_usual)


def changed(options: TableOptions, leaving_out: Collection[str] = ()) -> list[str]:
    """The rules that differ from their defaults, each in words: `Hong Kong`, `cheat on`."""
    known = declared(type(options))
    rules = non_default(options).items()
    return [_as_set(known[name], value) for name, value in rules if name not in leaving_out]


def _as_set(rule: Option, value: Value) -> str:
    if rule.is_choice:
        return value_label(rule, value)
    remark = pgettext("a rule as it is set", "{rule} {value}")
    return remark.format(rule=rule_term(rule), value=value_term(rule, value))


def rule_in_help(rule: Option, options: TableOptions) -> str:
    """The rule's line in `--help`, with its name and values as they are typed."""
    if rule.name in options.dependent_defaults():
        sentence = _("{rule} (the rule set's by default): {meaning}")
    elif rule.is_choice:
        sentence = _("{rule} ({values}; default {default}): {meaning}")
    else:
        sentence = _("{rule} (default {default}): {meaning}")
    return sentence.format(
        rule=rule.name,
        values=one_of(map(rule.spell, rule.values)) if rule.is_choice else "",
        default=rule.spell(rule.default),
        meaning=rule_meaning(rule),
    )
