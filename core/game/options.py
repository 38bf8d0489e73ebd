"""The rules that a table can set, read from each game's one declaration of them.

A field of a game's `Options` is a switch if it is a `bool`. A whole number is declared as
`Annotated[int, number(1, 30)]`, and a choice of words as `Annotated[str, choice(words)]`.
"""

from collections.abc import Iterable, Mapping, Sequence
from enum import auto
from functools import cache
from inspect import get_annotations
from typing import NamedTuple, TypeAlias, TypeVar, get_args

from msgspec import Struct, structs

from parlour.core.game.errors import SetupError
from parlour.core.game.phrases import Phrase, PhraseKind

Value: TypeAlias = bool | int | str

_SWITCH = {"on": True, "true": True, "yes": True, "1": True}
_SWITCH |= {"off": False, "false": False, "no": False, "0": False}


class BadRule(PhraseKind):
    """The reasons for which a rule or its value is refused."""

    UNKNOWN_RULE = auto()
    RULE_WITHOUT_VALUE = auto()
    RULE_NEEDS_SWITCH = auto()
    RULE_NEEDS_NUMBER = auto()
    RULE_NEEDS_WORD = auto()


class TableOptions(Struct, frozen=True, kw_only=True):
    """The rules that every game has. Each game's `Options` adds its own."""

    open_hands: bool = False
    tips: bool = False

    def dependent_defaults(self) -> Mapping[str, Value]:
        """The defaults that follow from the other rules, in place of the declared ones."""
        return {}

    def applicable(self) -> dict[str, "Option"]:
        """The rules that go with the present ones, each with the values and default that do."""
        defaults = self.dependent_defaults()
        return {
            name: option._replace(default=defaults.get(name, option.default))
            for name, option in declared(type(self)).items()
        }

    def conflict(self) -> Phrase | None:
        """Why these rules make no sense together, if they do not."""
        return None


OptionsT = TypeVar("OptionsT", bound=TableOptions)


class Option(NamedTuple):
    """One table rule."""

    name: str
    default: Value
    values: Sequence[Value] = (False, True)
    step: int = 1  # between the values that the set-up screen offers

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    @property
    def is_choice(self) -> bool:
        return isinstance(self.default, str)

    def offered(self, current: Value) -> list[Value]:
        """The values to choose from, in order. A number may have been set between two steps."""
        return sorted({*self.values[:: self.step], current}, key=self.values.index)

    def spell(self, value: Value) -> str:
        """The value as the command line takes it."""
        if self.is_switch:
            return "on" if value else "off"
        return str(value)

    def read(self, value: object) -> Value:
        """The value as JSON or the command line gives it, checked."""
        if (parsed := self.parse(value)) not in self.values:
            raise self._needs_number(str(value))
        return parsed

    def parse(self, value: object) -> Value:
        """The value as `read` gives it, but with no check that a number is in range."""
        given = str(value)
        text = given.strip().lower()
        if self.is_switch:
            if text in _SWITCH:
                return _SWITCH[text]
            raise SetupError(BadRule.RULE_NEEDS_SWITCH(name=self.name, given=given))
        if self.is_choice:
            if text in self.values:
                return text
            words = [str(word) for word in self.values]
            raise SetupError(BadRule.RULE_NEEDS_WORD(name=self.name, given=given, words=words))
        text = text.removesuffix(".0")
        if text.isdecimal() and len(text) < 10:
            return int(text)
        raise self._needs_number(given)

    def _needs_number(self, given: str) -> SetupError:
        least = self.values[0]
        most = self.values[-1]
        return SetupError(
            BadRule.RULE_NEEDS_NUMBER(name=self.name, given=given, least=least, most=most)
        )


def number(least: int, most: int, step: int = 1) -> tuple[range, int]:
    """The declaration of a rule that is a whole number: its `values` and `step`."""
    return range(least, most + 1), step


def choice(words: Iterable[str]) -> tuple[tuple[str, ...], int]:
    """The declaration of a rule that is one of these words: its `values` and `step`."""
    return tuple(words), 1


@cache
def declared(options: type[TableOptions]) -> dict[str, Option]:
    """The rules of a game's `Options` by name: its own, and then those that every game has."""
    found = {}
    for field in structs.fields(options):
        declaration = get_args(field.type)[1] if field.type is not bool else ()
        found[field.name] = Option(field.name, field.default, *declaration)
    return {name: found[name] for name in (*get_annotations(options), *found)}


def read_options(options: type[OptionsT], given: Mapping[str, object]) -> OptionsT:
    """A game's `Options` with these values in place of the defaults."""
    known = declared(options)
    for name in given:
        if name not in known:
            raise SetupError(BadRule.UNKNOWN_RULE(name=name, known=list(known)))
    values = {name: known[name].parse(value) for name, value in given.items()}
    chosen = structs.replace(options(), **values)
    chosen = structs.replace(chosen, **{**chosen.dependent_defaults(), **values})
    if conflict := chosen.conflict():
        raise SetupError(conflict)
    # Ranges come last, since a conflict names the narrower one that goes with the other rules.
    for name, value in given.items():
        known[name].read(value)
    return chosen


def read_assignments(options: type[OptionsT], assignments: Iterable[str]) -> OptionsT:
    """A game's `Options` from texts such as `cheat=on`."""
    given = {}
    for assignment in assignments:
        name, equals, value = assignment.partition("=")
        if not equals:
            raise SetupError(BadRule.RULE_WITHOUT_VALUE(given=assignment))
        given[name.strip().lower().replace("-", "_")] = value
    return read_options(options, given)


def with_rule(options: OptionsT, name: str, value: Value) -> OptionsT:
    """The options with one rule changed.

    The rules at their defaults follow it, as do those that it rules out.
    """
    kept = non_default(options)
    try:
        return read_options(type(options), {**kept, name: value})
    except SetupError:
        dependent = options.dependent_defaults()
        if name in dependent:
            raise
        kept = {other: chosen for other, chosen in kept.items() if other not in dependent}
        return read_options(type(options), {**kept, name: value})


def non_default(options: TableOptions) -> dict[str, Value]:
    """The rules that differ from their defaults."""
    dependent = options.dependent_defaults()
    return {
        name: getattr(options, name)
        for name, option in declared(type(options)).items()
        if getattr(options, name) != dependent.get(name, option.default)
    }
