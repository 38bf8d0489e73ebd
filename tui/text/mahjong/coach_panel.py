"""The words of the coach's panel, made from its facts about a move or a wait."""

from typing import TYPE_CHECKING

from parlour.core.mahjong.ai.risk_levels import LOW_RISK
from parlour.core.mahjong.moves import Discard, Pass
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.waits import Wait
from parlour.core.mahjong.tiles import Tile
from parlour.tui.language import _, ngettext, pgettext
from parlour.tui.paint.text import Line, Span, aligned, clipped, filled, line, width
from parlour.tui.text.mahjong.fan import amount, fan_label
from parlour.tui.text.mahjong.inline import named, written_tiles
from parlour.tui.text.mahjong.table import call_name
from parlour.tui.text.mahjong.tiles import call_word, tile_name

if TYPE_CHECKING:
    from parlour.core.mahjong.ai.evaluation import Evaluation


def aim(judged: "Evaluation", ruleset: RuleSet, room: int) -> Line:
    """The hand that a move plays for, as `Mixed Straight, 2 away`. The name gives way first."""
    if judged.aim is None:
        return clipped(line(_("No win in reach"), ink="soft"), room)
    if judged.aim.pattern:
        name = fan_label(judged.aim.pattern, ruleset.unit)
    else:
        name = amount(judged.aim.fan, ruleset.unit) if judged.aim.fan else _("Any hand")
    hand = line(name, bold=True)
    distance = line(_distance(judged.aim.away), ink="soft")
    whole = filled(pgettext("aim", "{hand}, {distance}"), "soft", hand=hand, distance=distance)
    if width(whole) <= room:
        return whole
    return line(clipped(hand, room - width(distance) - 1), " ", distance)


def _distance(tiles: int) -> str:
    if tiles == 0:
        return pgettext("distance from a win", "complete")
    if tiles == 1:
        return pgettext("distance from a win", "ready")
    return ngettext("{count} away", "{count} away", tiles).format(count=tiles)


def call(judged: "Evaluation") -> Line:
    """The move's name, or nothing for a discard, whose tile says all."""
    if isinstance(judged.move, Discard):
        return ()
    return line(call_word(Pass) if judged.move == Pass() else call_name(judged.move), bold=True)


def move(judged: "Evaluation", *, in_full: bool) -> Line:
    """A move with the discard that it leads to: a tile, `Pass`, or `Peng, then` a tile."""
    if judged.discard is None:
        return call(judged)
    tile = line(named(judged.discard)) if in_full else written_tiles([judged.discard])
    if isinstance(judged.move, Discard):
        return tile
    return filled(_("{call}, then {tile}"), "soft", call=call(judged), tile=tile)


def value(judged: "Evaluation") -> Line:
    """The points that a move may be expected to bring, after their label."""
    return line(_value_label(), "  ", Span(f"{judged.value:+.1f}", "gold", True), ink="soft")


def _value_label() -> str:
    return pgettext("label of a move's expected points", "value")


def danger_label() -> str:
    return pgettext("label of a move's risk", "danger")


def risk(judged: "Evaluation") -> str:
    """The chance that a move gives another player a win."""
    return "<1%" if 0 < judged.risk < LOW_RISK else f"{judged.risk:.0%}"


def figures(judged: "Evaluation", *, labelled: bool) -> Line:
    """A move's value and risk, each as wide as those of any other move."""
    points = Span(f"{judged.value:+5.1f}", "gold", bold=True)
    chance = Span(aligned(risk(judged), 3, "right"))
    if not labelled:
        return line(points, " ", chance)
    return line(_value_label(), " ", points, "   ", danger_label(), " ", chance, ink="soft")


def after(discard: Tile | None) -> str:
    """The discard that the waits or the useful tiles depend on, if they do."""
    return _("after {tile}").format(tile=tile_name(discard)) if discard else ""


def left(wait: Wait) -> str:
    """How many copies of a winning tile are unseen."""
    return ngettext("{count} left", "{count} left", wait.unseen).format(count=wait.unseen)


def on_discard(wait: Wait, ruleset: RuleSet) -> Line:
    """What a wait counts if it is discarded, with a badge: `11 fan  wins`, or `3 fan  5 short`."""
    won = wait.on_discard
    if won.wins:
        fan, verdict = won.fan, pgettext("badge of a winning tile", "wins")
    else:
        fan = won.toward_minimum
        lacking = ruleset.minimum - fan
        verdict = ngettext("{count} short", "{count} short", lacking).format(count=lacking)
    badge = Span(f" {verdict} ", "on-card", True, "good" if won.wins else "alarm")
    return line(amount(fan, ruleset.unit), " ", badge, bold=True)


def self_drawn(wait: Wait, ruleset: RuleSet) -> Line:
    """What a wait counts if it is picked up. It is green where only that wins."""
    won = wait.self_drawn
    worth = amount(won.fan if won.wins else won.toward_minimum, ruleset.unit)
    if won.wins and not wait.on_discard.wins:
        return filled(_("{amount} self-drawn wins"), "green-text", amount=worth)
    return filled(_("{amount} self-drawn"), "soft", amount=worth)
