"""Which of the things that are true of a HIJI move says most about its worth."""

from collections.abc import Iterable, Iterator, Sequence
from math import fsum
from typing import TypeAlias

from parlour.core.game.phrases import Phrase
from parlour.core.hiji.ai.counting import CountingBoard
from parlour.core.hiji.ai.evaluation import Evaluation
from parlour.core.hiji.ai.terms import Term
from parlour.core.hiji.ai.throws import outcome
from parlour.core.hiji.ai.tips import Tip
from parlour.core.hiji.cards import Card, colour_of, face_of, is_number, is_wild
from parlour.core.hiji.moves import Call, Challenge, Draw, Late, Play, Swap

# Something that is true of a move, and the terms that it accounts for.
Reason: TypeAlias = tuple[Phrase, set[Term]]

_WILDS = {Term.WILD, Term.WILD_LATE, Term.FOUR, Term.FOUR_LATE, Term.WILD_KEPT}
_ACTIONS = {Term.TWO, Term.TWO_LATE, Term.SKIP, Term.SKIP_LATE, Term.REVERSE, Term.REVERSE_LATE}
_ACTIONS_KEPT = _ACTIONS | {Term.DEBT_RETURNS, Term.FEW_TURNS}
_ATTACK = {Term.FOUR_ATTACK, Term.TWO_ATTACK, Term.SKIP_ATTACK, Term.REVERSE_ATTACK}
_PRESSURE = _ATTACK | {Term.LETS_IN, Term.LETS_OUT, Term.NEXT_NEARLY_OUT}
_BLOCK = {Term.NEXT_STUCK, Term.LETS_IN, Term.LETS_OUT, Term.EASY_COLOUR}
_FOLLOW = {Term.CAN_FOLLOW, Term.CAN_FOLLOW_LATE}
_COLOUR = _FOLLOW | {Term.SHARE_IN_COLOUR, Term.HOLDS_COLOUR}
_SPREAD = {Term.COLOURS_HELD, Term.COMMON_COLOURS}
_SHED = {Term.COPY_THROWN, Term.WIDER_THROW, Term.COPY_KEPT, Term.FEW_TURNS}
_FREE_TURN = _FOLLOW | _ACTIONS | _PRESSURE | _BLOCK | {Term.FREE_TURN, Term.IDLE_TURN}
_DEBT = {Term.DEBT, Term.MORE_DEBT}
_HOLD = {Term.DRAW, Term.LONG_DRAW, Term.PASS, Term.OVERFULL_HAND, Term.EMPTY_PILE}


def reason_for(
    board: CountingBoard, item: Evaluation, ranked: Sequence[Evaluation], loss: float
) -> Phrase:
    """The reason to give for or against `item`, which is one of `ranked`, the best first."""
    best = ranked[0]
    if plain := _plain_reason(board, item, best):
        return plain
    if item is best:
        return _praise(board, best, ranked[1:])
    if not loss:
        return Tip.NEARLY_BEST_MOVE()
    return _main_reason(_faults(board, item, best), best, item) or Tip.LEAVES_WEAKER_HAND()


def player_at(board: CountingBoard, seat: int) -> Phrase:
    """The phrase for a player by where they sit, since a board knows no names."""
    steps = (seat - board.turn) * board.direction % board.seats
    if board.seats == 2:
        return Tip.ONLY_OPPONENT()
    if steps == board.seats - 1:
        return Tip.PLAYER_BEFORE()
    return Tip.PLAYER_AFTER() if steps == 1 else Tip.PLAYER_FURTHER_ON(steps=steps)


