"""What both games ask of a position that someone has set up. `what` is `cards` or `tiles`."""

from collections.abc import Sized

from parlour.core.game.errors import SetupError


def check_hand_count(hands: Sized, seats: int) -> None:
    if len(hands) != seats:
        raise SetupError(f"The setup needs a hand for each of {seats} players, not {len(hands)}.")


def deal_hands(rest: list[str], seats: int, size: int, what: str) -> list[list[str]]:
    """Take a hand for each seat from the end of `rest`."""
    if len(rest) < seats * size:
        raise SetupError(f"The setup leaves too few {what} to deal the hands.")
    return [[rest.pop() for _ in range(size)] for _ in range(seats)]


def split_stock(
    named: list[str], rest: list[str], left: int | None, what: str
) -> tuple[list[str], list[str]]:
    """The `left` pieces still to be drawn, with the named ones first, and those that are over."""
    stock = named + rest
    least, most = len(named), len(stock)
    left = most if left is None else left
    if not least <= left <= most:
        raise SetupError(f"The setup's left must be {least} to {most}, given the {what} it names.")
    return stock[:left], stock[left:]
