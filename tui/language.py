"""The language of whoever is at this process's terminal, and the marks for what they read.

Every word that a person reads is a message: a whole sentence or label, with named places.

>>> _("{name} throws {card}.").format(name="Ann", card="a red 5")
'Ann throws a red 5.'
>>> ngettext("{count} tile", "{count} tiles", 3).format(count=3)
'3 tiles'
>>> pgettext("button", "Pass")
'Pass'

A person can change language while playing, so nothing is translated at import or kept in a cache.
A message in a constant is marked with `lazy` instead, and is translated each time it is read.
"""

from collections.abc import Callable
from gettext import NullTranslations
from typing import Any

_catalog = NullTranslations()  # which leaves every message in English


def speak(catalog: NullTranslations) -> None:
    """Translate by this catalog from now on."""
    global _catalog
    _catalog = catalog


def spoken() -> NullTranslations:
    """The catalog in use. A cache of anything that holds words needs it in its key."""
    return _catalog


def _(message: str) -> str:
    return _catalog.gettext(message)


def pgettext(context: str, message: str) -> str:
    """For a short label, which a translator cannot place without its context."""
    return _catalog.pgettext(context, message)


def ngettext(one: str, several: str, count: int) -> str:
    return _catalog.ngettext(one, several, count)


def npgettext(context: str, one: str, several: str, count: int) -> str:
    return _catalog.npgettext(context, one, several, count)


class Lazy:
    """A message that is translated when `str` or `format` reads it.

    A fact may have a spelling: a function that turns it into the words for its place.

    >>> lazy("You have no {tile} to discard.", tile=str.upper).format(tile="5m")
    'You have no 5M to discard.'
    >>> lazy_ngettext("{count} point", "{count} points").format(count=1)
    '1 point'
    """

    __slots__ = "context", "message", "several", "spellings"

    def __init__(
        self,
        context: str,
        message: str,
        several: str,
        spellings: dict[str, Callable[[Any], object]],
    ) -> None:
        self.context = context
        self.message = message
        self.several = several  # the plural, for a message that has a `count`
        self.spellings = spellings

    def __str__(self) -> str:
        """The translation, with its places still empty."""
        return pgettext(self.context, self.message) if self.context else _(self.message)

    def format(self, **facts: Any) -> str:
        text = ngettext(self.message, self.several, facts["count"]) if self.several else str(self)
        return text.format_map(facts | {n: spell(facts[n]) for n, spell in self.spellings.items()})


def lazy(message: str, /, **spellings: Callable[[Any], object]) -> Lazy:
    return Lazy("", message, "", spellings)


def lazy_pgettext(context: str, message: str, /, **spellings: Callable[[Any], object]) -> Lazy:
    return Lazy(context, message, "", spellings)


def lazy_ngettext(one: str, several: str, /, **spellings: Callable[[Any], object]) -> Lazy:
    """The fact `count` chooses between them."""
    return Lazy("", one, several, spellings)
