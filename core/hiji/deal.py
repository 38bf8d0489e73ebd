"""Laying out the cards: a fresh deal, or a position that someone has set up."""

from collections import Counter
from itertools import chain
from typing import NamedTuple

from msgspec import Struct

from parlour.core.game.dealing import check_hand_count, deal_hands, split_stock
from parlour.core.game.errors import SetupError
from parlour.core.game.protocols import Shuffle
from parlour.core.hiji import cards
from parlour.core.hiji.cards import Card, Colour
from parlour.core.hiji.refusals import Refusal

HAND_SIZE = 7


class Setup(Struct, frozen=True, omit_defaults=True):
    """A position, as a record spells it. What it leaves out is dealt at random."""

    hands: list[str] | None = None
    top: str | None = None
    pile: str = ""
    left: int | None = None


class Deal(NamedTuple):
    """Where every card lies at the start of a round."""

    hands: list[list[Card]]
    top: Card
    colour: Colour
    pile: list[Card]  # the first is drawn first
    under: list[Card]  # the discards beneath the top card


def deal(seats: int, setup: Setup, shuffle: Shuffle) -> Deal:
    hands = [] if setup.hands is None else _read_hands(setup.hands, seats)
    tops, colour = ([], None) if setup.top is None else cards.parse_coloured(setup.top)
    if len(tops) > 1:
        raise SetupError(Refusal.SEVERAL_TOP_CARDS())
    pile = cards.parse_cards(setup.pile)
    rest = shuffle(_rest_of_deck(Counter(chain(*hands, tops, pile))))

    top = tops[0] if tops else _take_number(rest)
    hands = hands or deal_hands(rest, seats, HAND_SIZE, "cards")
    pile, under = split_stock(pile, rest, setup.left, "cards")
    colour = colour or cards.colour_of(top)
    assert colour, "a wild on top has named its colour"
    return Deal(hands, top, colour, pile, under)


def _read_hands(texts: list[str], seats: int) -> list[list[Card]]:
    check_hand_count(texts, seats)
    hands = [cards.parse_cards(text) for text in texts]
    if not all(hands):
        raise SetupError(Refusal.SEAT_WITHOUT_CARDS(seat=hands.index([])))
    return hands


def _rest_of_deck(named: Counter[Card]) -> list[Card]:
    for card, count in named.items():
        if count > cards.COPIES[card]:
            raise SetupError(Refusal.MORE_THAN_IN_DECK(card=card, count=count))
    return list((Counter(cards.COPIES) - named).elements())


def _take_number(rest: list[Card]) -> Card:
    for place in reversed(range(len(rest))):
        if cards.is_number(rest[place]):
            return rest.pop(place)
    raise SetupError(Refusal.NO_NUMBER_FOR_TOP())
