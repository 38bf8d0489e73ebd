"""A win's fan, itemised over a rule that carries the total."""

from collections.abc import Iterator, Sequence

from parlour.core.mahjong.events import Scored
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.win import Awarded
from parlour.core.mahjong.tiles import Tile
from parlour.tui.paint.blocks import (
    Block,
    Box,
    Clipped,
    Fill,
    Form,
    Grid,
    Row,
    Stack,
    Text,
    packed,
)
from parlour.tui.paint.text import Line, Span, clipped, emphatic, line, separated, width
from parlour.tui.text.mahjong.fan import amount, fan_label, fan_meaning
from parlour.tui.text.mahjong.inline import flower_row
from parlour.tui.text.mahjong.table import remark_on_total

FAN_WIDTH = 78
NAMES_WIDTH = 34  # of the column before the meanings
FLOWERS_WIDTH = 16
LEAST_MEANING = 24  # columns
LEAST_EXPLAINED = 74  # the columns from which each fan has its meaning beside it


def fan_lists(scored: Scored, unit: str, room: int) -> Iterator[Form]:
    """The fan in ever fewer rows: all with their meanings, only the first so, and run together."""

    def explained(fans: Sequence[Awarded]) -> Block:
        return Grid(
            (
                Box(Text(_item(fan, unit, digits=3)), right=1, width=NAMES_WIDTH),
                Clipped(line(fan_meaning(fan.name, unit), ink="soft")),
            )
            for fan in fans
        )

    def run_together(fans: Sequence[Awarded]) -> Block:
        rows = packed((_item(fan, unit, digits=1) for fan in fans), room - 2)
        return Box(Text(*rows), left=2)

    if room < LEAST_EXPLAINED:
        yield Form(0, Text(*(clipped(_item(fan, unit, digits=3), room) for fan in scored.fan)))
    else:
        yield Form(0, explained(scored.fan))
        yield Form(8, Stack(explained(scored.fan[:1]), run_together(scored.fan[1:])))
    yield Form(16, run_together(scored.fan))


def fan_in_columns(scored: Scored, unit: str, room: int) -> Iterator[Form]:
    """The fan in two columns, if they fit: the greater with their meanings, and then the rest."""
    items = [Text(_item(fan, unit, digits=2)) for fan in scored.fan]
    rows = (len(items) + 1) // 2
    names, rest = Stack(*items[:rows]), Stack(*items[rows:])
    meanings = Text(*(line(fan_meaning(fan.name, unit), ink="soft") for fan in scored.fan[:rows]))
    spare = room - names.width - rest.width - 4
    if spare >= LEAST_MEANING:
        cut = Box(Text(*(clipped(each, spare) for each in meanings.lines)), width=spare)
        yield Form(4 if meanings.width <= spare else 9, Row(names, cut, rest, gap=2))


def total_rule(scored: Scored, ruleset: RuleSet, flowers: Sequence[Tile], length: int) -> Block:
    """A rule with the total at one end, and the flowers at the other."""
    total = emphatic(f" {amount(ruleset.total(scored.fan), ruleset.unit)} ")
    start = Text(line(Span("─", "line"), total))
    remark = line(words) if (words := remark_on_total(scored, ruleset)) else ()
    room = min(FLOWERS_WIDTH, length - start.width - width(remark) - 4)
    notes = separated(filter(None, (remark, flower_row(flowers, room))), " ")
    notes = clipped(notes, length - start.width - 3)
    end = Text(line(" ", notes, " ", Span("─", "line")) if notes else ())
    return Box(Row(start, Fill("─"), end), width=length)


def _item(awarded: Awarded, unit: str, digits: int) -> Line:
    points = Span(f"{awarded.points * awarded.count:>{digits}} ", "gold", bold=True)
    times = f" ×{awarded.count}" if awarded.count > 1 else ""
    return line(points, fan_label(awarded.name, unit), times, bold=True)
