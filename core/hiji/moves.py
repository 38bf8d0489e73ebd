"""HIJI's moves, each with its one-line spelling."""

from typing import ClassVar, TypeAlias

from msgspec import Struct
from msgspec.structs import astuple

from parlour.core.game.errors import NotationError
from parlour.core.hiji.cards import Card, Colour, colour_of, parse_card, parse_coloured
from parlour.core.hiji.refusals import Refusal


class _Move(Struct, frozen=True):
    """A move that is spelled as its verb, and then its fields."""

    verb: ClassVar[str]

    def __str__(self) -> str:
        return " ".join([self.verb, *map(str, astuple(self))])


class Play(Struct, frozen=True):
    """A throw of these cards, in this order. A wild names a `colour`."""

    cards: tuple[Card, ...]
    colour: Colour | None = None  # named by a wild

    def __str__(self) -> str:
        return " ".join(["play", *self.cards, *([self.colour] if self.colour else [])])

    @property
    def colour_after(self) -> Colour:
        colour = self.colour or colour_of(self.cards[-1])
        assert colour, "a wild names a colour"
        return colour


class Draw(_Move, frozen=True):
    """Taking a card from the pile, or all that are owed."""

    verb = "draw"


class Pass(_Move, frozen=True):
    """Keeping a drawn card that could have been thrown."""

    verb = "pass"


class Call(_Move, frozen=True):
    """The HIJI call."""

    verb = "hiji"


class Late(_Move, frozen=True):
    """The move that the clock makes for a player who has not called in time."""

    verb = "late"


class Challenge(_Move, frozen=True):
    """Saying that the thrower of a Wild Draw Four held a card of the colour in play."""

    verb = "challenge"


class Swap(_Move, frozen=True):
    """Taking this seat's hand, after a 7."""

    verb = "swap"
    seat: int


class CheatWin(_Move, frozen=True):
    """The cheat that wins the round at once."""

    verb = "cheat win"


class CheatPeek(_Move, frozen=True):
    """The cheat that shows every hand."""

    verb = "cheat peek"


class CheatDraw(_Move, frozen=True):
    """The cheat that puts this card on top of the pile."""

    verb = "cheat draw"
    card: Card


Cheat: TypeAlias = CheatWin | CheatPeek | CheatDraw
Move: TypeAlias = Play | Draw | Pass | Call | Late | Challenge | Swap | Cheat

_PLAIN: tuple[Move, ...] = (Draw(), Pass(), Call(), Late(), Challenge(), CheatWin(), CheatPeek())
_BY_SPELLING = {str(move): move for move in _PLAIN}


def parse_move(text: str) -> Move:
    words = text.split()
    match [word.lower() for word in words]:
        case ["play", *_]:
            cards, colour = parse_coloured(" ".join(words[1:]))
            return Play(tuple(cards), colour)
        case ["swap", seat] if seat in "0123456789" and len(seat) == 1:
            return Swap(int(seat))
        case ["cheat", "draw", _]:
            return CheatDraw(parse_card(words[2]))
        case plain if " ".join(plain) in _BY_SPELLING:
            return _BY_SPELLING[" ".join(plain)]
    raise NotationError(Refusal.NOT_A_HIJI_MOVE(text=text))
