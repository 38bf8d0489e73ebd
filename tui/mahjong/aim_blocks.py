"""An aim as it is drawn: a whole hand with its missing tiles dark, under the sum of its fan."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from textual.geometry import Size

from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.tui.mahjong.art import FLAT, SMALL, SetTiles, Tiles
from parlour.tui.paint.blocks import (
    Block,
    Row,
    Space,
    Stack,
    Text,
    between,
    paragraph,
)
from parlour.tui.paint.text import Line, line, separated, width
from parlour.tui.text.mahjong import aim_words as words
from parlour.tui.text.mahjong.aims import aim_name, conditions
from parlour.tui.text.mahjong.inline import in_signs
from parlour.tui.text.words import joined_remarks

if TYPE_CHECKING:
    from parlour.core.mahjong.coach.aim import Aim


def aim_tiles(aim: "Aim", room: int, *, folded: bool = False) -> Block:
    """The hand, in the largest tiles that make one row. If `folded`, it may take two instead."""
    footed = _in_rows(aim, SMALL, room)
    return Stack(*(footed if folded or len(footed) == 1 else _in_rows(aim, FLAT, room)))


def aim_caption(aim: "Aim", ruleset: RuleSet, room: int, *, brief: bool = False) -> Block:
    """The fan with their total at the right, and any conditions. If `brief`, one row of fan."""
    first, *others = words.terms(aim, ruleset)
    total = words.total(aim, ruleset)
    if width(first) + width(total) >= room:
        total = words.total(aim, ruleset, with_minimum=False)
    if width(first) + width(total) >= room:  # so long a name has a row to itself
        terms = [words.brief_sum(aim, ruleset)] if brief else [first, *others]
        whole = line(separated(terms, " "), " = ", words.total(aim, ruleset), ink="soft")
        return Stack(paragraph(whole, room), condition_text(aim, room))
    if brief:
        return Stack(_sum_in_a_row(aim, ruleset, room), condition_text(aim, room))
    top, *below = summed([first, *others], room, first_room=room - width(total) - 2)
    rows = [between(top, total, room), *map(Text, below)]
    needs = condition_line(aim)
    if below and width(below[-1]) + 2 + width(needs) <= room:
        return Stack(*rows[:-1], between(below[-1], needs, room))
    return Stack(*rows, condition_text(aim, room))


def _sum_in_a_row(aim: "Aim", ruleset: RuleSet, room: int) -> Block:
    """As much of the sum as fits beside the total."""
    whole = separated(words.terms(aim, ruleset), " ")
    sums = whole, words.brief_sum(aim, ruleset), line(aim_name(aim, ruleset.unit), bold=True)
    totals = [words.total(aim, ruleset, with_minimum=each) for each in (True, False)]
    ways = [(fan, total) for fan in sums for total in totals]
    fitting = (way for way in ways if width(way[0]) + 2 + width(way[1]) <= room)
    return between(*next(fitting, ways[-1]), room)


def summed(terms: Sequence[Line], room: int, first_room: int | None = None) -> list[Line]:
    """The terms of a sum in rows. Only one that is longer than a row is parted."""
    rows = [terms[0]]
    for term in terms[1:]:
        limit = first_room if first_room is not None and len(rows) == 1 else room
        if width(rows[-1]) + 1 + width(term) <= limit:
            rows[-1] = line(rows[-1], " ", term)
        else:
            rows.append(term)
    return [each for row in rows for each in paragraph(row, room).lines]


def condition_line(aim: "Aim") -> Line:
    remarks = conditions(aim, in_signs)
    return line(joined_remarks(remarks), ink="yellow-text") if remarks else ()


def condition_text(aim: "Aim", room: int) -> Block:
    """The conditions in as many rows as they need, which may be none."""
    needs = condition_line(aim)
    return paragraph(needs, room) if needs else Space()


def _in_rows(aim: "Aim", size: Size, room: int) -> list[Block]:
    rows: list[list[Block]] = [[]]
    for group in _groups(aim, size, most=max(room // size.width, 1)):
        if rows[-1] and _spaced([*rows[-1], group]).width > room:
            rows.append([])
        rows[-1].append(group)
    return [_spaced(row) for row in rows]


def _spaced(groups: Iterable[Block]) -> Block:
    return Row(*groups, gap=1)


def _groups(aim: "Aim", size: Size, most: int) -> Iterator[Block]:
    """Each set and pair. A special hand's single tiles are parted into rows of at `most`."""
    for part in aim.parts:
        if part.declared:
            yield SetTiles(part.tiles, size, fed=None)
            continue
        for start in range(0, len(part.tiles), most):
            dark = [at for at, missing in enumerate(part.missing[start:]) if missing]
            yield Tiles(part.tiles[start : start + most], size, missing=dark)
