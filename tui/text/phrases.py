"""Turns a phrase from the core into its sentence."""

from collections.abc import Iterator
from importlib import import_module

from parlour.core.game.advice import Advice, MoveT
from parlour.core.game.errors import ParlourError
from parlour.core.game.phrases import Phrase
from parlour.tui.language import Lazy, _
from parlour.tui.text.words import Sentences

# Each has `SENTENCES`. They are loaded in turn until a phrase is found, so the usual come first.
_PAGES = (
    "party",
    "play",
    "table",
    "table_rules",
    "hiji.phrases",
    "mahjong.phrases",
    "store",
    "records",
    "commands",
    "hosting",
    "practice",
    "hiji.tips",
    "mahjong.coach",
)


def worded(phrase: Phrase | ParlourError) -> str:
    if isinstance(phrase, ParlourError):
        return worded(phrase.phrase)
    sentence = next(page for page in pages() if phrase.kind in page)[phrase.kind]
    facts = {n: worded(f) if isinstance(f, Phrase) else f for n, f in phrase.facts.items()}
    return sentence.format(**facts) if isinstance(sentence, Lazy) else sentence(**facts)


def tip(advice: Advice[MoveT]) -> str:
    """`Discard 9p: one from ready, 12 useful tiles`."""
    return _("{move}: {reason}").format(move=worded(advice.name), reason=worded(advice.reason))


def view_only(objection: Phrase) -> str:
    """Why a saved game cannot be played on."""
    return _("{reason} It is open for viewing only.").format(reason=worded(objection))


def pages() -> Iterator[Sentences]:
    return (import_module(f"parlour.tui.text.{page}").SENTENCES for page in _PAGES)
