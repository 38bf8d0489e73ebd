"""The debrief laid out: on one page in a large window, and on several in a smaller one."""

from collections.abc import Iterator
from typing import NamedTuple

from textual.geometry import Size

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.events import Scored, Won
from parlour.core.play.viewpoint import Viewpoint
from parlour.core.practice.debrief import Debrief
from parlour.tui.language import pgettext
from parlour.tui.mahjong.art import BROAD, LARGE, MIDDLE, SMALL
from parlour.tui.mahjong.debrief import own_play
from parlour.tui.mahjong.debrief.hands import Hands
from parlour.tui.mahjong.debrief.panels import NOTHING, Edge, Section, button, in_pages, inside
from parlour.tui.mahjong.debrief.payments import payments
from parlour.tui.mahjong.fan_list import fan_in_columns, fan_lists
from parlour.tui.mahjong.result import WIDEST, bare_winning_hands, end_of_hand, heads, winning_hands
from parlour.tui.mahjong.seated_player import SeatedPlayer
from parlour.tui.paint.blocks import (
    Block,
    Box,
    Clickable,
    Clipped,
    Form,
    Row,
    Space,
    Stack,
    Text,
    best_stack,
    centred,
)
from parlour.tui.paint.text import Line, emphatic, line, separated, shortened, width
from parlour.tui.table.sitting import sitting_in_brief, sitting_table
from parlour.tui.table.verdict import is_own_win
from parlour.tui.text.mahjong import debrief as words
from parlour.tui.text.mahjong.fan import amount
from parlour.tui.text.mahjong.inline import flower_row
from parlour.tui.text.mahjong.log import winning_sentence
from parlour.tui.text.mahjong.table import remark_on_total

ONE_PAGE_FROM = Size(118, 27)
HEADED_FROM = 42  # rows
DEAL_IN_ROWS = 9  # under its title, on one page
PAGE_KEY, PERSON_KEY = "b", "p"
# Each size of tile and the rows between two hands, after the loss in showing them so.
_OTHER_HANDS = (0, LARGE, 0), (1, BROAD, 0), (2, MIDDLE, 0), (4, SMALL, 1), (5, SMALL, 0)


class Reading(NamedTuple):
    """A debrief as it is being read."""

    debrief: Debrief
    next_person: str = ""  # whose is a key away, where several people share the keyboard

    @property
    def switch(self) -> Block:
        name = shortened(self.next_person, 8)
        return button(name, PERSON_KEY) if name else NOTHING


def pages(view: Viewpoint[Board], reading: Reading, room: Size) -> list[Block]:
    """The pages. Nothing that is on them before the coach has spoken moves when it does."""
    is_large = room.width >= ONE_PAGE_FROM.width and room.height >= ONE_PAGE_FROM.height
    if is_large and (page := _one_page(view, reading, room)).fits(room):
        return [page]
    debrief = reading.debrief
    body = Size(room.width, room.height - 1)
    span = Size(room.width - 2 * (room.width >= 60), body.height)
    across = inside(span.width)
    hands = Hands(view, debrief, across)
    for airy in True, False:
        others = hands.beside(SMALL, gap=airy) or hands.stacked()
        first, *more = in_pages([others, payments(view, across, airy=airy)], span)
        if not more:
            break
    later = [(pgettext("page", "Who was ready"), first)]
    later += [(pgettext("page", "Who pays, and why"), each) for each in more]
    if debrief.review:
        own = [own_play.Decisions(debrief, across, reading.switch).stacked()]
        if debrief.deal_in:
            own.insert(0, own_play.deal_in(debrief, across))
        first, *more = in_pages(own, span)
        later.append((pgettext("page", "The coach's view"), first))
        later += [(pgettext("page", "The costliest decisions"), each) for each in more]
    titled = [(pgettext("page", "The result"), end_of_hand(view, body))]
    titled += [(title, centred(page)) for title, page in later]
    return [
        Stack(Box(page, height=body.height), _foot(debrief, titled, place, room.width))
        for place, (_title, page) in enumerate(titled)
    ]


def _foot(debrief: Debrief, titled: list[tuple[str, Block]], place: int, room: int) -> Block:
    """The way to the next page, with the gist of what the coach says there."""
    following = titled[(place + 1) % len(titled)][0]
    arrow = "▼" if place + 1 < len(titled) else "▲"
    onward = button(shortened(f"{arrow} {following}", room - 10), PAGE_KEY)
    count = line(f"{place + 1}/{len(titled)}", ink="soft")
    gist: Line = ()
    if debrief.deal_in and not place:
        gist = line(words.deal_in_title(debrief), " ", own_play.badge(debrief.deal_in))
    gist = gist if onward.width + width(gist) + width(count) + 7 <= room else ()
    row = Row(onward, Clipped(line(" ", gist)), Text(count), gap=1)
    return Clickable(Box(row, left=1, right=1), PAGE_KEY)


