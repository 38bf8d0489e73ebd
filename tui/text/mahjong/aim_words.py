"""An aim in words: its fan, their sum, its conditions, and how far off it is."""

from typing import TYPE_CHECKING

from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.win import Awarded, Score
from parlour.tui.language import _, ngettext, pgettext
from parlour.tui.paint.text import Line, Span, filled, line
from parlour.tui.text.mahjong.fan import amount, fan_label
from parlour.tui.text.mahjong.inline import in_signs
from parlour.tui.text.words import all_of, one_of

if TYPE_CHECKING:
    from parlour.core.mahjong.ai.aim import Aim


def name(aim: "Aim", ruleset: RuleSet) -> str:
    """Its largest fan: `Mixed Straight`."""
    counted = _counted(aim, ruleset)
    return fan_label(counted[0].name, ruleset.unit) if counted else _("Any complete hand")


def terms(aim: "Aim", ruleset: RuleSet) -> list[Line]:
    """The terms of its sum: `Mixed Straight 8`, `+ No Honors 1`."""
    found: list[Line] = []
    for fan in _counted(aim, ruleset):
        label = fan_label(fan.name, ruleset.unit) + (f" ×{fan.count}" if fan.count > 1 else "")
        points = Span(f" {fan.points * fan.count}")
        found.append(
            line("+ ", label, points, ink="soft") if found else line(Span(label, bold=True), points)
        )
    return found or [line(name(aim, ruleset), bold=True)]


def brief_sum(aim: "Aim", ruleset: RuleSet) -> Line:
    """Its largest fan, with the rest as one term."""
    rest = sum(fan.points * fan.count for fan in _counted(aim, ruleset)[1:])
    first = terms(aim, ruleset)[0]
    others = pgettext("a sum of fan", "{first} + others {points}")
    return filled(others, "soft", first=first, points=Span(str(rest))) if rest else first


def total(aim: "Aim", ruleset: RuleSet, *, with_minimum: bool = True) -> Line:
    """`9 fan, 8 needed`. Flowers that do not count toward a minimum stand apart: `9 fan +2✿`."""
    worth = line(amount(aim.toward_minimum, ruleset.unit), ink="gold", bold=True)
    if flowers := aim.score.total - aim.toward_minimum:
        worth = line(worth, f" +{flowers}✿", ink="wild-text")
    if ruleset.limit and aim.score.total == ruleset.limit:
        return filled(_("{worth}, the limit"), "soft", worth=worth)
    if not (with_minimum and ruleset.minimum):
        return worth
    needed = ngettext("{worth}, {count} needed", "{worth}, {count} needed", ruleset.minimum)
    return filled(needed, "soft", worth=worth, count=ruleset.minimum)


def conditions(aim: "Aim") -> list[str]:
    """All that its win depends on, each as a remark: `only if self-drawn`."""
    needs = aim.conditions
    last = one_of(in_signs([tile]) for tile in needs.last) if needs.last else ""
    claims = all_of(map(in_signs, needs.claims)) if needs.claims else ""
    remarks = (
        (needs.self_drawn, _("only if self-drawn")),
        (needs.on_discard, _("only on a discard")),
        (needs.last_of_four, _("only as the Last Tile")),
        (needs.no_flowers, _("only with no flowers")),
        (needs.concealed, _("only if you claim no set")),
        (last, _("only if {tiles} comes last").format(tiles=last)),
        (claims, _("only if you claim {sets}").format(sets=claims)),
    )
    return [remark for holds, remark in remarks if holds]


def distance(away: int | None) -> str:
    """`2 tiles from a win`."""
    if away is None:
        return _("no win can be made")
    if not away:
        return pgettext("distance from a win", "a win")
    return ngettext("{count} tile from a win", "{count} tiles from a win", away).format(count=away)


def _counted(aim: "Aim", ruleset: RuleSet) -> list[Awarded]:
    """Its fan that count toward a minimum."""
    alone = ((fan, Score(fan.points * fan.count, (fan,), ())) for fan in aim.score.fan)
    return [fan for fan, score in alone if ruleset.toward_minimum(score)]
