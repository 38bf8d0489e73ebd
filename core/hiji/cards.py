"""The 108 cards. A card is its own spelling: `R5`, `Yskip`, `Grev`, `B+2`, `W`, `W+4`."""

from collections.abc import Iterable
from functools import cache
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from parlour.core.game.errors import NotationError, listed, quoted

Card: TypeAlias = Annotated[str, Meta(pattern=r"\A([RYGB]([0-9]|skip|rev|\+2)|W|W\+4)\Z")]
Colour: TypeAlias = Literal["red", "yellow", "green", "blue"]

COLOURS: tuple[Colour, ...] = ("red", "yellow", "green", "blue")
SKIP, REVERSE, DRAW_TWO, DRAW_FOUR = "skip", "rev", "+2", "+4"
FACES = (*"0123456789", SKIP, REVERSE, DRAW_TWO)
WILD, WILD_FOUR = "W", "W+4"
NUMBERS = {2: "two", 3: "three", 4: "four"}

_COLOUR = {colour[0].upper(): colour for colour in COLOURS}
COPIES: dict[Card, int] = {
    **{letter + face: 1 if face == "0" else 2 for letter in _COLOUR for face in FACES},
    WILD: 4,
    WILD_FOUR: 4,
}
DECK: tuple[Card, ...] = tuple(card for card, copies in COPIES.items() for _ in range(copies))

_ORDER = {card: place for place, card in enumerate(COPIES)}
_SPELLINGS = {card.lower(): card for card in COPIES}
_FACE_NAMES = {SKIP: "Skip", REVERSE: "Reverse", DRAW_TWO: "Draw Two"}


@cache
def colour_of(card: Card) -> Colour | None:
    """None for a wild."""
    return _COLOUR.get(card[0])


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
    """By colour, then by face, with the wilds last."""
    return sorted(cards, key=_ORDER.__getitem__)


def face_name(card: Card) -> str:
    if is_wild(card):
        return "Wild" if card == WILD else "Wild Draw Four"
    return _FACE_NAMES.get(face_of(card), face_of(card))


def card_name(card: Card) -> str:
    """`red 5`, `blue Draw Two`, `Wild`."""
    return face_name(card) if is_wild(card) else f"{colour_of(card)} {face_name(card)}"


def throw_name(card: Card, count: int = 1) -> str:
    """`red 5`, or `two red 5s`."""
    return card_name(card) if count == 1 else f"{NUMBERS.get(count, count)} {card_name(card)}s"


def parse_card(word: str) -> Card:
    if word.lower() not in _SPELLINGS:
        raise NotationError(
            f"{quoted(word)} is not a card. Cards look like R5, Yskip, Grev, B+2, W and W+4."
        )
    return _SPELLINGS[word.lower()]


def parse_cards(text: str) -> list[Card]:
    return [parse_card(word) for word in text.replace(",", " ").split()]


def parse_coloured(text: str) -> tuple[list[Card], Colour | None]:
    """Cards, and the colour that a wild among them names: `R5 R5`, or `W green`."""
    words = text.replace(",", " ").split()
    named = next((colour for colour in COLOURS if words and words[-1].lower() == colour), None)
    cards = [parse_card(word) for word in (words[:-1] if named else words)]
    if not cards:
        raise NotationError("Name a card, such as R5, or a wild and its colour: W green.")
    if is_wild(cards[-1]) and not named:
        raise NotationError(f"A wild needs a colour after it: {listed(COLOURS)}.")
    if named and not is_wild(cards[-1]):
        raise NotationError("Only a wild names a colour.")
    return cards, named
