"""What `parlour analyse` and `parlour score` say of a MahJong hand."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

from parlour.core.mahjong.refusals import Refusal
from parlour.core.mahjong.rulesets.barred import Barred
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.tiles import spell
from parlour.core.play.players import columns
from parlour.tui.language import _, ngettext, pgettext
from parlour.tui.text.mahjong.fan import amount, fan_label, fan_meaning
from parlour.tui.text.phrases import worded
from parlour.tui.text.reports.columns import padded

Answer: TypeAlias = Mapping[str, Any]  # as the command prints it with `--json`


def analysis(answer: Answer, ruleset: RuleSet) -> Iterator[str]:
    yield _("{hand}: {readiness} (shanten {shanten})").format(
        hand=answer["hand"], readiness=_readiness(answer["shanten"]), shanten=answer["shanten"]
    )
    if "barred" in answer:
        yield f"  {worded(Barred(**answer['barred']).phrase)}"
    if "useful" in answer:
        yield f"  {_useful(answer['useful'])}"
    for tile in answer.get("waits", ()):
        yield f"  {_wait(answer, tile, ruleset)}"
    for discard in answer.get("discards", ()) if answer["shanten"] >= 0 else ():
        yield "  " + _("discard {tile}: {readiness}, {useful}").format(
            tile=discard["tile"],
            readiness=_readiness(discard["shanten"]),
            useful=_useful(discard["useful"]),
        )


def _wait(answer: Answer, tile: str, ruleset: RuleSet) -> str:
    """What the hand is worth with this tile, and in which ways that is enough to win."""
    too_small = answer.get("below_minimum", {})
    given, drawn = (tile not in too_small.get(way, ()) for way in ("on_discard", "self_drawn"))
    if given and drawn:
        line = _("{tile}: {fan}, or {drawn} self-drawn")
    elif given:
        line = _("{tile}: {fan}, or {drawn} self-drawn (wins only on a discard)")
    elif drawn:
        line = _("{tile}: {fan}, or {drawn} self-drawn (wins only self-drawn)")
    else:
        line = _("{tile}: {fan}, or {drawn} self-drawn (below the minimum of {minimum})")
    worth = answer["waits"][tile]
    fan = amount(worth["fan"], ruleset.unit)
    return line.format(tile=tile, fan=fan, drawn=worth["self_drawn"], minimum=ruleset.minimum)


def _readiness(shanten: int) -> str:
    if shanten < 0:
        return pgettext("readiness", "complete")
    if shanten == 0:
        return pgettext("readiness", "ready")
    return ngettext("{count} from ready", "{count} from ready", shanten).format(count=shanten)


def _useful(useful: Mapping[str, int]) -> str:
    tiles = " ".join(f"{tile}({copies})" for tile, copies in useful.items())
    count = sum(useful.values())
    line = ngettext("{count} useful: {tiles}", "{count} useful: {tiles}", count)
    return line.format(count=count, tiles=tiles)


def score(answer: Answer, ruleset: RuleSet) -> Iterator[str]:
    unit, total = ruleset.unit, answer["total"]
    tiles = f"{' '.join(answer['sets'])} {spell(answer['flowers'])}".rstrip()
    yield _("{tiles}, won on {tile}").format(tiles=tiles, tile=answer["tile"])
    names = [_times(fan_label(fan["name"], unit), fan["count"]) for fan in answer["fan"]]
    width = max(map(columns, names), default=0)
    for name, fan in zip(names, answer["fan"], strict=True):
        points, meaning = fan["points"] * fan["count"], fan_meaning(fan["name"], unit)
        yield f"{points:3} {padded(name, width)}  {meaning}"
    is_limit = ruleset.limit and total == ruleset.limit
    line = _("{fan}, which is the limit") if is_limit else _("{fan} in all")
    yield " " * (3 - len(str(total))) + line.format(fan=amount(total, unit))  # under the points
    if not answer["wins"]:
        counted = answer["toward_minimum"]
        yield worded(Refusal.BELOW_MINIMUM(fan=counted, minimum=ruleset.minimum, unit=unit))


def _times(fan: str, count: int) -> str:
    return f"{fan} x{count}" if count > 1 else fan