def _one_page(view: Viewpoint[Board], reading: Reading, room: Size) -> Block:
    span = min(room.width - 2, WIDEST)
    side = max(span * 29 // 100, 34)
    main = span - side - 2
    board, debrief = view.board, reading.debrief
    # Another's win of one hand is told by the title of its panel, unless there are rows to spare.
    is_plain = board.win and not is_own_win(view) and not (board.is_match and board.over)
    is_headed = not is_plain or room.height >= HEADED_FROM
    parts: list[list[Form]] = []
    if board.win and board.scored:
        wins = _win_sections(view, board.win, board.scored, inside(main), titled=not is_headed)
        parts.append(_with_payments(view, wins, main, side, sitting=debrief.dealt_in))
        parts.append(list(_hands_and_aside(view, debrief, main, side)))
    else:
        parts.append(_with_payments(view, _hands(view, debrief, main), main, side, sitting=True))
        parts.append([Form(0, _after_a_match(view, span))])
    if debrief.review:
        decisions = own_play.Decisions(debrief, inside(span), reading.switch)
        sizes = [(0, MIDDLE, 0)] * (span >= 160) + [(2, SMALL, 1), (4, SMALL, 0)]
        sections = ((loss, decisions.beside(size, gap=gap)) for loss, size, gap in sizes)
        parts.append([Form(loss, _across((each, span))) for loss, each in sections])
    head = heads(view, room.width) if is_headed else [Form(0, Space())]
    return best_stack(room, head, *([Form(f.loss, centred(f.block)) for f in p] for p in parts))


def _across(*panels: tuple[Section, int], edged: bool = True) -> Block:
    """Panels of these widths side by side, and equally tall."""
    height = max(section.height for section, _width in panels)
    tops = Row(*(Edge(cells) for _section, cells in panels), gap=2) if edged else Space()
    return Stack(tops, Row(*(section.panel(cells, height) for section, cells in panels), gap=2))


def _with_payments(
    view: Viewpoint[Board],
    sections: Iterator[tuple[int, Section]],
    main: int,
    side: int,
    *,
    sitting: bool,
) -> list[Form]:
    """Each form of a panel beside the payments, which after a single game may have the tally."""
    sitting &= not view.board.is_match
    tight, airy = (payments(view, inside(side), airy=a, sitting=sitting) for a in (False, True))
    forms: list[Form] = []
    for loss, section in sections:
        panels = (section, main), (airy if airy.height <= section.height else tight, side)
        forms += Form(loss, _across(*panels)), Form(loss + 4, _across(*panels, edged=False))
    return forms


def _win_sections(
    view: Viewpoint[Board], win: Won, scored: Scored, room: int, *, titled: bool
) -> Iterator[tuple[int, Section]]:
    """The forms of the winning hand over its fan, each after the loss in showing it."""
    ruleset = view.board.ruleset
    winner = SeatedPlayer(view, win.seat)
    total = emphatic(amount(ruleset.total(scored.fan), ruleset.unit))
    remark = line(remark_on_total(scored, ruleset), ink="soft")
    end = Text(separated(filter(width, (flower_row(winner.flowers, 9), remark, total)), "  "))
    title = line(winning_sentence(view, win, room - end.width - 1))
    if not titled:
        title = emphatic(pgettext("title", "The winning hand"))
    fans = [*fan_lists(scored, ruleset.unit, room), *fan_in_columns(scored, ruleset.unit, room)]
    every = winning_hands(winner, win, scored, room + 1)
    labelled = [each for each in every if each.block.width <= room]
    for hand in (*labelled, *bare_winning_hands(winner, win, scored, room)):
        for fan in fans:
            yield hand.loss + fan.loss, Section(title, [hand.block, fan.block], end)


def _hands(view: Viewpoint[Board], debrief: Debrief, span: int) -> Iterator[tuple[int, Section]]:
    hands = Hands(view, debrief, inside(span))
    for loss, size, gap in _OTHER_HANDS:
        if section := hands.beside(size, gap=gap):
            yield loss, section
    yield 24, hands.written()


def _hands_and_aside(
    view: Viewpoint[Board], debrief: Debrief, main: int, side: int
) -> Iterator[Form]:
    """The other hands, beside a deal-in or else the tally of the sitting."""
    span = main + 2 + side
    if debrief.dealt_in:
        for loss, hands in _hands(view, debrief, main):
            deal_in = own_play.deal_in(debrief, inside(side), max(hands.height - 1, DEAL_IN_ROWS))
            both = _across((hands, main), (deal_in, side))
            yield Form(loss, Stack(both, _after_a_match(view, span)))
        return
    if view.sitting and (tally := sitting_table(view)).width <= side:
        for loss, hands in _hands(view, debrief, main):
            aside = Section((), [Box(tally, left=-1, right=-1)])
            yield Form(loss, _across((hands, main), (aside, side)))
    for loss, hands in _hands(view, debrief, span):
        both = Stack(_across((hands, span)), _sitting_row(view, span))
        yield Form(loss + 3 * bool(view.sitting), both)


def _after_a_match(view: Viewpoint[Board], span: int) -> Block:
    """The tally of the sitting, where the payments have no column to spare for it."""
    return _sitting_row(view, span) if view.board.is_match else Space()


def _sitting_row(view: Viewpoint[Board], span: int) -> Block:
    return Box(sitting_in_brief(view, span - 4, rows=2), left=2, width=span)
