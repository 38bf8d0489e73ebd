"""The ways to read a winning hand as sets and pairs."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from parlour.core.game.hands import without
from parlour.core.mahjong.tiles import (
    HAND_SIZE,
    KINDS,
    ORPHANS,
    Meld,
    Tile,
    in_order,
    rank_of,
    runs_with,
    tiles_in,
)

Group: TypeAlias = tuple[Tile, ...]
Shape: TypeAlias = Literal["sets", "pairs", "orphans"]
Wait: TypeAlias = Literal["edge", "closed", "single"]

_RUN_FROM = {run[0]: run for tile in KINDS for run in runs_with(tile)}


class Circumstances(NamedTuple):
    """How the hand was won. The winds count from 0, which is East."""

    self_drawn: bool = False
    seat_wind: int = 0
    round_wind: int = 0
    last_of_wall: bool = False
    last_of_four: bool = False
    gang: bool = False  # a replacement tile if self-drawn, otherwise a robbed Gang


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
    pair: Tile | None  # None unless the shape is four sets and a pair
    concealed_pengs: int
    wait: Wait | None  # None if another tile would have done as well


def readings(
    waiting: Sequence[Tile],
    melds: Sequence[Meld],
    tile: Tile,
    won: Circumstances,
    special_hands: bool,
) -> Iterator[Reading]:
    """Nothing if the tile does not complete the hand."""
    held = in_order([*waiting, tile])
    tiles = in_order([*held, *tiles_in(melds)])
    # Only the shape matters: a tile is a second wait even if all four are in the hand.
    others = (in_order([*waiting, other]) for other in KINDS if other != tile)
    only_tile = not any(any(_shapes(other, special_hands)) for other in others)
    for shape, groups in _shapes(held, special_hands):
        sets = [
            group for group in (*groups, *(meld.tiles for meld in melds)) if len(group) in (3, 4)
        ]
        yield Reading(
            shape=shape,
            groups=groups,
            melds=melds,
            waiting=waiting,
            tile=tile,
            won=won,
            tiles=tiles,
            chis=in_order(group[0] for group in sets if _is_run(group)),
            pengs=in_order(group[0] for group in sets if not _is_run(group)),
            pair=groups[-1][0] if shape == "sets" else None,
            concealed_pengs=_concealed_pengs(groups, melds, None if won.self_drawn else tile),
            wait=_wait(groups, tile) if only_tile and shape == "sets" else None,
        )


def _shapes(held: list[Tile], special_hands: bool) -> Iterator[tuple[Shape, tuple[Group, ...]]]:
    for tile in dict.fromkeys(held):
        if held.count(tile) >= 2:
            for sets in _sets(without(held, [tile, tile])):
                yield "sets", (*sets, (tile, tile))
    if special_hands and len(held) == HAND_SIZE + 1:
        if held[::2] == held[1::2]:
            yield "pairs", tuple((tile, tile) for tile in held[::2])
        if set(held) == set(ORPHANS):
            yield "orphans", (tuple(held),)


def _sets(held: list[Tile]) -> Iterator[tuple[Group, ...]]:
    """Every way to use up tiles that are in order. The lowest must start a set."""
    if not held:
        yield ()
        return
    low = held[0]
    if held[:3] == [low] * 3:
        yield from (((low,) * 3, *rest) for rest in _sets(held[3:]))
    run = _RUN_FROM.get(low)
    if run and run[1] in held and run[2] in held:
        yield from ((run, *rest) for rest in _sets(without(held, run)))


def _is_run(group: Group) -> bool:
    return group[0] != group[1]


def _concealed_pengs(groups: Sequence[Group], melds: Sequence[Meld], claimed: Tile | None) -> int:
    """A claimed tile opens the Peng that it completes, unless a run can take it instead."""
    opened = None if any(claimed in group for group in groups if _is_run(group)) else claimed
    alike = [group[0] for group in groups if len(group) == 3 and not _is_run(group)]
    return sum(tile != opened for tile in alike) + sum(meld.concealed for meld in melds)


def _wait(groups: Sequence[Group], tile: Tile) -> Wait | None:
    runs = [group for group in groups if _is_run(group)]
    if any((rank_of(tile), run.index(tile)) in ((3, 2), (7, 0)) for run in runs if tile in run):
        return "edge"
    if any(run[1] == tile for run in runs):
        return "closed"
    return "single" if groups[-1][0] == tile else None
