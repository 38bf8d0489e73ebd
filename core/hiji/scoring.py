"""What the cards left in a hand are worth to the winner of the round."""

from collections.abc import Iterable

from parlour.core.hiji.cards import Card, face_of, is_number, is_wild


def points(cards: Iterable[Card]) -> int:
    return sum(
        50 if is_wild(card) else int(face_of(card)) if is_number(card) else 20 for card in cards
    )
