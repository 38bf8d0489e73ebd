"""Turns a phrase from the core into its sentence."""

from functools import cache
from importlib import import_module

from parlour.core.game.advice import Advice, MoveT
from parlour.core.game.errors import ParlourError
from parlour.core.game.phrases import Phrase
from parlour.tui.text.words import Sentences

# Each has `SENTENCES`. They are loaded when the first is needed, which spares the first frame.
_PAGES = (
    "commands",
    "hiji.phrases",
    "hiji.tips",
    "hosting",
    "mahjong.coach",
    "mahjong.phrases",
    "party",
    "play",
    "records",
    "store",
    "practice",
    "table",
    "table_rules",
)


def worded(phrase: Phrase | ParlourError | str) -> str:
    if isinstance(phrase, ParlourError):
        return worded(phrase.phrase)
    if isinstance(phrase, str):
        return phrase
    sentence = sentences()[phrase.kind]
    if isinstance(sentence, str):
        return sentence
    facts = {n: worded(f) if isinstance(f, Phrase) else f for n, f in phrase.facts.items()}
    return sentence(**facts)


def tip(advice: Advice[MoveT]) -> str:
    """`Discard 9p: one from ready, 12 useful tiles`."""
    return f"{worded(advice.name)}: {worded(advice.reason)}"


@cache
def sentences() -> Sentences:
    pages = (import_module(f"parlour.tui.text.{page}") for page in _PAGES)
    return {kind: sentence for page in pages for kind, sentence in page.SENTENCES.items()}
