"""What the cards are called."""

from parlour.core.hiji.cards import Card, Face, colour_of, face_of, is_wild
from parlour.tui.text.words import counted

NUMBERS = {2: "two", 3: "three", 4: "four"}
_FACE_NAMES: dict[str, str] = {
    Face.SKIP: "Skip",
    Face.REVERSE: "Reverse",
    Face.DRAW_TWO: "Draw Two",
    Face.DRAW_FOUR: "Wild Draw Four",
    Face.WILD: "Wild",
}


def card_count(cards: int) -> str:
    return counted(cards, "card", "cards")


def face_name(card: Card) -> str:
    return _FACE_NAMES.get(face_of(card), face_of(card))


def card_name(card: Card) -> str:
    """`red 5`, `blue Draw Two`, `Wild`."""
    return face_name(card) if is_wild(card) else f"{colour_of(card)} {face_name(card)}"


def throw_name(card: Card, count: int = 1) -> str:
    """`red 5`, or `two red 5s`."""
    return card_name(card) if count == 1 else f"{NUMBERS.get(count, count)} {card_name(card)}s"


def any_of(cards: list[Card]) -> str:
    """`a Draw Two or a Wild Draw Four`."""
    return " or ".join(f"a {face_name(card)}" for card in cards)
