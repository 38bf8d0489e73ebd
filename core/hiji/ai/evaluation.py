"""What each move is worth, term by term. The hard bot and the coach both go by it."""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple, TypeAlias

from parlour.core.game.hands import without
from parlour.core.hiji.ai.counting import CountingBoard
from parlour.core.hiji.ai.odds import Odds
from parlour.core.hiji.ai.terms import Term, weights_for
from parlour.core.hiji.ai.throws import Outcome, outcome, size_received, with_wider_throws
from parlour.core.hiji.cards import COLOURS, Card, Colour, Face, colour_of, face_of, matches
from parlour.core.hiji.moves import Call, Challenge, Draw, Late, Move, Pass, Play, Swap

Terms: TypeAlias = dict[Term, float]

FULL_HAND = 8
LONGEST_RUN = 6  # a bigger hand is not searched for a way out in one turn
# The terms for spending each face that is not a number.
_SPENDING: dict[str, tuple[Term, Term, Term]] = {
    Face.WILD: (Term.WILD, Term.WILD_LATE, Term.WILD_ATTACK),
    Face.DRAW_FOUR: (Term.FOUR, Term.FOUR_LATE, Term.FOUR_ATTACK),
    Face.DRAW_TWO: (Term.TWO, Term.TWO_LATE, Term.TWO_ATTACK),
    Face.SKIP: (Term.SKIP, Term.SKIP_LATE, Term.SKIP_ATTACK),
    Face.REVERSE: (Term.REVERSE, Term.REVERSE_LATE, Term.REVERSE_ATTACK),
}


class Evaluation(NamedTuple):
    """One move, with what it is worth and why."""

    move: Move
    worth: float  # a gap between two is roughly the chance of winning that lies between them
    parts: Terms  # the weighted terms, which add up to the worth


def evaluate(board: CountingBoard, legal: Sequence[Move]) -> list[Evaluation]:
    """The worth of each move, best first, with some wider throws but no cheats or false calls."""
    evaluator = Evaluator(board)
    weights = weights_for(board.seats)
    evaluations = []
    for move in with_wider_throws(board, legal):
        if terms := evaluator.terms(move):
            parts = {term: weights[term] * amount for term, amount in terms.items()}
            # Rounded, so that no machine's last digit breaks a tie.
            evaluations.append(Evaluation(move, round(fsum(parts.values()), 9), parts))
    return sorted(evaluations, key=lambda evaluation: -evaluation.worth)


