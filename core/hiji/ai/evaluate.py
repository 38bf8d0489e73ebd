"""What each move is worth, term by term. The hard bot and the coach both go by it."""

from collections.abc import Mapping, Sequence
from math import fsum
from typing import NamedTuple, TypeAlias

from parlour.core.game.hands import without
from parlour.core.hiji.ai.odds import COLOUR, FACE, Odds
from parlour.core.hiji.ai.weights import CROWD, DUEL, FIXED
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import (
    COLOURS,
    DRAW_FOUR,
    DRAW_TWO,
    REVERSE,
    SKIP,
    WILD,
    WILD_FOUR,
    Card,
    Colour,
    matches,
)
from parlour.core.hiji.moves import Call, Challenge, Draw, Late, Move, Pass, Play, Swap
from parlour.core.hiji.throws import colour_after, seat_after, size_received, with_wider

Terms: TypeAlias = dict[str, float]

FULL_HAND = 8
LONGEST_RUN = 6  # a bigger hand is not searched for a way out in one turn
_SPENT = {"": "wild", DRAW_FOUR: "four", DRAW_TWO: "two", SKIP: "skip", REVERSE: "reverse"}
_HOLDS_TURN = SKIP, REVERSE, DRAW_TWO, DRAW_FOUR  # with two players


class Weighed(NamedTuple):
    move: Move
    worth: float  # a gap between two is roughly the chance of winning that lies between them
    parts: Terms  # which add up to the worth


def weigh(board: Board, legal: Sequence[Move]) -> list[Weighed]:
    """Best first, with some wider throws added and without cheats and false calls."""
    scales, weights = Scales(board), weights_for(board.seats)
    weighed = []
    for move in with_wider(board, legal):
        if (terms := scales.terms(move)) is not None:
            parts = {name: weights[name] * amount for name, amount in terms.items()}
            # Rounded, so that no machine's last digit breaks a tie.
            weighed.append(Weighed(move, round(fsum(parts.values()), 9), parts))
    return sorted(weighed, key=lambda item: -item.worth)


def weights_for(seats: int) -> Mapping[str, float]:
    return FIXED | (DUEL if seats == 2 else CROWD)


