"""What each tile that a ready hand waits for would be worth."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from parlour.core.mahjong.analysis.efficiency import outlook
from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.win import Circumstances, Win
from parlour.core.mahjong.tiles import COPIES, Tile, tiles_in


class Worth(NamedTuple):
    """What one way to complete a hand is worth."""

    fan: int  # that would be paid
    toward_minimum: int
    wins: bool  # whether it reaches the minimum


class Wait(NamedTuple):
    """What is known of a tile that a ready hand waits for."""

    unseen: int  # copies of the tile
    on_discard: Worth
    self_drawn: Worth


def waits(
    ruleset: RuleSet, hand: Hand, known: Circumstances, seen: Iterable[Tile] = ()
) -> dict[Tile, Wait]:
    """The tiles that a hand of 13 waits for, which are none unless it is ready.

    `known` gives the winds and the flowers, and `seen` the face-up tiles outside the hand.
    """
    seen = list(seen)
    steps, useful = outlook(hand.concealed, hand.melds, seen, ruleset.shapes)
    shown = [*seen, *tiles_in(hand.melds)]

    def worth(tile: Tile, *, self_drawn: bool) -> Worth:
        won = known._replace(self_drawn=self_drawn, last_of_four=shown.count(tile) == COPIES - 1)
        score = ruleset.score(Win(hand, tile, won))
        return Worth(score.total, ruleset.toward_minimum(score), ruleset.reaches_minimum(score))

    return {
        tile: Wait(unseen, worth(tile, self_drawn=False), worth(tile, self_drawn=True))
        for tile, unseen in useful.items()
        if steps == 0
    }


def is_ready(found: Mapping[Tile, Wait]) -> bool:
    """Whether one of these waits can still come, and would win."""
    live = (wait for wait in found.values() if wait.unseen)
    return any(wait.on_discard.wins or wait.self_drawn.wins for wait in live)
