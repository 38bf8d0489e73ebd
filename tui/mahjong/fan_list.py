"""A win's fan, itemised over a rule that carries the total."""

from collections.abc import Sequence

from parlour.core.mahjong import events as ev
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.win import Awarded
from parlour.core.mahjong.tiles import Flower
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, clipped, line, width
from parlour.tui.paint.wrapping import wrapped
from parlour.tui.text.mahjong import table as words
from parlour.tui.text.mahjong.inline import flower_row

FAN_WIDTH = 78
NAMES_WIDTH = 35
FLOWERS_WIDTH = 16


def fan_lists(scored: ev.Scored, ruleset: RuleSet, room: int) -> list[Sequence[Line]]:
    """The fan listed in ever fewer rows: with their meanings, two to a row, and run together."""
    items = [_item(awarded) for awarded in scored.fan]
    run_on = line(*(line(" ", _item(awarded, digits=1), " ") for awarded in scored.fan))[1:]
    if room < FAN_WIDTH:
        return [items, wrapped(run_on, room)]
    left = (room - FAN_WIDTH) // 2
    meant = [
        clipped(line(_padded(item, NAMES_WIDTH), _meaning(awarded, ruleset)), room - left)
        for item, awarded in zip(items, scored.fan, strict=True)
    ]
    paired = [
        line(_padded(items[at], FAN_WIDTH // 2), *items[at + 1 : at + 2])
        for at in range(0, len(items), 2)
    ]
    return [meant, paired, wrapped(run_on, FAN_WIDTH)]


def paint_fan(
    canvas: Canvas,
    y: int,
    rows: Sequence[Line],
    scored: ev.Scored,
    ruleset: RuleSet,
    flowers: Sequence[Flower],
) -> int:
    """The rule has the total at one end and the flowers at the other. Returns the next row."""
    length = min(FAN_WIDTH, canvas.width)
    left = (canvas.width - length) // 2
    canvas.write_rows(left, y, rows)
    y += len(rows)
    canvas.put(left, y, "─" * length, "line")
    total = words.worth(ruleset.total(scored.fan), ruleset)
    end = canvas.put(left + (3 if length == FAN_WIDTH else 1), y, f" {total} ", "gold", bold=True)
    right = left + length - 1
    remark = line(words.remark_on_total(scored, ruleset))
    for note in flower_row(flowers, min(FLOWERS_WIDTH, right - end - width(remark) - 3)), remark:
        if cells := width(note):
            canvas.write(right - cells - 2, y, line(" ", note, " "))
            right -= cells + 1
    return y + 1


def _item(awarded: Awarded, digits: int = 3) -> Line:
    times = f" ×{awarded.count}" if awarded.count > 1 else ""
    points = Span(f"{awarded.points * awarded.count:>{digits}} ", "gold", bold=True)
    return line(points, awarded.name + times, bold=True)


def _meaning(awarded: Awarded, ruleset: RuleSet) -> Line:
    fan = ruleset.fan.get(awarded.name)
    return line(fan.meaning, ink="soft") if fan else ()


def _padded(spans: Line, cells: int) -> Line:
    return line(spans, " " * max(cells - width(spans), 1))
