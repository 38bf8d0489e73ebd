"""What the rules, the bots and the screens may ask of a way to play.

A new rule set is a subclass in a module beside this one, and a line in `options.RULESETS`.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from parlour.core.game.errors import ParlourError
from parlour.core.mahjong.analysis.shapes import SETS_AND_PAIR, Shapes
from parlour.core.mahjong.refusals import BadHand
from parlour.core.mahjong.rulesets.fan.patterns import Fan
from parlour.core.mahjong.rulesets.reading import Reading, readings
from parlour.core.mahjong.rulesets.win import Score, Win
from parlour.core.mahjong.tiles import WALL, Tile


@dataclass(frozen=True)
class RuleSet(ABC):
    """A subclass is one way to play, and the fields are what a table changes in it."""

    special_hands: bool = True
    minimum: int = 0  # the fan that a win needs

    tiles: ClassVar[tuple[Tile, ...]] = WALL
    all_shapes: ClassVar[Shapes]
    fan: ClassVar[Mapping[str, Fan]]  # by name, highest first

    @property
    def shapes(self) -> Shapes:
        """Those that win at this table."""
        return self.all_shapes if self.special_hands else (SETS_AND_PAIR,)

    def may_win(self, win: Win) -> bool:
        return any(self.count(each).total >= self.minimum for each in readings(win, self.shapes))

    def score(self, win: Win) -> Score:
        """In the reading that is worth most."""
        scores = [self.count(each) for each in readings(win, self.shapes)]
        if not scores:
            raise ParlourError(BadHand.TILE_DOES_NOT_COMPLETE(tile=win.tile))
        return max(scores, key=lambda score: score.total)

    @abstractmethod
    def count(self, reading: Reading) -> Score:
        """The fan of one reading of a complete hand."""

    @abstractmethod
    def payments(self, fan: int, seats: int, winner: int, source: int | None) -> list[int]:
        """What each seat gains. `source` gave the winning tile, unless it was self-drawn."""

    def dealer_stays(self, dealer: int, winner: int | None, repeats: int) -> bool:
        """Whether the dealer deals again, having already done so `repeats` times running."""
        return False
