"""A card within a line of text, in its colour."""

from collections.abc import Iterable
from typing import NamedTuple

from parlour.core.hiji.cards import Card, Colour, Face, colour_of, face_of, is_wild
from parlour.styles.palette import Tone
from parlour.tui.language import (
    Lazy,
    lazy_pgettext,
)
from parlour.tui.paint.text import Line, Span, aligned
from parlour.tui.text.hiji.cards import colour_name, throw_name


class Shades(NamedTuple):
    """The tones in which one of the cards' colours is painted."""

    paper: Tone
    tint: Tone  # for the cloth inside the ring
    ink: Tone  # on the paper
    text: Tone  # for the colour's name, on the table


SHADES: dict[Colour | None, Shades] = {
    "red": Shades("red", "red-tint", "on-card", "red-text"),
    "yellow": Shades("yellow", "yellow-tint", "on-yellow", "yellow-text"),
    "green": Shades("green", "green-tint", "on-card", "green-text"),
    "blue": Shades("blue", "blue-tint", "on-card", "blue-text"),
    None: Shades("wild", "tray", "on-card", "wild-text"),
}
_SHORT_LABELS: dict[str, Lazy] = {
    Face.SKIP: lazy_pgettext("Skip, in two cells", "Sk"),
    Face.REVERSE: lazy_pgettext("Reverse, in two cells", "Rv"),
    Face.WILD: lazy_pgettext("Wild, in two cells", "W"),
}
_LONG_LABELS: dict[str, Lazy] = {
    Face.SKIP: lazy_pgettext("on a card, in four cells", "Skip"),
    Face.REVERSE: lazy_pgettext("on a card, in four cells", "Rev"),
    Face.WILD: lazy_pgettext("on a card, in four cells", "Wild"),
}


def label(card: Card, long: bool = False) -> str:
    """What stands in the corner of the card: `5`, `+2`, `Sk` or, if it is `long`, `Skip`."""
    face = face_of(card)
    return str((_LONG_LABELS if long else _SHORT_LABELS).get(face, face))


def chip(card: Card) -> Span:
    """The card in one row, with its colour as a letter: `R5`, `G+2`."""
    shades = SHADES[colour_of(card)]
    text = card if is_wild(card) else card[0] + label(card)
    return Span(aligned(text, 2), shades.ink, True, shades.paper)


def chips(cards: Iterable[Card]) -> Line:
    return [span for card in cards for span in (Span(" "), chip(card))][1:]


def named(card: Card, count: int = 1) -> Span:
    """The name of so many identical cards, in their colour."""
    return Span(throw_name(card, count), SHADES[colour_of(card)].text, bold=True)


def colour_word(colour: Colour) -> Span:
    return Span(colour_name(colour), SHADES[colour].text, bold=True)