def _plain_reason(board: CountingBoard, item: Evaluation, best: Evaluation) -> Phrase | None:
    """A reason that holds whatever the weights are."""
    move = item.move
    if Term.WIN in item.parts:
        return Tip.WINS_ROUND() if board.is_match else Tip.WINS_GAME()
    if Term.SURE_RUN in item.parts:
        return Tip.RUNS_OUT()
    if Term.WIN in best.parts or Term.SURE_RUN in best.parts:
        return Tip.MISSES_GOING_OUT()
    if isinstance(move, Call | Late):
        return Tip.ONE_CARD_LEFT() if isinstance(move, Call) else Tip.COSTS_TWO_CARDS()
    if isinstance(move, Swap) and isinstance(best.move, Swap):
        size = board.sizes[move.seat]
        least = board.sizes[best.move.seat]
        if size == least:
            return Tip.SMALLEST_SWAP(size=size)
        return Tip.BIGGER_SWAP(size=size, least=least)
    if isinstance(move, Challenge):
        if item.parts[Term.CHALLENGE] <= 0:
            return Tip.LIKELY_NO_BLUFF()
        if item is best:
            return Tip.LIKELY_BLUFF(colour=board.colour_before)
        return Tip.PASSING_DEBT_IS_SAFER()
    if isinstance(move, Draw) and isinstance(best.move, Challenge):
        return Tip.MISSES_CHALLENGE()
    return None


def _praise(board: CountingBoard, best: Evaluation, others: Sequence[Evaluation]) -> Phrase:
    if not any(isinstance(other.move, Play) for other in others):
        if isinstance(best.move, Draw):
            if others:
                return Tip.CHALLENGE_WOULD_FAIL()
            return Tip.CANNOT_PASS_DEBT() if board.owed else Tip.NOTHING_FITS()
        if isinstance(best.move, Play) and not board.owed and not best.parts.get(Term.LIKELY_RUN):
            return Tip.DRAWN_CARD_FITS() if board.drawn else Tip.ONLY_THROW()
    merits = list(_merits(board, best, others))
    # What sets it apart from the runner-up says most, but the two may be alike.
    reasons = (_main_reason(merits, best, other) for other in others)
    return next(filter(None, reasons), Tip.LEAVES_BEST_HAND())


def _shared_faces(cards: Sequence[Card]) -> int:
    """How many of the cards share a face with one of another colour."""
    coloured = {card for card in cards if not is_wild(card)}
    return len(coloured) - len(set(map(face_of, coloured)))


def _main_reason(reasons: Iterable[Reason], better: Evaluation, worse: Evaluation) -> Phrase | None:
    """The reason that accounts for most of the gap between two moves."""

    def share(terms: set[Term]) -> float:
        return fsum(better.parts.get(term, 0) - worse.parts.get(term, 0) for term in terms)

    phrase, terms = max(reasons, key=lambda reason: share(reason[1]), default=(None, set()))
    return phrase if share(terms) > 0 else None


def _merits(
    board: CountingBoard, item: Evaluation, others: Sequence[Evaluation]
) -> Iterator[Reason]:
    move, _, parts = item
    alternatives = [other.move.cards[-1] for other in others if isinstance(other.move, Play)]
    if any(map(is_wild, alternatives)) and not (isinstance(move, Play) and move.colour):
        yield Tip.SAVES_WILD(), _WILDS
    if not isinstance(move, Play):
        yield Tip.SAVES_WHAT_FITS(), _ACTIONS_KEPT | _SPREAD | {Term.SHARED_FACES}
        yield Tip.THROW_HELPS_OTHERS(), _BLOCK | {Term.EXCHANGE, Term.BLUFF}
        return
    kept, top, colour, seat = outcome(board, move)
    colours = [colour_of(card) for card in kept if not is_wild(card)]
    victim = board.after(board.turn)
    if board.owed:
        yield Tip.PASSES_DEBT(), _DEBT
    if len(move.cards) > 1:
        yield Tip.SHEDS_SEVERAL(count=len(move.cards)), _SHED
    if parts.get(Term.EXCHANGE, 0) > 0:
        yield Tip.GETS_SMALLER_HAND(), {Term.EXCHANGE}
    if Term.LIKELY_RUN in parts:
        yield Tip.LIKELY_RUNS_OUT(), {Term.LIKELY_RUN}
    if Term.FREE_TURN in parts:
        yield Tip.GOES_AGAIN(), _FREE_TURN
    if seat != victim and board.sizes[victim] <= 3:
        yield Tip.HOLDS_UP(size=board.sizes[victim]), _PRESSURE
    if seat != board.turn and board.lacks[seat].get(colour):
        yield Tip.DREW_ON_COLOUR(player=player_at(board, seat), colour=colour), _BLOCK
    elif seat != board.turn:
        yield Tip.HARDER_TO_FOLLOW(), _BLOCK
    if colour in colours:
        longest = colours.count(colour) == max(map(colours.count, colours))
        if longest and move.colour:
            yield Tip.NAMES_LONGEST(), _COLOUR
        elif colour == board.colour:
            yield (Tip.STAYS_IN_LONGEST if longest else Tip.STAYS_IN_COLOUR)(colour=colour), _COLOUR
        else:
            yield (Tip.MOVES_TO_LONGEST if longest else Tip.MOVES_TO_COLOUR)(colour=colour), _COLOUR
    if is_number(top) and any(not is_number(card) and not is_wild(card) for card in alternatives):
        yield Tip.SAVES_ACTION_CARD(), _ACTIONS_KEPT | {Term.IDLE_TURN}
    if colours and not is_wild(top) and colour not in colours:
        yield Tip.SHEDS_LAST_OF_COLOUR(colour=colour), _SPREAD
    if _shared_faces(kept):
        yield Tip.KEEPS_COLOUR_CHANGE(), {Term.SHARED_FACES}


