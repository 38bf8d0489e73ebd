"""Every hand, face up: with the scores at the end of a round, or for a look during play."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeAlias

from textual.geometry import Size

from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import Card, in_order
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.hiji.art import LARGE, MINI, SMALL, paint_card
from parlour.tui.language import _
from parlour.tui.paint.blocks import (
    Block,
    Box,
    Picture,
    Row,
    Stack,
    Text,
    centred,
    first_that_fits,
    paragraph,
)
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, clipped, dimmed, line, shortened, width
from parlour.tui.table.verdict import ScoreColumns, verdict_block
from parlour.tui.table.view import BoardWidget
from parlour.tui.text.hiji import table as words
from parlour.tui.text.hiji.inline import chips
from parlour.tui.text.hiji.log import narrate
from parlour.tui.text.log import latest_sentence
from parlour.tui.text.scores import HIJI
from parlour.tui.text.table import verdict

MARGIN = 2  # columns, on each side of the hands
SHORT_NAME = 6  # cells
SCORES_WIDTH = 31  # of a name with its scores, which is the same in a match and outside one

Hands: TypeAlias = Mapping[int, Sequence[Card]]  # by seat, in the order in which they are shown


class AllHands(BoardWidget[Board]):
    """The cover over the table that shows the hands."""

    def paint(self, canvas: Canvas, value: Viewpoint[Board]) -> None:
        all_hands(value, canvas.size, on_a_phone=self.app.on_a_phone).paint(canvas, canvas.region)


def all_hands(view: Viewpoint[Board], room: Size, *, on_a_phone: bool) -> Block:
    """The verdict or the state of play, over the hands."""
    board = view.board
    if board.hand_winner is None:
        news = words.on_top(board), dimmed(latest_sentence(view, narrate))
        head: Block = Stack(*(centred(Text(each)) for each in news))
        seats = [seat for seat in range(board.seats) if seat != view.viewer]
    else:
        detail = words.how_the_round_ended(view, board.hand_winner, brief=on_a_phone)
        head = verdict_block(room, verdict(view, HIJI), detail)
        seats = sorted(range(board.seats), key=lambda s: (-board.scores[s], board.sizes[s]))
    hands = {seat: in_order(board.visible(seat) or ()) for seat in seats}
    scores = ScoreColumns(view, HIJI)
    above = [scores.row_of_heads()] if board.ended or room.height > 12 else []
    rest = Size(room.width - 2 * MARGIN, room.height - head.height - len(above))
    if on_a_phone:
        ways = _under_the_names(view, scores, hands, rest)
    else:
        ways = _beside_the_names(view, scores, hands, rest)
    body = Stack(*above, first_that_fits(rest, ways))
    return Stack(head, Box(body, left=MARGIN) if on_a_phone else centred(body))


def _under_the_names(
    view: Viewpoint[Board], scores: ScoreColumns, hands: Hands, room: Size
) -> Iterator[Block]:
    """Each hand as chips, under its owner's score or, during play, after their name."""
    if not view.board.ended:
        named = {
            seat: line(shortened(view.name(seat), SHORT_NAME), " ", chips(cards), bold=True)
            for seat, cards in hands.items()
        }
        return _spaced_or_not(_shared_out(named, room).values())
    held = {seat: chips(cards) for seat, cards in hands.items() if cards}
    written = _shared_out(held, Size(room.width, room.height - len(hands)))
    return _spaced_or_not(Stack(scores.row_of(seat), written.get(seat, Text())) for seat in hands)


def _beside_the_names(
    view: Viewpoint[Board], scores: ScoreColumns, hands: Hands, room: Size
) -> Iterator[Block]:
    """The hands as ever smaller cards, and at last as chips."""
    least = SCORES_WIDTH if view.board.ended else 0
    names = {seat: Box(scores.row_of(seat), width=least) for seat in hands}
    no_cards = Text(line(_("no cards left"), ink="gold"))

    def drawn(seat: int, size: Size) -> Block:
        if not (cards := hands[seat]):
            return Row(names[seat], no_cards)
        count = line(words.cards_left(cards, with_points=view.board.ended), ink="soft")
        pictures = Row(*(Picture(size, paint_card, card) for card in cards), gap=1)
        return Row(
            Stack(names[seat], Text(clipped(count, names[seat].width))), Box(pictures, right=1)
        )

    for size in LARGE, SMALL:
        yield Stack(*(drawn(seat, size) for seat in hands), gap=1)
    yield from _spaced_or_not(drawn(seat, MINI) for seat in hands)
    beside = Size(room.width - max((name.width for name in names.values()), default=0), room.height)
    written = _shared_out({seat: chips(cards) for seat, cards in hands.items()}, beside)
    rows = (Row(names[seat], written[seat] if hands[seat] else no_cards) for seat in hands)
    yield from _spaced_or_not(Box(row, width=room.width) for row in rows)


def _spaced_or_not(blocks: Iterable[Block]) -> Iterator[Block]:
    """The blocks one under another: with a blank row between, and then without."""
    blocks = list(blocks)
    return (Stack(*blocks, gap=gap) for gap in (1, 0))


def _shared_out(hands: Mapping[int, Line], room: Size) -> dict[int, Text]:
    """Each hand in rows. If they are too many the longest hands are cut, so that none is lost."""
    kept = {seat: paragraph(hand, room.width) for seat, hand in hands.items()}
    for _cut in range(sum(text.height for text in kept.values()) - room.height):
        seat = max(kept, key=lambda seat: kept[seat].height)
        if kept[seat].height > 1:
            *rows, last = kept[seat].lines[:-1]
            kept[seat] = Text(*rows, _with_ellipsis(last, room.width))
    return kept


def _with_ellipsis(row: Line, room: int) -> Line:
    """The row without as many whole chips as make room for the mark."""
    row = line(row, " ")
    while width(row) >= room:
        row = row[:-1]
    return line(row, "…")
