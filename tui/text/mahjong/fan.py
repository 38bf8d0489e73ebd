"""What the fan are called and what they mean, and amounts of them.

A `unit` is a rule set's `unit`. It also says whose table a fan is from, since MCR's `Last Tile`
is not Hong Kong's.
"""

from collections.abc import Mapping
from typing import NamedTuple

from parlour.tui.language import Lazy, lazy_ngettext, lazy_pgettext
from parlour.tui.text.mahjong import hongkong_fan, mcr_fan
from parlour.tui.text.words import printable


class FanWords(NamedTuple):
    """One fan in words."""

    label: Lazy | str
    chinese: str  # the name that its own rules give it, in every language
    meaning: Lazy | str


class _UnitWords(NamedTuple):
    """What a rule set counts in, in words."""

    name: Lazy
    title: Lazy
    amount: Lazy
    table: Mapping[str, tuple[Lazy, str, Lazy]]  # the `FanWords` of each identifier


_UNITS = {
    "fan": _UnitWords(
        lazy_pgettext("unit", "fan"),
        lazy_pgettext("title", "Fan"),
        lazy_ngettext("{count} fan", "{count} fan"),
        mcr_fan.WORDS,
    ),
    "faan": _UnitWords(
        lazy_pgettext("unit", "faan"),
        lazy_pgettext("title", "Faan"),
        lazy_ngettext("{count} faan", "{count} faan"),
        hongkong_fan.WORDS,
    ),
}


def fan_words(identifier: str, unit: str) -> FanWords:
    """A record may hold a fan that we do not know. That goes by its spelling there."""
    known = _UNITS[unit].table.get(identifier)
    return FanWords(*known) if known else FanWords(printable(identifier), "", "")


def fan_label(identifier: str, unit: str) -> str:
    """`Mixed Straight`."""
    return str(fan_words(identifier, unit).label)


def fan_meaning(identifier: str, unit: str) -> str:
    """`123, 456 and 789, each in another suit`, or nothing for a fan that we do not know."""
    return str(fan_words(identifier, unit).meaning)


def amount(count: int, unit: str) -> str:
    """`8 fan`, `3 faan`."""
    return _UNITS[unit].amount.format(count=count)


def unit_name(unit: str) -> str:
    """`faan`, as over a column."""
    return str(_UNITS[unit].name)


def unit_title(unit: str) -> str:
    """`Faan`, as over a page or a list."""
    return str(_UNITS[unit].title)