class Scales:
    """Measures the moves of one position. `weights.py` says what each term stands for."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._odds = Odds(board)
        self._next = board.after(board.turn)

    def terms(self, move: Move) -> Terms | None:
        board = self._board
        match move:
            case Play():
                return self._throw(move)
            case Draw() | Pass():
                return self._hold(move)
            case Challenge():
                return self._hold(move) | {"challenge": self._challenge_gain()}
            case Swap():
                # Of two equal hands, take the one that plays sooner.
                return {"swap": -board.sizes[move.seat] + (move.seat == self._next) / 10}
            case Call() | Late() if board.calling:
                return {"late": isinstance(move, Late)}
        return None

    def _hold(self, move: Move) -> Terms:
        board = self._board
        terms = self._position(board.hand, board.top, board.colour, self._next)
        if board.owed:
            return terms | {"debt": 1, "more debt": board.owed - 2}
        terms["hoard"] = max(len(board.hand) - FULL_HAND, 0)
        terms["stall"] = not board.pile and len(board.thrown) == 1
        if isinstance(move, Pass):
            return terms | {"pass": 1}
        return terms | {"draw": 1, "long draw": board.options.draw_to_match}

    def _throw(self, throw: Play) -> Terms:
        board, cards = self._board, throw.cards
        kept = without(board.hand, cards)
        if not kept:
            return {"win": 1}
        top, colour, seat = cards[-1], colour_after(throw), seat_after(board, cards)
        face, kinds = FACE[top], len(set(cards))
        terms = self._position(kept, top, colour, seat)
        terms["twin"], terms["wider"], terms["split"] = len(cards) - kinds, kinds - 1, top in kept
        if name := _SPENT.get(face):
            terms[name] = len(cards)
            terms[f"{name} late"] = len(cards) / len(kept)
            terms[f"{name} press"] = 1 / board.sizes[self._next]
        if face == DRAW_TWO and DRAW_TWO not in [FACE[card] for card in kept]:
            terms["comes back"] = self._odds.holds_face(self._next, DRAW_TWO)
        if seat == board.turn and self._runs_out(kept, top, colour):
            terms["run" if self._keeps_turn(face) else "likely run"] = 1
        if top == WILD_FOUR and board.options.challenge:
            terms["bluff"] = board.colour in [COLOUR[card] for card in kept]
        if board.options.seven_zero and face in ("7", "0"):
            gets = size_received(board, face)
            terms["exchange"] = (len(kept) - gets) / (len(kept) + gets)
        return terms

    def _position(self, kept: list[Card], top: Card, colour: Colour, seat: int) -> Terms:
        """With these cards left, this on top and this seat to throw."""
        board, odds, size = self._board, self._odds, len(kept)
        plain = [card for card in dict.fromkeys(kept) if COLOUR[card]]
        colours, faces = [COLOUR[card] for card in plain], {FACE[card] for card in plain}
        wild = WILD in kept or WILD_FOUR in kept
        length, spread = colours.count(colour), len(set(colours))
        follows = bool(length) or FACE[top] in faces
        terms: Terms = {
            "length": length / size,
            "in colour": bool(length),
            "spread": spread,
            "links": (len(plain) - len(faces)) / size,
            "plenty": sum(odds.colours[each] for each in colours) / odds.total / size,
            "last wild": wild / size,
            "turns": 1 / self._turns(plain, wild),
        }
        if seat == board.turn:
            terms["again" if follows else "idle"] = 1
            ready = float(follows)
        else:
            stuck, threat = odds.stuck(seat, top, colour), 1 / board.sizes[seat]
            terms["stuck"], terms["lets in"] = stuck, (1 - stuck) * threat
            terms["lets out"] = (1 - stuck) * (threat == 1)
            terms["scarce"] = odds.colours[colour] / odds.total
            terms["leader"] = threat
            ready = stuck * follows + (1 - stuck) * self._answers(colours, faces, top, colour)
        terms["ready"] = ready
        terms["ready late"] = (1 if wild else ready) / size
        return terms

    def _answers(
        self, colours: list[Colour | None], faces: set[str], top: Card, colour: Colour
    ) -> float:
        """The share of the cards that could follow `top` which the hand can follow in turn."""
        odds = self._odds
        pool = odds.colours[colour] + odds.colours[None]
        met = odds.colours[None] * len(set(colours)) / len(COLOURS)
        if colour in colours:
            met += odds.colours[colour]
        else:
            met += sum(odds.of_face(face, colour) for face in faces)
        for other in COLOURS:
            if other != colour:
                count = odds.of_face(FACE[top], other)
                pool += count
                met += count * (other in colours or FACE[top] in faces)
        return met / max(pool, 1)

    def _turns(self, plain: list[Card], wild: bool) -> int:
        """About how many turns the hand needs. With two players, an action card may be free."""
        if self._board.seats > 2:
            return max(len(plain) + wild, 1)
        numbers = [COLOUR[card] for card in plain if FACE[card] not in _HOLDS_TURN]
        alone = {COLOUR[card] for card in plain}.difference(numbers)
        return max(len(numbers) + max(len(alone), wild), 1)

    def _keeps_turn(self, face: str) -> bool:
        """Whether the thrower is sure to go again, with two players."""
        unanswered = face == DRAW_FOUR and not self._board.options.fours_are_owed
        return face in (SKIP, REVERSE) or unanswered

    def _runs_out(self, hand: list[Card], top: Card, colour: Colour) -> bool:
        """Whether the whole hand can go before anyone else has a turn."""
        if len(set(hand)) == 1:
            return matches(hand[0], top, colour)
        if self._board.seats > 2 or len(hand) > LONGEST_RUN:
            return False
        return any(
            self._runs_out(without(hand, [card]), card, named)
            for card in dict.fromkeys(hand)
            if self._keeps_turn(FACE[card]) and matches(card, top, colour)
            for named in COLOURS
            if COLOUR[card] in (named, None)
        )

    def _challenge_gain(self) -> float:
        """The cards that a challenge saves, on average."""
        board = self._board
        held = self._odds.holds_colour(board.thrower, board.colour_before)
        # Most players keep the card until they are stuck, unless their victim is nearly out.
        bluffs = held * (0.6 if len(board.hand) <= 2 else 0.15)
        caught = bluffs / (bluffs + 1 - held)
        return caught * (board.owed + 1 + board.owed / (board.seats - 1)) - (1 - caught) * 2
