"""Everything that Parlour refuses, each with a phrase that names the cause."""

from collections.abc import Iterable
from difflib import get_close_matches
from importlib import import_module

from parlour.core.game.phrases import Phrase


class ParlourError(Exception):
    """Bad input. `worded` gives the sentence to show for it."""

    def __init__(self, phrase: Phrase | str) -> None:
        super().__init__(phrase)
        self.phrase = phrase

    def __str__(self) -> str:
        return str(import_module("parlour.tui.text.phrases").worded(self))


class NotationError(ParlourError):
    """Text that spells no card, tile, hand or move."""


class SetupError(ParlourError):
    """Players, rules or a position that no game can start from."""


class IllegalMove(ParlourError):
    """A move that the rules refuse. Nothing has changed."""


class RecordError(ParlourError):
    """A record that cannot be read past this line, counted from 1."""

    def __init__(self, reason: Phrase | str, line: int) -> None:
        super().__init__(reason)
        self.line = line


class StoreError(ParlourError):
    """Something that cannot be read from disk or written to it."""

    phrase: Phrase


class Conflict(ParlourError):
    """Another Parlour has changed the save of this game."""


def printable(text: str, keep: str = "") -> str:
    """The text with whatever a terminal would obey, or could not show, spelled out."""
    return "".join(
        char if char.isprintable() or char in keep else ascii(char)[1:-1] for char in text
    )


def quoted(value: object, longest: int = 40) -> str:
    """A person's input, made short and safe enough to repeat in a message."""
    text = str(value)
    return f"'{printable(text if len(text) <= longest else text[: longest - 3] + '...')}'"


def listed(words: Iterable[str], joint: str = "or") -> str:
    """`a, b or c`."""
    *rest, last = words
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or all of them if none is near."""
    names = list(known)
    if not names:
        return "There are none to choose from."
    near = get_close_matches(word[:40].lower(), names, n=1)
    return f"Did you mean {near[0]}?" if near else f"Use {listed(names)}."
