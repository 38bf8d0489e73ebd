"""What is marked in a hand: the throw being put together, and the cards just drawn."""

from collections.abc import Collection, Sequence
from itertools import groupby

from parlour.core.game.protocols import Move
from parlour.core.hiji import events as ev
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import Card, Colour, colour_of, in_order
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.widgets.cursor import stepped, within


class Selection:
    """The cursor in a hand of cards, and the cards that have been gathered for a throw."""

    def __init__(self) -> None:
        self.cards: list[Card] = []
        self.cursor = 0
        self.count = 1  # how many identical cards go in the throw
        self.pinned = False  # a click holds the cursor, so the mouse can travel to a button
        self.naming: Colour | None = None  # the lit colour, while a wild's is being chosen
        self.basket: list[int] = []  # the places of a wider throw's cards, in their order
        self.advised: Move | None = None  # a tip's move with no card, until a card is selected

    @property
    def card(self) -> Card:
        """The card under the cursor, or empty if the hand is hidden or has gone out."""
        return self.cards[self.cursor] if self.cards else ""

    @property
    def indices(self) -> list[int]:
        """The places of the card under the cursor, and of its twins in the throw."""
        twins = (i for i, card in enumerate(self.cards) if card == self.card and i != self.cursor)
        return [self.cursor, *twins][: self.count]

    def hold(self, cards: Sequence[Card]) -> None:
        """Follow the hand, and stay on the same card if it is still there."""
        card = self.card
        cards = in_order(cards)
        if cards != self.cards:
            self.cards = cards
            self.basket = []
            self.select(cards.index(card) if card in cards else self.cursor)

    def select(self, index: int) -> None:
        """Put the cursor on one card alone."""
        self.cursor = within(index, len(self.cards))
        self.count = 1
        self.pinned = False
        self.naming = None
        self.advised = None

    def release(self) -> None:
        """Put back any gathered cards, and leave the cursor where it is."""
        self.basket = []
        self.select(self.cursor)

    @property
    def gathered(self) -> list[Card]:
        """The cards in the basket, in the order in which they would be thrown."""
        return [self.cards[index] for index in self.basket]

    def gather(self, card: Card) -> None:
        """Put one more of this card in the basket."""
        places = (place for place, held in enumerate(self.cards) if held == card)
        self.basket.append(next(place for place in places if place not in self.basket))

    def toggle(self) -> None:
        """Put the selected card in the basket, or take it out with all that came after it."""
        if self.cursor in self.basket:
            del self.basket[self.basket.index(self.cursor) :]
        else:
            self.basket.append(self.cursor)
        self.select(self.cursor)

    def step(self, step: int) -> None:
        self.select(stepped(self.cursor, step, len(self.cards)))

    def step_colour(self, step: int) -> None:
        """Go to the same place among the cards of the next colour."""
        rows = [list(row) for _, row in groupby(range(len(self.cards)), self._colour_at)]
        row = next(number for number, row in enumerate(rows) if self.cursor in row)
        target = rows[stepped(row, step, len(rows))]
        self.select(target[min(self.cursor - rows[row][0], len(target) - 1)])

    def _colour_at(self, index: int) -> Colour | None:
        return colour_of(self.cards[index])

    def seek(self, playable: Collection[Card]) -> None:
        """Go to the first card that can be played, which spares the wilds at the far end."""
        places = [index for index, card in enumerate(self.cards) if card in playable]
        self.select(places[0] if places else self.cursor)


def new_cards(view: Viewpoint[Board]) -> list[Card]:
    """The viewer's new cards. They are read from the log, so a resume or an undo finds them too."""
    cards: list[Card] = []
    for event in view.events_before(view.log_length):
        match event:
            case ev.Drew(view.viewer, _, drawn, reason):
                cards += drawn or ()
                if reason in ("turn", "debt", "false"):  # the draw was itself the move
                    break
            case ev.Threw(view.viewer) | ev.Challenged(view.viewer) | ev.Dealt():
                break
            case ev.Exchanged(seat, source) if source is None or view.viewer in (seat, source):
                break
    return cards
