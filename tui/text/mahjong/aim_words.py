"""The sum of an aim's fan, in the colours that it has on a screen."""

from itertools import compress
from typing import TYPE_CHECKING

from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.win import Score
from parlour.tui.language import _, ngettext, pgettext
from parlour.tui.paint.text import Line, Span, filled, line
from parlour.tui.text.mahjong.aims import Term, aim_name, fan_terms
from parlour.tui.text.mahjong.fan import amount

if TYPE_CHECKING:
    from parlour.core.mahjong.coach.aim import Aim


def terms(aim: "Aim", ruleset: RuleSet) -> list[Line]:
    """The terms of the sum: `Mixed Straight 8`, `+ No Honors 1`."""
    first, *others = _counted(aim, ruleset)
    rest = (line(f"+ {each.name}", Span(f" {each.figure()}"), ink="soft") for each in others)
    return [line(Span(first.name, bold=True), f" {first.figure()}"), *rest]


def brief_sum(aim: "Aim", ruleset: RuleSet) -> Line:
    """The largest fan, with the rest as one term."""
    rest = sum(each.points * each.times for each in _counted(aim, ruleset)[1:])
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


def goal(aim: "Aim", ruleset: RuleSet) -> Line:
    """`Mixed Straight, 9 fan`."""
    worth = line(amount(aim.toward_minimum, ruleset.unit), ink="gold")
    named = pgettext("an aim", "{name}, {worth}")
    return filled(named, name=aim_name(aim, ruleset.unit), worth=worth)


def _counted(aim: "Aim", ruleset: RuleSet) -> list[Term]:
    """The fan that count toward a minimum."""
    every = fan_terms(aim, ruleset.unit)
    counts = (
        ruleset.toward_minimum(Score(fan.points * fan.count, (fan,), ())) for fan in aim.score.fan
    )
    return list(compress(every, counts)) or every
