"""The small pieces that sentences are filled in with."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

# For each kind of phrase, its sentence, or a function that makes the sentence from its facts.
Sentences: TypeAlias = Mapping[str, str | Callable[..., str]]