class Evaluator:
    """The measurer of one position's moves: how much of each term there is in each."""

    def __init__(self, board: CountingBoard) -> None:
        self._board = board
        self._odds = Odds(board)
        self._next = board.after(board.turn)

    def terms(self, move: Move) -> Terms:
        match move:
            case Play():
                return self._throw(move)
            case Draw() | Pass():
                return self._hold(move)
            case Challenge():
                return self._hold(move) | {Term.CHALLENGE: self._challenge_gain()}
            case Swap():
                # Of two equal hands, take the one that plays sooner.
                return {Term.SWAP: -self._board.sizes[move.seat] + (move.seat == self._next) / 10}
            case Call() | Late() if self._board.calling:
                return {Term.LATE_CALL: isinstance(move, Late)}
        return {}

    def _hold(self, move: Move) -> Terms:
        board = self._board
        terms = self._position(outcome(board, move))
        if board.owed:
            return terms | {Term.DEBT: 1, Term.MORE_DEBT: board.owed - 2}
        terms[Term.OVERFULL_HAND] = max(len(board.hand) - FULL_HAND, 0)
        terms[Term.EMPTY_PILE] = not board.pile and len(board.thrown) == 1
        if isinstance(move, Pass):
            return terms | {Term.PASS: 1}
        return terms | {Term.DRAW: 1, Term.LONG_DRAW: board.options.draw_to_match}

    def _throw(self, throw: Play) -> Terms:
        board = self._board
        kept, top, colour, seat = after = outcome(board, throw)
        if not kept:
            return {Term.WIN: 1}
        face = face_of(top)
        terms = self._position(after)
        terms[Term.COPY_THROWN] = len(throw.cards) - len(set(throw.cards))
        terms[Term.WIDER_THROW] = len(set(throw.cards)) - 1
        terms[Term.COPY_KEPT] = top in kept
        if face in _SPENDING:
            spent, late, attack = _SPENDING[face]
            terms[spent] = len(throw.cards)
            terms[late] = len(throw.cards) / len(kept)
            terms[attack] = 1 / board.sizes[self._next]
        if face == Face.DRAW_TWO and face not in map(face_of, kept):
            terms[Term.DEBT_RETURNS] = self._odds.holds_face(self._next, face)
        if seat == board.turn and self._runs_out(kept, top, colour):
            terms[Term.SURE_RUN if self._keeps_turn(face) else Term.LIKELY_RUN] = 1
        if face == Face.DRAW_FOUR and board.options.challenge:
            terms[Term.BLUFF] = board.colour in map(colour_of, kept)
        if board.options.seven_zero and face in ("7", "0"):
            received = size_received(board, face)
            terms[Term.EXCHANGE] = (len(kept) - received) / (len(kept) + received)
        return terms

    def _position(self, after: Outcome) -> Terms:
        odds = self._odds
        kept, top, colour, seat = after
        coloured = [card for card in dict.fromkeys(kept) if colour_of(card)]
        colours = [colour_of(card) for card in coloured]
        faces = set(map(face_of, coloured))
        has_wild = len(coloured) < len(set(kept))
        follows = colour in colours or face_of(top) in faces
        terms: Terms = {
            Term.SHARE_IN_COLOUR: colours.count(colour) / len(kept),
            Term.HOLDS_COLOUR: colour in colours,
            Term.COLOURS_HELD: len(set(colours)),
            Term.SHARED_FACES: (len(coloured) - len(faces)) / len(kept),
            Term.COMMON_COLOURS: sum(odds.colours[each] for each in colours)
            / odds.total
            / len(kept),
            Term.WILD_KEPT: has_wild / len(kept),
            Term.FEW_TURNS: 1 / self._turns(coloured, has_wild),
        }
        if seat == self._board.turn:
            terms[Term.FREE_TURN if follows else Term.IDLE_TURN] = 1
            terms[Term.CAN_FOLLOW] = follows
        else:
            stuck = terms[Term.NEXT_STUCK] = odds.stuck(seat, top, colour)
            threat = terms[Term.NEXT_NEARLY_OUT] = 1 / self._board.sizes[seat]
            terms[Term.LETS_IN] = (1 - stuck) * threat
            terms[Term.LETS_OUT] = (1 - stuck) * (threat == 1)
            terms[Term.EASY_COLOUR] = odds.colours[colour] / odds.total
            answers = self._answers(colours, faces, face_of(top), colour)
            terms[Term.CAN_FOLLOW] = stuck * follows + (1 - stuck) * answers
        terms[Term.CAN_FOLLOW_LATE] = (1 if has_wild else terms[Term.CAN_FOLLOW]) / len(kept)
        return terms

    def _answers(
        self, colours: list[Colour | None], faces: set[str], face: str, colour: Colour
    ) -> float:
        """The share of the cards that fit this face and colour which the hand can then follow."""
        odds = self._odds
        pool = odds.colours[colour] + odds.colours[None]
        followed = odds.colours[None] * len(set(colours)) / len(COLOURS)
        if colour in colours:
            followed += odds.colours[colour]
        else:
            followed += sum(odds.of_face(held, colour) for held in faces)
        for other in COLOURS:
            if other != colour:
                count = odds.of_face(face, other)
                pool += count
                followed += count * (other in colours or face in faces)
        return followed / max(pool, 1)

    def _turns(self, coloured: list[Card], has_wild: bool) -> int:
        """About how many turns the hand needs. With two players, an action card may be free."""
        if self._board.seats > 2:
            return max(len(coloured) + has_wild, 1)
        numbers = [colour_of(card) for card in coloured if face_of(card) not in _SPENDING]
        alone = {colour_of(card) for card in coloured}.difference(numbers)
        return max(len(numbers) + max(len(alone), has_wild), 1)

    def _keeps_turn(self, face: str) -> bool:
        """Whether the thrower is sure to go again, with two players."""
        unanswered = face == Face.DRAW_FOUR and not self._board.options.fours_are_owed
        return face in (Face.SKIP, Face.REVERSE) or unanswered

    def _runs_out(self, hand: list[Card], top: Card, colour: Colour) -> bool:
        """Whether the whole hand can go before anyone else has a turn."""
        if len(set(hand)) == 1:
            return matches(hand[0], top, colour)
        if self._board.seats > 2 or len(hand) > LONGEST_RUN:
            return False
        return any(
            self._runs_out(without(hand, [card]), card, named)
            for card in dict.fromkeys(hand)
            if self._keeps_turn(face_of(card)) and matches(card, top, colour)
            for named in COLOURS
            if colour_of(card) in (named, None)
        )

    def _challenge_gain(self) -> float:
        """The cards that a challenge saves, on average."""
        board = self._board
        held = self._odds.holds_colour(board.thrower, board.colour_before)
        # Most players keep the card until they are stuck, unless their victim is nearly out.
        bluffs = held * (0.6 if len(board.hand) <= 2 else 0.15)
        caught = bluffs / (bluffs + 1 - held)
        return caught * (board.owed + 1 + board.owed / (board.seats - 1)) - (1 - caught) * 2
