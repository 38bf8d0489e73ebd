"""Seeded chance that is the same on every machine and Python version."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from parlour.core.game.dealing import BadDeal
from parlour.core.game.errors import SetupError

if TYPE_CHECKING:
    import hashlib

T = TypeVar("T")
Shuffles: TypeAlias = Sequence[Sequence[str]]


@cache
def _blake2b() -> "type[hashlib.blake2b]":
    """The hash, loaded late: `hashlib` brings OpenSSL, and `parlour score` shuffles nothing."""
    from hashlib import blake2b

    return blake2b


class Chance:
    """Choices named by a seed and a purpose. It hashes a counter, since `random` may change."""

    def __init__(self, *name: int | str) -> None:
        self._name = name
        self._key = b""  # made when first needed, since a bot often has no choice
        self._drawn = 0

    def below(self, limit: int) -> int:
        self._drawn += 1
        if limit == 1:
            return 0
        blake2b = _blake2b()
        if not self._key:
            self._key = blake2b("/".join(map(str, self._name)).encode(), digest_size=16).digest()
        digest = blake2b(self._key + self._drawn.to_bytes(8), digest_size=8).digest()
        return int.from_bytes(digest) % limit

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order


class Shuffler:
    """The source of each shuffle in one game: as it was recorded, or else from the seed."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._count = 0
        self._recorded: Shuffles = ()
        self._made: list[Sequence[str]] = []

    def expect(self, recorded: Shuffles) -> Shuffles:
        """Begin a step. Returns a list that gains each shuffle made in it."""
        self._recorded = recorded
        self._made = []
        return self._made

    def __call__(self, pieces: Iterable[str]) -> list[str]:
        self._count += 1
        unshuffled = sorted(pieces)
        if len(self._made) < len(self._recorded):
            order = list(self._recorded[len(self._made)])
            if sorted(order) != unshuffled:
                raise SetupError(BadDeal.FOREIGN_SHUFFLE())
        else:
            order = Chance(self._seed, "shuffle", self._count).shuffled(unshuffled)
        self._made.append(order.copy())
        return order
