"""A card within a line of text, in its colour."""

from collections.abc import Iterable
from typing import NamedTuple

from parlour.core.hiji.cards import Card, Colour, Face, colour_of, face_of, is_wild
from parlour.styles.palette import Tone
from parlour.tui.paint.text import Line, Span
from parlour.tui.text.hiji.cards import throw_name


class Shades(NamedTuple):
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
_LABELS = {Face.SKIP: ("Sk", "Skip"), Face.REVERSE: ("Rv", "Rev"), "": ("W", "Wild")}


def label(card: Card, long: bool = False) -> str:
    face = face_of(card)
    return _LABELS[face][long] if face in _LABELS else face


def chip(card: Card) -> Span:
    """The card in one row, with its colour as a letter: `R5`, `G+2`."""
    shades = SHADES[colour_of(card)]
    text = card if is_wild(card) else card[0] + label(card)
    return Span(text.ljust(2), shades.ink, True, shades.paper)


def chips(cards: Iterable[Card]) -> Line:
    return [span for card in cards for span in (Span(" "), chip(card))][1:]


def named(card: Card, count: int = 1) -> Span:
    return Span(throw_name(card, count), SHADES[colour_of(card)].text, bold=True)


def colour_word(colour: Colour) -> Span:
    return Span(colour, SHADES[colour].text, bold=True)
