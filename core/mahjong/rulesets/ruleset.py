"""What the rules, the bots and the screens may ask of a way to play.

A new rule set is a subclass in a module beside this one, and a line in `options.RULESETS`.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Literal

from msgspec import Struct

from parlour.core.game.errors import ParlourError
from parlour.core.game.phrases import Phrase
from parlour.core.mahjong.analysis.shapes import SETS_AND_PAIR, Shapes
from parlour.core.mahjong.refusals import BadHand
from parlour.core.mahjong.rulesets.debts import Debt
from parlour.core.mahjong.rulesets.fan_ids import FanId
from parlour.core.mahjong.rulesets.patterns import Fan
from parlour.core.mahjong.rulesets.reading import Reading, readings
from parlour.core.mahjong.rulesets.win import Awarded, Score, Win
from parlour.core.mahjong.tiles import FLOWERS, WALL, Tile


class RuleSet(Struct, frozen=True):
    """A way to play, with one subclass for each. The fields are what a table changes in it."""

    special_hands: bool = True
    minimum: int = 0  # the fan that a win needs
    flowers: bool = False
    limit: int = 0  # the most fan that a hand is worth, or 0 for no limit

    unit: ClassVar[Literal["fan", "faan"]] = "fan"  # what it counts in, and so by which table
    limits: ClassVar[Sequence[int]] = ()  # those that a table may set, if it has a limit at all
    face_down_gangs: ClassVar[bool] = False  # concealed ones, until the hand ends
    table_points: ClassVar[Sequence[int]] = ()  # by place, after a match of as many players
    all_shapes: ClassVar[Shapes]
    fan: ClassVar[Mapping[FanId, Fan]]  # highest first

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return WALL + FLOWERS if self.flowers else WALL

    @property
    def shapes(self) -> Shapes:
        """The shapes of hand that win at this table."""
        return self.all_shapes if self.special_hands else (SETS_AND_PAIR,)

    def may_win(self, win: Win) -> bool:
        return any(self.reaches_minimum(self.count(each)) for each in readings(win, self.shapes))

    def reaches_minimum(self, score: Score) -> bool:
        return self.toward_minimum(score) >= self.minimum

    def toward_minimum(self, score: Score) -> int:
        """The part of the total that counts toward the minimum."""
        return score.total

    def total(self, fan: Iterable[Awarded]) -> int:
        """The sum of these fan, cut to the limit."""
        total = sum(each.points * each.count for each in fan)
        return min(total, self.limit) if self.limit else total

    def score(self, win: Win) -> Score:
        """The score of the reading that is worth most."""
        scores = [self.count(each) for each in readings(win, self.shapes)]
        if not scores:
            raise ParlourError(BadHand.TILE_DOES_NOT_COMPLETE(tile=win.tile))
        return max(scores, key=lambda score: score.total)

    def quick_count(self, sets: int, seat_wind: int, round_wind: int, /) -> bytes:
        """The fan of four packed sets with each kind of tile as the pair, for the bots' search.

        It is of a hand with a claimed set, won on a discard with a wide wait, and with no Gang,
        concealed Peng or flower.
        """
        raise NotImplementedError

    def count(self, reading: Reading) -> Score:
        """The fan of one reading of a complete hand."""
        raise NotImplementedError

    def debt(self, fan: int, *, in_full: bool) -> Debt:
        """What a loser pays: `in_full` if they gave the winning tile, or it was self-drawn."""
        raise NotImplementedError

    def rule_of_payment(self, fan: int, seats: int, *, self_drawn: bool) -> Phrase:
        """Why the losers of such a win pay what they do."""
        raise NotImplementedError

    def debts(self, fan: int, seats: int, winner: int, source: int | None) -> dict[int, Debt]:
        """What each loser pays. `source` gave the winning tile, unless it was self-drawn."""
        losers = (seat for seat in range(seats) if seat != winner)
        return {seat: self.debt(fan, in_full=source in (None, seat)) for seat in losers}

    def payments(self, fan: int, seats: int, winner: int, source: int | None) -> list[int]:
        """What each seat gains by those debts."""
        paid = {seat: debt.points for seat, debt in self.debts(fan, seats, winner, source).items()}
        return [sum(paid.values()) if seat == winner else -paid[seat] for seat in range(seats)]

    def dealer_stays(self, dealer: int, winner: int | None, repeats: int) -> bool:
        """Whether the dealer deals again, having already done so `repeats` times running."""
        return False
