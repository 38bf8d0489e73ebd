"""The small pieces that sentences are filled in with."""

import os
from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from functools import reduce
from typing import TypeAlias

from parlour.tui.language import Lazy, _, pgettext

# For each kind of phrase, its sentence, or a function that makes the sentence from its facts.
Sentences: TypeAlias = Mapping[str, Lazy | Callable[..., str]]


def printable(text: str, keep: str = "") -> str:
    """The text with whatever a terminal would obey, or could not show, spelled out."""
    return "".join(
        char if char.isprintable() or char in keep else ascii(char)[1:-1] for char in text
    )


def quoted(value: object, longest: int = 40) -> str:
    """A person's input, made short and safe enough to repeat in a message."""
    text = str(value)
    return f"'{printable(text if len(text) <= longest else text[: longest - 3] + '...')}'"


def path_name(path: object) -> str:
    """The path, made safe to print, with `~` for the person's home folder."""
    home = os.path.expanduser("~") + os.sep  # noqa: PTH111
    text = str(path)
    return printable(f"~{os.sep}{text.removeprefix(home)}" if text.startswith(home) else text)


def joined(words: Iterable[str]) -> str:
    """`a, b, c`."""
    first, *others = [*words] or [""]
    pair = pgettext("list", "{first}, {next}")
    return reduce(lambda so_far, word: pair.format(first=so_far, next=word), others, first)


def one_of(words: Iterable[str]) -> str:
    """`a, b or c`."""
    return _listed(pgettext("list", "{others} or {last}"), words)


def all_of(words: Iterable[str]) -> str:
    """`a, b and c`."""
    return _listed(pgettext("list", "{others} and {last}"), words)


def _listed(ending: str, words: Iterable[str]) -> str:
    *others, last = words
    return ending.format(others=joined(others), last=last) if others else last


def joined_remarks(remarks: Iterable[str]) -> str:
    """`a; b; c`, for one or more remarks that may have commas of their own."""
    pair = pgettext("remarks", "{first}; {next}")
    return reduce(lambda so_far, remark: pair.format(first=so_far, next=remark), remarks)


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or all of them if none is near."""
    names = list(known)
    if not names:
        return _("There are none to choose from.")
    near = get_close_matches(word[:40].lower(), names, n=1)
    if near:
        return _("Did you mean {word}?").format(word=near[0])
    return _("Use {words}.").format(words=one_of(names))
