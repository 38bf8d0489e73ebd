"""HIJI's moves, each with its one-line spelling."""

from typing import TypeAlias

from msgspec import Struct

from parlour.core.game.errors import NotationError, quoted
from parlour.core.hiji.cards import Card, Colour, parse_card, parse_coloured


class Play(Struct, frozen=True):
    cards: tuple[Card, ...]
    colour: Colour | None = None  # named by a wild

    def __str__(self) -> str:
        return " ".join(["play", *self.cards, *([self.colour] if self.colour else [])])


class Draw(Struct, frozen=True):
    def __str__(self) -> str:
        return "draw"


class Pass(Struct, frozen=True):
    def __str__(self) -> str:
        return "pass"


class Call(Struct, frozen=True):
    def __str__(self) -> str:
        return "hiji"


class Late(Struct, frozen=True):
    def __str__(self) -> str:
        return "late"


class Challenge(Struct, frozen=True):
    def __str__(self) -> str:
        return "challenge"


class Swap(Struct, frozen=True):
    seat: int

    def __str__(self) -> str:
        return f"swap {self.seat}"


class CheatWin(Struct, frozen=True):
    def __str__(self) -> str:
        return "cheat win"


class CheatPeek(Struct, frozen=True):
    def __str__(self) -> str:
        return "cheat peek"


class CheatDraw(Struct, frozen=True):
    card: Card

    def __str__(self) -> str:
        return f"cheat draw {self.card}"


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
    raise NotationError(
        f"{quoted(text)} is not a HIJI move. Moves look like: play R5, play W green, draw, pass,"
        " hiji."
    )
