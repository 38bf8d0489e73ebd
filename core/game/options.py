"""The rules that a table can set, read from each game's one declaration of them."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeAlias, get_args

import msgspec

from parlour.core.game.errors import SetupError, quoted, suggestion

_SWITCH = {"on": True, "true": True, "yes": True, "1": True}
_SWITCH |= {"off": False, "false": False, "no": False, "0": False}


class Option(NamedTuple):
    """One table rule: a switch if its default is a bool, else a whole number."""

    name: str
    default: int
    values: range
    help: str
    step: int = 1  # between the values that the set-up screen offers

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    def spell(self, value: int) -> str:
        return ("off", "on")[value] if self.is_switch else str(value)

    def read(self, value: object) -> int:
        """The value as JSON or the command line gives it, checked."""
        text = str(value).strip().lower()
        if self.is_switch:
            if text in _SWITCH:
                return _SWITCH[text]
            raise SetupError(f"The rule {self.name} is on or off, not {quoted(value)}.")
        text = text.removesuffix(".0")
        if text.isdecimal() and len(text) < 10 and int(text) in self.values:
            return int(text)
        span = f"{self.values[0]} to {self.values[-1]}"
        raise SetupError(f"The rule {self.name} is a whole number, {span}, not {quoted(value)}.")


def switch(meaning: str) -> msgspec.Meta:
    """Declares a rule that is on or off, as `Annotated[bool, switch(...)]`."""
    return msgspec.Meta(description=meaning)


def number(least: int, most: int, meaning: str, step: int = 1) -> msgspec.Meta:
    return msgspec.Meta(ge=least, le=most, description=meaning, extra={"step": step})


# The rules that every game has.
OpenHands: TypeAlias = Annotated[bool, switch("For learning: everyone sees every hand.")]
Tips: TypeAlias = Annotated[bool, switch("Allow the coach's tips at a table with several people.")]


@cache
def declared(options: type) -> dict[str, Option]:
    """The rules of a game's `Options` struct, by name."""
    found = {}
    for field in msgspec.structs.fields(options):
        meta = get_args(field.type)[1]
        values = range(meta.ge or 0, (meta.le or 1) + 1)
        step = (meta.extra or {}).get("step", 1)
        found[field.name] = Option(field.name, field.default, values, meta.description, step)
    return found


def read_options(options: type, given: Mapping[str, object]) -> Any:
    """A game's `Options` with these values in place of the defaults."""
    known = declared(options)
    for name in given:
        if name not in known:
            raise SetupError(f"There is no rule {quoted(name)}. {suggestion(name, known)}")
    return options(**{name: known[name].read(value) for name, value in given.items()})


def read_assignments(options: type, assignments: Iterable[str]) -> Any:
    """A game's `Options` from texts such as `cheat=on`."""
    given = {}
    for assignment in assignments:
        name, equals, value = assignment.partition("=")
        if not equals:
            raise SetupError(f"A rule is set as NAME=VALUE, and {quoted(assignment)} has no '='.")
        given[name.strip().lower().replace("-", "_")] = value
    return read_options(options, given)


def changed(options: Any) -> list[str]:
    """The rules that differ from their defaults, in words: `cheat on`."""
    return [
        f"{name.replace('_', ' ')} {option.spell(getattr(options, name))}"
        for name, option in declared(options.__class__).items()
        if getattr(options, name) != option.default
    ]
