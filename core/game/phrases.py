"""Things to be said, as values. `tui/text` has the sentence for each."""

from collections.abc import Sequence
from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

Fact: TypeAlias = "str | bool | int | float | Phrase | Sequence[str | Phrase] | None"


class Phrase(Struct, frozen=True):
    """A refusal, a reason or a warning, with the facts that its sentence needs."""

    kind: str
    facts: dict[str, Fact]


class PhraseKind(StrEnum):
    """The base of each list of kinds. Calling one makes a phrase: `Refusal.NO_CARD(card="R5")`."""

    def __call__(self, **facts: Fact) -> Phrase:
        return Phrase(self, facts)
