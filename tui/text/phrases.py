"""Turns a phrase from the core into its sentence."""

from collections.abc import Iterator
from importlib import import_module

from parlour.core.game.advice import Advice, MoveT
from parlour.core.game.errors import ParlourError
from parlour.core.game.phrases import Phrase
from parlour.tui.language import Lazy, _
from parlour.tui.text.words import Sentences

# Each has `SENTENCES`, and may have `IN_CODES` for those that a command words otherwise. They are
# loaded in turn until a phrase is found, so the usual come first.
_PAGES = (
    "party",
    "play",
    "table",
    "table_rules",
    "hiji.phrases",
    "mahjong.phrases",
    "mahjong.payments",
    "store",
    "records",
    "commands",
    "hosting",
    "practice",
    "hiji.tips",
    "mahjong.coach",
    "mahjong.signs",
)


def worded(phrase: Phrase | ParlourError, *, in_codes: bool = False) -> str:
    """A phrase's sentence. A command asks for it `in_codes`, which a person can type back."""
    if isinstance(phrase, ParlourError):
        return worded(phrase.phrase, in_codes=in_codes)
    sentence = next(page for page in pages(in_codes) if phrase.kind in page)[phrase.kind]
    facts = {
        name: worded(fact, in_codes=in_codes) if isinstance(fact, Phrase) else fact
        for name, fact in phrase.facts.items()
    }
    return sentence.format(**facts) if isinstance(sentence, Lazy) else sentence(**facts)


def tip(advice: Advice[MoveT], *, in_codes: bool = False) -> str:
    """`Discard 9 circles: 2 tiles from a win, 12 useful tiles`."""
    move, reason = (worded(each, in_codes=in_codes) for each in (advice.name, advice.reason))
    return _("{move}: {reason}").format(move=move, reason=reason)


def view_only(objection: Phrase) -> str:
    """Why a saved game cannot be played on."""
    return _("{reason} It is open for viewing only.").format(reason=worded(objection))


def pages(in_codes: bool = False) -> Iterator[Sentences]:
    for name in _PAGES:
        page = import_module(f"parlour.tui.text.{name}")
        if in_codes:
            yield getattr(page, "IN_CODES", {})
        yield page.SENTENCES
