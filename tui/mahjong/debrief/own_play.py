"""The coach's part of the debrief: a deal-in, and the costliest decisions."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.geometry import Region, Size

from parlour.core.practice.debrief import MOST_DECISIONS, Debrief
from parlour.core.practice.review import Decision
from parlour.styles.palette import Tone
from parlour.tui.language import pgettext
from parlour.tui.mahjong.art import FLAT, SMALL, paint_tile
from parlour.tui.mahjong.debrief.panels import NOTHING, Section, Within, button, in_rows
from parlour.tui.mahjong.meters import FULL_DANGER, meter
from parlour.tui.mahjong.report import MahJongReport
from parlour.tui.paint.blocks import (
    Block,
    Box,
    Clickable,
    Clipped,
    Picture,
    Row,
    Space,
    Stack,
    Text,
    first_that_fits,
    paragraph,
)
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, aligned, clipped, emphatic, line, width
from parlour.tui.table.report import Piece
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.mahjong import debrief as words
from parlour.tui.text.phrases import worded
from parlour.tui.text.review import ADVISED_MARK, PLAYED_MARK, loss

if TYPE_CHECKING:
    from parlour.core.mahjong.coach.deal_in import DealIn, Risked

DANGER_WIDTH = 16  # columns, of a tile with its meter
_REPORT = MahJongReport()


def badge(deal_in: "DealIn") -> Span:
    verdict, paper = words.verdict(deal_in)
    return Span(f" {verdict} ", "text" if paper == "raised" else "on-card", True, paper)


def deal_in(debrief: Debrief, room: int, rows: int | None = None) -> Section:
    """The verdict with its account, and the danger of the tile beside that of a safer one.

    With `rows` it is that tall under its title, before the coach has spoken and after.
    """
    title = emphatic(words.deal_in_title(debrief))
    if not (judged := debrief.deal_in):
        return Section(title, [Space(0, rows or 1)])
    said = words.account(debrief, judged)
    compared = [(judged.made, True), *([(judged.safer, False)] if judged.safer else [])]
    dangers = Row(*(_danger(*each, min(room // 2 - 1, DANGER_WIDTH)) for each in compared), gap=2)
    body = Stack(paragraph(said, room), dangers)
    if room >= 2 * dangers.width:
        body = Stack(Row(dangers, paragraph(said, room - dangers.width - 2), gap=2))
    if rows:
        text = paragraph(said, room)
        ways = Stack(Space(0, 1), text, Space(0, 1), dangers), Stack(text, Space(0, 1), dangers)
        body = Stack(first_that_fits(Size(room, rows), (*ways, body, in_rows(said, room, rows))))
    return Section(title, [Box(body, height=rows or 0)], Text([badge(judged)]))


def _danger(risked: "Risked", played: bool, room: int) -> Block:
    tile = _pieces([Piece(risked.tile, played=played, advised=not played)], SMALL)
    cells = room - SMALL.width - 1
    ink: Tone = "red-text" if played else "green-text"
    label = clipped(line(pgettext("caption", "danger"), ink="soft"), cells)
    bar = meter(risked.risk, cells - 4, full=FULL_DANGER, ink=ink)
    return Box(Row(tile, Text(label, bar), gap=1), width=room)


class Decisions:
    """The maker of the forms of the costliest decisions, `room` columns wide."""

    def __init__(self, debrief: Debrief, room: int, switch: Block = NOTHING) -> None:
        """`switch` leads to another person's, where several share the keyboard."""
        self._debrief = debrief
        self._room = room
        self._switch = switch
        own = debrief.seat == debrief.view.you
        player = pgettext("whose move", "You") if own else pgettext("whose move", "Chose")
        coach = pgettext("whose move", "Coach")
        cells = max(cell_count(player), cell_count(coach)) + 1
        self._player = Span(f"{PLAYED_MARK} {aligned(player, cells)}", "red-text")
        self._coach = Span(f"{ADVISED_MARK} {aligned(coach, cells)}", "green-text")

    def beside(self, size: Size, *, gap: int = 0) -> Section:
        """Each hand beside its words. It is as tall before the coach has spoken as after."""
        costliest = self._debrief.costliest
        hands = [self._hand(each, size) for each in costliest]
        labels = [line(words.move_number(each), bold=True) for each in costliest]
        left = max(map(width, labels), default=0) + 1
        tiles = max((hand.width for hand in hands), default=0) + 2
        bands: list[Block] = []
        for place, (decision, hand) in enumerate(zip(costliest, hands, strict=True)):
            rest = self._room - left - tiles
            made = Row(self._made(decision), self._button(place))
            said = Within(Stack(made, self._advised(decision, rest, size.height - 1)), rest)
            when = Text(labels[place], self._loss(decision))
            band = Row(Box(when, width=left), Box(hand, width=tiles), said)
            bands.append(Box(Clickable(band, str(place + 1)), top=gap))
        height = MOST_DECISIONS * (size.height + gap)
        if len(bands) < MOST_DECISIONS:
            bands.append(Box(self._closing(), top=1))
        return self._section([Box(Stack(*bands), height=height)])

    def stacked(self) -> Section:
        """Each hand over its words, for a narrow window."""
        bands: list[Block] = []
        for place, decision in enumerate(self._debrief.costliest):
            when = line(words.move_number(decision), "  ", self._loss(decision), bold=True)
            ways = (self._hand(decision, size) for size in (SMALL, FLAT))
            hand = first_that_fits(Size(self._room, SMALL.height), ways)
            study = self._button(place)
            head = Row(Clipped(when), study)
            advised = self._advised(decision, self._room)
            rest = self._room - hand.width - 2
            is_beside = width(when) + study.width < rest
            top = Row(hand, Within(head, rest), gap=2) if is_beside else Stack(head, hand)
            band = Stack(top, self._made(decision), advised)
            bands.append(Clickable(band, str(place + 1)))
        return self._section(bands or [self._closing()])

    def _section(self, parts: Sequence[Block]) -> Section:
        title = emphatic(words.decisions_title(self._debrief))
        note = line(pgettext("caption", "points lost, on average"), ink="soft")
        fits = width(title) + width(note) + self._switch.width + 4 <= self._room
        if fits and self._debrief.costliest:
            title = line(title, "  ", note)
        return Section(title, parts, self._switch)

    def _closing(self) -> Block:
        said = words.agreement(self._debrief) if self._debrief.done == 1 else words.thinking()
        return paragraph(line(said, ink="soft"), self._room)

    def _hand(self, decision: Decision, size: Size) -> Block:
        board = self._debrief.position_of(decision)
        return _pieces(_REPORT.pieces(board, decision.made.move, decision.best.move), size)

    def _loss(self, decision: Decision) -> Line:
        return line(loss(decision.made.loss, _REPORT.TERMS), ink="red-text", bold=True)

    def _button(self, place: int) -> Block:
        return button(pgettext("button", "Study"), str(place + 1))

    def _made(self, decision: Decision) -> Block:
        return Clipped(line(self._player, worded(decision.made.name)))

    def _advised(self, decision: Decision, room: int, rows: int | None = None) -> Block:
        """The coach's move with its reason, or just the heart of that in too few rows."""
        room -= width([self._coach])
        said = words.reasoned(self._debrief, decision.best)
        if rows and paragraph(said, room).height > rows:
            said = words.reasoned(self._debrief, decision.best, brief=True)
        return Row(Text([self._coach]), in_rows(said, room, rows))


def _pieces(pieces: Sequence[Piece], size: Size) -> Block:
    """Tiles in a row. Those of the two moves have their own paper, and a mark at the foot."""
    gaps = sum(piece.apart for piece in pieces[1:])
    whole = Size(len(pieces) * size.width + gaps, max(size.height, SMALL.height))
    return Picture(whole, _paint_pieces, pieces, size)


def _paint_pieces(canvas: Canvas, area: Region, pieces: Sequence[Piece], size: Size) -> None:
    x = area.x
    for place, piece in enumerate(pieces):
        x += piece.apart and place > 0
        plain: Tone = "bone" if place % 2 and size == FLAT else "ivory"
        paper: Tone = "mint" if piece.advised else "blush" if piece.played else plain
        paint_tile(canvas, Region(x, area.y, *size), piece.name, paper)
        if piece.played or piece.advised:
            foot = Region(x, area.bottom - 1, size.width, 1)
            played = Span(PLAYED_MARK * piece.played, "red-text", bold=True)
            advised = Span(ADVISED_MARK * piece.advised, "green-text", bold=True)
            canvas.erase(foot)
            canvas.centre(foot.y, [played, advised], foot)
        x += size.width
