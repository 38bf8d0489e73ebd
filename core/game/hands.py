"""What both games keep for each seat: hands, where None is a hidden one, and scores."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from parlour.core.game.protocols import Viewer

Pieces: TypeAlias = tuple[str, ...]
Hands: TypeAlias = Iterable[Sequence[str] | None]


def for_event(hands: Hands) -> tuple[Pieces, ...]:
    """A copy that later moves cannot change, of hands that are all in view."""
    return tuple(tuple(hand or ()) for hand in hands)


def for_board(hands: Hands) -> list[list[str] | None]:
    """A copy that a board may change."""
    return [None if hand is None else list(hand) for hand in hands]


def only_own(hands: Iterable[Pieces | None], viewer: Viewer) -> tuple[Pieces | None, ...]:
    return tuple(hand if seat == viewer else None for seat, hand in enumerate(hands))


def sizes_of(hands: Hands) -> list[int | None]:
    return [None if hand is None else len(hand) for hand in hands]


def without(pieces: Iterable[str], taken: Iterable[str]) -> list[str]:
    """What is left once one copy of each taken card or tile is gone."""
    rest = list(pieces)
    for piece in taken:
        rest.remove(piece)
    return rest


def with_gains(scores: Iterable[int], gains: Iterable[int]) -> list[int]:
    return [score + gain for score, gain in zip(scores, gains, strict=True)]
