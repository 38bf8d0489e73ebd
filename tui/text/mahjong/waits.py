"""What a ready hand waits for, and which of those tiles reach the minimum."""

from collections.abc import Mapping
from typing import NamedTuple

from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.waits import Wait, is_ready
from parlour.core.mahjong.tiles import Tile
from parlour.styles.palette import Tone
from parlour.tui.language import Lazy, _, lazy_pgettext, pgettext
from parlour.tui.paint.text import Line, Span, filled, line
from parlour.tui.text.mahjong.fan import amount
from parlour.tui.text.mahjong.inline import brief_chip, chip, written_tiles
from parlour.tui.text.words import joined


class _Verdict(NamedTuple):
    """Whether a wait would win, in words."""

    of_one: Lazy  # which follows the tile
    of_several: Lazy
    ink: Tone
    catch: Lazy | None = None  # which stands under its worth


_WINS = _Verdict(
    lazy_pgettext("wait", "wins {worth}"),
    lazy_pgettext("wait", "wins: {tiles}"),
    "green-text",
)
_SELF_DRAWN = _Verdict(
    lazy_pgettext("wait", "wins {worth} only self-drawn"),
    lazy_pgettext("wait", "self-drawn only: {tiles}"),
    "gold",
    lazy_pgettext("wait", "self-drawn"),
)
_ON_DISCARD = _Verdict(
    lazy_pgettext("wait", "wins {worth} only on a discard"),
    lazy_pgettext("wait", "discard only: {tiles}"),
    "gold",
    lazy_pgettext("wait", "on a discard"),
)
_TOO_SMALL = _Verdict(
    lazy_pgettext("wait", "too small at {worth}"),
    lazy_pgettext("wait", "too small: {tiles}"),
    "red-text",
    lazy_pgettext("wait", "too small"),
)


def wait_captions(waits: Mapping[Tile, Wait], ruleset: RuleSet) -> list[Line]:
    """The caption of a ready hand, in ever fewer cells. The first that fits is shown."""
    if not waits:
        return []
    each: list[Span] = []
    alike: dict[_Verdict, list[Tile]] = {}
    for tile, wait in waits.items():
        alike.setdefault(_verdict(wait), []).append(tile)
        each += line("  ", chip(tile), " ", wait_news(wait, ruleset))
    together: list[Span] = []
    for verdict, tiles in alike.items():
        chips = line(*(line(" ", brief_chip(tile)) for tile in tiles))[1:]
        together += line("  ", filled(str(verdict.of_several), verdict.ink, tiles=chips))
    ready = Span(pgettext("wait", "Ready:"), bold=True)
    explained = Span(pgettext("wait", "Ready, one tile from a win:"), bold=True)
    if not is_ready(waits):
        ready = Span(pgettext("wait", "No win:"), bold=True)
        explained = Span(pgettext("wait", "Not ready, as no wait can win:"), bold=True)
    return [line(explained, each), line(ready, each), line(ready, together), together]


def wait_in_words(wait: Wait, ruleset: RuleSet) -> str:
    """What the tile would do: `wins 8 fan`, or `too small at 4 fan, none left`."""
    news = _verdict(wait).of_one.format(worth=amount(_fan(wait), ruleset.unit))
    return news if wait.unseen else joined([news, pgettext("wait", "none left")])


def wait_news(wait: Wait, ruleset: RuleSet) -> Line:
    """What the tile would do, in the colour of good or bad news."""
    return line(wait_in_words(wait, ruleset), ink=_verdict(wait).ink)


def wait_figure(wait: Wait, ruleset: RuleSet) -> tuple[Span, Span]:
    """What the tile would be worth, and the catch if there is one: `4 fan` and `too small`."""
    verdict = _verdict(wait)
    worth = Span(amount(_fan(wait), ruleset.unit), verdict.ink, bold=True)
    return worth, Span(str(verdict.catch or ""), verdict.ink)


def ready_on(waits: Mapping[Tile, Wait]) -> Line:
    """The tiles that would win for a player, if any would, in few cells."""
    if winning := [tile for tile, wait in waits.items() if _verdict(wait) is not _TOO_SMALL]:
        return filled(_("ready {tiles}"), "gold", bold=True, tiles=written_tiles(winning))
    return filled(_("too small {tiles}"), "soft", tiles=written_tiles(list(waits))) if waits else ()


def _verdict(wait: Wait) -> _Verdict:
    if wait.on_discard.wins:
        return _WINS if wait.self_drawn.wins else _ON_DISCARD
    return _SELF_DRAWN if wait.self_drawn.wins else _TOO_SMALL


def _fan(wait: Wait) -> int:
    """What the wait would be paid or, if it cannot win, what it has toward the minimum."""
    if wait.on_discard.wins:
        return wait.on_discard.fan
    return wait.self_drawn.fan if wait.self_drawn.wins else wait.on_discard.toward_minimum
