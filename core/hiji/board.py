"""A game of HIJI as one viewer knows it, folded from that viewer's events."""

from parlour.core.game.hand_result import HandResult
from parlour.core.game.hands import for_board, sizes_of, with_gains
from parlour.core.game.protocols import Viewer
from parlour.core.hiji import events as ev
from parlour.core.hiji.cards import DECK, WILD, Card, Colour, in_order
from parlour.core.hiji.options import Options


class Board:
    """All that one viewer knows of the game: the table, the sizes of the hands, their own cards."""

    def __init__(self, seats: int, options: Options, viewer: Viewer) -> None:
        self.seats = seats
        self.options = options
        self.viewer = viewer
        self.scores = [0] * seats
        self.deals = 0
        self.cheated = False
        self.over = False
        self.winner: int | None = None
        self._clear()

    def _clear(self) -> None:
        self.hands: list[list[Card] | None] = [None] * self.seats
        self.sizes = [0] * self.seats
        self.top: Card = WILD
        self.colour: Colour = "red"
        self.thrown: list[Card] = []  # since the last reshuffle, with the top card
        self.pile = 0
        self.direction = 1
        self.owed = 0  # the debt: cards that the seat to move must draw or pass on
        self.turn = 0
        self.thrower = 0  # of the top card
        self.calling = False  # the game waits for the HIJI call
        self.swapping = False  # the game waits for the thrower of a 7 to choose a hand
        self.miscalled = False  # HIJI has been called falsely on this turn
        self.drawn: Card | None = None  # taken on this turn, and not yet thrown or kept
        self.peek: tuple[ev.Cards, ...] | None = None
        self.ended = False
        self.hand_winner: int | None = None
        self.gains = [0] * self.seats

    @property
    def hand(self) -> list[Card]:
        """The viewer's own cards."""
        return [] if self.viewer is None else self.hands[self.viewer] or []

    @property
    def is_match(self) -> bool:
        return bool(self.options.target)

    @property
    def fair(self) -> bool:
        return not self.cheated and not self.options.open_hands

    def result(self) -> HandResult:
        went_out = self.hand_winner is not None and not self.sizes[self.hand_winner]
        last_card = self.top if went_out and self.thrower == self.hand_winner else ""
        return HandResult(self.deals, self.hand_winner, tuple(self.gains), last_card)

    def check(self) -> None:
        sizes = sizes_of(self.hands)
        counts = self.pile, self.owed, sum(self.sizes)
        whole = len(sizes) == self.seats == len(self.peek or sizes) and sizes == self.sizes
        if not whole or not all(0 <= count <= len(DECK) for count in counts):
            raise ValueError("The cards do not add up.")

    def visible(self, seat: int) -> list[Card] | None:
        """A seat's cards, if the viewer can see them now."""
        hand = self.hands[seat]
        return list(self.peek[seat]) if hand is None and self.peek else hand

    def after(self, seat: int, steps: int = 1) -> int:
        """The seat that lies this many steps on, in the direction of play."""
        return (seat + steps * self.direction) % self.seats

    def apply(self, event: ev.Event) -> None:
        match event:
            case ev.Turn():
                self.turn = event.seat
                self.drawn = self.peek = None
                self.swapping = self.miscalled = False
            case ev.Threw():
                self._throw(event)
            case ev.Drew():
                self._draw(event)
            case ev.Reversed():
                self.direction = event.direction
            case ev.Owed():
                self.owed = event.count
            case ev.CallDue():
                self.calling = True
            case ev.Called():
                self.calling = False
            case ev.Reshuffled():
                self.pile += event.count
                self.thrown = [self.top]
            case ev.SwapDue():
                self.swapping = True
            case ev.Exchanged():
                self._hand_out(event)
            case ev.Dealt():
                self._clear()
                self._hand_out(event)
                self.top = event.top
                self.thrown = [event.top]
                self.colour = event.colour
                self.pile = event.pile
                self.deals += 1
            case ev.Peeked():
                self.peek = event.hands
                self.cheated = True
            case ev.Planted():
                self.cheated = True
            case ev.Won():
                self.hands = for_board(event.hands)
                self.cheated |= event.by_cheat
                self.ended = True
                self.hand_winner = event.seat
                if not self.is_match:
                    self.over = True
                    self.winner = event.seat
            case ev.Scored():
                self.gains = list(event.gains)
                self.scores = with_gains(self.scores, event.gains)
            case ev.Finished():
                self.over = True
                self.winner = event.seat

    def _hand_out(self, event: ev.Dealt | ev.Exchanged) -> None:
        self.hands = for_board(event.hands)
        self.sizes = list(event.sizes)
        self.peek = None

    def _throw(self, event: ev.Threw) -> None:
        if (hand := self.hands[event.seat]) is not None:
            for card in event.cards:
                hand.remove(card)
        self.sizes[event.seat] -= len(event.cards)
        self.thrown += event.cards
        self.top = event.cards[-1]
        self.colour = event.colour
        self.drawn = None
        self.thrower = event.seat

    def _draw(self, event: ev.Drew) -> None:
        if (hand := self.hands[event.seat]) is not None:
            hand += event.cards or ()
        self.sizes[event.seat] += event.count
        self.pile -= event.count
        if event.reason in ("debt", "challenge"):
            self.owed = 0
        elif event.reason == "false":
            self.miscalled = True
        elif event.reason == "turn" and event.cards:
            self.drawn = event.cards[-1]

    def state(self) -> dict[str, object]:
        hands = map(self.visible, range(self.seats))
        return {
            "scores": list(self.scores),
            "round": self.deals,
            "hands": [None if hand is None else in_order(hand) for hand in hands],
            "sizes": list(self.sizes),
            "top": self.top,
            "colour": self.colour,
            "direction": self.direction,
            "owed": self.owed,
            "pile": self.pile,
            "cheated": self.cheated,
        }
