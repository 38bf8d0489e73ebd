"""The coach's panel: the best moves, and what a ready hand waits for."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from textual.geometry import Size

from parlour.core.mahjong.ai.risk_levels import HIGH_RISK
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.waits import Wait
from parlour.tui.language import pgettext
from parlour.tui.mahjong.art import SMALL, Tiles
from parlour.tui.mahjong.coach import Counsel
from parlour.tui.mahjong.hand import Held
from parlour.tui.paint.blocks import (
    Block,
    Box,
    Clipped,
    Fill,
    Row,
    Space,
    Stack,
    Text,
    first_that_fits,
    in_rows_of,
    paragraph,
)
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import aligned, clipped, emphatic, gauge, line, separated, width
from parlour.tui.table.messages import HandChanged
from parlour.tui.text.mahjong import coach_panel as words
from parlour.tui.text.mahjong.inline import chip, written_tiles
from parlour.tui.text.mahjong.waits import wait_captions, wait_news
from parlour.tui.widgets.painted import Painted

if TYPE_CHECKING:
    from parlour.core.mahjong.ai.evaluation import Evaluation

MOVES_SHOWN = 3
CARD_HEIGHT = SMALL.height + 1  # with the blank row under it
TILE_COLUMN = SMALL.width + 2
COUNTED_WIDTH = SMALL.width + 1  # of a tile over its copies
NAME_COLUMN = 14
FULL_BAR = 0.1  # the danger that fills its bar
LABELLED_FROM = 68  # the room at which a move's one row names its tile and labels its figures


class CoachPanel(Painted[Counsel]):
    """The widget for the coach's panel. A step of the cursor does not paint it again."""

    PAPER = "panel"

    def on_hand_changed(self, message: HandChanged[Held]) -> None:
        counsel = message.hand.counsel if isinstance(message.hand, Held) else None
        if counsel != self.value:
            self.value = counsel
            self.repaint()

    def paint(self, canvas: Canvas, value: Counsel) -> None:
        coach_panel(value, canvas.size).paint(canvas, canvas.region)


def coach_panel(counsel: Counsel, room: Size) -> Block:
    """The moves as cards, or in a low panel as rows, over the waits or the useful tiles."""
    inner = room.width - 2
    moves = counsel.moves[:MOVES_SHOWN]
    roomy = room.height > 1 + MOVES_SHOWN * CARD_HEIGHT
    if roomy:
        shown = [_card(each, counsel.ruleset, inner, best=each is moves[0]) for each in moves]
    else:
        shown = [_inset(_row(each, counsel.ruleset, inner)) for each in moves]
    if counsel.asked:
        state = pgettext("coach", "best moves")
    else:
        state = pgettext("coach", "waits for your move")
    # Their room is kept while there are none, so that what is below stays put.
    kept = Box(Stack(*shown), height=MOVES_SHOWN * (CARD_HEIGHT if roomy else 1))
    top = Stack(_heading(pgettext("title", "Coach"), state), kept)

    headed = roomy and room.height - top.height > 1
    rest = Size(room.width, room.height - top.height - headed)
    if counsel.waits:
        title = pgettext("title", "Ready")
        ways = map(_inset, _waits(counsel, inner))
    elif counsel.useful and headed:
        title = pgettext("title", "Useful")
        ways = map(_indented, _useful(counsel, inner, rest.height))
    else:
        return top
    heading = _heading(title, words.after(counsel.after)) if headed else Space()
    return Stack(top, heading, first_that_fits(rest, ways))


def _inset(block: Block) -> Block:
    return Box(block, left=1, right=1)


def _indented(block: Block) -> Block:
    """A block that may reach the right edge, as a tile's last column is half empty."""
    return Box(block, left=1)


def _heading(title: str, detail: str) -> Block:
    end = line(" ", detail, ink="soft") if detail else ()
    return _inset(Row(Text(emphatic(f"{title} ")), Fill("─"), Text(end)))


def _card(judged: "Evaluation", ruleset: RuleSet, room: int, *, best: bool) -> Block:
    """A move in three rows: the tile that is given up, beside the aim, the value and the danger."""
    room -= TILE_COLUMN
    tile = Tiles([judged.discard] if judged.discard else [], SMALL, lit=0 if best else None)
    value = words.value(judged)
    call = clipped(words.call(judged), room - width(value) - 1)
    danger = line(words.danger_label(), " ", ink="soft")
    risk = line(aligned(words.risk(judged), 5, "right"))
    cells = room - width(danger) - width(risk)
    full = round(cells * judged.risk / FULL_BAR)
    bar = gauge(full, cells, "red-text" if judged.risk >= HIGH_RISK else "green-text")
    facts = Stack(
        Text(words.aim(judged, ruleset, room)),
        Row(Text(value), Fill(), Text(call)),
        Text(line(danger, bar, risk)),
    )
    card = Row(Box(tile, width=TILE_COLUMN), Box(facts, width=room))
    return Box(Box(card, left=1, right=1, paper="felt" if best else None), bottom=1)


def _row(judged: "Evaluation", ruleset: RuleSet, room: int) -> Block:
    """A move in one row: its name, its aim, and its figures."""
    wordy = room >= LABELLED_FROM
    name = Text(words.move(judged, in_full=wordy))
    move = Box(name, right=1, width=NAME_COLUMN if wordy else TILE_COLUMN + 1)
    figures = Text(words.figures(judged, labelled=wordy))
    free = room - move.width - figures.width - 1
    aim = words.aim(judged, ruleset, free)
    # After a claim's long name there may be no room for the aim.
    return Row(move, Text(aim if width(aim) <= free else ()), Fill(), figures)


def _waits(counsel: Counsel, room: int) -> Iterator[Block]:
    """The waits in ever fewer rows: three for each, two, one, and all in a few words."""
    waits = counsel.waits.items()
    ruleset = counsel.ruleset

    def beside(tile: Block, wait: Wait) -> Block:
        copies = Text(line(words.left(wait), ink="soft"))
        first = Row(Text(words.on_discard(wait, ruleset)), Fill(), copies)
        facts = Stack(first, Clipped(words.self_drawn(wait, ruleset)))
        return Row(Box(tile, width=TILE_COLUMN), Box(facts, width=room - TILE_COLUMN))

    yield Stack(*(beside(Tiles([tile], SMALL), wait) for tile, wait in waits))
    yield Stack(*(beside(Text([chip(tile)]), wait) for tile, wait in waits))
    yield Stack(*(Clipped(line(chip(tile), " ", wait_news(wait, ruleset))) for tile, wait in waits))
    yield from (paragraph(caption, room) for caption in wait_captions(counsel.waits, ruleset))


def _useful(counsel: Counsel, room: int, rows: int) -> Iterator[Block]:
    """The tiles that would bring the hand a step nearer: drawn over their copies, or written."""
    counted = [
        Box(Stack(Tiles([tile], SMALL), Text(line(f"×{unseen}", ink="soft"))), width=COUNTED_WIDTH)
        for tile, unseen in counsel.useful.items()
    ]
    yield in_rows_of((room + 1) // COUNTED_WIDTH, counted)
    lines = paragraph(written_tiles(list(counsel.useful)), room).lines
    yield Text(*lines)
    yield Text(*lines[: rows - 1], clipped(separated(lines[rows - 1 :], " "), room))
