"""What a reason says of the hand that a move plays for: its pattern, distance and conditions."""

from enum import auto

from parlour.core.game.phrases import Fact, Phrase, PhraseKind
from parlour.core.mahjong.ai.stakes import usual_stakes
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.coach.aim import Aim
from parlour.core.mahjong.coach.evaluation import Evaluation
from parlour.core.mahjong.rulesets.fan_ids import HongKongFan, McrFan
from parlour.core.mahjong.tiles import Tile, in_order

_SMALL_FAN_NAMED = 2
# The fan that say nothing of which tiles to collect. Those that a hand needs are its conditions.
_OF_CIRCUMSTANCE = {
    McrFan.FLOWER_TILES,
    McrFan.SELF_DRAWN,
    McrFan.CONCEALED_HAND,
    McrFan.FULLY_CONCEALED_HAND,
    McrFan.LAST_TILE,
    HongKongFan.SELF_DRAWN,
    HongKongFan.CONCEALED_HAND,
    HongKongFan.NO_FLOWERS,
    HongKongFan.OWN_FLOWER,
    HongKongFan.SET_OF_FLOWERS,
}


class Aiming(PhraseKind):
    """The remarks on where a move leaves the hand."""

    LEAVES_NO_WIN = auto()
    LEAVES_TILES_AWAY = auto()
    LEAVES_AIM = auto()
    LEAVES_READY = auto()
    WAITS_FOR = auto()  # one part of the last: the waits that have a pattern and its conditions


def main_pattern(board: Board, aim: Aim) -> str | None:
    """The largest fan for the aim's tiles, if it is large enough to name a hand by."""
    usual = usual_stakes(board.ruleset, board.seats).fan
    main = next((each for each in aim.score.fan if each.name not in _OF_CIRCUMSTANCE), None)
    return main.name if main and main.points >= max(usual // 2 - 1, 3) else None


def remark_on_aim(board: Board, move: Evaluation, *, brief: bool = False) -> Phrase:
    """A ready hand's waits, or else the likeliest hand that the move plays for.

    A `brief` remark tells of one hand, with all its conditions but no more than one fan.
    """
    if move.away is None:
        return Aiming.LEAVES_NO_WIN()
    if waits := [aim for aim in move.aims if aim.away == 1]:
        return _ready(board, move, waits[:1] if brief else waits)
    if not move.aims:
        return Aiming.LEAVES_TILES_AWAY(count=move.away)
    aim = move.aims[0]
    # With no minimum to reach, small fan are no reason for a hand.
    if not (board.ruleset.minimum or main_pattern(board, aim)):
        return Aiming.LEAVES_TILES_AWAY(count=move.away)
    counted = (each.name for each in aim.score.fan if each.name not in _OF_CIRCUMSTANCE)
    small = list(counted)[: 1 if brief else _SMALL_FAN_NAMED]
    return Aiming.LEAVES_AIM(
        count=aim.away,
        nearest=aim.away if brief else move.away,
        fan=aim.toward_minimum,
        small=small,
        **_facts(board, aim),
    )


def _ready(board: Board, move: Evaluation, waits: list[Aim]) -> Phrase:
    """The waits, with those together that have one pattern and the same conditions."""
    alike: list[tuple[dict[str, Fact], list[Tile]]] = []
    told: set[Tile] = set()
    for aim in waits:
        if aim.win.tile not in told:
            told.add(aim.win.tile)
            facts = _facts(board, aim)
            if tiles := next((tiles for other, tiles in alike if other == facts), None):
                tiles.append(aim.win.tile)
            else:
                alike.append((facts, [aim.win.tile]))
    return Aiming.LEAVES_READY(
        waits=[
            Aiming.WAITS_FOR(tiles=in_order(tiles), first=not place, **facts)
            for place, (facts, tiles) in enumerate(alike)
        ],
        others=len(move.useful) - len(told),
        copies=sum(move.useful.values()),
    )


def _facts(board: Board, aim: Aim) -> dict[str, Fact]:
    """The aim's pattern and its conditions. `needs` names those that are a yes or a no."""
    conditions = aim.conditions
    return {
        "pattern": main_pattern(board, aim),
        "unit": board.ruleset.unit,
        "needs": [name for name, holds in conditions._asdict().items() if holds is True],
        "last": list(conditions.last),
        "claims": [tile for group in conditions.claims for tile in group],
        "avoidable": sorted(aim.avoidable),
    }
