"""The words for an aim, its fan and its conditions, and for how far off a win is."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from parlour.core.mahjong.tiles import Tile
from parlour.tui.language import _, ngettext, pgettext
from parlour.tui.text.mahjong.fan import amount, fan_label
from parlour.tui.text.words import all_of, joined, joined_remarks, one_of

if TYPE_CHECKING:
    from parlour.core.mahjong.coach.aim import Aim

# Names one tile, or a set: by signs on a screen, by codes in a command, or in full.
NameTiles: TypeAlias = Callable[[Sequence[Tile]], str]


class Term(NamedTuple):
    """One fan in a sum, which may be earned several times."""

    name: str
    points: int  # for each time
    times: int

    def figure(self, by: str = "×") -> str:
        """What it adds to the sum: its points, by its times if there are several."""
        return f"{self.points}{by}{self.times}" if self.times > 1 else str(self.points)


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


def fan_terms(aim: "Aim", unit: str) -> list[Term]:
    """Each of its fan, the largest first."""
    terms = [Term(fan_label(fan.name, unit), fan.points, fan.count) for fan in aim.score.fan]
    return terms or [Term(aim_name(aim, unit), 0, 1)]


def fan_sum(aim: "Aim", unit: str) -> str:
    """`Mixed Triple Chow 8 + No Honors 1`."""
    term = pgettext("a fan and its points", "{name} {points}")
    total, *others = (
        term.format(name=each.name, points=each.figure("x")) for each in fan_terms(aim, unit)
    )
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
    """All that its win depends on, each as a remark: `only if self-drawn`.

    One that a less likely finish could do without is said with no "only".
    """
    needs = aim.conditions
    count = len(needs.claims)
    if any(not meld.concealed for meld in aim.win.hand.melds):
        concealed = _("only if its Pengs stay concealed"), _("if no more sets are claimed")
    else:
        concealed = _("only if kept concealed"), _("if kept concealed")
    ways = {
        "self_drawn": (_("only if self-drawn"), _("if self-drawn")),
        "on_discard": (_("only on a discard"), _("if won on a discard")),
        "last_of_four": (_("only as the Last Tile"),),
        "no_flowers": (_("only with no flowers"), _("if no flower comes")),
        "concealed": concealed,
        "claims": (
            ngettext("only if {sets} is claimed", "only if {sets} are claimed", count),
            ngettext("if {sets} is claimed", "if {sets} are claimed", count),
        ),
        "last": (_("only if {tiles} comes last"), _("if {tiles} comes last")),
    }
    sets = all_of(map(name_tiles, needs.claims)) if needs.claims else ""
    tiles = one_of(name_tiles([tile]) for tile in needs.last) if needs.last else ""
    return [
        said[name in aim.avoidable].format(sets=sets, tiles=tiles)
        for name, said in ways.items()
        if getattr(needs, name)
    ]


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
