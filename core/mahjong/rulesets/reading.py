"""The ways to read a winning hand as sets and pairs."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from parlour.core.mahjong.analysis.shapes import KNITTED_STRAIGHT, SETS_AND_PAIR, Shape, Shapes
from parlour.core.mahjong.rulesets.win import Circumstances, Win
from parlour.core.mahjong.tiles import (
    INDEX,
    KINDS,
    Group,
    Meld,
    Tile,
    in_order,
    is_run,
    rank_of,
    runs_with,
    tiles_in,
)

WaitKind: TypeAlias = Literal["edge", "closed", "single"]

_NEAR = {
    tile: {tile, *(t for run in runs_with(tile) for t in run if abs(INDEX[t] - INDEX[tile]) == 1)}
    for tile in KINDS
}


class Reading(NamedTuple):
    """All that the test of a fan may ask about one reading of a hand."""

    shape: Shape
    groups: tuple[Group, ...]  # the concealed tiles with the winning one
    melds: Sequence[Meld]
    waiting: Sequence[Tile]
    tile: Tile
    won: Circumstances
    tiles: list[Tile]  # the whole hand, in order
    chis: list[Tile]  # the lowest tile of each run, declared or not
    pengs: list[Tile]  # a tile of each three or four alike, declared or not
    pair: Tile | None  # None if the shape has no sets
    concealed_pengs: int
    wait: WaitKind | None  # None if another tile would have done as well


def readings(win: Win, shapes: Shapes) -> Iterator[Reading]:
    """Every reading of a win. There is none if the tile does not complete the hand."""
    (waiting, melds), tile, won = win
    held = in_order([*waiting, tile])
    tiles = in_order([*held, *tiles_in(melds)])
    for shape, groups in _layouts(held, shapes):
        has_sets = shape in (SETS_AND_PAIR, KNITTED_STRAIGHT)
        # The three groups of a knitted straight come first, and are neither Chis nor Pengs.
        plain = groups[3:] if shape is KNITTED_STRAIGHT else groups
        sets = [*(group for group in plain if len(group) == 3), *(meld.tiles for meld in melds)]
        wait = _wait(plain, tile) if has_sets else None
        yield Reading(
            shape=shape,
            groups=groups,
            melds=melds,
            waiting=waiting,
            tile=tile,
            won=won,
            tiles=tiles,
            chis=in_order(group[0] for group in sets if is_run(group)),
            pengs=in_order(group[0] for group in sets if not is_run(group)),
            pair=groups[-1][0] if has_sets else None,
            concealed_pengs=_concealed_pengs(groups, melds, None if won.self_drawn else tile),
            wait=wait if wait and not _has_other_wait(waiting, tile, shapes) else None,
        )


def _layouts(held: list[Tile], shapes: Shapes) -> list[tuple[Shape, tuple[Group, ...]]]:
    return [(shape, groups) for shape in shapes for groups in shape.layouts(held)]


def _has_other_wait(waiting: Sequence[Tile], tile: Tile, shapes: Shapes) -> bool:
    """Whether another tile would complete a hand of sets too, even if it holds all four."""
    # Such a tile makes a pair, a Peng or a run, and so is like a held tile or next to one.
    others = {other for held in waiting for other in _NEAR[held]} - {tile}
    return any(_layouts(in_order([*waiting, other]), shapes) for other in others)


def _concealed_pengs(groups: Sequence[Group], melds: Sequence[Meld], claimed: Tile | None) -> int:
    """The number of Pengs and Gangs that no claim has opened.

    A claimed tile opens the Peng that it completes, unless a run can take it instead.
    """
    opened = None if any(claimed in group for group in groups if is_run(group)) else claimed
    alike = [group[0] for group in groups if len(group) == 3 and not is_run(group)]
    return sum(tile != opened for tile in alike) + sum(meld.concealed for meld in melds)


def _wait(groups: Sequence[Group], tile: Tile) -> WaitKind | None:
    """The kind of place that the winning tile fills, if it is one that scores."""
    runs = [group for group in groups if is_run(group)]
    if any((rank_of(tile), run.index(tile)) in ((3, 2), (7, 0)) for run in runs if tile in run):
        return "edge"
    if any(run[1] == tile for run in runs):
        return "closed"
    return "single" if groups[-1][0] == tile else None
