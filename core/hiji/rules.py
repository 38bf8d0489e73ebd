"""The rules of HIJI: moves go in, events come out."""

from parlour.core.errors import IllegalMove
from parlour.core.game import Shuffle
from parlour.core.hiji import events as ev
from parlour.core.hiji.actions import (
    Call,
    CheatDraw,
    CheatPeek,
    CheatWin,
    Draw,
    Late,
    Move,
    Pass,
    Play,
)
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import (
    DRAW_FOUR,
    DRAW_TWO,
    REVERSE,
    SKIP,
    Card,
    card_name,
    colour_of,
    face_of,
    matches,
)
from parlour.core.hiji.deal import Setup, deal
from parlour.core.hiji.legal import legal_moves, objection
from parlour.core.hiji.options import Options

LATE_PENALTY = 2


class Rules:
    """Holds the hidden cards. All else is a board from which nothing is hidden."""

    def __init__(self, seats: int, options: Options, setup: Setup | None, shuffle: Shuffle) -> None:
        self.board = Board(seats, options, None)
        self.pile: list[Card] = []
        self.under: list[Card] = []
        self._setup = setup or Setup()
        self._shuffle = shuffle
        self._throw: ev.Cards = ()  # the last one, whose effect waits for a call
        self._events: list[ev.Event] = []

    def begin(self) -> list[ev.Event]:
        hands, top, colour, self.pile, self.under = deal(
            self.board.seats, self._setup, self._shuffle
        )
        sizes = tuple(map(len, hands))
        self._emit(ev.Dealt(tuple(map(tuple, hands)), sizes, top, colour, len(self.pile)))
        self._emit(ev.Turn(0))
        return self._events

    def legal(self) -> dict[int, list[Move]]:
        return {} if self.board.over else {self.board.turn: legal_moves(self.board)}

    def time_limit(self) -> tuple[float, Move] | None:
        return (self.board.options.call_seconds, Late()) if self.board.calling else None

    def apply(self, seat: int, move: Move) -> list[ev.Event]:
        if reason := objection(self.board, seat, move):
            raise IllegalMove(reason)
        self._events = []
        match move:
            case Play():
                self._play(seat, move)
            case Draw():
                self._draw(seat)
            case Pass():
                self._emit(ev.Turn(self.board.after(seat)))
            case Call() | Late():
                self._call(seat, in_time=isinstance(move, Call))
            case CheatWin():
                self._emit(ev.Won(seat, self._hands(), by_cheat=True))
            case CheatPeek():
                self._emit(ev.Peeked(seat, self._hands()))
            case CheatDraw():
                self._plant(seat, move.card)
        return self._events

    def _emit(self, event: ev.Event) -> None:
        self.board.apply(event)
        self._events.append(event)

    def _hands(self) -> tuple[ev.Cards, ...]:
        return tuple(tuple(hand or ()) for hand in self.board.hands)

    def _play(self, seat: int, move: Play) -> None:
        colour = colour_of(move.cards[-1]) or move.colour
        assert colour, "a wild with no colour has been refused"
        self.under += [self.board.top, *move.cards[:-1]]
        self._throw = move.cards
        self._emit(ev.Threw(seat, move.cards, colour))
        match self.board.sizes[seat]:
            case 0:
                self._win(seat)
            case 1:
                self._emit(ev.CallDue(seat))
            case _:
                self._take_effect(seat)

    def _call(self, seat: int, *, in_time: bool) -> None:
        self._emit(ev.Called(seat, in_time))
        if not in_time:
            self._take(seat, LATE_PENALTY, "late")
        self._take_effect(seat)

    def _take_effect(self, seat: int) -> None:
        board, face, count = self.board, face_of(self._throw[-1]), len(self._throw)
        skips = 0
        if face == SKIP:
            skips = min(count, board.seats - 1)
        elif face == REVERSE and count % 2:
            self._emit(ev.Reversed(-1 if board.direction == 1 else 1))
            skips = int(board.seats == 2)
        elif face == DRAW_TWO:
            self._emit(ev.Owed(board.owed + 2 * count))
        elif face == DRAW_FOUR:
            self._take(board.after(seat), 4 * count, "four")
            self._emit(ev.Turn(board.after(seat, 2)))
            return
        for step in range(skips):
            self._emit(ev.Skipped(board.after(seat, step + 1)))
        self._emit(ev.Turn(board.after(seat, skips + 1)))

    def _win(self, seat: int) -> None:
        board, face, count = self.board, face_of(self._throw[-1]), len(self._throw)
        if face == DRAW_TWO:
            self._take(board.after(seat), board.owed + 2 * count, "debt")
        elif face == DRAW_FOUR:
            self._take(board.after(seat), 4 * count, "four")
        self._emit(ev.Won(seat, self._hands()))

    def _draw(self, seat: int) -> None:
        board = self.board
        if board.owed:
            self._take(seat, board.owed, "debt")
        else:
            self._take(seat, 1, "turn")
            if board.drawn and matches(board.drawn, board.top, board.colour):
                return
        self._emit(ev.Turn(board.after(seat)))

    def _take(self, seat: int, count: int, reason: ev.Reason) -> None:
        """Give the seat this many cards, or as many as exist."""
        if count > len(self.pile) and self.under:
            self._emit(ev.Reshuffled(len(self.under)))
            self.pile += self._shuffle(self.under)
            self.under = []
        cards = tuple(self.pile[:count])
        del self.pile[:count]
        self._emit(ev.Drew(seat, len(cards), cards, reason))

    def _plant(self, seat: int, card: Card) -> None:
        if card not in self.pile:
            raise IllegalMove(f"There is no {card_name(card)} in the pile.")
        self.pile.remove(card)
        self.pile.insert(0, card)
        self._emit(ev.Planted(seat, card))
