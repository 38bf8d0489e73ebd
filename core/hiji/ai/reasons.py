"""Why a HIJI move is good or bad, in a player's words."""

from collections.abc import Iterable, Iterator, Sequence
from math import fsum
from typing import TypeAlias

from parlour.core.game.hands import without
from parlour.core.hiji.ai.evaluate import Weighed
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import (
    Card,
    colour_of,
    face_name,
    face_of,
    is_number,
    is_wild,
)
from parlour.core.hiji.moves import Call, Challenge, Draw, Late, Play, Swap
from parlour.core.hiji.throws import colour_after, seat_after

NEGLIGIBLE = 0.05  # a smaller loss gets no fault found with it

# Words that are true of a move, and the terms that they speak for.
Reason: TypeAlias = tuple[str, tuple[str, ...]]

_WILDS = "wild", "wild late", "four", "four late", "last wild"
_ACTIONS = "two", "two late", "skip", "skip late", "reverse", "reverse late"
_PRESS = "four press", "two press", "skip press", "reverse press", "lets in", "lets out", "leader"
_BLOCK = "stuck", "lets in", "lets out", "scarce"
_COLOUR = "length", "in colour", "ready", "ready late"
_SHAPE = "spread", "links", "plenty", "turns"
_SHED = "twin", "wider", "split", "turns"
_FREE_TURN = "again", "idle", "ready", "ready late", *_ACTIONS, *_PRESS, "stuck", "scarce"
_HOLD = "draw", "long draw", "pass", "hoard", "stall", "debt", "more debt"


def reason_for(board: Board, item: Weighed, weighed: Sequence[Weighed], loss: float) -> str:
    """`item` is one of `weighed`, which has the best first."""
    best = weighed[0]
    if plain := _plain_reason(board, item, best):
        return plain
    if item is best:
        return _praise(board, best, weighed[1:])
    if loss < NEGLIGIBLE:
        return "about as good as the best move"
    return _weightiest(_faults(board, item, best), best, item) or "it leaves you a weaker hand"


def who(board: Board, seat: int) -> str:
    """By place, since a board knows no names."""
    steps = (seat - board.turn) * board.direction % board.seats
    if board.seats == 2:
        return "your opponent"
    if steps == board.seats - 1:
        return "the player before you"
    return "the next player" if steps == 1 else f"the player {steps} seats on"


