"""What the cards and their colours are called."""

from collections.abc import Sequence

from parlour.core.hiji.cards import WILD_FOUR, Card, Colour, Face, colour_of, face_of
from parlour.tui.language import Lazy, lazy_pgettext, ngettext, npgettext, pgettext
from parlour.tui.text.words import one_of

_COLOURS: dict[Colour, Lazy] = {
    "red": lazy_pgettext("colour", "red"),
    "yellow": lazy_pgettext("colour", "yellow"),
    "green": lazy_pgettext("colour", "green"),
    "blue": lazy_pgettext("colour", "blue"),
}
_TITLES: dict[Colour, Lazy] = {
    "red": lazy_pgettext("button", "Red"),
    "yellow": lazy_pgettext("button", "Yellow"),
    "green": lazy_pgettext("button", "Green"),
    "blue": lazy_pgettext("button", "Blue"),
}
_FACES: dict[str, Lazy] = {
    Face.SKIP: lazy_pgettext("card", "Skip"),
    Face.REVERSE: lazy_pgettext("card", "Reverse"),
    Face.DRAW_TWO: lazy_pgettext("card", "Draw Two"),
    Face.DRAW_FOUR: lazy_pgettext("card", "Wild Draw Four"),
    Face.WILD: lazy_pgettext("card", "Wild"),
}
_COPIES = {  # the deck has no more than four of any card
    2: lazy_pgettext("identical cards", "two {card}s"),
    3: lazy_pgettext("identical cards", "three {card}s"),
    4: lazy_pgettext("identical cards", "four {card}s"),
}


def card_count(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def colour_name(colour: Colour) -> str:
    return str(_COLOURS[colour])


def colour_title(colour: Colour) -> str:
    """The colour's name where it stands alone, as on a button."""
    return str(_TITLES[colour])


def face_name(card: Card) -> str:
    """The card's number or symbol: `5`, `Draw Two`."""
    return str(_FACES.get(face_of(card), face_of(card)))


def card_name(card: Card) -> str:
    """One card in words: `red 5`, `blue Draw Two`, `Wild`."""
    if colour := colour_of(card):
        name = pgettext("card", "{colour} {face}")
        return name.format(colour=colour_name(colour), face=face_name(card))
    return face_name(card)


def throw_name(card: Card, count: int = 1) -> str:
    """So many identical cards in words: `red 5`, or `two red 5s`."""
    if count == 1:
        return card_name(card)
    if count in _COPIES:
        return _COPIES[count].format(card=card_name(card))
    name = npgettext("identical cards", "{count} {card}", "{count} {card}s", count)
    return name.format(count=count, card=card_name(card))


def answers_to_debt(cards: Sequence[Card]) -> str:
    """The cards that pass a debt on, in words: `a Draw Two or a Wild Draw Four`."""
    two, four = pgettext("any one", "a Draw Two"), pgettext("any one", "a Wild Draw Four")
    return one_of(four if card == WILD_FOUR else two for card in cards) if cards else ""
