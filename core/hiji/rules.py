"""The rules of HIJI: moves go in, events come out."""

from parlour.core.game.errors import IllegalMove
from parlour.core.game.hands import for_event
from parlour.core.game.protocols import Shuffle
from parlour.core.hiji import events as ev
from parlour.core.hiji import moves as mv
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import WILD_FOUR, Card, Face, colour_of, face_of, points
from parlour.core.hiji.deal import Setup, deal
from parlour.core.hiji.legal import fitting_cards, legal_moves, refusal_of
from parlour.core.hiji.options import Options
from parlour.core.hiji.refusals import Refusal

PENALTY = 2  # for a late call, a false one or a failed challenge
_CARDS_TO_DRAW: dict[str, int] = {Face.DRAW_TWO: 2, Face.DRAW_FOUR: 4}


class Rules:
    """The referee of one game. It holds the pile, the discards and a board of every hand."""

    def __init__(self, seats: int, options: Options, setup: Setup | None, shuffle: Shuffle) -> None:
        self.board = Board(seats, options, None)
        self.pile: list[Card] = []
        self.under: list[Card] = []  # the discards beneath the top card
        self._setup = setup or Setup()
        self._shuffle = shuffle
        self._throw: ev.Cards = ()  # the last one, whose effect waits for a call
        self._bluff = False  # whether its thrower held the colour that was in play
        self._events: list[ev.Event] = []

    def begin(self) -> list[ev.Event]:
        self._deal(self._setup)
        return self._events

    def legal(self) -> dict[int, list[mv.Move]]:
        return {} if self.board.over else {self.board.turn: legal_moves(self.board)}

    def time_limit(self) -> tuple[float, mv.Move] | None:
        return (self.board.options.call_seconds, mv.Late()) if self.board.calling else None

    def lost_claims(self) -> dict[int, mv.Move]:
        return {}

    def apply(self, seat: int, move: mv.Move) -> list[ev.Event]:
        if refusal := refusal_of(self.board, seat, move):
            raise IllegalMove(refusal)
        self._events = []
        match move:
            case mv.Play():
                self._play(seat, move)
            case mv.Draw():
                self._draw(seat)
            case mv.Pass():
                self._emit(ev.Turn(self.board.after(seat)))
            case mv.Call() | mv.Late():
                self._call(seat, in_time=isinstance(move, mv.Call))
            case mv.Challenge():
                self._challenge(seat)
            case mv.Swap():
                self._swap(seat, move.seat)
            case mv.CheatWin():
                self._end_round(ev.Won(seat, for_event(self.board.hands), by_cheat=True))
            case mv.CheatPeek():
                self._emit(ev.Peeked(seat, for_event(self.board.hands)))
            case mv.CheatDraw():
                self._plant(seat, move.card)
        return self._events

    def _emit(self, event: ev.Event) -> None:
        self.board.apply(event)
        self._events.append(event)

    def _deal(self, setup: Setup) -> None:
        seats = self.board.seats
        hands, top, colour, self.pile, self.under = deal(seats, setup, self._shuffle)
        sizes = tuple(map(len, hands))
        self._emit(ev.Dealt(for_event(hands), sizes, top, colour, len(self.pile)))
        self._emit(ev.Turn((self.board.deals - 1) % seats))

    def _play(self, seat: int, move: mv.Play) -> None:
        board = self.board
        self.under += [board.top, *move.cards[:-1]]
        self._throw = move.cards
        self._bluff = board.colour in map(colour_of, board.hands[seat] or ())
        self._emit(ev.Threw(seat, move.cards, move.colour_after))
        match board.sizes[seat]:
            case 0:
                if self._penalty:
                    self._pay(board.after(seat))
                self._end_round(ev.Won(seat, for_event(self.board.hands)))
            case 1:
                self._emit(ev.CallDue(seat))
            case _:
                self._take_effect(seat)

    def _call(self, seat: int, *, in_time: bool) -> None:
        if not self.board.calling:
            self._take(seat, PENALTY, "false")
            return
        self._emit(ev.Called(seat, in_time))
        if not in_time:
            self._take(seat, PENALTY, "late")
        self._take_effect(seat)

    @property
    def _penalty(self) -> int:
        """The cards that the last throw costs the next player."""
        return _CARDS_TO_DRAW.get(face_of(self.board.top), 0) * len(self._throw)

    def _pay(self, seat: int) -> None:
        """Take the last throw's penalty at once, with any debt that it was added to."""
        lone_four = self.board.top == WILD_FOUR and not self.board.owed
        self._take(seat, self.board.owed + self._penalty, "four" if lone_four else "debt")

    def _take_effect(self, seat: int) -> None:
        board = self.board
        face = face_of(board.top)
        skips = 0
        if face == Face.SKIP:
            skips = min(len(self._throw), board.seats - 1)
        elif face == Face.REVERSE and len(self._throw) % 2:
            self._emit(ev.Reversed(-1 if board.direction == 1 else 1))
            skips = int(board.seats == 2)
        elif face == Face.DRAW_FOUR and not board.options.fours_are_owed:
            self._pay(board.after(seat))
            self._emit(ev.Turn(board.after(seat, 2)))
            return
        elif self._penalty:
            self._emit(ev.Owed(board.owed + self._penalty))
        elif face == "7" and board.options.seven_zero:
            self._emit(ev.SwapDue(seat))
            return
        elif face == "0" and board.options.seven_zero:
            self._exchange(seat, None, [board.after(to, -1) for to in range(board.seats)])
        for step in range(skips):
            self._emit(ev.Skipped(board.after(seat, step + 1)))
        self._emit(ev.Turn(board.after(seat, skips + 1)))

    def _swap(self, seat: int, other: int) -> None:
        givers = list(range(self.board.seats))
        givers[seat] = other
        givers[other] = seat
        self._exchange(seat, other, givers)
        self._emit(ev.Turn(self.board.after(seat)))

    def _exchange(self, seat: int, other: int | None, givers: list[int]) -> None:
        before = for_event(self.board.hands)
        hands = tuple(before[giver] for giver in givers)
        self._emit(ev.Exchanged(seat, other, hands, tuple(map(len, hands))))

    def _challenge(self, seat: int) -> None:
        board = self.board
        self._emit(ev.Challenged(seat, board.thrower, self._bluff))
        if self._bluff:
            self._take(board.thrower, board.owed, "challenge")
        else:
            self._take(seat, board.owed + PENALTY, "challenge")
        self._emit(ev.Turn(seat if self._bluff else board.after(seat)))

    def _end_round(self, won: ev.Won) -> None:
        board = self.board
        gain = sum(points(hand) for seat, hand in enumerate(won.hands) if seat != won.seat)
        self._emit(won)
        self._emit(ev.Scored(tuple(gain * (seat == won.seat) for seat in range(board.seats))))
        if board.scores[won.seat] < board.options.target:
            self._deal(Setup())
        elif board.is_match:
            self._emit(ev.Finished(won.seat))

    def _draw(self, seat: int) -> None:
        board = self.board
        if board.owed:
            self._take(seat, board.owed, "debt")
        else:
            self._take(seat, self._depth_of_match() if board.options.draw_to_match else 1, "turn")
            if board.drawn in fitting_cards(board):
                return
        self._emit(ev.Turn(board.after(seat)))

    def _depth_of_match(self) -> int:
        """How many cards must be drawn for one that fits: all there are, if none does."""
        fitting = fitting_cards(self.board)
        if fitting.isdisjoint(self.pile):
            self._reshuffle()
        depths = (n for n, card in enumerate(self.pile, 1) if card in fitting)
        return next(depths, len(self.pile))

    def _take(self, seat: int, count: int, reason: ev.DrawReason) -> None:
        """Give the seat this many cards, or as many as exist."""
        if count > len(self.pile):
            self._reshuffle()
        cards = tuple(self.pile[:count])
        del self.pile[:count]
        self._emit(ev.Drew(seat, len(cards), cards, reason))

    def _reshuffle(self) -> None:
        if self.under:
            self._emit(ev.Reshuffled(len(self.under)))
            self.pile += self._shuffle(self.under)
            self.under = []

    def _plant(self, seat: int, card: Card) -> None:
        if card not in self.pile:
            raise IllegalMove(Refusal.CARD_NOT_IN_PILE(card=card))
        self.pile.remove(card)
        self.pile.insert(0, card)
        self._emit(ev.Planted(seat, card))
