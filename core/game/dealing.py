"""What both games ask of a position that someone has set up."""

from collections.abc import Sized
from enum import auto

from parlour.core.game.errors import SetupError
from parlour.core.game.phrases import PhraseKind


class BadDeal(PhraseKind):
    """Why a setup cannot be dealt."""

    WRONG_HAND_COUNT = auto()
    TOO_FEW_TO_DEAL = auto()
    LEFT_OUT_OF_RANGE = auto()
    FOREIGN_SHUFFLE = auto()


def check_hand_count(hands: Sized, seats: int) -> None:
    if len(hands) != seats:
        raise SetupError(BadDeal.WRONG_HAND_COUNT(count=seats, hands=len(hands)))


def deal_hands(rest: list[str], seats: int, size: int, pieces: str) -> list[list[str]]:
    """Take a hand for each seat from the end of `rest`. `pieces` is `cards` or `tiles`."""
    if len(rest) < seats * size:
        raise SetupError(BadDeal.TOO_FEW_TO_DEAL(pieces=pieces))
    return [[rest.pop() for _ in range(size)] for _ in range(seats)]


def split_stock(
    named: list[str], rest: list[str], left: int | None, pieces: str
) -> tuple[list[str], list[str]]:
    """The `left` pieces still to be drawn, with the named ones first, and those that are over."""
    stock = named + rest
    if left is None:
        return stock, []
    if not len(named) <= left <= len(stock):
        raise SetupError(
            BadDeal.LEFT_OUT_OF_RANGE(least=len(named), most=len(stock), pieces=pieces)
        )
    return stock[:left], stock[left:]
