"""The 108 cards. A card is its own spelling: `R5`, `Yskip`, `Grev`, `B+2`, `W`, `W+4`."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from parlour.core.game.errors import NotationError
from parlour.core.hiji.refusals import Refusal

Card: TypeAlias = Annotated[str, Meta(pattern=r"\A([RYGB]([0-9]|skip|rev|\+2)|W|W\+4)\Z")]
Colour: TypeAlias = Literal["red", "yellow", "green", "blue"]


class Face(StrEnum):
    """The faces that are not numbers, as they are spelled after a card's first letter."""

    SKIP = "skip"
    REVERSE = "rev"
    DRAW_TWO = "+2"
    DRAW_FOUR = "+4"
    WILD = ""


COLOURS: tuple[Colour, ...] = ("red", "yellow", "green", "blue")
FACES = (*"0123456789", Face.SKIP, Face.REVERSE, Face.DRAW_TWO)  # of the coloured cards
WILD = "W"
WILD_FOUR = "W+4"

_COLOUR = {colour[0].upper(): colour for colour in COLOURS}
COPIES: dict[Card, int] = {
    **{letter + face: 1 if face == "0" else 2 for letter in _COLOUR for face in FACES},
    WILD: 4,
    WILD_FOUR: 4,
}
DECK: tuple[Card, ...] = tuple(card for card, copies in COPIES.items() for _ in range(copies))

_ORDER = {card: place for place, card in enumerate(COPIES)}
_SPELLINGS = {card.lower(): card for card in COPIES}


@cache
def colour_of(card: Card) -> Colour | None:
    """The card's colour, or None for a wild."""
    return _COLOUR.get(card[0])


@cache
def face_of(card: Card) -> str:
    return card[1:]


def is_wild(card: Card) -> bool:
    return card[0] == WILD


def is_number(card: Card) -> bool:
    return face_of(card).isdigit()


@cache
def matches(card: Card, top: Card, colour: Colour) -> bool:
    """Whether the card may follow `top` while `colour` is in play."""
    return is_wild(card) or colour_of(card) == colour or face_of(card) == face_of(top)


def in_order(cards: Iterable[Card]) -> list[Card]:
    """The cards sorted by colour, then by face, with the wilds last."""
    return sorted(cards, key=_ORDER.__getitem__)


def points(cards: Iterable[Card]) -> int:
    """What the cards left in a hand are worth to the winner of the round."""
    return sum(
        50 if is_wild(card) else int(face_of(card)) if is_number(card) else 20 for card in cards
    )


def parse_card(word: str) -> Card:
    if word.lower() not in _SPELLINGS:
        raise NotationError(Refusal.NOT_A_CARD(word=word))
    return _SPELLINGS[word.lower()]


def parse_cards(text: str) -> list[Card]:
    return [parse_card(word) for word in text.replace(",", " ").split()]


def parse_coloured(text: str) -> tuple[list[Card], Colour | None]:
    """Cards, and the colour that a wild among them names: `R5 R5`, or `W green`."""
    words = text.replace(",", " ").split()
    named = next((colour for colour in COLOURS if words and words[-1].lower() == colour), None)
    cards = [parse_card(word) for word in (words[:-1] if named else words)]
    if not cards:
        raise NotationError(Refusal.NO_CARD_NAMED())
    if is_wild(cards[-1]) and not named:
        raise NotationError(Refusal.WILD_NEEDS_COLOUR())
    if named and not is_wild(cards[-1]):
        raise NotationError(Refusal.COLOUR_NEEDS_WILD())
    return cards, named
