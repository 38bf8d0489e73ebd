"""Reading rows from a file that anybody may have edited."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta

from parlour.core.game.errors import ParlourError

T = TypeVar("T")
Count = Annotated[int, Meta(ge=0, le=10**9)]


def sound_rows(rows: Iterable[object], kind: type[T]) -> list[T]:
    """The rows as values of a kind. A damaged one is left out, so that it hides no other."""
    found = []
    for row in rows:
        with suppress(msgspec.DecodeError, ParlourError):
            found.append(msgspec.convert(row, kind))
    return found
