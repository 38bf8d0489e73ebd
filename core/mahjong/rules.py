"""The rules of MahJong: moves go in, events come out."""

from parlour.core.game.errors import IllegalMove
from parlour.core.game.hands import Hands, for_event
from parlour.core.game.protocols import Shuffle
from parlour.core.mahjong import events as ev
from parlour.core.mahjong.board import Board, Offer
from parlour.core.mahjong.claims import Claims
from parlour.core.mahjong.deal import Setup, any_face_down, deal
from parlour.core.mahjong.legal import claim_moves, refusal_of, turn_moves
from parlour.core.mahjong.moves import Discard, Gang, Hu, Move, SetCall
from parlour.core.mahjong.options import Options
from parlour.core.mahjong.settlement import settle
from parlour.core.mahjong.tiles import Meld, Tile, is_flower


class Rules:
    """One game in play: the wall, the sealed claims, and a board from which nothing is hidden."""

    def __init__(self, seats: int, options: Options, setup: Setup | None, shuffle: Shuffle) -> None:
        self.board = Board(seats, options, None)
        self.wall: list[Tile] = []
        self._setup = setup or Setup()
        self._shuffle = shuffle
        self._claims: Claims | None = None
        self._events: list[ev.Event] = []
        self._lost: dict[int, Move] = {}

    def begin(self) -> list[ev.Event]:
        self._deal(self._setup)
        return self._events

    def legal(self) -> dict[int, list[Move]]:
        if self._claims:
            return dict(self._claims.waiting)
        return {} if self.board.over else {self.board.turn: turn_moves(self.board)}

    def time_limit(self) -> None:
        return None

    def lost_claims(self) -> dict[int, Move]:
        return self._lost

    def apply(self, seat: int, move: Move) -> list[ev.Event]:
        if move not in self.legal().get(seat, ()):
            raise IllegalMove(refusal_of(self.board, seat, move))
        self._events = []
        self._lost = {}
        if self._claims:
            self._claims.answer(seat, move)
            self._resolve_claims(self._claims)
        elif isinstance(move, Discard):
            self._emit(ev.Discarded(seat, move.tile))
            self._open_claims()
        elif isinstance(move, Gang):
            self._gang(seat, move)
        else:
            assert self.board.picked, "Hu on one's own turn follows a pick-up"
            self._win(seat, None, self.board.picked, self.board.hands)
        return self._events

    @property
    def _offer(self) -> Offer:
        assert self.board.offer, "claims are open only while a tile is on offer"
        return self.board.offer

    def _emit(self, event: ev.Event) -> None:
        self.board.apply(event)
        self._events.append(event)

    def _deal(self, setup: Setup) -> None:
        board = self.board
        dealt, self.wall = deal(board.ruleset, board.seats, board.next_dealer, setup, self._shuffle)
        self._emit(dealt)
        self._pick_up(board.dealer)

    def _pick_up(self, seat: int) -> None:
        while self.wall and is_flower(self.wall[0]):
            self._emit(ev.Flowered(seat, self.wall.pop(0)))
        if self.wall:
            self._emit(ev.PickedUp(seat, self.wall.pop(0)))
        else:
            self._end_hand(ev.Exhausted(for_event(self.board.hands), self._turned_up()))

    def _win(self, seat: int, source: int | None, tile: Tile, hands: Hands) -> None:
        won = ev.Won(seat, source, tile, for_event(hands), self._turned_up())
        self._end_hand(won, settle(self.board, won))

    def _turned_up(self) -> ev.Melds:
        """Everyone's sets, if the end of the hand shows any for the first time."""
        melds = tuple(map(tuple, self.board.melds))
        return melds if any_face_down(self.board.ruleset, melds) else ()

    def _end_hand(self, *events: ev.Event) -> None:
        board = self.board
        for event in events:
            self._emit(event)
        if board.has_next_hand:
            self._deal(Setup())
        elif board.is_match:
            best = max(board.scores)
            winner = board.scores.index(best) if board.scores.count(best) == 1 else None
            self._emit(ev.Finished(winner))

    def _gang(self, seat: int, gang: Gang) -> None:
        if Meld(gang.tiles[:3]) in self.board.melds[seat]:
            self._emit(ev.Adding(seat, gang.tile))
            self._open_claims()
        else:
            meld = Meld(gang.tiles, concealed=True)
            self._emit(ev.Declared(seat, meld, self.board.ruleset.face_down_gangs))
            self._pick_up(seat)

    def _open_claims(self) -> None:
        others = self.board.others(self._offer.seat)
        self._claims = Claims({seat: claim_moves(self.board, seat, self._offer) for seat in others})
        self._resolve_claims(self._claims)

    def _resolve_claims(self, claims: Claims) -> None:
        if not claims.settled:
            return
        self._claims = None
        self._lost = claims.lost
        offer = self._offer
        match claims.best:
            case seat, Hu():
                self._win_with(seat, offer)
            case seat, move if isinstance(move, SetCall):
                self._emit(ev.Claimed(seat, offer.seat, offer.tile, Meld(move.tiles)))
                if isinstance(move, Gang):
                    self._pick_up(seat)
            case _ if offer.robbing:
                self._emit(ev.Declared(offer.seat, Meld(Gang(offer.tile).tiles)))
                self._pick_up(offer.seat)
            case _:
                self._pick_up(self.board.others(offer.seat)[0])

    def _win_with(self, seat: int, offer: Offer) -> None:
        hands = [list(hand or ()) for hand in self.board.hands]
        hands[seat].append(offer.tile)
        if offer.robbing:
            hands[offer.seat].remove(offer.tile)
        self._win(seat, offer.seat, offer.tile, hands)
