"""Every hand, face up: with the scores at the end of a round, or for a look during play."""

from collections.abc import Mapping, Sequence

from textual.geometry import Region, Size

from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import Card, in_order
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.hiji.art import LARGE, MINI, SMALL, paint_card
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, clipped, dimmed, line, shortened, width
from parlour.tui.paint.wrapping import wrapped
from parlour.tui.table.verdict import NAMES, SCORES, paint_score, paint_score_heads, paint_verdict
from parlour.tui.table.view import BoardWidget
from parlour.tui.text.hiji import table as words
from parlour.tui.text.hiji.inline import chips
from parlour.tui.text.hiji.log import narrate
from parlour.tui.text.log import latest_sentence
from parlour.tui.text.table import verdict


class AllHands(BoardWidget[Board]):
    def paint(self, canvas: Canvas, value: Viewpoint[Board]) -> None:
        board = value.board
        if board.hand_winner is None:
            canvas.centre(0, clipped(words.on_top(board), canvas.width))
            canvas.centre(1, clipped(dimmed(latest_sentence(value, narrate)), canvas.width))
            top = 3 if canvas.height > 12 else 2
            seats = [seat for seat in range(board.seats) if seat != value.viewer]
        else:
            detail = words.how_the_round_ended(value, board.hand_winner, brief=self.app.on_a_phone)
            top = paint_verdict(canvas, verdict(value, words.HAND), detail)
            seats = sorted(range(board.seats), key=lambda s: (-board.scores[s], board.sizes[s]))
        hands = {seat: in_order(board.visible(seat) or ()) for seat in seats}
        area = Region(2, top, canvas.width - 4, canvas.height - top)
        (_paint_list if self.app.on_a_phone else _paint_hands)(canvas, area, value, hands)


def _paint_list(
    canvas: Canvas, area: Region, view: Viewpoint[Board], hands: dict[int, list[Card]]
) -> None:
    """Each hand as chips, under its owner's name or, during play, after it."""
    y = area.y
    paint_score_heads(canvas, area.x, y - 1, view, words.HAND)
    ended = view.board.ended

    def rows_of(seat: int) -> Sequence[Line]:
        name = "" if ended else f"{shortened(view.name(seat), 6)} "
        return wrapped(line(name, chips(hands[seat]), bold=True), area.width) if hands[seat] else ()

    rows = {seat: rows_of(seat) for seat in hands}
    rows = _shared_out(rows, Size(area.width, area.height - ended * len(hands)))
    airy = sum(len(rows[seat]) + ended + 1 for seat in hands) - 1 <= area.height
    for seat in hands:
        if ended:
            paint_score(canvas, area.x, y, view, seat)
            y += 1
        for row in rows[seat]:
            canvas.write(area.x, y, row)
            y += 1
        y += airy


def _shared_out(hands: Mapping[int, Sequence[Line]], room: Size) -> dict[int, Sequence[Line]]:
    """Each seat's rows. If they are too many the longest hands are cut, so that none is lost."""
    kept = dict(hands)
    for _ in range(sum(map(len, hands.values())) - room.height):
        seat = max(kept, key=lambda seat: len(kept[seat]))
        if len(kept[seat]) > 1:
            *rows, last = kept[seat][:-1]
            kept[seat] = [*rows, _with_ellipsis(last, room.width)]
    return kept


def _with_ellipsis(row: Line, room: int) -> Line:
    """The row without as many whole chips as make room for the mark."""
    while width(row) >= room:
        row = row[:-1]
    return line(row, "…")


def _paint_hands(
    canvas: Canvas, area: Region, view: Viewpoint[Board], hands: dict[int, list[Card]]
) -> None:
    """Paint the hands as the largest cards that fit, or else as chips."""
    board = view.board
    margin = NAMES + (SCORES if board.ended else 0)
    longest = max(map(len, hands.values()), default=0)
    room = area.width - margin

    written = {seat: wrapped(chips(cards), room) for seat, cards in hands.items()}
    shown = _shared_out(written, Size(room, area.height))

    def height(seat: int, size: Size | None) -> int:
        return size.height if size and hands[seat] else len(shown[seat])

    def fits(size: Size) -> bool:
        rows = sum(height(seat, size) for seat in hands)
        gaps = len(hands) - 1 if size != MINI else 0
        return longest * (size.width + 1) <= room and rows + gaps <= area.height

    size = next(filter(fits, (LARGE, SMALL, MINI)), None)
    used = margin + max(longest * (size.width + 1), 12) if size else area.width
    left = area.x + (area.width - used) // 2
    y = area.y
    spare = area.height - sum(height(seat, size) for seat in hands)
    paint_score_heads(canvas, left, y - 1, view, words.HAND)
    for seat, cards in hands.items():
        paint_score(canvas, left, y, view, seat)
        if size and cards:
            canvas.put(left, y + 1, words.cards_left(cards, with_points=board.ended), "soft")
        x = left + margin
        if not cards:
            canvas.put(x, y, words.NO_CARDS_LEFT, "gold")
        elif size is None:
            canvas.write_rows(x, y, shown[seat])
        else:
            for index, card in enumerate(cards):
                paint_card(canvas, Region(x + index * (size.width + 1), y, *size), card)
        y += height(seat, size) + (spare >= len(hands) - 1)
