"""Every hand, face up: with the scores at the end of a round, or for a look during play."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from textual.geometry import Size

from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import Card, in_order, points
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.hiji.art import COMPACT, LARGE, MINI, SMALL, paint_card
from parlour.tui.hiji.fanfare import CONFETTI, fanfares
from parlour.tui.hiji.mood import mood
from parlour.tui.language import _, pgettext
from parlour.tui.paint.blocks import (
    Block,
    Fill,
    Form,
    Picture,
    Row,
    Stack,
    Text,
    best_stack,
    blank_row,
    centred,
    paragraph,
)
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, aligned, clipped, dimmed, line, width
from parlour.tui.table.end_cover import EndCover
from parlour.tui.table.seat_rows import SeatRows, face_beside
from parlour.tui.table.sitting import with_sitting
from parlour.tui.table.verdict import is_own_win
from parlour.tui.text.hiji import table as words
from parlour.tui.text.hiji.cards import card_count
from parlour.tui.text.hiji.inline import by_colour
from parlour.tui.text.hiji.log import narrate
from parlour.tui.text.log import latest_sentence
from parlour.tui.text.scores import HIJI

WIDEST = 160  # columns, of the panels together
WORTH = 5  # columns, for what a hand brings the winner
LEAST_FOR_A_HAND = 18  # columns beside a name. With fewer, the hand goes under it
# Each size of card, after the loss in showing it.
_SIZES = (0, LARGE), (3, SMALL), (5, COMPACT), (11, MINI)
_CUTS = (0, 99), (8, 3), (16, 2), (30, 1)  # the same for the most rows of a hand in writing


class AllHands(EndCover[Board]):
    """The cover over the table that shows the hands."""

    CONFETTI = CONFETTI

    def paint(self, canvas: Canvas, value: Viewpoint[Board]) -> None:
        self.paint_end(canvas, value, all_hands(value, canvas.size, on_a_phone=self.app.on_a_phone))


def all_hands(view: Viewpoint[Board], room: Size, *, on_a_phone: bool) -> Block:
    """The verdict or the state of play, over the hands and the tally of the sitting."""
    board = view.board
    if board.hand_winner is None:
        news = words.on_top(board), dimmed(latest_sentence(view, narrate))
        heads = [Form(0, Stack(*(centred(Text(each)) for each in news)))]
        seats = [seat for seat in range(board.seats) if seat != view.viewer]
    else:
        heads = list(fanfares(view, board.hand_winner, room.width, brief=on_a_phone))
        seats = sorted(range(board.seats), key=lambda s: (-board.scores[s], board.sizes[s]))
        if not board.is_match and is_own_win(view) and not board.sizes[board.hand_winner]:
            seats.remove(board.hand_winner)  # the head says all that their row would
    hands = {seat: in_order(board.visible(seat) or ()) for seat in seats}
    span = room.width if on_a_phone else min(room.width - 2, WIDEST)
    panels = with_sitting(view, span, partial(_panels, view, hands))
    return best_stack(room, blank_row(), heads, blank_row(3), panels)


def _panels(
    view: Viewpoint[Board], hands: Mapping[int, Sequence[Card]], room: int
) -> Iterator[Form]:
    """The hands as ever smaller cards, and at last in writing."""
    ended = view.board.ended
    titles = (_("Left in their hands"), pgettext("column", "points")) if ended else ("", "")
    no_cards = line(_("no cards left"), ink="gold")
    moods = partial(mood, view)
    seat_rows = partial(SeatRows, view, HIJI, moods, room, scored=view.board.is_match)
    low = seat_rows()

    def worth(seat: int) -> Line:
        return line(aligned(str(points(hands[seat])), WORTH, "right") if ended else "", bold=True)

    def drawn(rows: SeatRows, seat: int, size: Size) -> Block:
        if not (cards := hands[seat]):
            return rows.with_words(seat, no_cards)
        pictures = _in_rows(cards, size, rows.beside - WORTH)
        return rows.with_hand(seat, pictures, card_count(len(cards)), end=worth(seat))

    def written(seat: int, most: int) -> Block:
        if not (cards := hands[seat]):
            return low.with_words(seat, no_cards if low.beside >= LEAST_FOR_A_HAND else ())
        if low.beside - WORTH >= LEAST_FOR_A_HAND:
            return low.with_hand(seat, _written(cards, low.beside - WORTH, most), end=worth(seat))
        hand = _written(cards, low.inside - WORTH, most)
        return Stack(low.with_words(seat), Row(hand, Fill(), Text(worth(seat))))

    for loss, size in _SIZES:
        tall = seat_rows(face=face_beside(size))
        if tall.beside - WORTH >= max(2 * size.width + 1, LEAST_FOR_A_HAND):
            seats = [drawn(tall, seat, size) for seat in hands]
            yield Form(loss, tall.panel(seats, *titles, gap=1, edge=1))
            yield Form(loss + 1, tall.panel(seats, *titles, gap=1))
            if size == MINI:  # larger cards would touch those of the next hand
                yield Form(loss + 2, tall.panel(seats, *titles))
    for loss, most in _CUTS:
        seats = [written(seat, most) for seat in hands]
        named = titles if low.beside - WORTH >= LEAST_FOR_A_HAND or not view.board.is_match else ()
        yield Form(25 + loss, low.panel(seats, *named, gap=1))
        yield Form(26 + loss, low.panel(seats, *named))
    if not ended:  # the viewer's own hand may leave only a row for each
        brief = seat_rows(spare=room * 3 // 5)
        yield Form(
            99, brief.panel(brief.with_words(seat, by_colour(hands[seat])) for seat in hands)
        )


def _in_rows(cards: Sequence[Card], size: Size, room: int) -> Block:
    across = (room + 1) // (size.width + 1)
    pictures = [Picture(size, paint_card, card) for card in cards]
    rows = (Row(*pictures[at : at + across], gap=1) for at in range(0, len(cards), across))
    return Stack(*rows, gap=1)


def _written(cards: Sequence[Card], room: int, most: int) -> Block:
    """A hand in at most so many rows, with an ellipsis if that is not all of it."""
    rows = list(filter(width, paragraph(by_colour(cards), room).lines))
    if len(rows) <= most:
        return Text(*rows)
    return Text(*rows[: most - 1], clipped(line(rows[most - 1], " " * room), room))
