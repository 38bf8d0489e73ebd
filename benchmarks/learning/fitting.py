"""A network in floating point, as it is fitted, and the terms of many samples as one array."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from parlour.core.mahjong.ai.network import UNIT, Layers, Terms

OUTPUTS = 3  # the log odds of a chance, and the logarithms of two rates
_BATCH = 512
_FIRST_WEIGHTS = 0.15  # their spread
_FAINT = 3e-4  # a slope below this moves a weight little, or a rare term's would run wild


class Rows(NamedTuple):
    """The terms of many samples: a row for each sample, and a column for each name."""

    names: list[str]
    amounts: np.ndarray

    def under(self, names: Sequence[str]) -> np.ndarray:
        """The amounts in the columns of these names, which include its own."""
        wider = np.zeros((len(self.amounts), len(names)), np.float32)
        wider[:, [names.index(name) for name in self.names]] = self.amounts
        return wider


def rows_of(samples: Sequence[Terms]) -> Rows:
    names = sorted({name for facts, amounts in samples for name in (*facts, *amounts)})
    column = {name: place for place, name in enumerate(names)}
    rows = []
    for facts, amounts in samples:
        rows.append(row := [0.0] * len(names))
        for name in facts:
            row[column[name]] += 1
        for name, amount in amounts.items():
            row[column[name]] += amount
    return Rows(names, np.array(rows, np.float32).reshape(len(samples), len(names)))


class Learner:
    """A network that is being fitted. `Network` is the same in whole numbers."""

    def __init__(self, width: int, start: dict[str, Sequence[float]], seed: int) -> None:
        """`start` has some terms' first weights in the outputs."""
        self._random = np.random.default_rng(seed)
        self._width = width
        self.names: list[str] = []
        self._terms = np.zeros((0, width + OUTPUTS), np.float32)
        self._hidden = np.zeros((width, OUTPUTS), np.float32)
        self.know(start)
        for name, weights in start.items():
            self._terms[self.names.index(name), width:] = weights

    def know(self, names: Iterable[str]) -> None:
        """Give first weights to those of the terms that have none."""
        new = sorted({*names} - {*self.names})
        weights = self._random.normal(0, _FIRST_WEIGHTS, (len(new), self._width + OUTPUTS))
        weights[:, self._width :] = 0
        self.names += new
        self._terms = np.vstack([self._terms, weights], dtype=np.float32)

    def __call__(self, amounts: np.ndarray) -> np.ndarray:
        """The chance and the two rates, for each row."""
        return self._forward(amounts)[1]

    def _forward(self, amounts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        sums = amounts @ self._terms
        active = np.maximum(sums[:, : self._width], 0)
        outputs = np.exp(np.clip(sums[:, self._width :] + active @ self._hidden, -30, 10))
        outputs[:, 0] /= 1 + outputs[:, 0]
        return active, outputs

    def fit(
        self, amounts: np.ndarray, seen: np.ndarray, exposure: np.ndarray, step: float, decay: float
    ) -> None:
        """One pass of Adam, toward outputs that give what was `seen` when times their exposure."""
        parts = [self._terms, self._hidden]
        means = [np.zeros_like(part) for part in parts]
        squares = [np.zeros_like(part) for part in parts]
        order = self._random.permutation(len(amounts))
        for count, first in enumerate(range(0, len(order), _BATCH), 1):
            batch = order[first : first + _BATCH]
            rows = amounts[batch]
            active, outputs = self._forward(rows)
            error = (outputs * exposure[batch] - seen[batch]) / len(batch)
            back = np.hstack([error @ self._hidden.T * (active > 0), error])
            slopes = rows.T @ back, active.T @ error
            for part, slope, mean, square in zip(parts, slopes, means, squares, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.002 * (slope * slope - square)
                spread = np.sqrt(square / (1 - 0.998**count)) + _FAINT
                part -= step * mean / (1 - 0.9**count) / spread
            self._terms[:, : self._width] *= 1 - step * decay
            self._hidden *= 1 - step * decay

    def layers(self) -> Layers:
        terms, hidden = (np.rint(UNIT * part).astype(int) for part in (self._terms, self._hidden))
        return Layers(dict(sorted(zip(self.names, terms.tolist(), strict=True))), hidden.T.tolist())
