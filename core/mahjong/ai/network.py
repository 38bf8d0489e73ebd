"""A small neural network that works in whole numbers, so that every machine gets the same answer.

It has one hidden layer. A term's weights are packed side by side into one long integer, so a
single addition applies them all.
"""

from collections.abc import Mapping, Sequence
from math import exp
from operator import mul
from struct import Struct as Layout
from typing import NamedTuple

from msgspec import Struct

UNIT = 1 << 12  # a weight or an amount of 1, as a whole number
_LANE = 64  # the bits that each sum has in the long integer


class Terms(NamedTuple):
    """What is measured on the board for a network, each by the name of its weights."""

    facts: Sequence[str]  # each has an amount of 1, and may be there more than once
    amounts: Mapping[str, float]


class Layers(Struct, frozen=True):
    """A network's weights, each times `UNIT`. A term that is not listed weighs nothing."""

    terms: dict[str, list[int]]  # each term's weight in every hidden sum, and then in every output
    hidden: list[list[int]]  # for each output, the weight of every hidden sum


class _Rows(dict[str, int]):
    """The packed weights of each term."""

    def __missing__(self, term: str) -> int:
        return 0


class Network:
    """Gives a few outputs for some terms."""

    def __init__(self, layers: Layers) -> None:
        self._hidden = layers.hidden
        self._width = len(layers.hidden[0])
        lanes = self._width + len(layers.hidden)
        self._layout = Layout(f"<{lanes}q")
        self._rows = _Rows({term: _packed(weights) for term, weights in layers.terms.items()})
        self._signs = _packed([1 << _LANE - 1] * lanes)

    def __call__(self, terms: Terms) -> list[float]:
        rows = self._rows
        total = UNIT * sum(map(rows.__getitem__, terms.facts))
        for term, amount in terms.amounts.items():
            if amount:
                total += round(UNIT * amount) * rows[term]
        # A negative sum has borrowed from the next. Lifting them all pays that back.
        lanes = (total + self._signs) ^ self._signs
        sums = self._layout.unpack(lanes.to_bytes(self._layout.size, "little"))
        active = [each if each > 0 else 0 for each in sums[: self._width]]
        return [
            (UNIT * direct + sum(map(mul, active, weights))) / UNIT**3
            for direct, weights in zip(sums[self._width :], self._hidden, strict=True)
        ]


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


def _packed(numbers: Sequence[int]) -> int:
    return sum(number << _LANE * lane for lane, number in enumerate(numbers))
