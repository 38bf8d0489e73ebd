"""What a ready hand waits for, and which of those tiles reach the minimum."""

from collections.abc import Mapping
from typing import NamedTuple

from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.waits import Wait
from parlour.core.mahjong.tiles import Tile
from parlour.styles.palette import Tone
from parlour.tui.paint.text import Line, Span, line
from parlour.tui.text.mahjong.inline import brief_chip, chip, written_tiles


class _Verdict(NamedTuple):
    heading: str  # of all such waits together
    each: str
    ink: Tone


_WINS = _Verdict("wins", "wins {worth}", "green-text")
_SELF_DRAWN = _Verdict("self-drawn only", "wins {worth} only self-drawn", "gold")
_ON_DISCARD = _Verdict("discard only", "wins {worth} only on a discard", "gold")
_TOO_SMALL = _Verdict("too small", "too small at {worth}", "red-text")


def wait_captions(waits: Mapping[Tile, Wait], ruleset: RuleSet) -> list[Line]:
    """The same news in ever fewer cells."""
    if not waits:
        return []
    each: list[Span] = []
    alike: dict[_Verdict, list[Tile]] = {}
    for tile, wait in waits.items():
        verdict, _ = _verdict(wait)
        alike.setdefault(verdict, []).append(tile)
        each += line("  ", chip(tile), " ", wait_news(wait, ruleset))
    together: list[Span] = []
    for verdict, tiles in alike.items():
        together.append(Span(f"  {verdict.heading}:", verdict.ink))
        together += line(*(line(" ", brief_chip(tile)) for tile in tiles))
    ready = Span("Ready:", bold=True)
    return [line(ready, each), line(ready, together), together]


def wait_in_words(wait: Wait, ruleset: RuleSet) -> str:
    """`wins 8 fan`, or `too small at 4 fan, none left`."""
    verdict, fan = _verdict(wait)
    news = verdict.each.format(worth=f"{fan} {ruleset.unit}")
    return news if wait.unseen else f"{news}, none left"


def wait_news(wait: Wait, ruleset: RuleSet) -> Line:
    verdict, _ = _verdict(wait)
    return line(wait_in_words(wait, ruleset), ink=verdict.ink)


def ready_on(waits: Mapping[Tile, Wait]) -> Line:
    """The tiles that would win for a player, if any would, in few cells."""
    winning = [tile for tile, wait in waits.items() if _verdict(wait)[0] != _TOO_SMALL]
    if winning:
        return line("ready ", written_tiles(winning), ink="gold", bold=True)
    return line("too small ", written_tiles(list(waits)), ink="soft") if waits else ()


def _verdict(wait: Wait) -> tuple[_Verdict, int]:
    on_discard = wait.on_discard
    if on_discard.wins:
        return _WINS if wait.self_drawn.wins else _ON_DISCARD, on_discard.fan
    if wait.self_drawn.wins:
        return _SELF_DRAWN, wait.self_drawn.fan
    return _TOO_SMALL, on_discard.toward_minimum
