"""Why a hand that looks complete, or nearly so, is not: its shape does not win at this table."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.core.game.phrases import Phrase
from parlour.core.mahjong.analysis import shapes
from parlour.core.mahjong.analysis.efficiency import shanten
from parlour.core.mahjong.refusals import BadHand
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.tiles import Meld, Tile

FURTHEST = 1  # the shanten beyond which a hand cannot be said to have a shape

SPECIAL_SHAPES = {
    "seven_pairs": shapes.SEVEN_PAIRS,
    "thirteen_orphans": shapes.THIRTEEN_ORPHANS,
    "honours_and_knitted": shapes.HONOURS_AND_KNITTED,
    "knitted_straight": shapes.KNITTED_STRAIGHT,
}


class Barred(NamedTuple):
    """A shape that a hand is nearer to than to any that wins."""

    shape: str
    shanten: int
    rule: str  # the table rule that bars it: `special_hands` or `ruleset`

    @property
    def phrase(self) -> Phrase:
        if self.rule == "special_hands":
            return BadHand.SHAPE_IS_OFF(shape=self.shape, shanten=self.shanten)
        return BadHand.SHAPE_NOT_IN_RULESET(shape=self.shape, shanten=self.shanten)


def barred_shape(ruleset: RuleSet, tiles: Sequence[Tile], melds: Sequence[Meld]) -> Barred | None:
    """The nearest such shape for these concealed tiles, if it is near enough to be meant."""
    found = [
        Barred(name, steps, "special_hands" if shape in ruleset.all_shapes else "ruleset")
        for name, shape in SPECIAL_SHAPES.items()
        if shape not in ruleset.shapes and (steps := shanten(tiles, melds, [shape])) <= FURTHEST
    ]
    nearest = min(found, key=lambda each: each.shanten, default=None)
    return nearest if nearest and nearest.shanten < shanten(tiles, melds, ruleset.shapes) else None
