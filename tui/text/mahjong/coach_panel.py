"""The words of the coach's panel."""

from typing import TYPE_CHECKING

from parlour.core.mahjong.ai.risk_levels import LOW_RISK
from parlour.core.mahjong.moves import Discard, Pass
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.waits import Wait
from parlour.core.mahjong.tiles import Tile
from parlour.tui.paint.text import Line, Span, clipped, filled, line, width
from parlour.tui.text.mahjong.inline import text_ink
from parlour.tui.text.mahjong.table import call_name, worth
from parlour.tui.text.mahjong.tiles import short_name, tile_name

if TYPE_CHECKING:
    from parlour.core.mahjong.ai.evaluation import Evaluation

COACH = "Coach"
BEST_MOVES = "best moves"
ON_TURN = "waits for your move"
READY = "Ready"
USEFUL = "Useful"
DANGER = "danger"


def aim(judged: "Evaluation", ruleset: RuleSet, room: int) -> Line:
    """`Mixed Straight, 2 away`. The name gives way before the distance does."""
    if judged.aim is None:
        return clipped(line("No win in reach", ink="soft"), room)
    away = judged.aim.away
    fan = judged.aim.fan
    distance = {0: "complete", 1: "ready"}.get(away, f"{away} away")
    name = judged.aim.pattern or (worth(fan, ruleset) if fan else "Any hand")
    comma = "," if len(f"{name}, {distance}") <= room else ""
    end = line(f"{comma} {distance}", ink="soft")
    return line(clipped(line(name, bold=True), room - width(end)), end)


def call(judged: "Evaluation") -> Line:
    """The move's name, unless its tile says all."""
    if isinstance(judged.move, Discard):
        return ()
    return line("Pass" if judged.move == Pass() else call_name(judged.move), bold=True)


def move(judged: "Evaluation") -> Line:
    """`5p`, `Pass`, or `Peng, then 5p`."""
    if judged.discard is None:
        return call(judged)
    tile = Span(short_name(judged.discard), text_ink(judged.discard), bold=True)
    if isinstance(judged.move, Discard):
        return [tile]
    return filled("{call}, then {tile}", "soft", call=call(judged), tile=tile)


def value(judged: "Evaluation") -> Line:
    return filled("value  {points}", "soft", points=Span(f"{judged.value:+.1f}", "gold", True))


def risk(judged: "Evaluation") -> str:
    return "<1%" if 0 < judged.risk < LOW_RISK else f"{judged.risk:.0%}"


def figures(judged: "Evaluation", *, phrased: bool) -> Line:
    points = Span(f"{judged.value:+5.1f}", "gold", bold=True)
    sentence = "value {points}   danger {risk}" if phrased else "{points} {risk}"
    return filled(sentence, "soft", points=points, risk=Span(f"{risk(judged):>3}"))


def after(discard: Tile | None) -> str:
    return f"after {tile_name(discard)}" if discard else ""


def left(wait: Wait) -> str:
    return f"{wait.unseen} left"


def on_discard(wait: Wait, ruleset: RuleSet) -> Line:
    """`11 fan  wins`, or `3 fan  5 short`."""
    won = wait.on_discard
    if won.wins:
        verdict = Span(" wins ", "on-card", True, "good")
    else:
        verdict = Span(f" {ruleset.minimum - won.toward_minimum} short ", "on-card", True, "alarm")
    fan = won.fan if won.wins else won.toward_minimum
    return line(worth(fan, ruleset), " ", verdict, bold=True)


def self_drawn(wait: Wait, ruleset: RuleSet) -> Line:
    won = wait.self_drawn
    if won.wins and not wait.on_discard.wins:
        return line(f"{worth(won.fan, ruleset)} self-drawn wins", ink="green-text")
    fan = won.fan if won.wins else won.toward_minimum
    return line(f"{worth(fan, ruleset)} self-drawn", ink="soft")