def _cards(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"


def _plain_reason(board: Board, item: Weighed, best: Weighed) -> str | None:
    """One that needs no weighing."""
    move = item.move
    if "win" in item.parts:
        return "it wins the round" if board.is_match else "it wins the game"
    if "run" in item.parts:
        return "you go again, and can go out this turn"
    if "win" in best.parts or "run" in best.parts:
        return "it misses a win"
    if isinstance(move, Call | Late):
        return "you have one card left" if isinstance(move, Call) else "it costs you two cards"
    if isinstance(move, Swap) and isinstance(best.move, Swap):
        size, least = board.sizes[move.seat], board.sizes[best.move.seat]
        if size == least:
            return f"{_cards(size)}, the fewest on offer"
        return f"you get {size} cards, and could have {least}"
    if isinstance(move, Challenge):
        if item.parts["challenge"] <= 0:
            return "the throw was probably fair, and you would take two more"
        if item is best:
            return f"the thrower may well have held {board.colour_before}"
        return "passing the debt on is safer"
    if isinstance(move, Draw) and isinstance(best.move, Challenge):
        return "a challenge is worth the risk here"
    return None


def _praise(board: Board, best: Weighed, others: Sequence[Weighed]) -> str:
    if not any(isinstance(other.move, Play) for other in others):
        if isinstance(best.move, Draw):
            if others:
                return "a challenge would probably fail"
            return "you cannot pass the debt on" if board.owed else "nothing in your hand fits"
        if isinstance(best.move, Play) and not board.owed and not best.parts.get("likely run"):
            return "it fits, and is a card gone" if board.drawn else "it is your only throw"
    merits = list(_merits(board, best, others))
    # What sets it apart from the runner-up says most, but the two may be alike.
    reasons = (_weightiest(merits, best, other) for other in others)
    return next(filter(None, reasons), "it leaves you the best hand")


def _links(cards: Sequence[Card]) -> int:
    """How many of the cards share a face with one of another colour."""
    plain = {card for card in cards if not is_wild(card)}
    return len(plain) - len(set(map(face_of, plain)))


def _weightiest(reasons: Iterable[Reason], better: Weighed, worse: Weighed) -> str | None:
    """The words that account for most of the gap between two moves."""

    def share(terms: tuple[str, ...]) -> float:
        return fsum(better.parts.get(term, 0) - worse.parts.get(term, 0) for term in terms)

    words, terms = max(reasons, key=lambda reason: share(reason[1]), default=("", ()))
    return words if share(terms) > 0 else None


def _merits(board: Board, item: Weighed, others: Sequence[Weighed]) -> Iterator[Reason]:
    move, parts = item.move, item.parts
    spends = [other.move.cards[-1] for other in others if isinstance(other.move, Play)]
    if any(map(is_wild, spends)) and not (isinstance(move, Play) and move.colour):
        yield "it saves your wild for when you need it", _WILDS
    if not isinstance(move, Play):
        yield "what fits is worth more later in the game", (*_ACTIONS, *_SHAPE, "comes back")
        yield "a throw now would help the others more than you", (*_BLOCK, "exchange", "bluff")
        return
    top, colour, kept = move.cards[-1], colour_after(move), without(board.hand, move.cards)
    colours = [colour_of(card) for card in kept if not is_wild(card)]
    victim, seat = board.after(board.turn), seat_after(board, move.cards)
    if board.owed:
        yield "it passes the debt on", _HOLD
    if len(move.cards) > 1:
        yield f"it sheds {len(move.cards)} cards at once", _SHED
    if parts.get("exchange", 0) > 0:
        yield "it gets you a smaller hand", ("exchange",)
    if "likely run" in parts:
        yield "you go out next, unless it is answered", ("likely run",)
    if "again" in parts:
        yield "you go again, with a card to follow", _FREE_TURN
    if seat != victim and board.sizes[victim] <= 3:
        yield f"it holds up a player with {_cards(board.sizes[victim])}", _PRESS
    if seat != board.turn and board.lacks[seat].get(colour):
        yield f"{who(board, seat)} drew on {colour}", _BLOCK
    elif seat != board.turn:
        yield "it is harder to follow", _BLOCK
    if colour in colours:
        longest = colours.count(colour) == max(map(colours.count, colours))
        verb = "keeps you in" if colour == board.colour else "moves to"
        words = f"it {verb} {colour}, {'your longest colour' if longest else 'and you can follow'}"
        yield "it is your longest colour" if longest and move.colour else words, _COLOUR
    if is_number(top) and any(not is_number(card) and not is_wild(card) for card in spends):
        yield "it saves your action card for later", (*_ACTIONS, "comes back", "turns", "idle")
    if colours and not is_wild(top) and colour not in colours:
        yield f"it sheds your last {colour}, an odd one out", ("spread", "plenty")
    if _links(kept):
        yield "you keep cards that let you change colour", ("links",)


def _faults(board: Board, item: Weighed, best: Weighed) -> Iterator[Reason]:
    move, parts = item.move, item.parts
    if not isinstance(move, Play):
        if board.owed:
            yield "you could pass the debt on", _HOLD
        else:
            yield f"you {'keep' if board.drawn else 'take'} a card when you could shed one", _HOLD
        return
    top, colour, kept = move.cards[-1], colour_after(move), without(board.hand, move.cards)
    colours = [colour_of(card) for card in kept]
    victim, seat = board.after(board.turn), seat_after(board, move.cards)
    better = best.move.cards if isinstance(best.move, Play) else ()
    if move.cards.count(top) > better.count(top) and not is_number(top):
        if is_wild(top):
            yield "it spends a wild that you may need", _WILDS
        else:
            yield f"the {face_name(top)} is worth more later", (*_ACTIONS, "comes back", "turns")
    if len(move.cards) < len(better):
        yield f"you could shed {len(better)} cards at once", _SHED
    if parts.get("bluff"):
        yield "a challenge would catch you", ("bluff",)
    if parts.get("exchange", 0) < 0:
        yield "it gets you a bigger hand", ("exchange",)
    elif best.parts.get("exchange", 0) > 0:
        yield "you could get a smaller hand", ("exchange",)
    if "likely run" in best.parts:
        yield "it misses a good chance to go out", ("likely run",)
    if "again" in best.parts and "again" not in parts:
        yield "it misses a free turn", _FREE_TURN
    if seat == victim and board.sizes[seat] <= 3:
        yield f"it lets in a player with {_cards(board.sizes[seat])}", _PRESS
    if seat != board.turn and "stuck" in best.parts:
        yield "it is easier to follow", _BLOCK
    if colour not in colours:
        yield f"it leaves you with no {colour} to follow", _COLOUR
    elif isinstance(best.move, Play):
        other = colour_after(best.move)
        left = [colour_of(card) for card in without(board.hand, better)]
        if left.count(other) > colours.count(colour):
            yield f"you have more {other} than {colour}", _COLOUR
    if _links(kept) < _links(without(board.hand, better)):
        yield "it gives up a way to change colour", ("links",)
    yield "it leaves your hand spread over more colours", ("spread",)