def _faults(board: CountingBoard, item: Evaluation, best: Evaluation) -> Iterator[Reason]:
    move, _, parts = item
    if not isinstance(move, Play):
        if board.owed:
            yield Tip.COULD_PASS_DEBT(), _DEBT
        else:
            yield Tip.KEEPS_NEEDLESSLY() if board.drawn else Tip.DRAWS_NEEDLESSLY(), _HOLD
        return
    kept, top, colour, seat = after = outcome(board, move)
    after_best = outcome(board, best.move)
    better = best.move.cards if isinstance(best.move, Play) else ()
    if move.cards.count(top) > better.count(top):
        if is_wild(top):
            yield Tip.SPENDS_WILD(), _WILDS
        elif not is_number(top):
            yield Tip.SPENDS_ACTION_CARD(card=top), _ACTIONS_KEPT
    if len(move.cards) < len(better):
        yield Tip.SHEDS_TOO_FEW(count=len(better)), _SHED
    if parts.get(Term.BLUFF):
        yield Tip.RISKS_CHALLENGE(), {Term.BLUFF}
    if parts.get(Term.EXCHANGE, 0) < 0:
        yield Tip.GETS_BIGGER_HAND(), {Term.EXCHANGE}
    elif best.parts.get(Term.EXCHANGE, 0) > 0:
        yield Tip.MISSES_SMALLER_HAND(), {Term.EXCHANGE}
    if Term.LIKELY_RUN in best.parts:
        yield Tip.MISSES_LIKELY_RUN(), {Term.LIKELY_RUN}
    if Term.FREE_TURN in best.parts and Term.FREE_TURN not in parts:
        yield Tip.MISSES_FREE_TURN(), _FREE_TURN
    if seat == board.after(board.turn) and board.sizes[seat] <= 3:
        yield Tip.LETS_PLAYER_IN(size=board.sizes[seat]), _PRESSURE
    if seat != board.turn and Term.NEXT_STUCK in best.parts:
        yield Tip.EASIER_TO_FOLLOW(), _BLOCK
    if not after.kept_in_colour:
        yield Tip.LEAVES_COLOUR_EMPTY(colour=colour), _COLOUR
    elif better and after_best.kept_in_colour > after.kept_in_colour:
        yield Tip.SHORTER_COLOUR(colour=colour, longer=after_best.colour), _COLOUR
    if _shared_faces(kept) < _shared_faces(after_best.kept):
        yield Tip.LOSES_COLOUR_CHANGE(), {Term.SHARED_FACES}
    yield Tip.SPREADS_COLOURS(), {Term.COLOURS_HELD}
