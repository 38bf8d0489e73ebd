"""A card within a line of text, in its colour."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from parlour.core.hiji.cards import WILD_FOUR, Card, Colour, Face, colour_of, face_of, in_order
from parlour.styles.palette import Tone
from parlour.tui.language import Lazy, lazy_pgettext, pgettext
from parlour.tui.paint.text import Line, Span, separated
from parlour.tui.terminal.cells import cell_count, cut
from parlour.tui.text.hiji.cards import colour_name, face_name, throw_name


class Shades(NamedTuple):
    """The tones in which one of the cards' colours is painted."""

    paper: Tone
    ink: Tone  # on the paper
    text: Tone  # for the colour's name, on the table


SHADES: dict[Colour | None, Shades] = {
    "red": Shades("red", "on-card", "red-text"),
    "yellow": Shades("yellow", "on-yellow", "yellow-text"),
    "green": Shades("green", "on-card", "green-text"),
    "blue": Shades("blue", "on-card", "blue-text"),
    None: Shades("wild", "on-card", "wild-text"),
}
_SIGNS: dict[str, str] = {Face.SKIP: "▶|", Face.REVERSE: "↑↓", Face.WILD: "★"}
_LONG_LABELS: dict[str, Lazy] = {
    Face.SKIP: lazy_pgettext("on a card, in four cells", "Skip"),
    Face.REVERSE: lazy_pgettext("on a card, in four cells", "Rev"),
    Face.WILD: lazy_pgettext("on a card, in four cells", "Wild"),
}
_SHORT_COLOURS: dict[Colour, Lazy] = {
    "red": lazy_pgettext("red, in three cells", "red"),
    "yellow": lazy_pgettext("yellow, in three cells", "yel"),
    "green": lazy_pgettext("green, in three cells", "grn"),
    "blue": lazy_pgettext("blue, in three cells", "blu"),
}


def label(card: Card, long: bool = False) -> str:
    """What stands in the corner of the card: `5`, `+2`, a sign or, if it is `long`, `Skip`."""
    face = face_of(card)
    return str((_LONG_LABELS if long else _SIGNS).get(face, face))


def colour_label(colour: Colour, room: int) -> str:
    """The colour as a card bears it in so many cells: its name, or else a short form."""
    name = colour_name(colour)
    return name if cell_count(name) <= room else cut(str(_SHORT_COLOURS[colour]), room).rstrip()


def chip(card: Card) -> Span:
    """The card's short name on its colour: `red 5`, `green +2`, `Wild +4`."""
    return _on_its_colour(card, _short_name(card))


def chips(cards: Iterable[Card]) -> Line:
    return separated(([chip(card)] for card in cards), " ")


def by_colour(cards: Iterable[Card]) -> Line:
    """A whole hand in little room, with each colour named once: `red 1 5 Skip`, `blue 2`."""
    runs = []
    for colour, alike in groupby(in_order(cards), colour_of):
        first, *rest = alike
        others = (_short_face(card) if colour else label(card, long=True) for card in rest)
        runs.append([_on_its_colour(first, " ".join([_short_name(first), *others]))])
    return separated(runs, " ")


def _short_face(card: Card) -> str:
    return face_of(card) if face_of(card) == Face.DRAW_TWO else face_name(card)


def _short_name(card: Card) -> str:
    if colour := colour_of(card):
        name = pgettext("card", "{colour} {face}")
        return name.format(colour=colour_name(colour), face=_short_face(card))
    return pgettext("card", "Wild +4") if card == WILD_FOUR else face_name(card)


def _on_its_colour(card: Card, text: str) -> Span:
    shades = SHADES[colour_of(card)]
    return Span(text, shades.ink, True, shades.paper)


def named(card: Card, count: int = 1) -> Span:
    """The name of so many identical cards, in their colour."""
    return Span(throw_name(card, count), SHADES[colour_of(card)].text, bold=True)


def colour_word(colour: Colour) -> Span:
    return Span(colour_name(colour), SHADES[colour].text, bold=True)
