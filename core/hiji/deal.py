"""Laying out the cards: a fresh deal, or a position that someone has set up."""

from collections import Counter
from typing import NamedTuple

from msgspec import Struct

from parlour.core.game.dealing import check_hand_count, deal_hands, split_stock
from parlour.core.game.errors import SetupError
from parlour.core.game.protocols import Shuffle
from parlour.core.hiji.cards import (
    COPIES,
    DECK,
    Card,
    Colour,
    colour_of,
    is_number,
    parse_cards,
    parse_coloured,
)

HAND_SIZE = 7


class Setup(Struct, frozen=True, omit_defaults=True):
    """A position, as a record spells it. What it leaves out is dealt at random."""

    hands: list[str] | None = None
    top: str | None = None
    pile: str = ""
    left: int | None = None


class Deal(NamedTuple):
    hands: list[list[Card]]
    top: Card
    colour: Colour
    pile: list[Card]  # the first is drawn first
    under: list[Card]  # the discards beneath the top card


def deal(seats: int, setup: Setup, shuffle: Shuffle) -> Deal:
    hands = [] if setup.hands is None else _read_hands(setup.hands, seats)
    tops, colour = ([], None) if setup.top is None else parse_coloured(setup.top)
    if len(tops) > 1:
        raise SetupError("The setup's top is one card.")
    pile = parse_cards(setup.pile)
    rest = shuffle(_unnamed([*(card for hand in hands for card in hand), *tops, *pile]))

    top = tops[0] if tops else _take_number(rest)
    hands = hands or deal_hands(rest, seats, HAND_SIZE, "cards")
    pile, under = split_stock(pile, rest, setup.left, "cards")
    colour = colour or colour_of(top)
    assert colour, "a wild on top has named its colour"
    return Deal(hands, top, colour, pile, under)


def _read_hands(texts: list[str], seats: int) -> list[list[Card]]:
    check_hand_count(texts, seats)
    hands = [parse_cards(text) for text in texts]
    if not all(hands):
        raise SetupError(f"The setup gives seat {hands.index([])} no cards.")
    return hands


def _unnamed(named: list[Card]) -> list[Card]:
    counts = Counter(named)
    for card, count in counts.items():
        if count > COPIES[card]:
            raise SetupError(f"The setup uses {card} {count} times: the deck has {COPIES[card]}.")
    return list((Counter(DECK) - counts).elements())


def _take_number(cards: list[Card]) -> Card:
    for place in reversed(range(len(cards))):
        if is_number(cards[place]):
            return cards.pop(place)
    raise SetupError("The setup leaves no number card to start the discards: name a top.")
