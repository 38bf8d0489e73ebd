"""The words for an aim, its fan and its conditions, and for how far off a win is."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, TypeAlias

from parlour.core.mahjong.rulesets.win import Awarded
from parlour.core.mahjong.tiles import Tile
from parlour.tui.language import _, ngettext, pgettext
from parlour.tui.text.mahjong.fan import amount, fan_label
from parlour.tui.text.words import all_of, joined, joined_remarks, one_of

if TYPE_CHECKING:
    from parlour.core.mahjong.ai.aim import Aim

# Names one tile, or a set: by signs on a screen, by codes in a command, or in full.
NameTiles: TypeAlias = Callable[[Sequence[Tile]], str]


def from_a_win(away: int | None) -> str:
    """The one way to say how far off a win is.

    >>> [from_a_win(away) for away in (0, 1, 2, None)]
    ['complete', 'ready', '2 tiles from a win', 'no win in reach']
    """
    if away is None:
        return pgettext("distance from a win", "no win in reach")
    if away == 0:
        return pgettext("distance from a win", "complete")
    if away == 1:
        return pgettext("distance from a win", "ready")
    return ngettext("{count} tile from a win", "{count} tiles from a win", away).format(count=away)


def aim_name(aim: "Aim", unit: str) -> str:
    """Its largest fan: `Mixed Triple Chow`."""
    return fan_label(aim.pattern, unit) if aim.pattern else pgettext("aim", "Plain hand")


def fan_terms(aim: "Aim", unit: str) -> list[tuple[str, int]]:
    """The name and the points of each of its fan, the largest first."""
    terms = [(_counted(fan, unit), fan.points * fan.count) for fan in aim.score.fan]
    return terms or [(aim_name(aim, unit), 0)]


def fan_sum(aim: "Aim", unit: str) -> str:
    """`Mixed Triple Chow 8 + No Honors 1`."""
    term = pgettext("a fan and its points", "{name} {points}")
    total, *others = (term.format(name=name, points=n) for name, n in fan_terms(aim, unit))
    for other in others:
        total = pgettext("sum of fan", "{first} + {next}").format(first=total, next=other)
    return total


def worth(aim: "Aim", unit: str) -> str:
    """`9 fan`, or `10 fan, 8 without flowers` where those do not count toward the minimum."""
    total = amount(aim.score.total, unit)
    if aim.toward_minimum < aim.score.total:
        return _("{worth}, {count} without flowers").format(worth=total, count=aim.toward_minimum)
    if sum(fan.points * fan.count for fan in aim.score.fan) > aim.score.total:
        return _("{worth}, the limit").format(worth=total)
    return total


def conditions(aim: "Aim", name_tiles: NameTiles) -> list[str]:
    """All that its win depends on, each as a remark: `only if self-drawn`."""
    needs = aim.conditions
    said = []
    if needs.self_drawn:
        said.append(_("only if self-drawn"))
    if needs.on_discard:
        said.append(_("only on a discard"))
    if needs.last_of_four:
        said.append(_("only as the Last Tile"))
    if needs.no_flowers:
        said.append(_("only with no flowers"))
    if needs.concealed:
        is_open = any(not meld.concealed for meld in aim.win.hand.melds)
        said.append(
            _("only if its Pengs stay concealed") if is_open else _("only if kept concealed")
        )
    if needs.claims:
        claimed = ngettext(
            "only if {sets} is claimed", "only if {sets} are claimed", len(needs.claims)
        )
        said.append(claimed.format(sets=all_of(map(name_tiles, needs.claims))))
    if needs.last:
        tiles = one_of(name_tiles([tile]) for tile in needs.last)
        said.append(_("only if {tiles} comes last").format(tiles=tiles))
    return said


def aim_line(aim: "Aim", unit: str, name_tiles: NameTiles) -> str:
    """`8 fan: All Types 6 + Dragon Pung 2; lacks 6p and 4s; only if self-drawn`."""
    remarks = [_("{worth}: {fan}").format(worth=worth(aim, unit), fan=fan_sum(aim, unit))]
    if aim.missing:
        tiles = all_of(name_tiles([tile]) for tile in aim.missing)
        remarks.append(_("lacks {tiles}").format(tiles=tiles))
    return joined_remarks([*remarks, *conditions(aim, name_tiles)])


def useful_line(useful: Mapping[Tile, int], name_tiles: NameTiles, *, exact: bool = True) -> str:
    """`7 useful tiles: 6p (3), 4s (4)`, each with its unseen copies."""
    count = sum(useful.values())
    each = pgettext("a tile and its unseen copies", "{tile} ({count})")
    tiles = joined(each.format(tile=name_tiles([tile]), count=n) for tile, n in useful.items())
    line = ngettext("{count} useful tile: {tiles}", "{count} useful tiles: {tiles}", count)
    at_least = ngettext(
        "{count} useful tile or more: {tiles}", "{count} useful tiles or more: {tiles}", count
    )
    return (line if exact else at_least).format(count=count, tiles=tiles)


def _counted(fan: Awarded, unit: str) -> str:
    name = fan_label(fan.name, unit)
    times = pgettext("a fan that is earned several times", "{name} x{count}")
    return times.format(name=name, count=fan.count) if fan.count > 1 else name
